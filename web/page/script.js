// What the classic scripts do as they load.
import { embeddedCompiler } from './start.js'
import { isPolicyError, noWebAssembly, rethrowModuleError, withTrusted } from '../core/policy.js'
import { register } from './register.js'

/** @import { Compiler } from '../core/bridge.js' */
/** @import { EvaluationOptions, Evaluator } from './evaluate.js' */
/** @import { CompileToFunction, RegisterOptions, VueRuntime } from './register.js' */

/**
 * @typedef {object} VueWasm
 * @property {(Vue: VueRuntime, options?: RegisterOptions) => CompileToFunction} install
 *   as in `vuewasm/runtime`, but synchronous
 * @property {CompileToFunction} [compile] the same as `Vue.compile`, once installed
 */

export function ownTag() {
  const tag = globalThis.document?.currentScript
  return tag && tag instanceof HTMLScriptElement ? tag : undefined
}

/** @param {HTMLScriptElement} tag */
export const blocksParser = tag => document.readyState === 'loading' && tag.src && !tag.async &&
  tag === [...document.scripts].pop()

/**
 * Only a written tag runs before the page's next script, which may mount an app at once.
 * @param {unknown} cause why WebAssembly did not start
 */
function loadPortable(cause) {
  const tag = ownTag()
  const error = noWebAssembly(cause)
  // A page that has pinned this file's content has not agreed to another file.
  if (!tag || !blocksParser(tag) || tag.integrity) throw error
  const portable = document.createElement('script')
  withTrusted('createScriptURL', new URL('vuewasm.portable.js', tag.src).href, (address) => {
    portable.src = address
  })
  if (tag.nonce) portable.setAttribute('nonce', tag.nonce)
  withTrusted('createHTML', portable.outerHTML, html => document.write(html))
  tag.nextElementSibling?.addEventListener('error', () => { throw error })
}

/**
 * Defines `VueWasm`, and installs it.
 * @param {Compiler} compiler
 * @param {(compiler: Compiler, options?: EvaluationOptions) => Evaluator} evaluatorFor
 */
export function expose(compiler, evaluatorFor) {
  /** @type {VueWasm} */
  const VueWasm = {
    install(Vue, options) {
      const evaluate = evaluatorFor(compiler, options)
      return (VueWasm.compile = register({ compiler, evaluate, Vue }, options))
    },
  }
  Object.assign(globalThis, { VueWasm })
  VueWasm.install(Reflect.get(globalThis, 'Vue'))
}

/**
 * @param {import('./embedding.js').Embedded} embedded
 * @param {Parameters<typeof expose>[1]} evaluatorFor
 */
export function exposeEmbedded(embedded, evaluatorFor) {
  let compiler
  try {
    compiler = embeddedCompiler(embedded)
  } catch (error) {
    return isPolicyError(error) ? rethrowModuleError(error) : loadPortable(error)
  }
  expose(compiler, evaluatorFor)
}
