// The five loops.
import * as C from '../generated/convention.js'
import { given, toTarget } from './patterns.js'
import { blockScope, toStatement } from './statements.js'
import { toSteps } from './translate.js'
import { isAsync } from './tree.js'

/** @import { Environment, Scope } from './scope.js' */
/** @import { Jump, Statement, Translator } from './statements.js' */
/** @import { Node } from './tree.js' */

/** @typedef {(value: unknown) => Generator<unknown, Jump | undefined>} Round */

/**
 * Gives a Jump only if it ends the loop.
 * @type {(node: Node, scope: Scope, labels: string[]) => Statement}
 */
function loopBody(node, scope, labels) {
  const run = toStatement(node, scope)
  return function* (environment) {
    const jump = yield* run(environment)
    const continues = jump?.kind === C.AST_CONTINUE && (!jump.label || labels.includes(jump.label))
    return continues ? undefined : jump
  }
}

/** @param {Jump | undefined} jump what is left of it outside the loop */
const afterLoop = jump => (jump?.kind === C.AST_BREAK && !jump.label ? undefined : jump)

/**
 * @type {(parts: (Node | undefined)[], outer: Scope, labels: string[], skipsFirstTest?: boolean) =>
 *   Statement}
 */
function testedLoop([start, test, update, body], outer, labels, skipsFirstTest) {
  const scope = blockScope(start ? [start] : [], outer)
  /** @type {(node: Node | undefined) => Statement} */
  const optional = node =>
    (node && node.kind !== C.AST_NOTHING ? toSteps(node, scope) : given(true))
  const begin = start?.kind === C.AST_VARIABLES ? toStatement(start, scope) : optional(start)
  const [goesOn, advance] = [optional(test), optional(update)]
  const run = loopBody(/** @type {Node} */ (body), scope, labels)
  // Each round has its own variables, for the functions that it makes.
  /** @param {Environment} environment */
  const renew = environment => (scope.variables.size ? environment.slice() : environment)
  return function* (around) {
    let environment = scope.enter(around)
    yield* begin(environment)
    environment = renew(environment)
    for (let isFree = skipsFirstTest; isFree || (yield* goesOn(environment)); isFree = false) {
      const jump = yield* run(environment)
      if (jump) return afterLoop(jump)
      environment = renew(environment)
      yield* advance(environment)
    }
  }
}

/** @type {(object: any, round: Round) => Generator<unknown, Jump | undefined>} */
function* eachKey(object, round) {
  for (const key in object) {
    const jump = yield* round(key)
    if (jump) return jump
  }
}

/** @type {(iterable: any, round: Round) => Generator<unknown, Jump | undefined>} */
function* eachValue(iterable, round) {
  for (const value of iterable) {
    const jump = yield* round(value)
    if (jump) return jump
  }
}

/** @param {Iterator<unknown>} iterator */
function awaitingValues(iterator) {
  /** @param {IteratorResult<unknown>} step */
  const settle = ({ value, done }) => Promise.resolve(value).then(value => ({ value, done }))
  return {
    next: () => settle(iterator.next()),
    return: () => iterator.return && settle(iterator.return()),
  }
}

/** @type {(iterable: any, round: Round) => Generator<unknown, Jump | undefined, any>} */
function* eachAwaited(iterable, round) {
  const iterator = iterable[Symbol.asyncIterator]?.() ?? awaitingValues(iterable[Symbol.iterator]())
  for (let step = yield iterator.next(); !step.done; step = yield iterator.next()) {
    let leaves = true
    try {
      const jump = yield* round(step.value)
      if (jump) return jump
      leaves = false
    } finally {
      if (leaves && iterator.return) yield iterator.return()
    }
  }
}

/** @type {Translator} */
function collectionLoop(node, outer, labels) {
  const [target, source, body] = node.children
  const scope = blockScope([target], outer)
  const [collection, bind] = [toSteps(source, scope), toTarget(target, scope)]
  const run = loopBody(body, scope, labels)
  const each = node.kind === C.AST_FOR_IN ? eachKey : isAsync(node) ? eachAwaited : eachValue
  return function* (around) {
    return afterLoop(yield* each(yield* collection(scope.enter(around)), function* (value) {
      const environment = scope.enter(around)
      yield* bind(environment, given(value))
      return yield* run(environment)
    }))
  }
}

/** @type {Record<number, Translator>} */
export const LOOPS = {
  [C.AST_FOR]: ({ children }, scope, labels) => testedLoop(children, scope, labels),
  [C.AST_WHILE]: ({ children: [test, body] }, scope, labels) =>
    testedLoop([undefined, test, undefined, body], scope, labels),
  [C.AST_DO]: ({ children: [body, test] }, scope, labels) =>
    testedLoop([undefined, test, undefined, body], scope, labels, true),
  [C.AST_FOR_IN]: collectionLoop,
  [C.AST_FOR_OF]: collectionLoop,
}
