// A folding view of a tree. The transformed tree shares nodes, so rows are made only when shown.

import { childrenOf, describe, pathTo, rangeOf } from '../analysis/outline.js'
import { h } from './dom.js'
import { moveInTree } from './tree-keys.js'

/** @import { Range } from '../analysis/spans.js' */

/**
 * @typedef {object} Row
 * @property {string} path the keys from the root, which name the row from one compile to the next
 * @property {string} key
 * @property {unknown} value
 * @property {Row | undefined} parent
 * @property {number} level
 * @property {boolean | undefined} open undefined for a leaf
 */

/** What is unfolded at first: the template's own structure, for about this many rows. */
const OPEN_AT_FIRST = /^(\d*|children|branches|props|content)$/
const ROWS_AT_FIRST = 300

/** @param {Row | undefined} row */
const sourceOf = row => row?.parent && rangeOf(row.value)

/** @param {Row} row */
function rowElement({ key, value, level, open }) {
  const { type, headline, details } = describe(value)
  const element = h('div', {
    'role': 'treeitem',
    'tabindex': '-1',
    'aria-level': String(level + 1),
    'aria-expanded': open?.toString(),
  },
  h('span', { 'class': 'twist', 'aria-hidden': 'true' }),
  key && h('span', { class: 'key' }, `${key} `),
  type && h('b', {}, type),
  ' ',
  headline && h('span', { class: 'token-string' }, `${headline} `),
  ...details.map(([name, text]) => h('span', { class: 'detail' }, h('i', {}, name), ` ${text} `)))
  element.style.setProperty('--level', String(level))
  return element
}

export class TreeView {
  /** @type {unknown} */
  #root
  /** @type {Row[]} */
  #rows = []
  /** @type {Map<string, boolean>} what the visitor folded and unfolded, by path */
  #chosen = new Map()
  /** @type {Map<string, boolean>} the same for the rest, so that folding one row moves no other */
  #initial = new Map()
  #currentPath = ''
  #element
  #onPoint
  #onChoose

  /**
   * @param {HTMLElement} element with the role `tree`
   * @param {(range: Range | undefined) => void} onPoint hears the source of the row pointed at
   * @param {(range: Range | undefined) => void} onChoose the same, for a click or a key
   */
  constructor(element, onPoint, onChoose) {
    this.#element = element
    this.#onPoint = onPoint
    this.#onChoose = onChoose
    element.addEventListener('keydown', (event) => {
      this.#activate(...moveInTree(event, this.#rows, this.#current))
    })
    element.addEventListener('click', event => this.#click(event))
    element.addEventListener('mouseover', event => this.#point(this.#rowOf(event)))
    element.addEventListener('mouseleave', () => this.#point(this.#rows[this.#current]))
  }

  /** @param {unknown} root */
  show(root) {
    if (root === this.#root) return
    this.#root = root
    this.#initial.clear()
    this.#render()
  }

  /**
   * Unfolds the way to the innermost node around a piece of the source, and selects it.
   * @param {Range} piece
   * @returns {Range | undefined} that node's source
   */
  reveal(piece) {
    let path = ''
    for (const key of pathTo(this.#root, piece)) {
      this.#chosen.delete(path)
      this.#initial.set(path, true)
      path += `/${key}`
    }
    if (!this.#rows.some(row => row.path === path)) this.#render()
    const row = /** @type {Row} */ (this.#rows.find(row => row.path === path))
    this.#scrollTo(this.#select(row))
    return sourceOf(row)
  }

  /**
   * Scrolls the tree alone. `scrollIntoView` would also move the page.
   * @param {HTMLElement} row
   */
  #scrollTo({ offsetTop, offsetHeight, firstElementChild }) {
    const { offsetLeft } = /** @type {HTMLElement} */ (firstElementChild)
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.#element
    if (offsetTop < scrollTop || offsetTop + offsetHeight > scrollTop + clientHeight) {
      this.#element.scrollTop = offsetTop - clientHeight / 3
    }
    if (offsetLeft < scrollLeft || offsetLeft > scrollLeft + clientWidth / 2) {
      this.#element.scrollLeft = offsetLeft - clientWidth / 4
    }
  }

  get #current() {
    return Math.max(0, this.#rows.findIndex(row => row.path === this.#currentPath))
  }

  /**
   * @param {string} key
   * @param {unknown} value
   * @param {Row} [parent]
   */
  #addRows(key, value, parent) {
    const path = parent ? `${parent.path}/${key}` : ''
    const children = childrenOf(value)
    if (!this.#initial.has(path)) {
      this.#initial.set(path, OPEN_AT_FIRST.test(key) && this.#rows.length < ROWS_AT_FIRST)
    }
    const open = children.length ? this.#chosen.get(path) ?? this.#initial.get(path) : undefined
    const row = { path, key, value, parent, level: parent ? parent.level + 1 : 0, open }
    this.#rows.push(row)
    if (open) for (const [name, child] of children) this.#addRows(name, child, row)
  }

  #render() {
    this.#rows = []
    this.#addRows('', this.#root)
    const elements = document.createDocumentFragment()
    for (const row of this.#rows) elements.append(rowElement(row))
    this.#element.replaceChildren(elements)
    this.#select(this.#rows[this.#current])
  }

  /** @param {Row} row */
  #select(row) {
    const before = this.#element.querySelector('[aria-selected]')
    before?.removeAttribute('aria-selected')
    before?.setAttribute('tabindex', '-1')
    this.#currentPath = row.path
    const element = /** @type {HTMLElement} */ (this.#element.children[this.#current])
    element.setAttribute('aria-selected', 'true')
    element.tabIndex = 0
    return element
  }

  /**
   * @param {Row} [row]
   * @param {boolean} [toggle]
   */
  #activate(row, toggle) {
    if (!row) return
    if (toggle && row.open !== undefined) {
      this.#chosen.set(row.path, !row.open)
      this.#render()
    }
    this.#select(row).focus()
    this.#onChoose(sourceOf(row))
  }

  /** @param {Row | undefined} row */
  #point(row) {
    this.#onPoint(sourceOf(row))
  }

  /** @param {Event} event */
  #rowOf({ target }) {
    const { children } = this.#element
    return this.#rows.find((_, index) => children[index].contains(/** @type {Node} */ (target)))
  }

  /**
   * A click opens a row. To close one takes its arrow, or a second click.
   * @param {MouseEvent} event
   */
  #click(event) {
    const row = this.#rowOf(event)
    const onArrow = /** @type {Element} */ (event.target).matches('.twist')
    this.#activate(row, onArrow || !row?.open || row.path === this.#currentPath)
  }
}
