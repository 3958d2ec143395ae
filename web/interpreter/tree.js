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

/** The module leaves this to us, since its table would be large. */
const NAME = /^[\p{ID_Start}$_][\p{ID_Continue}$\u200c-\u200d]*$/u

/**
 * @param {Node[]} nodes each after its children
 * @returns {Node} the root
 */
export function linkTree(nodes) {
  /** @type {Node[]} */
  const orphans = []
  for (const node of nodes) {
    const isBadName = /^(NAME|BINDING|KEY)$/.test(node.kind) && !NAME.test(node.text)
    if (isBadName) throw new SyntaxError(`Invalid name \`${node.text}\``)
    node.children = orphans.splice(orphans.length - node.count)
    node.awaits = node.kind === 'AWAIT' ||
      (!isFunction(node) && node.children.some(child => child.awaits))
    orphans.push(node)
  }
  return orphans[0]
}

/** @param {string} what */
export const notSupported = what =>
  new SyntaxError(`Not supported without eval: ${what}`)
