// The tree that src/interpret/code_tree.c writes. src/js/kinds.h lists each kind's children.

/**
 * @typedef {'parenthesized' | 'computed' | 'shorthand' | 'optional' | 'chained' | 'prefix' |
 *   'async' | 'generator' | 'getter' | 'setter' | 'statement' | 'directive' | 'rest'} Flag
 *
 * @typedef {object} Fields
 * @property {string} kind
 * @property {string} text a name, an operator, or the value of a string
 * @property {string} raw the source of a literal
 * @property {number} count of its children
 * @property {Node[]} children
 * @property {boolean} awaits whether it can suspend the function that it is in
 *
 * @typedef {Fields & Partial<Record<Flag, '1'>>} Node
 */

/** @param {Node} node */
export const isFunction = ({ kind }) => kind === 'ARROW' || kind === 'FUNCTION'

/**
 * @param {Node[]} nodes each after its children
 * @returns {Node} the root
 */
export function linkTree(nodes) {
  /** @type {Node[]} */
  const orphans = []
  for (const node of nodes) {
    node.children = orphans.splice(orphans.length - node.count)
    node.awaits = node.kind === 'AWAIT' ||
      (!isFunction(node) && node.children.some(child => child.awaits))
    orphans.push(node)
  }
  return orphans[0]
}

/** @param {string} what */
export const notSupported = what =>
  new SyntaxError(`${what} cannot run without eval; move it to a method`)
