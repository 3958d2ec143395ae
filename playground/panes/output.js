// The three stages of a compile, as tabs: parse tree, transformed tree, code.

import { innermost } from '../analysis/spans.js'
import { Editor } from '../editor/editor.js'
import { explainAt, explainOnHover } from '../editor/explain.js'
import { scanScript } from '../editor/script-syntax.js'
import { byId, messageOf } from './dom.js'
import { TreeView } from './tree.js'

/** @import { Compilation } from '../analysis/compilation.js' */
/** @import { Range } from '../analysis/spans.js' */
/** @typedef {'parsed' | 'transformed' | 'code'} Stage */

/** @type {Stage[]} */
const STAGES = ['parsed', 'transformed', 'code']
const CODE_HINT = 'Point at a helper or a patch flag to see what it does.'
const TREE_HINT = 'Point at a node to see its source.'

export class OutputPane {
  /** @type {Stage} */
  #stage = 'code'
  /** @type {Compilation | undefined} */
  #compilation
  #onPoint
  #trees
  #code

  /** @param {(range: Range | undefined) => void} onPoint hears the source of what is pointed at */
  constructor(onPoint) {
    this.#onPoint = onPoint
    this.#trees = {
      parsed: new TreeView(byId('parsed-tree'), onPoint),
      transformed: new TreeView(byId('transformed-tree'), onPoint),
    }
    this.#code = new Editor(byId('code-panel'), {
      label: 'Generated code',
      extensions: explainOnHover,
      onCursor: position => this.#followCodeCursor(position),
    })
    this.#code.colourWith(scanScript)
    for (const stage of STAGES) {
      byId(`${stage}-tab`).addEventListener('click', () => this.#showStage(stage))
      byId(`${stage}-tab`).addEventListener('keydown', event => this.#press(event))
    }
    this.#showStage(this.#stage)
  }

  /** @param {Compilation} compilation */
  show(compilation) {
    this.#compilation = compilation
    this.#code.setText(compilation.code)
    this.#code.highlight(undefined)
    this.#showHint()
  }

  /** Brings the tree in view, if there is one, up to date. */
  showTree() {
    if (this.#stage === 'code' || !this.#compilation) return
    const tree = this.#trees[this.#stage]
    try {
      tree.show(this.#compilation[this.#stage]() ?? 'No tree: see the problems.')
    } catch (error) {
      tree.show(`No tree: ${messageOf(error)}`)
    }
  }

  /**
   * Highlights what a position in the source became.
   * @param {number} position
   */
  follow(position) {
    this.#onPoint(undefined)
    if (this.#stage !== 'code') return this.#trees[this.#stage].reveal(position)
    const spans = this.#compilation?.spans() ?? []
    this.#code.highlight(innermost(spans, span => span.source, position)?.code)
  }

  /** @param {number} position */
  #followCodeCursor(position) {
    const spans = this.#compilation?.spans() ?? []
    this.#code.highlight(undefined)
    this.#onPoint(innermost(spans, span => span.code, position)?.source)
    const { view } = this.#code
    this.#showHint((explainAt(view, position) ?? explainAt(view, position - 1))?.content)
  }

  /** @param {(Node | string)[]} [explanation] */
  #showHint(explanation) {
    const hint = this.#stage === 'code' ? CODE_HINT : TREE_HINT
    if (explanation) byId('output-hint').replaceChildren(...explanation)
    else if (byId('output-hint').textContent !== hint) byId('output-hint').textContent = hint
  }

  /** @param {Stage} chosen */
  #showStage(chosen) {
    this.#stage = chosen
    for (const stage of STAGES) {
      byId(`${stage}-tab`).ariaSelected = String(stage === chosen)
      byId(`${stage}-tab`).tabIndex = stage === chosen ? 0 : -1
      byId(`${stage}-panel`).hidden = stage !== chosen
    }
    this.#onPoint(undefined)
    this.#showHint()
    this.showTree()
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const index = STAGES.indexOf(this.#stage)
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key]
    if (next === undefined) return
    event.preventDefault()
    this.#showStage(STAGES[(next + STAGES.length) % STAGES.length])
    byId(`${this.#stage}-tab`).focus()
  }
}
