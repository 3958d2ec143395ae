// Object literals.
import * as C from '../generated/convention.js'
import { method, nameFunction, namerOf } from './functions.js'
import { toSteps } from './translate.js'

/** @import { Environment, Scope } from './scope.js' */
/** @import { Steps } from './translate.js' */
/** @import { Node } from './tree.js' */

/** @typedef {(environment: Environment, object: object) => Generator<unknown, void>} Member */

/** @type {(object: object, key: PropertyKey, descriptor: PropertyDescriptor) => unknown} */
const define = (object, key, descriptor) =>
  Object.defineProperty(object, key, { enumerable: true, configurable: true, ...descriptor })

/**
 * Copies as `...` does: it defines properties, and so calls no setter.
 * @type {(object: object, source: any, omitted?: PropertyKey[]) => object}
 */
export function copyProperties(object, source, omitted = []) {
  const from = Object(source)
  for (const key of Reflect.ownKeys(from)) {
    if (omitted.includes(key) || !Reflect.getOwnPropertyDescriptor(from, key)?.enumerable) continue
    define(object, key, { value: from[key], writable: true })
  }
  return object
}

/** @type {(property: Node, scope: Scope) => Steps<string | symbol>} */
export function keyOf({ children }, scope) {
  const key = toSteps(children[0], scope)
  return function* (environment) {
    return Reflect.ownKeys({ [yield* key(environment)]: 0 })[0]
  }
}

/** @param {Node} property */
export const setsPrototype = ({ flags, children }) =>
  !(flags & (C.AST_IS_COMPUTED | C.AST_IS_SHORTHAND)) && children[0].text === '__proto__'

/** @type {Record<number, (node: Node, scope: Scope) => Member>} */
const MEMBERS = {
  [C.AST_SPREAD]({ children }, scope) {
    const source = toSteps(children[0], scope)
    return function* (environment, object) {
      copyProperties(object, yield* source(environment))
    }
  },

  [C.AST_PROPERTY](node, scope) {
    const [key, steps] = [keyOf(node, scope), toSteps(node.children[1], scope)]
    const named = namerOf(node.children[1])
    return function* (environment, object) {
      const name = yield* key(environment)
      const value = yield* steps(environment)
      if (!setsPrototype(node)) define(object, name, { value: named(value, name), writable: true })
      else if (value === null || Object(value) === value) Object.setPrototypeOf(object, value)
    }
  },

  [C.AST_METHOD](node, scope) {
    const [key, create] = [keyOf(node, scope), method(node, scope)]
    const accessor = node.flags & C.AST_IS_GETTER ? 'get' : node.flags & C.AST_IS_SETTER && 'set'
    return function* (environment, object) {
      const name = yield* key(environment)
      const value = nameFunction(create(environment), name, accessor ? `${accessor} ` : '')
      define(object, name, accessor ? { [accessor]: value } : { value, writable: true })
    }
  },
}

/** @type {(node: Node, scope: Scope) => Steps} */
export function objectLiteral({ children }, scope) {
  const members = children.map(node => MEMBERS[node.kind](node, scope))
  return function* (environment) {
    const object = {}
    for (const member of members) yield* member(environment, object)
    return object
  }
}
