// An expression becomes closures of one of two kinds. Steps are a generator, which yields what it
// awaits: expressions.js has them for every operator. A Run is a plain function, and many times
// faster: leaves.js and shortcuts.js have them for what render functions are made of.
import { EXPRESSIONS } from './expressions.js'
import { LEAVES } from './leaves.js'
import { SHORTCUTS } from './shortcuts.js'
import { notSupported } from './tree.js'

/** @import { Environment, Scope } from './scope.js' */
/** @import { Node } from './tree.js' */

/** @typedef {(environment: Environment) => any} Run */
/**
 * @template [Result=any]
 * @typedef {(environment: Environment) => Generator<unknown, Result, any>} Steps
 */

/** @type {(node: Node, scope: Scope) => Run | undefined | false} */
const direct = (node, scope) =>
  !node.awaits && (LEAVES[node.kind] ?? SHORTCUTS[node.kind])?.(node, scope)

/** @type {(node: Node, scope: Scope) => Steps} */
function general(node, scope) {
  if (!EXPRESSIONS[node.kind]) throw notSupported(`\`${node.text}\``)
  return EXPRESSIONS[node.kind](node, scope)
}

/** @type {(run: Run) => Steps} */
// eslint-disable-next-line require-yield
export const asSteps = run => function* (environment) { return run(environment) }

/** @type {(node: Node, scope: Scope) => Steps} */
export function toSteps(node, scope) {
  const run = direct(node, scope)
  return run ? asSteps(run) : general(node, scope)
}

/**
 * For an expression that does not await.
 * @type {(node: Node, scope: Scope) => Run}
 */
export function toRun(node, scope) {
  const run = direct(node, scope)
  if (run) return run
  const steps = general(node, scope)
  return environment => steps(environment).next().value
}
