// The tree that src/interpret/code_tree.c writes. src/js/kinds.h lists each kind's children.
import * as C from '../generated/convention.js'

/**
 * @typedef {object} Node
 * @property {number} kind an AstKind
 * @property {number} flags AstFlag bits
 * @property {string} text a name, an operator, or the value of a string
 * @property {string} raw the source of a literal
 * @property {Node[]} children
 * @property {boolean} awaits whether it can suspend the function that it is in
 */

/** @param {Node} node */
export const isAsync = ({ flags }) => flags & C.AST_IS_ASYNC

const NAMES = [C.AST_NAME, C.AST_BINDING, C.AST_KEY]

/** The module leaves this to us, since its table would be large. */
const VALID_NAME = /^[\p{ID_Start}$_][\p{ID_Continue}$\u200c-\u200d]*$/u

/**
 * @param {[kind: number, flags: number, count: number, raw: string, text: string][]} records
 *   each after its `count` children
 * @returns {Node} the root
 */
export function linkTree(records) {
  /** @type {Node[]} */
  const orphans = []
  for (const [kind, flags, count, raw, text] of records) {
    const isBadName = NAMES.includes(kind) && !VALID_NAME.test(text)
    if (isBadName) throw new SyntaxError(`Invalid name \`${text}\``)
    const children = orphans.splice(orphans.length - count)
    const isFunction = kind === C.AST_ARROW || kind === C.AST_FUNCTION
    const awaits = kind === C.AST_AWAIT || (!isFunction && children.some(child => child.awaits))
    orphans.push({ kind, flags, text, raw, children, awaits })
  }
  return orphans[0]
}

/** @param {string} what */
export const notSupported = what =>
  new SyntaxError(`Not supported without eval: ${what}`)
