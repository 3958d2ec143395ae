// Names, member accesses and calls, which are links of a chain that `?.` may cut short.
import * as C from '../generated/convention.js'
import { asSteps, toSteps } from './translate.js'
import { fail, propertyReference, valueReference, variable } from './variables.js'

/** @import { Scope } from './scope.js' */
/** @import { Steps } from './translate.js' */
/** @import { Node } from './tree.js' */
/** @import { Reference } from './variables.js' */

const SKIPPED = valueReference(undefined)

/** @type {(callee: Node, value: any, base: unknown, list: unknown[]) => unknown} */
export function call(callee, value, base, list) {
  if (typeof value === 'function') return Reflect.apply(value, base, list)
  const name = (callee.kind === C.AST_MEMBER ? callee.children[1] : callee).text ?? 'This value'
  return fail(TypeError, `${name} is not a function`)
}

/**
 * The items of an array, or the arguments of a call.
 * @type {(nodes: Node[], scope: Scope) => Steps<unknown[]>}
 */
export function listOf(nodes, scope) {
  const items =
    nodes.map(node => toSteps(node.kind === C.AST_SPREAD ? node.children[0] : node, scope))
  return function* (environment) {
    const list = []
    for (const [index, { kind }] of nodes.entries()) {
      const value = yield* items[index](environment)
      if (kind === C.AST_SPREAD) for (const each of value) list.push(each)
      else if (kind === C.AST_NOTHING) list.length++
      else list.push(value)
    }
    return list
  }
}

/**
 * @param {Node} node its first child is the link before it
 * @param {Scope} scope
 * @param {Steps} operand a key, or a list of arguments
 * @param {(value: any, operand: any, base: unknown) => Reference} follow
 * @returns {Steps<Reference>}
 */
function link({ flags, children: [previous] }, scope, operand, follow) {
  const before = toReference(previous, scope)
  return function* (environment) {
    const reference = yield* before(environment)
    const value = reference.get()
    const isCut = reference === SKIPPED && !(previous.flags & C.AST_IS_PARENTHESIZED)
    if (isCut || (flags & C.AST_IS_OPTIONAL && value == null)) return SKIPPED
    return follow(value, yield* operand(environment), reference.base)
  }
}

/** @type {(node: Node, scope: Scope, list: Steps<unknown[]>) => Steps<Reference>} */
export const callWith = (node, scope, list) => link(node, scope, list,
  (value, given, base) => valueReference(call(node.children[0], value, base, given)))

/** @type {(node: Node, scope: Scope) => Steps<Reference>} */
export function toReference(node, scope) {
  const { kind, text, children } = node
  if (kind === C.AST_NAME || kind === C.AST_BINDING) {
    return asSteps(variable(text, scope, kind === C.AST_BINDING))
  }
  if (kind === C.AST_CALL) return callWith(node, scope, listOf(children.slice(1), scope))
  if (kind === C.AST_MEMBER) {
    return link(node, scope, toSteps(children[1], scope),
      (object, key) => propertyReference(object, key, scope.isStrict))
  }
  const steps = toSteps(node, scope)
  return function* (environment) {
    return valueReference(yield* steps(environment))
  }
}
