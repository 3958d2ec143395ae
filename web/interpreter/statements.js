// Statements. Their steps give nothing if they end normally, and otherwise a Jump.
import * as C from '../generated/convention.js'
import { choose } from './expressions.js'
import { declaredFunction } from './functions.js'
import { LOOPS } from './loops.js'
import { assignTo, given, toTarget } from './patterns.js'
import { Scope, WITH_OBJECT, boundNames, climb } from './scope.js'
import { asSteps, toSteps } from './translate.js'
import { notSupported } from './tree.js'
import { fail, variable } from './variables.js'

/** @import { Environment } from './scope.js' */
/** @import { Steps } from './translate.js' */
/** @import { Node } from './tree.js' */

/**
 * @typedef {{ kind: number, label?: string, value?: unknown }} Jump BREAK, CONTINUE or RETURN
 * @typedef {Steps<Jump | undefined>} Statement
 * @typedef {(node: Node, scope: Scope, labels: string[]) => Statement} Translator
 */

/** @param {Node} node */
const declaresFunction = ({ kind, flags }) => kind === C.AST_FUNCTION && flags & C.AST_IS_STATEMENT

/** @param {Node} node */
const isLexical = ({ kind, text }) => kind === C.AST_VARIABLES && text !== 'var'

/** @type {(nodes: Node[], outer: Scope, hoisted?: string[]) => Scope} */
export function blockScope(nodes, outer, hoisted = []) {
  const scope = new Scope(outer).declare(hoisted, 'var')
  for (const node of nodes) {
    if (declaresFunction(node)) scope.declare(boundNames(node), 'let')
    if (!isLexical(node)) continue
    if (node.text !== 'let' && node.text !== 'const') throw notSupported(`\`${node.text}\``)
    scope.declare(boundNames(node), node.text)
  }
  return scope
}

/** @type {(nodes: Node[], scope: Scope) => (outer: Environment) => Environment} */
function enterBlock(nodes, scope) {
  const functions = nodes.filter(declaresFunction).map(node => ({
    place: variable(node.children[0].text, scope, true), create: declaredFunction(node, scope),
  }))
  return (outer) => {
    const environment = scope.enter(outer)
    for (const { place, create } of functions) place(environment).set(create(environment))
    return environment
  }
}

/** @type {(statements: Statement[]) => Statement} */
const inOrder = statements => function* (environment) {
  for (const statement of statements) {
    const jump = yield* statement(environment)
    if (jump) return jump
  }
}

/** @type {(nodes: Node[], scope: Scope) => Statement} */
function block(nodes, scope) {
  const enter = enterBlock(nodes, scope)
  const run = inOrder(nodes.map(node => toStatement(node, scope)))
  return environment => run(enter(environment))
}

/** @type {(steps: Steps, finish?: (value: any) => Jump) => Statement} */
const perform = (steps, finish) => function* (environment) {
  const value = yield* steps(environment)
  return finish?.(value)
}

/** @type {Translator} */
const jump = ({ kind, children }) => given({ kind, label: children[0]?.text })

/** @type {(node: Node, scope: Scope) => (outer: Environment, error: unknown) => Generator} */
function catchClause({ children: [target, body] }, outer) {
  const scope = new Scope(outer).declare(boundNames(target), 'let')
  const [bind, run] = [toTarget(target, scope), toStatement(body, scope)]
  return function* (around, error) {
    const environment = scope.enter(around)
    yield* bind(environment, given(error))
    return yield* run(environment)
  }
}

/** @type {Record<number, Translator>} */
const STATEMENTS = {
  [C.AST_EMPTY]: () => given(undefined),
  [C.AST_DEBUGGER]: () => given(undefined),
  [C.AST_BREAK]: jump,
  [C.AST_CONTINUE]: jump,
  [C.AST_BLOCK]: ({ children }, scope) => block(children, blockScope(children, scope)),
  [C.AST_EXPRESSION_STATEMENT]: ({ children }, scope) => perform(toSteps(children[0], scope)),

  [C.AST_RETURN]: ({ kind, children: [result] }, scope) =>
    perform(result ? toSteps(result, scope) : given(undefined), value => ({ kind, value })),

  [C.AST_THROW]: ({ children }, scope) =>
    perform(toSteps(children[0], scope), (error) => { throw error }),

  [C.AST_VARIABLES]: ({ text, children }, scope) => inOrder(children
    .filter(declarator => declarator.children[1] || text !== 'var')
    .map(({ children: [target, value] }) => perform(assignTo(target, value, scope)))),

  // It was made as its block began. In sloppy code, it now becomes known outside that block too.
  [C.AST_FUNCTION]({ children: [{ text }] }, scope) {
    const outer = /** @type {Scope} */ (scope.parent)
    const { place } = outer.find(text)
    if (scope.isStrict || scope.isBody || place?.kind !== 'var') return given(undefined)
    const inner = variable(text, scope)
    return asSteps((environment) => {
      climb(environment, place.depth + 1)[place.slot] = inner(environment).get()
    })
  },

  [C.AST_IF]: ({ children }, scope) => choose(children.map((part, at) =>
    (at % 2 || at === children.length - 1 ? toStatement : toSteps)(part, scope))),

  [C.AST_LABELED]({ children: [{ text }, body] }, scope, labels) {
    const run = toStatement(body, scope, [...labels, text])
    return function* (environment) {
      const jump = yield* run(environment)
      return jump && jump.label === text ? undefined : jump
    }
  },

  [C.AST_WITH]({ children }, outer) {
    const object = toSteps(children[0], outer)
    const run = toStatement(children[1], new Scope(outer).declare([WITH_OBJECT], 'var'))
    return function* (environment) {
      const value = (yield* object(environment)) ?? fail(TypeError, '`with` needs an object')
      return yield* run([environment, Object(value)])
    }
  },

  [C.AST_SWITCH]({ children: [subject, ...cases] }, outer) {
    const bodies = cases.map(({ children }) => children.slice(1))
    const scope = blockScope(bodies.flat(), outer)
    const [value, enter] = [toSteps(subject, outer), enterBlock(bodies.flat(), scope)]
    const tests =
      cases.map(({ children: [test] }) => test.kind !== C.AST_NOTHING && toSteps(test, scope))
    const runs = bodies.map(nodes => inOrder(nodes.map(node => toStatement(node, scope))))
    return function* (around) {
      const wanted = yield* value(around)
      const environment = enter(around)
      let start = tests.indexOf(false)
      for (const [index, test] of tests.entries()) {
        if (!test || (yield* test(environment)) !== wanted) continue
        start = index
        break
      }
      const jump = start < 0 ? undefined : yield* inOrder(runs.slice(start))(environment)
      return jump && jump.kind === C.AST_BREAK && !jump.label ? undefined : jump
    }
  },

  [C.AST_TRY]({ children: [body, ...clauses] }, scope) {
    const run = toStatement(body, scope)
    const recover = clauses[0].kind === C.AST_CATCH && catchClause(clauses[0], scope)
    const finish = inOrder(clauses.slice(recover ? 1 : 0).map(node => toStatement(node, scope)))
    return function* (environment) {
      try {
        return yield* run(environment)
      } catch (error) {
        if (!recover) throw error
        return yield* recover(environment, error)
      } finally {
        const jump = yield* finish(environment)
        // eslint-disable-next-line no-unsafe-finally -- the template's own `finally` has jumped
        if (jump) return jump
      }
    }
  },
}

/** @type {(node: Node, scope: Scope, labels?: string[]) => Statement} */
export const toStatement = (node, scope, labels = []) =>
  (STATEMENTS[node.kind] ?? LOOPS[node.kind])(node, scope, labels)

/** @type {(node: Node, isStrict: boolean) => string[]} what it declares for its whole function */
function hoistedNames(node, isStrict) {
  const { kind, text, children } = node
  if (kind === C.AST_VARIABLES) return text === 'var' ? boundNames(node) : []
  if (kind === C.AST_FUNCTION) return declaresFunction(node) && !isStrict ? boundNames(node) : []
  const holdsStatements =
    STATEMENTS[kind] ?? LOOPS[kind] ?? (kind === C.AST_CASE || kind === C.AST_CATCH)
  if (!holdsStatements) return []
  // A function does not get past a `let` or `const` of its name.
  const hidden = children.filter(isLexical).flatMap(boundNames)
  return children.flatMap(child => hoistedNames(child, isStrict))
    .filter(name => !hidden.includes(name))
}

/** @type {(body: Node, parameters: Scope) => Steps} gives what the function returns */
export function functionBody(body, parameters) {
  const { isStrict, variables } = parameters
  const names = hoistedNames(body, isStrict).filter(name => !variables.has(name))
  const scope = blockScope(body.children, parameters, names)
  scope.isBody = true
  const run = block(body.children, scope)
  return function* (environment) {
    return (yield* run(environment))?.value
  }
}
