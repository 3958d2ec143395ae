// One run of the compiler on a state, with everything that the panes show.

import { compile, parse } from 'vuewasm'
import { toCompilerOptions, toSettings } from '../state/options.js'
import { passThroughDom } from './in-dom.js'
import { readSpans } from './spans.js'

/** @import { Settings } from '../state/options.js' */
/** @import { State } from '../state/state.js' */
/** @import { Range } from './spans.js' */

/**
 * @typedef {object} Problem
 * @property {'error' | 'warning' | 'note'} severity
 * @property {string} message
 * @property {number} [code] the official compiler's number for an error
 * @property {Range} [range]
 */
/** @typedef {{ start: { offset: number }, end: { offset: number } }} Location */
/** @typedef {{ message: string, code?: number, loc?: Location }} Diagnostic */
/** @typedef {ReturnType<typeof compileState>} Compilation */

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
function toProblem(severity, { message, code, loc }) {
  return { severity, message, code, range: loc && toRange(loc) }
}

/**
 * For a second run on a template whose problems are already listed.
 * @param {Settings} settings
 */
export function quietOptions(settings) {
  return { ...toCompilerOptions(settings), onError() {}, onWarn() {} }
}

/**
 * Never throws: a limit or a refused option is a problem too, and leaves no result.
 * @param {string} source
 * @param {Settings} settings
 * @param {{ sourceMap?: boolean }} [extra]
 */
export function compileSource(source, settings, extra) {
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
 * @template T
 * @param {() => T} compute
 * @returns {() => T}
 */
function once(compute) {
  /** @type {{ value: T } | undefined} */
  let cached
  return () => (cached ??= { value: compute() }).value
}

/** @param {State} state */
export function compileState(state) {
  const { settings, faults } = toSettings(state)
  const source = state.inDom ? passThroughDom(state.template) : state.template
  const { result, problems } = compileSource(source, settings)
  // With `inline`, the imports and hoisted values come apart from the function.
  const preamble = result?.preamble ?? ''
  return {
    state,
    settings,
    faults,
    source,
    problems,
    code: preamble + (result?.code ?? ''),
    spans: once(() => {
      const mapped = compileSource(source, settings, { sourceMap: true }).result
      return mapped?.map ? readSpans(mapped.map.mappings, source, mapped.code, preamble.length) : []
    }),
    parsed: once(() => parse(source, quietOptions(settings))),
    transformed: () => result?.ast,
  }
}

/**
 * The body of a function that takes `Vue` and returns a render function: the same template and
 * optimisations, in the one form that runs without a build step.
 * @param {Compilation} compilation
 */
export function runnableCode({ source, settings }) {
  return compileSource(source, {
    ...settings,
    mode: 'function',
    prefixIdentifiers: true,
    ssr: false,
    inline: false,
    isTS: false,
    optimizeImports: false,
    scopeId: undefined,
    bindingMetadata: undefined,
  }).result?.code
}

/**
 * Why there is no runnable code, or why the browser could not parse it.
 * @param {Compilation} compilation
 * @param {unknown} [syntaxError]
 */
export function whyNotRunnable({ problems }, syntaxError = '') {
  if (problems.some(problem => problem.severity === 'error')) return 'Fix the template first.'
  // Like the official compiler, ours accepts TypeScript and leaves it in the code.
  return `The browser cannot run this code. Does it hold TypeScript? ${syntaxError}`
}
