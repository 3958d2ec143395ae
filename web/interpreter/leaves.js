// Expressions that have no operands, and so never await.
import * as C from '../generated/convention.js'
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

/** @type {Record<number, (node: Node, scope: Scope) => Run>} */
export const LEAVES = {
  [C.AST_NOTHING]: () => constant(undefined),
  [C.AST_NULL]: () => constant(null),
  [C.AST_BOOLEAN]: ({ text }) => constant(text === 'true'),
  [C.AST_NUMBER]: node => constant(numberOf(node)),
  [C.AST_STRING]: ({ text }) => constant(text),
  [C.AST_KEY]: ({ text }) => constant(text),
  [C.AST_THIS]: ofFunction('this'),
  [C.AST_NEW_TARGET]: ofFunction('new.target'),
  [C.AST_ARROW]: arrow,
  [C.AST_FUNCTION]: functionExpression,

  [C.AST_REGEX]({ raw }) {
    const end = raw.lastIndexOf('/')
    const checked = new RegExp(raw.slice(1, end), raw.slice(end + 1))
    return () => new RegExp(checked)
  },

  [C.AST_NAME]({ text }, scope) {
    const { place, objects } = scope.find(text)
    if (place && !objects.length) return readPlace(text, place)
    const reference = variable(text, scope)
    return environment => reference(environment).get()
  },
}
