// Expressions that have no operands, and so never await.
import { arrow, functionExpression } from './functions.js'
import { readPlace, variable } from './variables.js'

/** @import { Place, Scope } from './scope.js' */
/** @import { Run } from './translate.js' */
/** @import { Node } from './tree.js' */

/** @param {Node} node */
export function numberOf({ raw }) {
  const digits = raw.replaceAll('_', '')
  if (digits.endsWith('n')) return BigInt(digits.slice(0, -1))
  return /^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits)
}

/** @type {(value: unknown) => Run} */
const constant = value => () => value

/** @type {(name: string) => (node: Node, scope: Scope) => Run} */
const ofFunction = name => (_, scope) =>
  readPlace(name, /** @type {Place} */ (scope.find(name).place))

/** @type {Record<string, (node: Node, scope: Scope) => Run>} */
export const LEAVES = {
  NOTHING: () => constant(undefined),
  NULL: () => constant(null),
  BOOLEAN: ({ text }) => constant(text === 'true'),
  NUMBER: node => constant(numberOf(node)),
  STRING: ({ text }) => constant(text),
  KEY: ({ text }) => constant(text),
  THIS: ofFunction('this'),
  NEW_TARGET: ofFunction('new.target'),
  ARROW: arrow,
  FUNCTION: functionExpression,

  REGEX({ raw }) {
    const end = raw.lastIndexOf('/')
    const checked = new RegExp(raw.slice(1, end), raw.slice(end + 1))
    return () => new RegExp(checked)
  },

  NAME({ text }, scope) {
    const { place, objects } = scope.find(text)
    if (place && !objects.length) return readPlace(text, place)
    const reference = variable(text, scope)
    return environment => reference(environment).get()
  },
}
