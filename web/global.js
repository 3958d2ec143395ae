// `vuewasm/global`: what the classic script does as it loads. scripts/build-global.js bundles this
// with a call of `start`.
import { extract } from './page/embedding.js'
import { findNonce } from './page/evaluate.js'
import { rethrowModuleError } from './page/policy.js'
import { register } from './page/register.js'

/**
 * @typedef {import('./page/register.js').VueRuntime} VueRuntime
 * @typedef {import('./page/register.js').CompileToFunction} CompileToFunction
 *
 * @typedef {object} VueWasm
 * @property {(Vue: VueRuntime, options?: import('./page/register.js').RegisterOptions) =>
 *   CompileToFunction} install as in `vuewasm/runtime`, but synchronous
 * @property {CompileToFunction} [compile] the same as `Vue.compile`, once installed
 */

/** @param {import('./page/embedding.js').Embedded} embedded */
function compileModule(embedded) {
  try {
    return new WebAssembly.Module(extract(embedded))
  } catch (error) {
    return rethrowModuleError(error)
  }
}

/**
 * What this script's own tag tells of the page's policy.
 * @returns {import('./page/evaluate.js').EvaluationOptions}
 */
function readOwnTag() {
  const tag = globalThis.document?.currentScript
  if (!(tag && tag instanceof HTMLScriptElement)) return {}
  const nonce = tag.nonce || findNonce()
  const blocksParser = document.readyState === 'loading' && tag.src && !tag.async &&
    tag === [...document.scripts].at(-1)
  // 'strict-dynamic' would have refused such a tag. Then `eval` is the likelier way, and faster.
  return { nonce, evaluate: blocksParser && !nonce && !tag.integrity ? 'eval' : undefined }
}

/** @param {import('./page/embedding.js').Embedded} embedded runtime.wasm */
export function start(embedded) {
  const module = compileModule(embedded)
  const guess = readOwnTag()
  /** @type {VueWasm} */
  const VueWasm = {
    install(Vue, options) {
      const settings = options?.nonce ? options : { ...guess, ...options }
      return (VueWasm.compile = register(module, Vue, settings))
    },
  }
  Object.assign(globalThis, { VueWasm })
  VueWasm.install(Reflect.get(globalThis, 'Vue'))
}
