// The one kind of editor that every pane uses.

import { history, historyKeymap, standardKeymap } from '@codemirror/commands'
import { Annotation, Compartment, EditorState } from '@codemirror/state'
import { EditorView, keymap, lineNumbers } from '@codemirror/view'
import { changesBetween } from './changes.js'
import { colouring, useScanner } from './colouring.js'
import { markLayers, setMarks } from './marks.js'
import { wrapping } from './wrapping.js'

/** @import { Extension } from '@codemirror/state' */
/** @import { ViewUpdate } from '@codemirror/view' */
/** @import { Problem } from '../analysis/compilation.js' */
/** @import { Range } from '../analysis/spans.js' */
/** @import { Scanner } from './colouring.js' */
/** @import { Layer, Mark } from './marks.js' */

/**
 * @typedef {object} EditorOptions
 * @property {string} label the accessible name
 * @property {Extension} [extensions]
 * @property {(text: string) => void} [onEdit] without it, the editor is read-only
 * @property {(position: number) => void} [onCursor] hears moves and clicks, but neither typing nor
 *   the focus, so that Tab leaves the followed piece alone
 */

const MOST_UNDERLINES = 1000

/** Marks a change that the playground made, which it need not hear about again. */
const ownChange = Annotation.define()

const undoHistory = new Compartment()
const editing = [undoHistory.of(history()), keymap.of(historyKeymap)]

export class Editor {
  #text = ''
  /** @type {Scanner | undefined} */
  #scanner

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
        // A click on the cursor moves nothing.
        EditorView.domEventHandlers({
          click: (_, view) => void options.onCursor?.(view.state.selection.main.head),
        }),
      ],
    })
  }

  /**
   * @param {ViewUpdate} update
   * @param {EditorOptions} listeners
   */
  #report({ transactions, docChanged, startState, state }, listeners) {
    if (transactions.some(transaction => transaction.annotation(ownChange))) return
    if (docChanged) {
      this.#text = state.doc.toString()
      listeners.onEdit?.(this.#text)
    } else if (!state.selection.eq(startState.selection)) {
      listeners.onCursor?.(state.selection.main.head)
    }
  }

  /**
   * The visitor did not type this, so Ctrl+Z neither takes it back nor reaches behind it.
   * @param {string} text
   */
  setText(text) {
    if (text === this.#text) return
    const changes = changesBetween(this.#text, text)
    this.#text = text
    this.view.dispatch({ changes, annotations: ownChange.of(true) })
    if (this.view.state.readOnly) return
    for (const extension of [[], history()]) {
      this.view.dispatch({ effects: undoHistory.reconfigure(extension) })
    }
  }

  /** @param {Scanner} scanner */
  colourWith(scanner) {
    if (scanner === this.#scanner) return
    this.view.dispatch({ effects: useScanner.of(this.#scanner = scanner) })
  }

  /**
   * @param {Layer} layer
   * @param {Mark[]} marks
   */
  mark(layer, marks) {
    setMarks(this.view, layer, marks)
  }

  /**
   * Highlights the piece that is being followed.
   * @param {Range[]} ranges
   * @param {boolean} [isOwn] whether it was chosen here, where the cursor shows it until focus goes
   */
  highlight(ranges, isOwn) {
    this.mark('link', ranges.map(range => ({ ...range, className: isOwn ? 'chosen' : 'linked' })))
    if (!ranges.length || (isOwn && this.view.hasFocus)) return
    const position = Math.min(ranges[0].from, this.#text.length)
    const yMargin = this.view.scrollDOM.clientHeight / 4
    this.view.dispatch({
      effects: EditorView.scrollIntoView(position, { yMargin }),
      // Whoever tabs into a result goes on from the piece.
      selection: this.view.state.readOnly && !this.view.hasFocus ? { anchor: position } : undefined,
      annotations: ownChange.of(true),
    })
  }

  /** The cursor's position, while the visitor is in this editor. */
  get cursor() {
    return this.view.hasFocus ? this.view.state.selection.main.head : undefined
  }

  /** @param {Problem[]} problems */
  underline(problems) {
    this.mark('problems', problems.slice(0, MOST_UNDERLINES).flatMap((problem) => {
      const { range, severity, message } = problem
      return range ? [{ ...range, className: `underline ${severity}`, title: message }] : []
    }))
  }

  /** @param {Range} range */
  select({ from, to }) {
    const [anchor, head] = [to, from].map(at => Math.max(0, Math.min(at, this.#text.length)))
    this.view.focus()
    this.view.dispatch({ selection: { anchor, head }, scrollIntoView: true })
    this.view.dom.scrollIntoView({ block: 'nearest' })
  }
}
