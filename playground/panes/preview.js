// The work running in a sandbox, and what goes wrong there.

import { Sandbox } from '../frames/sandbox.js'
import { byId, messageOf } from './dom.js'
import { listProblems } from './problems.js'

/** @import { Problem } from '../analysis/compilation.js' */

/**
 * @typedef {object} Job
 * @property {string} script for the frame
 * @property {object} request
 * @property {Record<string, string>} [assets] see `Sandbox`
 * @property {boolean} [needsNewFrame] since the last run cannot be taken back
 * @property {(error: unknown) => string} explain why it did not run
 */

const MOST_REPORTS = 20
const LONGEST_REPORT = 500

export class PreviewPane {
  #enabled = /** @type {HTMLInputElement} */ (byId('run'))
  /** @type {Sandbox[]} the one on show, and behind it one that is starting */
  #sandboxes = []
  /** @type {(() => Job) | undefined} */
  #prepare
  /** @type {Problem[]} */
  #reports = []
  /** The request on show. While it stays the same, the app keeps running. */
  #running = ''
  #run = 0

  constructor() {
    byId('restart').addEventListener('click', () => this.restart())
    this.#enabled.addEventListener('input', () => this.restart())
  }

  /** @param {() => Job} prepare throws an error that says why, if there is nothing to run */
  show(prepare) {
    this.#prepare = prepare
  }

  clear() {
    this.#prepare = undefined
    this.restart()
  }

  /** Starts again in a new frame, which ends whatever earlier runs left behind. */
  restart() {
    this.#stopAllBut(undefined)
    this.#begin('')
    document.body.classList.toggle('no-preview', !this.#enabled.checked)
    void this.run()
  }

  async run() {
    const job = this.#enabled.checked && this.#prepareJob()
    if (!job || JSON.stringify(job.request) === this.#running) return
    const run = this.#begin(JSON.stringify(job.request))
    try {
      const sandbox = this.#sandboxFor(job)
      const reply = await sandbox.ask({ run, ...job.request })
      if (!reply || run !== this.#run) return
      this.#stopAllBut(reply.ran ? sandbox : this.#sandboxes[0])
      if (!reply.ran) return this.#fail(job.explain(reply.error))
      byId('preview').classList.remove('stale')
      if (reply.error) this.#report('error', reply.error)
    } catch (error) {
      if (run === this.#run) this.#fail(messageOf(error))
    }
  }

  #prepareJob() {
    try {
      return this.#prepare?.()
    } catch (error) {
      this.#begin('')
      this.#fail(messageOf(error))
      return undefined
    }
  }

  /** @param {string} request */
  #begin(request) {
    this.#running = request
    listProblems(byId('preview-problems'), this.#reports = [])
    return ++this.#run
  }

  /** @param {Job} job */
  #sandboxFor({ script, assets, needsNewFrame }) {
    const [shown] = this.#sandboxes
    if (shown && !needsNewFrame) return shown
    this.#stopAllBut(shown)
    const sandbox = new Sandbox({
      parent: byId('preview'),
      title: 'Preview',
      script,
      assets,
      onEvent: ({ run, severity, message }) => run === this.#run && this.#report(severity, message),
      onLeave: () => this.#fail('The page tried to leave the preview, and was stopped.'),
    })
    this.#sandboxes.push(sandbox)
    return sandbox
  }

  /** @param {Sandbox | undefined} kept */
  #stopAllBut(kept) {
    for (const sandbox of this.#sandboxes) if (sandbox !== kept) sandbox.stop()
    this.#sandboxes = kept ? [kept] : []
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
