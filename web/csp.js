// `vuewasm/csp/runtime`: `vuewasm/runtime` for a page that may not make code at run time.
import { createInterpreter } from './interpreter/index.js'
import { fetchedCompiler } from './page/start.js'
import { register } from './page/register.js'

/**
 * @typedef {import('./page/request.js').PageOptions} CompilerOptions
 * @typedef {import('./page/request.js').TemplateError} TemplateError
 * @typedef {import('./page/register.js').CompileToFunction} CompileToFunction
 * @typedef {CompilerOptions & { wasm?: import('./core/load.js').ModuleSource }} InstallOptions
 *   Where csp.wasm is, and defaults for the `compilerOptions` of every app.
 */

const ownFile = () => new URL('../wasm/dist/csp.wasm', import.meta.url)

/**
 * Makes Vue compile `template` options with this compiler. Await it before `createApp`.
 * @param {import('./page/register.js').VueRuntime} Vue from `import * as Vue from 'vue'`
 * @param {InstallOptions} [options]
 * @returns {Promise<CompileToFunction>} what the full build exports as `compile`
 */
export async function install(Vue, options) {
  const compiler = await fetchedCompiler(options?.wasm ?? ownFile)
  return register({ compiler, evaluate: createInterpreter(compiler), Vue }, options)
}
