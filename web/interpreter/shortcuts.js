// The plain forms of the expressions that render functions are made of. These only save time: for
// any other form they give nothing, and expressions.js translates it.
import * as C from '../generated/convention.js'
import { namerOf } from './functions.js'
import { setsPrototype } from './objects.js'
import { BINARY, GOES_ON, UNARY, unchain } from './operators.js'
import { call } from './references.js'
import { toRun } from './translate.js'

/** @import { Environment, Scope } from './scope.js' */
/** @import { Run } from './translate.js' */
/** @import { Node } from './tree.js' */

/** Naming a function takes longer than making its element, and every row may have handlers. */
const LISTENER = /^on[A-Z]/

/** @type {(nodes: Node[], scope: Scope) => Run[]} */
const toRuns = (nodes, scope) => nodes.map(node => toRun(node, scope))

/** @type {(runs: Run[], environment: Environment) => unknown[]} */
function runAll(runs, environment) {
  const values = Array(runs.length)
  for (let index = 0; index < runs.length; index++) values[index] = runs[index](environment)
  return values
}

/**
 * A call with no `this`, as of Vue's helpers, and no array of arguments in between.
 * @type {(callee: Run, list: Run[]) => Run}
 */
const plainCall = (callee, [a, b, c, d, e, ...rest]) => {
  if (!a) return at => callee(at)()
  if (!b) return at => callee(at)(a(at))
  if (!c) return at => callee(at)(a(at), b(at))
  if (!d) return at => callee(at)(a(at), b(at), c(at))
  if (!e) return at => callee(at)(a(at), b(at), c(at), d(at))
  return at => callee(at)(a(at), b(at), c(at), d(at), e(at), ...runAll(rest, at))
}

/** @param {Node} node */
const isItem = ({ kind }) => kind !== C.AST_SPREAD && kind !== C.AST_NOTHING

/** @param {Node} node */
const isPlainProperty = node => node.kind === C.AST_PROPERTY &&
  !(node.flags & (C.AST_IS_COMPUTED | C.AST_IS_SHORTHAND)) &&
  node.children[0].kind !== C.AST_NUMBER && !setsPrototype(node)

/** @type {(node: Node, scope: Scope) => Run} */
function operators(node, scope) {
  const { first, links } = unchain(node)
  const start = toRun(first, scope)
  const rest = links.map(({ operator, operand }) =>
    ({ combine: BINARY[operator], goesOn: GOES_ON[operator], run: toRun(operand, scope) }))
  return (environment) => {
    let value = start(environment)
    for (const { combine, goesOn, run } of rest) {
      if (combine) value = combine(value, run(environment))
      else if (goesOn(value)) value = run(environment)
    }
    return value
  }
}

/** @type {Record<number, (node: Node, scope: Scope) => Run | undefined>} */
export const SHORTCUTS = {
  [C.AST_BINARY]: operators,
  [C.AST_LOGICAL]: operators,

  [C.AST_UNARY]({ text, children }, scope) {
    const apply = UNARY[text]
    if (!apply) return undefined
    const operand = toRun(children[0], scope)
    return environment => apply(operand(environment))
  },

  [C.AST_MEMBER]({ flags, children }, scope) {
    const isOptional = flags & C.AST_IS_OPTIONAL
    if (flags & C.AST_IS_IN_CHAIN && !isOptional) return undefined
    const [object, key] = toRuns(children, scope)
    return isOptional
      ? environment => object(environment)?.[key(environment)]
      : environment => object(environment)[key(environment)]
  },

  [C.AST_CALL]({ flags, children: [callee, ...items] }, scope) {
    const mayHaveBase = callee.kind === C.AST_NAME && scope.find(callee.text).objects.length
    const isInChain = (flags | callee.flags) & C.AST_IS_IN_CHAIN
    if (isInChain || mayHaveBase || !items.every(isItem)) return undefined
    const list = toRuns(items, scope)
    if (callee.kind !== C.AST_MEMBER) return plainCall(toRun(callee, scope), list)
    const [object, key] = toRuns(callee.children, scope)
    return (environment) => {
      const base = object(environment)
      return call(callee, base[key(environment)], base, runAll(list, environment))
    }
  },

  [C.AST_ARRAY]({ children }, scope) {
    if (!children.every(isItem)) return undefined
    const items = toRuns(children, scope)
    return environment => runAll(items, environment)
  },

  [C.AST_OBJECT]({ children }, scope) {
    if (!children.every(isPlainProperty)) return undefined
    const properties = children.map(({ children: [key, value] }) => ({
      key: key.text, run: toRun(value, scope), named: !LISTENER.test(key.text) && namerOf(value),
    }))
    return (environment) => {
      /** @type {Record<string, unknown>} */
      const object = {}
      for (const { key, run, named } of properties) {
        object[key] = named ? named(run(environment), key) : run(environment)
      }
      return object
    }
  },

  [C.AST_SEQUENCE]({ children }, scope) {
    const parts = toRuns(children, scope)
    return (environment) => {
      let value
      for (const part of parts) value = part(environment)
      return value
    }
  },

  [C.AST_CONDITIONAL]({ children }, scope) {
    const parts = toRuns(children, scope)
    return (environment) => {
      let at = 0
      while (at + 1 < parts.length && !parts[at](environment)) at += 2
      return (parts[at + 1] ?? parts[at])(environment)
    }
  },
}
