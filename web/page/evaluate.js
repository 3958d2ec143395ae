// Turns generated code into a function, in a way that the page's Content Security Policy allows.
import { policyError, trustedPolicy } from './policy.js'

/**
 * @typedef {object} EvaluationOptions
 * @property {string} [nonce] for injected scripts; by default, that of the page's own scripts
 * @property {'script' | 'eval'} [evaluate] the way to try first; by default, a guess from the page
 *
 * @typedef {(Vue: object) => (...parameters: any[]) => any} Factory Gives the render function.
 * @typedef {(source: string, nonce?: string) => Factory | SyntaxError | undefined} Way
 *   Gives nothing if the policy forbids it, and an error if the engine refuses the source.
 */

/** Scripts that a policy with 'strict-dynamic' may have let in by their hash. */
const HASHED_SCRIPTS =
  'script[integrity],script:not([src]):is(:not([type]),[type=module],[type$=javascript])'

export const findNonce = () => [...document.scripts].find(script => script.nonce)?.nonce

/** @type {Way} */
function byEval(source) {
  const trusted = trustedPolicy().createScript(source)
  try {
    return globalThis.eval(trusted)
  } catch (error) {
    return error instanceof EvalError ? undefined : /** @type {SyntaxError} */ (error)
  }
}

/** @type {Way} */
function byScript(source, nonce = '') {
  /** @type {HTMLScriptElement & { result?: Factory | SyntaxError }} */
  const script = document.createElement('script')
  script.nonce = nonce
  // Set as text, the source never meets the HTML parser: a "</script>" in it ends nothing.
  script.text = trustedPolicy().createScript(`document.currentScript.result=${source}`)
  /** @param {ErrorEvent} event */
  function catchError(event) {
    script.result = event.error
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  addEventListener('error', catchError, true)
  document.documentElement.appendChild(script).remove()
  removeEventListener('error', catchError, true)
  return script.result
}

/**
 * A page cannot read its policy, and each refused attempt is a violation report. So the first way
 * is guessed from how the page's own scripts got in, and a refused way is not tried again.
 * @param {EvaluationOptions} options
 * @returns {(code: string) => Factory | SyntaxError}
 */
export function createEvaluator({ nonce, evaluate }) {
  /** @type {Way[] | undefined} */
  let ways

  function orderWays() {
    if (!globalThis.document) return [byEval]
    nonce ||= findNonce()
    evaluate ??= nonce || document.querySelector(HASHED_SCRIPTS) ? 'script' : 'eval'
    return evaluate === 'eval' ? [byEval, byScript] : [byScript, byEval]
  }

  return (code) => {
    for (ways ??= orderWays(); ways.length; ways.shift()) {
      const result = ways[0](`(function(Vue){${code}\n})`, nonce)
      if (result) return result
    }
    throw policyError("a nonce to script-src and the page's script tags")
  }
}
