// Joins the parts of the page: each change makes new work, which is saved, and shown by the mode
// for its kind.

import { byId, messageOf } from './panes/dom.js'
import { dismiss, inform, offerUndo, warn } from './panes/notice.js'
import { PreviewPane } from './panes/preview.js'
import { connectRecent } from './panes/recent.js'
import { connectSplitters } from './panes/splitters.js'
import { createToolbar } from './panes/toolbar.js'
import { Journal } from './state/journal.js'
import { PROJECT_SAMPLES } from './state/project-samples.js'
import { isProject } from './state/project.js'
import { findSample, SAMPLES } from './state/samples.js'
import { TemplateMode } from './template-mode.js'

/** @import { Work } from './state/project.js' */

/**
 * @typedef {object} Mode
 * @property {(work: any, isNew: boolean) => void} show follows every keystroke
 * @property {() => void} settle does what can wait for a pause
 * @property {() => Promise<void>} download
 *
 * @typedef {object} Host what a mode can ask of the page
 * @property {(change: Partial<Work>) => void} edit
 * @property {(work: Work, message: string) => void} open
 * @property {PreviewPane} preview
 */

const PAUSE_MS = 200

/** @param {Work} work */
const kindOf = work => isProject(work) ? 'project' : 'template'

export class App {
  /** @type {Work} */
  #work = SAMPLES[0].state
  /** @type {Record<string, Work>} what each mode showed last */
  #last = { template: SAMPLES[0].state, project: PROJECT_SAMPLES[0].state }
  /** @type {Work | undefined} what was there before a run of opened examples and files */
  #replaced
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause
  #isStored = true
  #journal = new Journal()
  /** @type {Host} */
  #host = {
    edit: change => this.#edit(change),
    open: (work, message) => this.#open(work, message),
    preview: new PreviewPane(),
  }

  /** @type {Record<string, Mode | undefined>} */
  #modes = { template: new TemplateMode(this.#host) }
  #toolbar = createToolbar(this.#host.open, () => this.#mode?.download())

  start() {
    connectSplitters()
    connectRecent(work => this.#switchTo(work))
    for (const kind of Object.keys(this.#last)) {
      byId(`${kind}-mode`).addEventListener('click', () => {
        if (kind !== kindOf(this.#work)) this.#switchTo(this.#last[kind])
      })
    }
    addEventListener('popstate', () => this.#visit())
    this.#visit()
  }

  get #mode() {
    return this.#modes[kindOf(this.#work)]
  }

  #visit() {
    const { work = this.#work, problem } = this.#journal.restore()
    // A bare address stood for the first example, whatever has been opened since.
    this.#begin(location.hash ? work : SAMPLES[0].state)
    if (problem) warn(`${problem} Nothing was overwritten.`)
  }

  /** @param {Work} work */
  #switchTo(work) {
    this.#journal.open(work)
    this.#begin(work)
  }

  /**
   * @param {Work} work that replaces what is on show
   * @param {string} message
   */
  #open(work, message) {
    const replaced = this.#replaced ?? this.#work
    this.#switchTo(work)
    this.#replaced = replaced
    if (findSample(replaced)) inform(message)
    else offerUndo(message, () => this.#switchTo(replaced))
    if (!findSample(work)) this.#save()
  }

  /** @param {Work} work */
  #begin(work) {
    dismiss()
    this.#replaced = undefined
    document.body.dataset.mode = kindOf(work)
    for (const kind of Object.keys(this.#last)) {
      byId(`${kind}-mode`).ariaPressed = String(kind === kindOf(work))
    }
    this.#host.preview.clear()
    this.#show(work, true)
    if (this.#mode) this.#host.preview.restart()
    else void this.#loadProjectMode()
  }

  async #loadProjectMode() {
    byId('panes').inert = true
    try {
      const { loadProjectMode } = await import('./project/mode.js')
      const ProjectMode = await loadProjectMode()
      if (this.#modes.project) return
      this.#modes.project = new ProjectMode(this.#host)
      if (isProject(this.#work)) this.#show(this.#work, true)
    } catch (error) {
      warn(`The compiler for components could not be loaded. Reload to try again. ${
        messageOf(error)}`)
    } finally {
      byId('panes').inert = false
    }
  }

  /** @param {Partial<Work>} change */
  #edit(change) {
    this.#replaced = undefined
    const work = /** @type {Work} */ ({ ...this.#work, ...change })
    this.#save(work)
    this.#show(work, false)
  }

  #save(work = this.#work) {
    const wasStored = this.#isStored
    this.#isStored = this.#journal.save(work)
    if (wasStored && !this.#isStored) {
      warn('The browser’s storage is full or off, so this work is kept only in the address.')
    }
  }

  /**
   * @param {Work} work
   * @param {boolean} isNew whether it is other work, and not a change to the same
   */
  #show(work, isNew) {
    this.#work = this.#last[kindOf(work)] = work
    this.#toolbar.show(work)
    this.#mode?.show(work, isNew)
    clearTimeout(this.#pause)
    this.#pause = setTimeout(() => this.#mode?.settle(), PAUSE_MS)
  }
}
