// Functions, as real functions of the page that run their closures when called.
import * as C from '../generated/convention.js'
import { arrayPattern, given } from './patterns.js'
import { Scope, boundNames } from './scope.js'
import { functionBody } from './statements.js'
import { toRun, toSteps } from './translate.js'
import { isAsync, notSupported } from './tree.js'

/** @import { Environment } from './scope.js' */
/** @import { Run } from './translate.js' */
/** @import { Node } from './tree.js' */

/**
 * @typedef {(outer: Environment, list: ArrayLike<unknown>, self?: unknown,
 *   target?: unknown) => any} Invoke
 * @typedef {(invoke: Invoke, outer: Environment) => Function} Wrap
 */

/** Slots 1 to 3 of any function but an arrow. A parameter may take the name of the last. */
const IMPLICIT = ['this', 'new.target', 'arguments']

/** @type {(created: Function, key: PropertyKey, prefix?: string) => Function} */
export function nameFunction(created, key, prefix = '') {
  const name = typeof key === 'symbol' ? key.description && `[${key.description}]` : key
  return Object.defineProperty(created, 'name', { value: prefix + (name ?? '') })
}

/**
 * A function that has no name takes that of the property or the variable that it is written to.
 * @type {(node: Node, target?: Node) => (value: any, name: PropertyKey) => any}
 */
export function namerOf({ kind, children }, target) {
  const isAnonymous = kind === C.AST_ARROW || (kind === C.AST_FUNCTION && !children[0].text)
  return isAnonymous && (!target || (target.text && !(target.flags & C.AST_IS_PARENTHESIZED)))
    ? nameFunction
    : value => value
}

/** @param {Generator<unknown>} steps */
async function awaitEach(steps) {
  let step = steps.next()
  while (!step.done) {
    let resume
    try {
      const value = await step.value
      resume = () => steps.next(value)
    } catch (error) {
      resume = () => steps.throw(error)
    }
    step = resume()
  }
  return step.value
}

/** @param {Node} parameter */
const isOptional = ({ flags, children }) => flags & C.AST_IS_REST || children[1]

/** @param {Node} parameter */
const isPlain = parameter => !isOptional(parameter) && parameter.children[0].kind === C.AST_BINDING

/** @param {Node} body */
const saysStrict = ({ kind, children }) => kind === C.AST_BLOCK && children.some(statement =>
  statement.flags & C.AST_IS_DIRECTIVE && statement.children[0].raw.slice(1, -1) === 'use strict')

/** @type {(node: Node, outer: Scope) => Invoke} */
function toInvoke(node, outer) {
  if (node.flags & C.AST_IS_GENERATOR) throw notSupported('a generator')
  const [parameters, body] = node.children.slice(-2)
  const isArrow = node.kind === C.AST_ARROW
  const scope = new Scope(outer).declare(isArrow ? [] : IMPLICIT, 'var')
  scope.declare(boundNames(parameters), 'let').isStrict ||= saysStrict(body)
  const bind = arrayPattern(parameters.children, scope)
  const run = body.kind === C.AST_BLOCK ? functionBody(body, scope) : toSteps(body, scope)

  /** @type {Invoke} */
  function* start(around, list, self, target) {
    const environment = scope.enter(around)
    if (!isArrow) {
      environment[1] = scope.isStrict ? self : Object(self ?? globalThis)
      environment[2] = target
      environment[3] = list
    }
    yield* bind(environment, given(list))
    return yield* run(environment)
  }
  return isAsync(node)
    ? (...call) => awaitEach(start(...call))
    : (...call) => start(...call).next().value
}

/** @type {(node: Node, scope: Scope, wrap: Wrap) => Run} */
function create(node, scope, wrap) {
  const invoke = toInvoke(node, scope)
  const { children } = node.children[node.children.length - 2]
  const optional = children.findIndex(isOptional)
  const length = { value: optional < 0 ? children.length : optional }
  return environment => Object.defineProperty(wrap(invoke, environment), 'length', length)
}

/** @type {(node: Node, scope: Scope) => Run} it has a `this`, but is no constructor */
export const method = (node, scope) => create(node, scope, (invoke, environment) => ({
  ''() { return invoke(environment, arguments, this) },
})[''])

/** @type {(node: Node, scope: Scope) => Run} */
export function declaredFunction(node, scope) {
  const run = isAsync(node) ? method(node, scope) : create(node, scope, (invoke, environment) =>
    /** @this {unknown} */
    function () { return invoke(environment, arguments, this, new.target) })
  return environment => nameFunction(run(environment), node.children[0].text ?? '')
}

/** @type {(node: Node, scope: Scope) => Run} */
export function functionExpression(node, outer) {
  const scope = new Scope(outer).declare(boundNames(node.children[0]), 'own name')
  const run = declaredFunction(node, scope)
  if (!scope.variables.size) return run
  return (around) => {
    const environment = scope.enter(around)
    return (environment[1] = run(environment))
  }
}

/**
 * Loops, slots and handlers are arrows that only give a value. By their number of parameters:
 * @type {((run: Run) => Run)[]}
 */
const PLAIN_ARROWS = [
  run => outer => () => run(outer),
  run => outer => (/** @type {unknown} */ a) => run([outer, a]),
  run => outer => (/** @type {unknown} */ a, /** @type {unknown} */ b) => run([outer, a, b]),
]

/** @type {(node: Node, scope: Scope) => Run} */
export function arrow(node, outer) {
  const [parameters, body] = node.children
  const [first] = body.children
  const result = body.kind !== C.AST_BLOCK
    ? body
    : body.children.length === 1 && first.kind === C.AST_RETURN && first.children[0]
  const wrap = PLAIN_ARROWS[parameters.children.length]
  if (wrap && result && !isAsync(node) && parameters.children.every(isPlain)) {
    return wrap(toRun(result, new Scope(outer).declare(boundNames(parameters), 'var')))
  }
  return create(node, outer, (invoke, environment) =>
    (/** @type {unknown[]} */ ...list) => invoke(environment, list))
}
