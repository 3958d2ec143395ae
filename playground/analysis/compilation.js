// One run of the compiler on a state, with everything that the panes show.

import { compile, parse } from 'vuewasm'
import { passThroughDom } from '../in-dom/page.js'
import { toCompilerOptions, toSettings } from '../state/options.js'
import { toSpan } from './spans.js'

/** @import { Settings } from '../state/options.js' */
/** @import { State } from '../state/state.js' */
/** @import { Range } from './spans.js' */

/**
 * @typedef {object} Problem
 * @property {'error' | 'warning' | 'note'} severity
 * @property {string} message
 * @property {number} [code] the official compiler's number for an error
 * @property {Range} [range]
 * @property {string} [file] in a project
 */
/** @typedef {{ start: { offset: number }, end: { offset: number } }} Location */
/** @typedef {{ message: string, code?: number, loc?: Location }} Diagnostic */
/** @typedef {ReturnType<typeof compileState>} Compilation */

const INVALID_EXPRESSION = 46
const NO_VAPOR_TREE = 'No tree: Vapor makes a list of operations, which Code shows in order.'

/**
 * @param {Location} loc
 * @returns {Range}
 */
export function toRange(loc) {
  return { from: loc.start.offset, to: loc.end.offset }
}

/**
 * @param {Problem['severity']} severity
 * @param {Diagnostic} diagnostic
 * @returns {Problem}
 */
export function toProblem(severity, { message, code, loc }) {
  return { severity, message, code, range: loc && toRange(loc) }
}

/**
 * The compiler reports stage by stage. A problem with no place comes first.
 * @template {{ range?: Range }} T
 * @param {T[]} problems
 */
export function inSourceOrder(problems) {
  return problems.toSorted((a, b) => (a.range?.from ?? -1) - (b.range?.from ?? -1))
}

/**
 * For a second run on a template whose problems are already listed.
 * @param {Settings} settings
 */
function quietOptions(settings) {
  return { ...toCompilerOptions(settings), onError() {}, onWarn() {} }
}

/**
 * Never throws: a limit or a refused option is a problem too, and leaves no result.
 * @param {string} source
 * @param {Settings} settings
 * @param {{ spans?: boolean }} [extra]
 */
function compileSource(source, settings, extra) {
  /** @type {Problem[]} */
  const problems = []
  try {
    const result = compile(source, {
      ...toCompilerOptions(settings),
      ...extra,
      onError: error => problems.push(toProblem('error', error)),
      onWarn: warning => problems.push(toProblem('warning', warning)),
    })
    return { result, problems }
  } catch (error) {
    problems.unshift(toProblem('error', /** @type {Error} */ (error)))
    return { result: undefined, problems }
  }
}

/**
 * @param {string} a
 * @param {string} b
 * @param {Settings} settings
 */
export function compilesAlike(a, b, settings) {
  const [first, second] = [a, b].map(source => compileSource(source, settings).result)
  return first?.code === second?.code && first?.preamble === second?.preamble
}

/**
 * @template T
 * @param {() => T} compute
 * @returns {() => T}
 */
export function once(compute) {
  /** @type {{ value: T } | undefined} */
  let cached
  return () => (cached ??= { value: compute() }).value
}

/**
 * Without `prefixIdentifiers` the compiler does not read expressions, and passes on a broken one.
 * @param {string} source
 * @param {Settings} settings
 */
function uncheckedExpressions(source, settings) {
  if (settings.prefixIdentifiers) return []
  const { problems } = compileSource(source, { ...settings, prefixIdentifiers: true })
  return problems.filter(problem => problem.code === INVALID_EXPRESSION)
}

/**
 * @param {State} state
 * @param {Problem} [noVapor] why Vapor cannot be compiled
 */
export function compileState(state, noVapor) {
  const { settings, faults } = toSettings(state)
  const source = state.inDom ? passThroughDom(state.template) : state.template
  const obstacle = settings.vapor && noVapor
  const { result, problems } = obstacle
    ? { result: undefined, problems: [obstacle] }
    : compileSource(source, settings)
  return {
    obstacle,
    state,
    settings,
    faults,
    source,
    problems: inSourceOrder([...problems, ...uncheckedExpressions(source, settings)]),
    // With `inline`, the imports and hoisted values come apart from the function.
    code: result ? (settings.inline ? result.preamble : '') + result.code : '',
    spans: once(() => {
      return compileSource(source, settings, { spans: true }).result?.spans?.map(toSpan) ?? []
    }),
    parsed: once(() => parse(source, quietOptions(settings))),
    transformed: () => settings.vapor ? NO_VAPOR_TREE : result?.ast,
  }
}

/** @param {string} module Vapor's, which has one import at most, at its start, and one export */
function asFunctionBody(module) {
  return module
    .replace(/^\s*import (\{.*\}) from 'vue';/, (_, names) => {
      return `const ${names.replaceAll(' as ', ': ')} = Vue;`
    })
    .replace(/^export (?=function render\()/m, 'return ')
}

/**
 * The body of a function that takes `Vue` and returns a render function: the same template and
 * optimisations, in the one form that runs without a build step.
 * @param {Compilation} compilation
 */
export function runnableCode({ obstacle, source, settings }) {
  if (obstacle) return undefined
  const code = compileSource(source, {
    ...settings,
    mode: settings.vapor ? 'module' : 'function',
    prefixIdentifiers: true,
    ssr: false,
    inline: false,
    isTS: false,
    optimizeImports: false,
    scopeId: undefined,
    bindingMetadata: undefined,
  }).result?.code
  return code && settings.vapor ? asFunctionBody(code) : code
}

/**
 * Why there is no runnable code, or why the browser could not parse it.
 * @param {Compilation} compilation
 * @param {unknown} [syntaxError]
 */
export function whyNotRunnable({ obstacle, problems }, syntaxError = '') {
  if (obstacle) return obstacle.message
  if (problems.some(problem => problem.severity === 'error')) return 'Fix the template first.'
  // Like the official compiler, ours accepts TypeScript and leaves it in the code.
  return `The browser cannot run this code. Does it hold TypeScript? ${syntaxError}`
}
