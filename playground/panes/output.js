// The three stages of a compile, as tabs: parse tree, transformed tree, code. One piece of the
// template is followed through all of them.

import { copy } from './clipboard.js'
import { CodeView } from './code.js'
import { byId, messageOf } from './dom.js'
import { connectTabs } from './tabs.js'
import { TreeView } from './tree.js'

/** @import { Compilation } from '../analysis/compilation.js' */
/** @import { Range } from '../analysis/spans.js' */
/** @typedef {'parsed' | 'transformed' | 'code'} Stage */

const TREE_HINT = 'Point at a node to see its source.'

export class OutputPane {
  /** @type {Stage} */
  #stage = 'code'
  /** @type {Compilation | undefined} */
  #compilation
  /** @type {Range | undefined} the piece that is followed; a cursor is an empty range */
  #piece
  /** Whether the piece's marks are those of an earlier compilation. */
  #isStale = false
  #onPoint
  #trees
  #code

  /**
   * @param {(range: Range | undefined, isOwn?: boolean) => void} onPoint hears the source of what
   *   is pointed at, and whether it was chosen in the source itself
   */
  constructor(onPoint) {
    /** @param {Range | undefined} range */
    const choose = (range) => {
      this.#isStale = false
      onPoint(this.#piece = range)
    }
    this.#onPoint = onPoint
    this.#trees = {
      parsed: new TreeView(byId('parsed-tree'), onPoint, choose),
      transformed: new TreeView(byId('transformed-tree'), onPoint, choose),
    }
    this.#code = new CodeView({
      parent: byId('code-panel'), label: 'Generated code', hint: byId('output-hint'),
      onPoint: choose,
    })
    connectTabs(byId('stages'), stage => this.#showStage(/** @type {Stage} */ (stage)))
    byId('copy-code').addEventListener('click', () => copy('code', this.#compilation?.code ?? ''))
  }

  /**
   * @param {Compilation} compilation
   * @param {boolean} isNew
   */
  show(compilation, isNew) {
    if (isNew || compilation.source !== this.#compilation?.source) this.#piece = undefined
    this.#compilation = compilation
    this.#isStale = true
    this.#code.show(compilation.code, compilation.spans)
    if (this.#stage !== 'code') this.#code.showHint(TREE_HINT)
  }

  /** @param {number} [cursor] in the source, if the visitor is there */
  settle(cursor) {
    if (cursor !== undefined) this.follow(cursor)
    else if (this.#isStale) this.#reveal()
  }

  /**
   * Highlights what a position in the source became.
   * @param {number} position
   */
  follow(position) {
    this.#piece = { from: position, to: position }
    this.#reveal()
  }

  #reveal() {
    this.#isStale = false
    const view = this.#stage === 'code' ? this.#code : this.#currentTree(this.#stage)
    if (this.#piece) this.#onPoint(view.reveal(this.#piece), true)
  }

  /** @param {'parsed' | 'transformed'} stage */
  #currentTree(stage) {
    const tree = this.#trees[stage]
    try {
      tree.show(this.#compilation?.[stage]() ?? 'No tree: see the problems.')
    } catch (error) {
      tree.show(`No tree: ${messageOf(error)}`)
    }
    return tree
  }

  /** @param {Stage} chosen */
  #showStage(chosen) {
    byId(`${this.#stage}-panel`).hidden = true
    byId(`${chosen}-panel`).hidden = false
    this.#stage = chosen
    this.#code.showHint(chosen === 'code' ? undefined : TREE_HINT)
    this.#onPoint(undefined)
    this.#reveal()
  }
}
