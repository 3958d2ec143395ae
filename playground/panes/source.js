// The template, what the browser's parser makes of it, and the problems in it.

import { placeholder } from '@codemirror/view'
import { diffArrays } from 'diff'
import { explainDomChanges } from '../analysis/in-dom.js'
import { Editor } from '../editor/editor.js'
import { templateScanner } from '../editor/template-syntax.js'
import { byId, messageOf } from './dom.js'
import { listProblems, summarize } from './problems.js'

/** @import { Compilation, Problem } from '../analysis/compilation.js' */
/** @import { State } from '../state/state.js' */

const MOST_UNDERLINES = 1000
const MARKUP_WORD = /<\/?[\w-]+>?|[\w-]+|\s+|./gsu

/**
 * @param {string} before
 * @param {string} after
 */
function insertedRanges(before, after) {
  const [written, reprinted] = [before, after].map(text => text.match(MARKUP_WORD) ?? [])
  let position = 0
  return (diffArrays(written, reprinted, { maxEditLength: 1000 }) ?? []).flatMap((part) => {
    if (part.removed) return []
    const range = { from: position, to: position += part.value.join('').length }
    return part.added ? [{ ...range, className: 'changed' }] : []
  })
}

/** @param {Problem} problem */
function toUnderline({ range, severity, message }) {
  return range ? [{ ...range, className: `underline ${severity}`, title: message }] : []
}

/**
 * @param {Compilation} compilation
 * @returns {Problem[]}
 */
function domNotes({ state, source }) {
  try {
    const notes = explainDomChanges(state.template)
    const message = source === state.template ? 'Nothing changed.' : 'Only the spelling changed.'
    return notes.length ? notes : [{ severity: 'note', message }]
  } catch (error) {
    return [{ severity: 'note', message: `The changes cannot be listed: ${messageOf(error)}` }]
  }
}

export class SourcePane {
  #delimiters = ''
  #inDom = /** @type {HTMLInputElement} */ (byId('in-dom'))

  /**
   * @param {(change: Partial<State>) => void} onChange
   * @param {(position: number) => void} onCursor a position in the text that was compiled
   */
  constructor(onChange, onCursor) {
    this.written = new Editor(byId('template'), {
      label: 'Template',
      extensions: placeholder('Type here, or drop a .vue or .html file'),
      onEdit: template => onChange({ template }),
      onCursor: position => this.#inDom.checked || onCursor(position),
    })
    this.reprinted = new Editor(byId('reprinted'), { label: 'Markup from the browser', onCursor })
    this.#inDom.addEventListener('input', () => onChange({ inDom: this.#inDom.checked }))
  }

  /** The editor that holds the text that was compiled, to which all locations refer. */
  get compiled() {
    return this.#inDom.checked ? this.reprinted : this.written
  }

  /** The cursor's position in the text that was compiled, while the visitor is in it. */
  get cursor() {
    const { hasFocus, state } = this.compiled.view
    return hasFocus ? state.selection.main.head : undefined
  }

  /** @param {Compilation} compilation */
  show({ state, settings, source, problems }) {
    this.#inDom.checked = state.inDom
    byId('dom-pane').hidden = !state.inDom
    this.written.setText(state.template)
    this.reprinted.setText(state.inDom ? source : '')
    const underlines = problems.slice(0, MOST_UNDERLINES).flatMap(toUnderline)
    for (const editor of [this.written, this.reprinted]) {
      editor.mark('problems', editor === this.compiled ? underlines : [])
      editor.highlight(undefined)
    }
    this.#useDelimiters(settings.delimiters)
    listProblems(byId('problems'), problems, this.compiled)
    const summary = byId('problem-summary')
    if (summary.textContent !== summarize(problems)) summary.textContent = summarize(problems)
    summary.classList.toggle('clean', problems.length === 0)
  }

  /** @param {Compilation} compilation */
  showDomChanges(compilation) {
    if (!compilation.state.inDom) return
    this.reprinted.mark('changes', insertedRanges(compilation.state.template, compilation.source))
    listProblems(byId('dom-notes'), domNotes(compilation), this.written)
  }

  /** @param {string[]} delimiters */
  #useDelimiters(delimiters) {
    if (delimiters.join(' ') === this.#delimiters) return
    this.#delimiters = delimiters.join(' ')
    for (const editor of [this.written, this.reprinted]) {
      editor.colourWith(templateScanner(delimiters))
    }
  }
}
