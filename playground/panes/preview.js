// The work running in a sandbox, and what goes wrong there.

import { Sandbox } from '../frames/sandbox.js'
import { byId, messageOf } from './dom.js'
import { listProblems } from './problems.js'

/** @import { Problem } from '../analysis/compilation.js' */
/** @import { Report } from '../frames/watch.js' */
/** @import { Places } from './problems.js' */

/**
 * @typedef {object} Job
 * @property {string} script for the frame
 * @property {object} request
 * @property {Record<string, string>} [assets] see `Sandbox`
 * @property {(error: unknown) => string} explain why it did not run
 * @property {(stack: string) => Pick<Problem, 'file' | 'range'>} [locate] where it threw
 */

const LEFT = 'The page tried to leave the preview, and was stopped.'
const MOST_REPORTS = 20
const LONGEST_REPORT = 500
const LONGEST_STACK = 5000

export class PreviewPane {
  #enabled = /** @type {HTMLInputElement} */ (byId('run'))
  /** @type {Sandbox[]} the one on show, and behind it one that is starting */
  #sandboxes = []
  /** @type {(() => Job | Promise<Job>) | undefined} */
  #prepare
  /** @type {Problem[]} */
  #reports = []
  /** @type {Job | undefined} */
  #job
  /** @type {Places | undefined} */
  #places
  /** What is on show. While it stays the same, the app keeps running. */
  #running = ''
  #run = 0
  /** @type {unknown} what the work has put in the frame's storage */
  #stored

  constructor() {
    byId('restart').addEventListener('click', () => this.restart())
    this.#enabled.addEventListener('input', () => this.restart())
  }

  /**
   * @param {() => Job | Promise<Job>} prepare fails with the reason, if there is nothing to run
   * @param {Places} [places]
   */
  show(prepare, places) {
    this.#prepare = prepare
    this.#places = places
  }

  clear() {
    this.#prepare = this.#stored = undefined
    this.restart()
  }

  /** Starts again in a new frame, which ends whatever earlier runs left behind. */
  restart() {
    this.#stopAllBut(undefined)
    this.#begin('')
    byId('preview').classList.remove('stale')
    document.body.classList.toggle('no-preview', !this.#enabled.checked)
    void this.run()
  }

  async run() {
    const job = this.#enabled.checked && await this.#prepareJob()
    const wanted = JSON.stringify(job)
    if (!job || wanted === this.#running) return
    const run = this.#begin(wanted)
    this.#job = job
    try {
      const [sandbox, reply] = await this.#ask(job, run)
      if (!reply || run !== this.#run) return
      this.#stopAllBut(reply.ran ? sandbox : this.#sandboxes[0])
      const { error } = reply
      if (!reply.ran) return this.#fail({ ...error, message: job.explain(error?.message) })
      byId('preview').classList.remove('stale')
    } catch (error) {
      if (run === this.#run) this.#fail({ message: messageOf(error) })
    }
  }

  /** Gives nothing if the work has been replaced meanwhile. */
  async #prepareJob() {
    const prepare = this.#prepare
    try {
      const job = await prepare?.()
      return prepare === this.#prepare ? job : undefined
    } catch (error) {
      if (prepare !== this.#prepare) return undefined
      this.#begin('')
      this.#fail({ message: messageOf(error) })
      return undefined
    }
  }

  /** @param {string} wanted */
  #begin(wanted) {
    this.#running = wanted
    listProblems(byId('preview-problems'), this.#reports = [])
    return ++this.#run
  }

  /**
   * The frame on show takes the job if it can. If not, a new one starts behind it.
   * @param {Job} job
   * @param {number} run
   */
  async #ask({ script, assets, request }, run) {
    const [shown] = this.#sandboxes
    const message = { run, stored: this.#stored, ...request }
    this.#stopAllBut(shown)
    if (shown?.runs(script, assets)) {
      const reply = await shown.ask(message)
      if (!reply?.needsNewFrame || run !== this.#run) return [shown, reply]
    }
    const sandbox = new Sandbox({
      parent: byId('preview'),
      title: 'Preview',
      script,
      assets,
      hasDialogs: true,
      onEvent: event => this.#hear(event),
      onLeave: () => this.#fail({ message: LEFT }),
    })
    this.#sandboxes.push(sandbox)
    return [sandbox, await sandbox.ask(message)]
  }

  /** @param {Report & { run?: number, severity?: unknown, stored?: unknown }} event */
  #hear(event) {
    if (event.stored) this.#stored = event.stored
    else if (event.run === this.#run) this.#report(event.severity, event)
  }

  /** @param {Sandbox | undefined} kept */
  #stopAllBut(kept) {
    for (const sandbox of this.#sandboxes) if (sandbox !== kept) sandbox.stop()
    this.#sandboxes = kept ? [kept] : []
  }

  /**
   * The last good render stays, dimmed.
   * @param {Report} report
   */
  #fail(report) {
    byId('preview').classList.add('stale')
    this.#report('error', report)
  }

  /**
   * @param {unknown} severity
   * @param {Report} report which may come from the frame, and be anything
   */
  #report(severity, report) {
    const message = String(report.message).slice(0, LONGEST_REPORT)
    const isKnown = this.#reports.some(other => other.message === message)
    if (isKnown || this.#reports.length >= MOST_REPORTS) return
    const place = this.#job?.locate?.(String(report.stack).slice(0, LONGEST_STACK))
    const kind = severity === 'warning' ? 'warning' : 'error'
    this.#reports.push({ severity: kind, message, ...place })
    listProblems(byId('preview-problems'), this.#reports, this.#places)
  }
}
