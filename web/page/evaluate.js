// Turns generated code into a function, in a way that the page's Content Security Policy allows.
import { findSyntaxError, inject } from './inject.js'
import { policyError, withTrusted } from '../core/policy.js'

/**
 * @typedef {object} EvaluationOptions
 * @property {string} [nonce] for injected scripts; by default, that of the page's own scripts
 * @property {'script' | 'eval'} [evaluate] the way to try first; by default, a guess from the page
 *
 * @typedef {(Vue: object) => (...parameters: any[]) => any} Factory Gives the render function.
 * @typedef {(body: string) => Factory | SyntaxError} Evaluator
 *   Gives the function of `Vue` that has this body, or why there is none.
 * @typedef {(nonce: string) => ((source: string) => Factory | SyntaxError) | undefined} Way
 *   Gives nothing if the policy forbids it.
 */

/** Scripts that a policy with 'strict-dynamic' may have let in by their hash. */
const HASHED_SCRIPTS =
  'script[integrity],script:not([src]):is(:not([type]),[type=module],[type$=javascript])'

export const findNonce = () => [...document.scripts].find(script => script.nonce)?.nonce

/** @param {string} source */
function tryEval(source) {
  try {
    const result = withTrusted('createScript', source, globalThis.eval)
    // Under 'trusted-types-eval', Chromium gives a trusted script back unrun, and takes a string.
    return typeof result === 'object' ? globalThis.eval(source) : result
  } catch (error) {
    return error
  }
}

/** @type {Way} */
const byEval = () => (tryEval('1') === 1 ? tryEval : undefined)

/** @type {Way} */
const byScript = nonce => inject(document, '1', nonce) &&
  (source => findSyntaxError(source, nonce) ?? inject(document, source, nonce))

/**
 * A page cannot read its policy, and each refused attempt is a violation report. So the first way
 * is guessed from how the page's own scripts got in.
 * @param {EvaluationOptions} options
 */
function findWay({ nonce, evaluate }) {
  if (!globalThis.document) return byEval('')
  nonce ||= findNonce() ?? ''
  evaluate ??= nonce || document.querySelector(HASHED_SCRIPTS) ? 'script' : 'eval'
  const [first, second] = evaluate === 'eval' ? [byEval, byScript] : [byScript, byEval]
  return first(nonce) ?? second(nonce)
}

/**
 * @param {EvaluationOptions} options
 * @returns {Evaluator}
 */
export function createEvaluator(options) {
  /** @type {ReturnType<Way> | null} `null` once the policy has refused every way */
  let run
  return (body) => {
    if (run === undefined) run = findWay(options) ?? null
    if (run) return run(`(function(Vue){${body}\n})`)
    throw policyError("Add a nonce to script-src and the page's script tags, or use vuewasm.csp.js")
  }
}
