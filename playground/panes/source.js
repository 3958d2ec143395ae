// The template, what the browser's parser makes of it, and the problems in it.

import { placeholder } from '@codemirror/view'
import { inSourceOrder } from '../analysis/compilation.js'
import { Editor } from '../editor/editor.js'
import { templateScanner } from '../editor/template-syntax.js'
import { byId, messageOf } from './dom.js'
import { listProblems, summarize } from './problems.js'

/** @import { align } from '../analysis/alignment.js' */
/** @import { Compilation, Problem } from '../analysis/compilation.js' */
/** @import { Range } from '../analysis/spans.js' */
/** @import { State } from '../state/state.js' */

/** Positions that go in and out are in the text that was compiled: with in-DOM, the browser's. */
export class SourcePane {
  /** @type {Compilation | undefined} */
  #compilation
  /** @type {ReturnType<typeof align> | undefined} with in-DOM, after a pause */
  #alignment
  #delimiters = ''
  #inDom = /** @type {HTMLInputElement} */ (byId('in-dom'))
  #written
  #reprinted

  /**
   * @param {(change: Partial<State>) => void} onChange
   * @param {(position: number) => void} onCursor
   */
  constructor(onChange, onCursor) {
    const reportCursor = () => this.cursor === undefined || onCursor(this.cursor)
    this.#written = new Editor(byId('template'), {
      label: 'Template',
      extensions: placeholder('Type here, or drop a .vue or .html file'),
      onEdit: template => onChange({ template }),
      onCursor: reportCursor,
    })
    this.#reprinted = new Editor(byId('reprinted'), { label: 'Markup from the browser', onCursor })
    this.#inDom.addEventListener('input', () => onChange({ inDom: this.#inDom.checked }))
  }

  /** @returns {number | undefined} while the visitor is in either editor */
  get cursor() {
    const { cursor } = this.#written
    if (!this.#inDom.checked) return cursor
    if (cursor === undefined) return this.#reprinted.cursor
    return this.#alignment?.forth({ from: cursor, to: cursor }).from
  }

  /**
   * @param {Range | undefined} range
   * @param {boolean} [isOwn]
   */
  highlight(range, isOwn) {
    const written = this.#inDom.checked ? range && this.#alignment?.back(range) : range
    const isOfBrowser = this.#reprinted.cursor !== undefined
    this.#written.highlight(written ? [written] : [], isOwn && !isOfBrowser)
    this.#reprinted.highlight(range && this.#inDom.checked ? [range] : [], isOwn && isOfBrowser)
  }

  /** @param {Compilation} compilation */
  show(compilation) {
    const { state, settings, source, problems } = this.#compilation = compilation
    this.#alignment = undefined
    this.#inDom.checked = state.inDom
    byId('sources').classList.toggle('in-dom', state.inDom)
    this.#written.setText(state.template)
    this.#reprinted.setText(state.inDom ? source : '')
    this.#reprinted.underline(state.inDom ? problems : [])
    this.highlight(undefined)
    this.#useDelimiters(settings.delimiters)
    // With in-DOM, the places in the template are known only after a pause.
    const unplaced = problems.map(problem => ({ ...problem, range: undefined }))
    this.#showProblems(state.inDom ? unplaced : problems)
    summarize(byId('problem-summary'), problems)
  }

  /** What this takes is loaded on demand. */
  async showDomChanges() {
    const compilation = this.#compilation
    if (!compilation?.state.inDom) return
    const { state, settings, source, problems } = compilation
    try {
      const { align, explainDomChanges } = await import('../in-dom/index.js')
      if (compilation !== this.#compilation) return
      const { inserted, back } = this.#alignment = align(state.template, source)
      this.#reprinted.mark('changes', inserted.map(range => ({ ...range, className: 'changed' })))
      this.#showProblems(inSourceOrder(problems.map((problem) => {
        return { ...problem, range: problem.range && back(problem.range) }
      })))
      this.#list(byId('dom-notes'), explainDomChanges(state.template, settings))
    } catch (error) {
      const message = `The changes cannot be listed: ${messageOf(error)}`
      this.#list(byId('dom-notes'), [{ severity: 'note', message }])
    }
  }

  /** @param {Problem[]} problems with their ranges in the template */
  #showProblems(problems) {
    this.#written.underline(problems)
    this.#list(byId('problems'), problems)
  }

  /**
   * @param {HTMLElement} list
   * @param {Problem[]} problems with their ranges in the template
   */
  #list(list, problems) {
    listProblems(list, problems, {
      textOf: () => this.#compilation?.state.template ?? '',
      select: range => this.#written.select(range),
    })
  }

  /** @param {string[]} delimiters */
  #useDelimiters(delimiters) {
    if (delimiters.join(' ') === this.#delimiters) return
    this.#delimiters = delimiters.join(' ')
    for (const editor of [this.#written, this.#reprinted]) {
      editor.colourWith(templateScanner(delimiters))
    }
  }
}
