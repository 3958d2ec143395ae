// Generated code, whose pieces lead to their source and back, with a line on the name or flag at
// the cursor.

import { counterparts } from '../analysis/spans.js'
import { Editor } from '../editor/editor.js'
import { explainAt, explainOnHover } from '../editor/explain.js'
import { scanScript } from '../editor/script-syntax.js'

/** @import { Range, Span } from '../analysis/spans.js' */
/** @import { Scanner } from '../editor/colouring.js' */

const HINT = 'Point at a helper or a patch flag to see what it does.'

export class CodeView {
  /** @type {() => Span[]} */
  #spans = () => []
  #editor
  #hint
  #onPoint

  /**
   * @param {object} options
   * @param {HTMLElement} options.parent
   * @param {string} options.label
   * @param {HTMLElement} options.hint
   * @param {(source: Range | undefined) => void} options.onPoint hears where the cursor's piece
   *   came from
   */
  constructor({ parent, label, hint, onPoint }) {
    this.#hint = hint
    this.#onPoint = onPoint
    this.#editor = new Editor(parent, {
      label, extensions: explainOnHover, onCursor: position => this.#followCursor(position),
    })
  }

  /**
   * @param {string} code
   * @param {() => Span[]} spans
   * @param {Scanner} [scanner]
   */
  show(code, spans, scanner = scanScript) {
    this.#spans = spans
    this.#editor.setText(code)
    this.#editor.colourWith(scanner)
    this.#editor.highlight([])
    this.showHint()
  }

  /**
   * Highlights all that a piece of the source became.
   * @param {Range} piece
   * @returns {Range | undefined} the source of what is highlighted
   */
  reveal(piece) {
    const spans = counterparts(this.#spans(), 'source', piece)
    this.#editor.highlight(spans.map(span => span.code))
    return spans[0]?.source
  }

  /** @param {string} [hint] */
  showHint(hint = HINT) {
    if (this.#hint.textContent !== hint) this.#hint.textContent = hint
  }

  /** @param {number} position */
  #followCursor(position) {
    const [span] = counterparts(this.#spans(), 'code', { from: position, to: position })
    this.#editor.highlight(span ? [span.code] : [], true)
    this.#onPoint(span?.source)
    const { view } = this.#editor
    const explanation = explainAt(view, position) ?? explainAt(view, position - 1)
    if (explanation) this.#hint.replaceChildren(...explanation.content)
    else this.showHint()
  }
}
