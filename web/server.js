// `vuewasm/server`: renders `template` options under `vue/server-renderer` as a page compiles them.
//
// The server gets the page's own render functions, not the official server code, which differs on
// such things as a <style> in a template. So hydration finds what it would have made itself.
import { readFileSync } from 'node:fs'
import * as Vue from 'vue'
import { createCompiler } from './core/bridge.js'
import { createTemplateCompiler } from './page/compile.js'
import { createEvaluator } from './page/evaluate.js'
import { mergeOptions } from './page/request.js'

/** @typedef {import('./page/request.js').PageOptions} CompilerOptions */

// The full module has all entities, for which the lean one asks a document.
const bytes = readFileSync(new URL('../wasm/dist/compiler.wasm', import.meta.url))
const compiler = createCompiler(new WebAssembly.Module(bytes), () => '')
const compileTemplate =
  createTemplateCompiler({ compiler, evaluate: createEvaluator({ evaluate: 'eval' }), Vue })

/** None of these shows in HTML. Hoisting would turn static markup into strings, unlike the page. */
const ON_THE_SERVER = { hoistStatic: false, prefixIdentifiers: undefined, cacheHandlers: false }

/**
 * A plugin for each app on the server: `app.use(templates, options)`.
 * @param {import('vue').App} app
 * @param {CompilerOptions} [settings] those that the page gives to `install`
 */
export function templates(app, settings) {
  const defaults = mergeOptions({}, settings)
  app.mixin({
    // Vue takes a mixin's `render` only for a component that has none.
    /** @this {import('vue').ComponentPublicInstance} */
    render(/** @type {unknown} */ context, /** @type {unknown[]} */ cache) {
      const { template = '', delimiters, compilerOptions } = this.$options
      const given = { delimiters, ...app.config.compilerOptions, ...compilerOptions }
      const options = { ...mergeOptions(defaults, given), ...ON_THE_SERVER }
      const { generated, report } = compileTemplate(/** @type {string} */ (template), options)
      report(options)
      return generated.call(this, context, cache)
    },
  })
}
