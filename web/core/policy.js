// What a page's Content Security Policy asks of us, and what to say when it refuses.

/**
 * @typedef {Record<'createHTML' | 'createScript' | 'createScriptURL', (text: string) => string>}
 *   Policy
 */

/** @type {Policy} */
const UNCHANGED = { createHTML: String, createScript: String, createScriptURL: String }

/** A policy's name may be used once, so all copies of vuewasm in a page keep theirs here. */
const SHARED_POLICY = Symbol.for('vuewasm.policy')

const page =
  /** @type {{ trustedTypes?: { createPolicy(name: string, rules: Policy): Policy },
   *   [SHARED_POLICY]?: Policy }} */ (globalThis)

function createPolicy() {
  try {
    return page.trustedTypes?.createPolicy('vuewasm', UNCHANGED) ?? UNCHANGED
  } catch {
    // The page's list lacks our name. That matters only if it requires Trusted Types too.
    return UNCHANGED
  }
}

/**
 * Hands a text to something that Trusted Types guard.
 * @template Result
 * @param {keyof Policy} kind
 * @param {string} text
 * @param {(trusted: string) => Result} use
 */
export function withTrusted(kind, text, use) {
  const trusted = (page[SHARED_POLICY] ??= createPolicy())[kind](text)
  try {
    return use(trusted)
  } catch (error) {
    const isRefused = error instanceof TypeError && typeof trusted === 'string'
    throw isRefused ? policyError('Add vuewasm to trusted-types') : error
  }
}

/** @param {string} advice */
export const policyError = advice => new Error(`vuewasm: the Content Security Policy forbids \
compiling templates. ${advice}; or precompile them.`)

/**
 * Whether the policy has refused a module. Most engines ask it when they compile one, and WebKit
 * when it instantiates one. They differ in the type of the error, but each names the policy.
 * @param {unknown} error
 */
export const isPolicyError = error => /^(Compile|Eval)Error.*(CSP|unsafe-eval)/.test(`${error}`)

/** @param {unknown} [cause] */
export const noWebAssembly = cause => new Error(
  'vuewasm: this browser cannot run its WebAssembly. Use vuewasm.portable.js.', { cause })

/**
 * Explains why the engine did not start the module.
 * @param {unknown} error
 * @returns {never}
 */
export function rethrowModuleError(error) {
  if (!globalThis.WebAssembly) throw noWebAssembly(error)
  if (!isPolicyError(error)) throw error
  throw policyError("Add 'wasm-unsafe-eval' to script-src, or use vuewasm.portable.js")
}
