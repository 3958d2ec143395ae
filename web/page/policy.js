// The one Trusted Types policy, made when it is first needed.

/** @typedef {Record<'createHTML' | 'createScript', (text: string) => string>} Policy */

/** @type {Policy} */
const UNCHANGED = { createHTML: String, createScript: String }

/** @type {Policy | undefined} */
let policy

/** Never exposed, since it trusts whatever it is given. Its results stand in for strings. */
export function trustedPolicy() {
  const { trustedTypes } =
    /** @type {{ trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } }} */ (
      globalThis
    )
  try {
    return (policy ??= trustedTypes?.createPolicy('vuewasm', UNCHANGED) ?? UNCHANGED)
  } catch {
    throw policyError('vuewasm to trusted-types')
  }
}

/** @param {string} addition what the policy lacks, and in which directive */
export const policyError = addition =>
  new Error(`vuewasm: the Content Security Policy forbids compiling templates. \
Add ${addition}, or precompile them.`)

/**
 * Explains why the engine did not compile the module, if the page's policy is the reason.
 * @param {unknown} error
 * @returns {never}
 */
export function rethrowModuleError(error) {
  // Engines differ in the type of this error, but each names the policy.
  const isBlocked = /^(Compile|Eval)Error.*(CSP|unsafe-eval)/.test(`${error}`)
  throw isBlocked ? policyError("'wasm-unsafe-eval' and a nonce to script-src") : error
}
