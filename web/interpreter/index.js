// Runs generated code with no `eval` and no script: csp.wasm parses it, and each node of its tree
// becomes a closure, once.
import { TASK_CODE_TREE } from '../generated/convention.js'
import { Scope } from './scope.js'
import { toRun } from './translate.js'
import { linkTree } from './tree.js'

/** @import { Compiler } from '../core/bridge.js' */

/**
 * @param {Compiler} compiler
 * @returns {import('../page/evaluate.js').Evaluator}
 */
export const createInterpreter = compiler => (body) => {
  const reply = compiler(`(function(Vue){${body}\n})`, { task: TASK_CODE_TREE, options: {} })
  if (!reply) throw new TypeError('vuewasm: vuewasm/csp/runtime needs csp.wasm.')
  const records = JSON.parse(reply.tree)
  if (typeof records === 'string') return new SyntaxError(records)
  try {
    const [statement] = linkTree(records).children
    return toRun(statement.children[0], new Scope())([])
  } catch (error) {
    return /** @type {SyntaxError} */ (error)
  }
}
