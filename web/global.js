// `vuewasm/global`: what the classic script does as it loads. scripts/build-global.js bundles this
// with a call of `start`.
import { extract } from './page/embedding.js'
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

/** @param {import('./page/embedding.js').Embedded} embedded runtime.wasm */
export function start(embedded) {
  const module = compileModule(embedded)
  const nonce = globalThis.document?.currentScript?.nonce
  /** @type {VueWasm} */
  const VueWasm = {
    install: (Vue, options) => (VueWasm.compile = register(module, Vue, { nonce, ...options })),
  }
  Object.assign(globalThis, { VueWasm })
  VueWasm.install(Reflect.get(globalThis, 'Vue'))
}
