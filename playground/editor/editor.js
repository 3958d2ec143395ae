// The one kind of editor that every pane uses.

import { history, historyKeymap, standardKeymap } from '@codemirror/commands'
import { Annotation, EditorState } from '@codemirror/state'
import { EditorView, keymap, lineNumbers } from '@codemirror/view'
import { changesBetween } from './changes.js'
import { colouring, useScanner } from './colouring.js'
import { markLayers, setMarks } from './marks.js'
import { wrapping } from './wrapping.js'

/** @import { Extension } from '@codemirror/state' */
/** @import { ViewUpdate } from '@codemirror/view' */
/** @import { Range } from '../analysis/spans.js' */
/** @import { Scanner } from './colouring.js' */
/** @import { Layer, Mark } from './marks.js' */

/**
 * @typedef {object} EditorOptions
 * @property {string} label the accessible name
 * @property {Extension} [extensions]
 * @property {(text: string) => void} [onEdit] without it, the editor is read-only
 * @property {(position: number) => void} [onCursor] hears moves, but not those of typing
 */

/** Marks a change that the playground made, which it need not hear about again. */
const ownChange = Annotation.define()

const editing = [history(), keymap.of(historyKeymap)]

export class Editor {
  #text = ''

  /**
   * @param {HTMLElement} parent
   * @param {EditorOptions} options
   */
  constructor(parent, options) {
    const { label, extensions = [], onEdit } = options
    this.view = new EditorView({
      parent,
      extensions: [
        lineNumbers(),
        keymap.of(standardKeymap),
        wrapping,
        colouring,
        markLayers,
        extensions,
        onEdit ? editing : [EditorState.readOnly.of(true), EditorState.lineSeparator.of('\n')],
        EditorView.contentAttributes.of({
          'aria-label': label,
          'tabindex': '0',
          'inputmode': onEdit ? 'text' : 'none',
        }),
        EditorView.updateListener.of(update => this.#report(update, options)),
      ],
    })
  }

  /**
   * @param {ViewUpdate} update
   * @param {EditorOptions} listeners
   */
  #report({ transactions, docChanged, selectionSet, focusChanged, state, view }, listeners) {
    if (transactions.some(transaction => transaction.annotation(ownChange))) return
    if (docChanged) {
      this.#text = state.doc.toString()
      listeners.onEdit?.(this.#text)
    } else if (selectionSet || (focusChanged && view.hasFocus)) {
      listeners.onCursor?.(state.selection.main.head)
    }
  }

  /** @param {string} text */
  setText(text) {
    if (text === this.#text) return
    const changes = changesBetween(this.#text, text)
    this.#text = text
    this.view.dispatch({ changes, annotations: ownChange.of(true) })
  }

  /** @param {Scanner} scanner */
  colourWith(scanner) {
    this.view.dispatch({ effects: useScanner.of(scanner) })
  }

  /**
   * @param {Layer} layer
   * @param {Mark[]} marks
   */
  mark(layer, marks) {
    setMarks(this.view, layer, marks)
  }

  /**
   * Highlights the counterpart of something in another pane.
   * @param {Range | undefined} range
   */
  highlight(range) {
    this.mark('link', range ? [{ ...range, className: 'linked' }] : [])
    if (range && !this.view.hasFocus) this.#scrollTo(range.from)
  }

  /**
   * Scrolls the editor alone. `scrollIntoView` would also move the page, which on a phone takes
   * the pane in use off the screen.
   * @param {number} position
   */
  #scrollTo(position) {
    this.view.requestMeasure({
      read: view => view.lineBlockAt(Math.min(position, view.state.doc.length)),
      write({ top, bottom }, { scrollDOM }) {
        const { scrollTop, clientHeight } = scrollDOM
        if (top < scrollTop || bottom > scrollTop + clientHeight - 16) {
          scrollDOM.scrollTop = top - clientHeight / 3
        }
      },
    })
  }

  /** @param {Range} range */
  select({ from, to }) {
    const [anchor, head] = [to, from].map(at => Math.max(0, Math.min(at, this.#text.length)))
    this.view.focus()
    this.view.dispatch({ selection: { anchor, head }, scrollIntoView: true })
  }

  /**
   * @param {number} position
   * @returns {string} line and column, from 1
   */
  placeOf(position) {
    const at = Math.max(0, Math.min(position, this.#text.length))
    const line = this.view.state.doc.lineAt(at)
    return `${line.number}:${at - line.from + 1}`
  }
}
