// Writing a value to a name, a property or a destructuring pattern.
import * as C from '../generated/convention.js'
import { namerOf } from './functions.js'
import { copyProperties, keyOf } from './objects.js'
import { toReference } from './references.js'
import { asSteps, toSteps } from './translate.js'
import { fail } from './variables.js'

/** @import { Environment, Scope } from './scope.js' */
/** @import { Steps } from './translate.js' */
/** @import { Node } from './tree.js' */

/**
 * @typedef {(environment: Environment, source: Steps) => Generator<unknown>} Target
 *   Gives the value that it wrote. It gets steps and not a value, since `a[i++] = i` finds its
 *   place before it asks for the value.
 */

/** Nodes that hold a target, and perhaps its default. */
const HOLDERS = [C.AST_DEFAULT, C.AST_REST, C.AST_PARAMETER, C.AST_VARIABLES, C.AST_DECLARATOR]

/** @type {(value: unknown) => Steps} */
export const given = value => asSteps(() => value)

/** @type {(iterable: any) => { next: () => unknown, rest: () => unknown[], close: () => void }} */
function iterate(iterable) {
  if (!iterable?.[Symbol.iterator]) fail(TypeError, `${typeof iterable} is not iterable`)
  const iterator = iterable[Symbol.iterator]()
  let isDone = false
  function next() {
    if (isDone) return undefined
    // An iterator that throws is not closed.
    isDone = true
    const step = iterator.next()
    isDone = step.done
    return isDone ? undefined : step.value
  }
  function rest() {
    const values = []
    for (let value = next(); !isDone; value = next()) values.push(value)
    return values
  }
  return { next, rest, close: () => isDone || iterator.return?.() }
}

/** @type {(nodes: Node[], scope: Scope) => Target} also for a list of parameters */
export function arrayPattern(nodes, scope) {
  const targets = nodes.map(node => toTarget(node, scope))
  return function* (environment, source) {
    const value = yield* source(environment)
    const { next, rest, close } = iterate(value)
    try {
      for (const [index, node] of nodes.entries()) {
        const isRest = node.kind === C.AST_REST || node.flags & C.AST_IS_REST
        yield* targets[index](environment, asSteps(isRest ? rest : next))
      }
    } finally {
      close()
    }
    return value
  }
}

/** @type {(nodes: Node[], scope: Scope) => Target} */
function objectPattern(nodes, scope) {
  const members = nodes.map(node => (node.kind === C.AST_REST
    ? { target: toTarget(node, scope) }
    : { key: keyOf(node, scope), target: toTarget(node.children[1], scope) }))
  return function* (environment, source) {
    const value = yield* source(environment)
    if (value == null) fail(TypeError, `Cannot destructure ${value}`)
    /** @type {PropertyKey[]} */
    const taken = []
    for (const { key, target } of members) {
      if (key) taken.push(yield* key(environment))
      const take = () => (key ? value[taken[taken.length - 1]] : copyProperties({}, value, taken))
      yield* target(environment, asSteps(take))
    }
    return value
  }
}

/** @type {(target: Node, node: Node, scope: Scope) => Steps} a function takes its target's name */
function valueFor(target, node, scope) {
  const [steps, named] = [toSteps(node, scope), namerOf(node, target)]
  return function* (environment) {
    return named(yield* steps(environment), target.text)
  }
}

/** @type {(target: Node, fallback: Node, scope: Scope) => Target} */
function withDefault(target, fallback, scope) {
  const [write, otherwise] = [toTarget(target, scope), valueFor(target, fallback, scope)]
  return (environment, source) => write(environment, function* () {
    const value = yield* source(environment)
    return value === undefined ? yield* otherwise(environment) : value
  })
}

/** @type {(node: Node, scope: Scope) => Target} */
export function toTarget(node, scope) {
  const { kind, children } = node
  if (kind === C.AST_NOTHING) return (environment, source) => source(environment)
  if (kind === C.AST_ARRAY_PATTERN) return arrayPattern(children, scope)
  if (kind === C.AST_OBJECT_PATTERN) return objectPattern(children, scope)
  if (HOLDERS.includes(kind)) {
    return children[1] ? withDefault(children[0], children[1], scope) : toTarget(children[0], scope)
  }
  const place = toReference(node, scope)
  return function* (environment, source) {
    const reference = yield* place(environment)
    const value = yield* source(environment)
    reference.set(value)
    return value
  }
}

/** @type {(target: Node, node: Node | undefined, scope: Scope) => Steps} */
export function assignTo(target, node, scope) {
  const write = toTarget(target, scope)
  const source = node ? valueFor(target, node, scope) : given(undefined)
  return environment => write(environment, source)
}
