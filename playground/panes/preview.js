// The template running in a sandbox, and the state that it runs with.

import { runnableCode, whyNotRunnable } from '../analysis/compilation.js'
import { parseData } from '../analysis/standalone.js'
import { Editor } from '../editor/editor.js'
import { scanScript } from '../editor/script-syntax.js'
import { Sandbox } from '../frames/sandbox.js'
import { byId, messageOf } from './dom.js'
import { listProblems } from './problems.js'

/** @import { Compilation, Problem } from '../analysis/compilation.js' */
/** @import { State } from '../state/state.js' */

const MOST_REPORTS = 20
const LONGEST_REPORT = 500

export class PreviewPane {
  #enabled = /** @type {HTMLInputElement} */ (byId('run'))
  #sandbox = new Sandbox({
    parent: byId('preview'),
    title: 'Preview',
    script: 'assets/preview.js',
    onEvent: ({ run, severity, message }) => run === this.#run && this.#report(severity, message),
    onLeave: () => this.#fail('The template tried to leave the preview, and was stopped.'),
  })

  /** @type {Compilation | undefined} */
  #compilation
  /** @type {Problem[]} */
  #reports = []
  /** The code and state on show. While they stay the same, the app keeps running. */
  #running = ''
  #run = 0
  #data

  /** @param {(change: Partial<State>) => void} onChange */
  constructor(onChange) {
    this.#data = new Editor(byId('data'), { label: 'State', onEdit: data => onChange({ data }) })
    this.#data.colourWith(scanScript)
    byId('restart').addEventListener('click', () => this.restart())
    this.#enabled.addEventListener('input', () => this.restart())
  }

  /** @param {Compilation} compilation */
  show(compilation) {
    this.#compilation = compilation
    this.#data.setText(compilation.state.data)
  }

  /** Starts again in a new frame, which ends whatever earlier templates left running. */
  restart() {
    this.#sandbox.stop()
    this.#running = ''
    document.body.classList.toggle('no-preview', !this.#enabled.checked)
    void this.run()
  }

  async run() {
    const compilation = this.#compilation
    if (!compilation || !this.#enabled.checked) return
    const code = runnableCode(compilation)
    const wanted = JSON.stringify([code, compilation.state.data])
    if (wanted === this.#running) return
    this.#running = wanted
    const run = ++this.#run
    listProblems(byId('preview-problems'), this.#reports = [])
    try {
      if (code === undefined) throw new Error(whyNotRunnable(compilation))
      const reply = await this.#sandbox.ask({ run, code, data: parseData(compilation.state.data) })
      if (reply && run === this.#run) this.#finish(reply, compilation)
    } catch (error) {
      if (run === this.#run) this.#fail(messageOf(error))
    }
  }

  /**
   * @param {{ ran: boolean, error?: string }} reply
   * @param {Compilation} compilation
   */
  #finish({ ran, error }, compilation) {
    if (!ran) return this.#fail(whyNotRunnable(compilation, error))
    byId('preview').classList.remove('stale')
    if (error) this.#report('error', error)
  }

  /**
   * The last good render stays, dimmed.
   * @param {string} message
   */
  #fail(message) {
    byId('preview').classList.add('stale')
    this.#report('error', message)
  }

  /**
   * @param {unknown} severity
   * @param {unknown} text
   */
  #report(severity, text) {
    const message = String(text).slice(0, LONGEST_REPORT)
    const isKnown = this.#reports.some(report => report.message === message)
    if (isKnown || this.#reports.length >= MOST_REPORTS) return
    this.#reports.push({ severity: severity === 'warning' ? 'warning' : 'error', message })
    listProblems(byId('preview-problems'), this.#reports)
  }
}
