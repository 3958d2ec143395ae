// What one file compiles to, as tabs: JavaScript, CSS, and the code for a server.

import { copy } from '../panes/clipboard.js'
import { CodeView } from '../panes/code.js'
import { byId } from '../panes/dom.js'
import { connectTabs } from '../panes/tabs.js'
import { scannerFor } from './syntax.js'

/** @import { Range } from '../analysis/spans.js' */
/** @import { CompiledFile, ResultKind } from './compilation.js' */

export class ResultsPane {
  /** @type {ResultKind} */
  #kind = 'js'
  /** @type {CompiledFile | undefined} */
  #file
  /** @type {Range | undefined} the piece that is followed */
  #piece
  #onPoint
  #code

  /** @param {(range: Range | undefined, isOwn?: boolean) => void} onPoint as for `OutputPane` */
  constructor(onPoint) {
    this.#onPoint = onPoint
    this.#code = new CodeView({
      parent: byId('result-panel'), label: 'Compiled file', hint: byId('result-hint'),
      onPoint: range => onPoint(this.#piece = range),
    })
    connectTabs(byId('results'), (kind) => {
      this.#kind = /** @type {ResultKind} */ (kind)
      this.#showCode()
      this.#reveal()
    })
    byId('copy-result').addEventListener('click', () => {
      void copy('code', this.#file?.[this.#kind]().code ?? '')
    })
  }

  /** @param {CompiledFile} file */
  show(file) {
    this.#file = file
    this.#piece = undefined
    this.#showCode()
  }

  /** @param {number} position in the file */
  follow(position) {
    this.#piece = { from: position, to: position }
    this.#reveal()
  }

  #showCode() {
    if (!this.#file) return
    const { code, spans } = this.#file[this.#kind]()
    this.#code.show(code, spans, scannerFor(this.#kind === 'css' ? '.css' : '.js'))
    if (!code) this.#code.showHint(`This file gives no ${this.#kind === 'css' ? 'CSS' : 'code'}.`)
    else if (this.#kind === 'css') this.#code.showHint('Click a rule to see its source.')
  }

  #reveal() {
    if (this.#piece) this.#onPoint(this.#code.reveal(this.#piece), true)
  }
}
