// Joins the panes: each change makes a new state, each state one compilation, and every pane
// shows that.

import { compileState } from './analysis/compilation.js'
import { ComparePane } from './panes/compare.js'
import { dismiss, inform, warn } from './panes/notice.js'
import { createOptionsPane } from './panes/options.js'
import { OutputPane } from './panes/output.js'
import { PreviewPane } from './panes/preview.js'
import { SourcePane } from './panes/source.js'
import { createToolbar } from './panes/toolbar.js'
import { restore, save } from './state/persistence.js'
import { findSample, SAMPLES } from './state/samples.js'

/** @import { Restored } from './state/persistence.js' */
/** @import { State } from './state/state.js' */

/** Code and errors follow every keystroke. Everything else waits for a pause. */
const PAUSE_MS = 200

export class App {
  #state = SAMPLES[0].state
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause
  /** @type {State | undefined} what was there before a run of opened examples and files */
  #replaced

  /** @type {SourcePane} */
  #source = new SourcePane(change => this.#edit(change), position => this.#output.follow(position))
  #output = new OutputPane(range => this.#source.compiled.highlight(range))
  #options = createOptionsPane(change => this.#edit(change))
  #preview = new PreviewPane(change => this.#edit(change))
  #compare = new ComparePane()
  #toolbar = createToolbar((change, name) => this.#open(change, name))

  start() {
    this.#visit(restore(restored => this.#visit(restored)))
  }

  /** @param {Restored} restored */
  #visit({ state = this.#state, problem }) {
    this.#show(state)
    this.#replaced = undefined
    this.#preview.restart()
    if (problem) warn(`${problem} Nothing was overwritten.`)
    else dismiss()
  }

  /** @param {Partial<State>} change */
  #edit(change) {
    this.#show({ ...this.#state, ...change })
    save(this.#state)
    this.#replaced = undefined
    dismiss()
  }

  /**
   * @param {Partial<State>} change
   * @param {string} name
   */
  #open(change, name) {
    const replaced = this.#replaced ?? this.#state
    this.#edit(change)
    this.#preview.restart()
    this.#replaced = replaced
    inform(`Opened ${name}.`, findSample(replaced) ? undefined : () => this.#edit(replaced))
  }

  /** @param {State} state */
  #show(state) {
    this.#state = state
    const compilation = compileState(state)
    const panes = [
      this.#output, this.#source, this.#options, this.#preview, this.#compare, this.#toolbar,
    ]
    for (const pane of panes) pane.show(compilation)
    clearTimeout(this.#pause)
    this.#pause = setTimeout(() => {
      this.#output.showTree()
      const { cursor } = this.#source
      if (cursor !== undefined) this.#output.follow(cursor)
      this.#source.showDomChanges(compilation)
      void this.#preview.run()
      void this.#compare.run()
    }, PAUSE_MS)
  }
}
