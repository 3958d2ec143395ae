// Joins the parts of the page: each change makes new work, which is saved, and shown by the mode
// for its kind.

import { byId, messageOf } from './panes/dom.js'
import { dismiss, inform, offer, warn, warnUnsaved } from './panes/notice.js'
import { PreviewPane } from './panes/preview.js'
import { connectSplitters } from './panes/splitters.js'
import { createToolbar } from './panes/toolbar.js'
import { earlierWork, Journal, setAside } from './state/journal.js'
import { PROJECT_SAMPLES } from './state/project-samples.js'
import { isProject, kindOf, revert } from './state/project.js'
import { findSample, SAMPLES } from './state/samples.js'
import { TemplateMode } from './template-mode.js'

/** @import { Actions } from './panes/notice.js' */
/** @import { Files, Kind, Project, Work } from './state/project.js' */

/**
 * @typedef {object} Mode
 * @property {(work: any, isNew: boolean) => void} show follows every keystroke
 * @property {() => void} settle does what can wait for a pause
 * @property {() => Promise<void>} download
 *
 * @typedef {object} Host what a mode can ask of the page
 * @property {() => Work} work
 * @property {(change: Partial<Work>) => void} edit
 * @property {(files: Files, message: string, actions?: Actions) => void} amend
 * @property {(work: Work, message: string, remarks?: string) => void} open
 * @property {() => void} refresh shows the work again, once more has been loaded
 * @property {PreviewPane} preview
 */

const PAUSE_MS = 200

/** @type {Kind[]} */
const KINDS = ['template', 'project']
const FIRST_SAMPLES = { template: SAMPLES[0].state, project: PROJECT_SAMPLES[0].state }

/** By the most lasting place that has the work. */
const UNSAVED = {
  storage: '',
  address: 'The browser’s storage is full or off, so this work is kept only in the address.'
    + ' Removing Recent work makes room.',
  tab: 'The browser’s storage is full or off, and this work is too large for the address.'
    + ' Download it before you close this tab.',
}

export class App {
  /** @type {Work} */
  #work = FIRST_SAMPLES.template
  /** @type {Partial<Record<Kind, Work>>} what each mode showed last */
  #last = {}
  /** @type {Work | undefined} what was there before a run of opened examples and files */
  #replaced
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause
  #isAmending = false
  /** @type {keyof UNSAVED} */
  #keptIn = 'storage'
  #journal = new Journal()
  /** @type {Host} */
  #host = {
    work: () => this.#work,
    edit: change => this.#edit(change),
    amend: (files, message, actions) => this.#amend(files, message, actions),
    open: (work, message, remarks) => this.#open(work, message, remarks),
    refresh: () => this.#show(this.#work, false),
    preview: new PreviewPane(),
  }

  /** @type {Record<string, Mode | undefined>} */
  #modes = { template: new TemplateMode(this.#host) }
  #toolbar = createToolbar(this.#host, () => this.#mode?.download())

  start() {
    connectSplitters()
    byId('recent').addEventListener('click', () => void this.#showRecent())
    for (const kind of KINDS) {
      byId(`${kind}-mode`).addEventListener('click', () => {
        if (kind === kindOf(this.#work)) return
        this.#switchTo(this.#last[kind] ?? earlierWork(kind) ?? FIRST_SAMPLES[kind])
      })
    }
    addEventListener('popstate', () => this.#visit())
    this.#visit()
  }

  get #mode() {
    return this.#modes[kindOf(this.#work)]
  }

  #visit() {
    const { work, problem } = this.#journal.restore()
    this.#begin(work ?? (problem ? this.#work : FIRST_SAMPLES.template))
    if (problem) warn(`${problem} Nothing was overwritten.`)
  }

  async #showRecent() {
    try {
      const { showRecent } = await import('./panes/recent.js')
      showRecent(work => this.#switchTo(work))
    } catch (error) {
      warn(`The list could not be loaded. Your work is untouched. ${messageOf(error)}`)
    }
  }

  /**
   * @param {Work} work
   * @param {boolean} [isKept] whether it must be among the recent work, even if it never changes
   */
  #switchTo(work, isKept) {
    const isListed = this.#journal.open(work)
    this.#begin(work)
    if (isKept && !isListed && !findSample(work)) this.#save(work)
  }

  /**
   * @param {Work} work that replaces what is on show
   * @param {string} message
   * @param {string} [remarks] which take longer to read
   */
  #open(work, message, remarks = '') {
    const replaced = this.#replaced ?? this.#work
    this.#switchTo(work, true)
    this.#replaced = replaced
    const text = `${message} ${remarks}`
    if (!findSample(replaced)) offer(text, { Undo: () => this.#switchTo(replaced, true) })
    else if (remarks) offer(text, {})
    else inform(message)
  }

  /**
   * A change that removes or replaces files. Recent keeps what was there before a run of them.
   * @param {Files} files
   * @param {string} message
   * @param {Actions} [actions] beside Undo, each of which undoes the change first
   */
  #amend(files, message, actions = {}) {
    const current = () => /** @type {Project} */ (this.#work).files
    const before = current()
    if (!this.#isAmending) this.#journal.open(this.#work)
    this.#edit({ files })
    this.#isAmending = true
    const entries = Object.entries({ Undo() {}, ...actions }).map(([label, act]) => [label, () => {
      this.#edit({ files: revert(current(), before, files) })
      act()
    }])
    offer(message, Object.fromEntries(entries))
  }

  /** @param {Work} work */
  #begin(work) {
    dismiss()
    this.#replaced = undefined
    this.#isAmending = false
    this.#keptIn = 'storage'
    const left = this.#last[kindOf(this.#work)]
    if (left && kindOf(left) !== kindOf(work)) setAside(left)
    document.body.dataset.mode = kindOf(work)
    for (const kind of KINDS) byId(`${kind}-mode`).ariaPressed = String(kind === kindOf(work))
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
    this.#isAmending = false
    const work = /** @type {Work} */ ({ ...this.#work, ...change })
    this.#save(work)
    this.#show(work, false)
  }

  /** @param {Work} work */
  #save(work) {
    const keptIn = this.#journal.save(work)
    if (keptIn !== this.#keptIn) warnUnsaved(UNSAVED[this.#keptIn = keptIn])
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
