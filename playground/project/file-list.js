// The names of a project's files: tabs for a few, and a tree of folders for more.

import { byId, h } from '../panes/dom.js'
import { connectTabs, selectTab } from '../panes/tabs.js'
import { moveInTree } from '../panes/tree-keys.js'

/**
 * @typedef {object} Row
 * @property {string} path a folder's ends in a slash
 * @property {number} level
 * @property {Row} [parent]
 * @property {boolean} [open] undefined for a file
 */

const MOST_TABS = 5

/**
 * What lies directly in a folder, with folders first.
 * @param {string[]} names
 * @param {string} folder
 */
function childrenOf(names, folder) {
  const paths = names.filter(name => name.startsWith(folder))
    .map(name => name.slice(0, name.indexOf('/', folder.length) + 1 || undefined))
  return [...new Set(paths)]
    .sort((a, b) => +b.endsWith('/') - +a.endsWith('/') || a.localeCompare(b, 'en'))
}

export class FileList {
  #tabs = byId('files')
  #tree = byId('file-tree')
  /** @type {string[]} */
  #names = []
  /** @type {string[]} */
  #faulty = []
  /** @type {Row[]} */
  #rows = []
  /** @type {Set<string>} */
  #folded = new Set()
  #chosen = ''
  /** The row that the keys move from. */
  #current = ''
  #onChoose

  /** @param {(name: string) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose
    connectTabs(this.#tabs, onChoose)
    this.#tree.addEventListener('click', ({ target }) => {
      const node = /** @type {Node} */ (target)
      const index = [...this.#tree.children].findIndex(row => row.contains(node))
      this.#activate(this.#rows[index], true)
    })
    this.#tree.addEventListener('keydown', (event) => {
      this.#activate(...moveInTree(event, this.#rows, this.#currentIndex))
    })
  }

  /**
   * @param {string[]} names
   * @param {string[]} faulty those that have an error
   */
  show(names, faulty) {
    if (`${names}/${faulty}` === `${this.#names}/${this.#faulty}`) return
    [this.#names, this.#faulty] = [names, faulty]
    this.#tabs.hidden = names.length > MOST_TABS
    this.#tree.hidden = byId('file-path').hidden = !this.#tabs.hidden
    this.#tabs.replaceChildren(...this.#tabs.hidden ? [] : names.map(name => this.#tab(name)))
    this.#drawTree()
  }

  /** @param {string} name */
  choose(name) {
    const tabs = [...this.#tabs.querySelectorAll('button')]
    selectTab(this.#tabs, tabs.find(tab => tab.value === name))
    if (name === this.#chosen) return
    byId('file-path').textContent = this.#chosen = this.#current = name
    for (const folder of this.#folded) if (name.startsWith(folder)) this.#folded.delete(folder)
    this.#drawTree()
    this.#currentElement?.scrollIntoView({ block: 'nearest' })
  }

  get #currentIndex() {
    return Math.max(0, this.#rows.findIndex(row => row.path === this.#current))
  }

  get #currentElement() {
    return /** @type {HTMLElement | undefined} */ (this.#tree.children[this.#currentIndex])
  }

  /** @param {string} path */
  #classOf(path) {
    const isFolder = path.endsWith('/')
    const isFaulty = this.#faulty.some(name => isFolder ? name.startsWith(path) : name === path)
    return isFaulty ? 'faulty' : undefined
  }

  /** @param {string} name */
  #tab(name) {
    const attributes = { 'type': 'button', 'role': 'tab', 'aria-controls': 'file-panel' }
    return h('button', { ...attributes, value: name, class: this.#classOf(name) }, name)
  }

  /**
   * @param {Row} [parent]
   * @returns {Row[]}
   */
  #rowsUnder(parent) {
    return childrenOf(this.#names, parent?.path ?? '').flatMap((path) => {
      const open = path.endsWith('/') ? !this.#folded.has(path) : undefined
      const row = { path, parent, open, level: parent ? parent.level + 1 : 0 }
      return open ? [row, ...this.#rowsUnder(row)] : row
    })
  }

  /** @param {Row} row */
  #rowView({ path, parent, level, open }) {
    return h('div', {
      'role': 'treeitem',
      'tabindex': '-1',
      'title': path,
      'class': this.#classOf(path),
      'style': `--level: ${level}`,
      'aria-level': String(level + 1),
      'aria-expanded': open?.toString(),
      'aria-selected': path === this.#chosen ? 'true' : undefined,
    },
    h('span', { 'class': 'twist', 'aria-hidden': 'true' }),
    path.slice(parent?.path.length).replace(/\/$/, ''))
  }

  #drawTree() {
    this.#rows = this.#tree.hidden ? [] : this.#rowsUnder()
    this.#tree.replaceChildren(...this.#rows.map(row => this.#rowView(row)))
    this.#currentElement?.setAttribute('tabindex', '0')
  }

  /**
   * @param {Row} [row]
   * @param {boolean} [toggles]
   */
  #activate(row, toggles) {
    if (!row) return
    if (row.open === undefined) this.#onChoose(row.path)
    else if (toggles && !this.#folded.delete(row.path)) this.#folded.add(row.path)
    this.#current = row.path
    this.#drawTree()
    this.#currentElement?.focus()
  }
}
