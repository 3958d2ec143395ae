// `vuewasm/server`: renders `template` options under `vue/server-renderer` as a page compiles them.
//
// The server gets the page's own module and render functions, not the official server code, which
// differs on such things as a <style> in a template. So hydration finds what it would have made.
import { readFileSync } from 'node:fs'
import * as Vue from 'vue'
import { createCompiler } from './core/bridge.js'
import { parse } from './index.js'
import { createTemplateCompiler } from './page/compile.js'
import { createEvaluator } from './page/evaluate.js'
import { mergeOptions } from './page/request.js'

/** @typedef {import('./page/request.js').PageOptions} CompilerOptions */

/**
 * The lean module asks a document for rare entities. Here the full one answers.
 * @type {import('./core/bridge.js').EntityDecoder}
 */
function decodeEntity(reference) {
  const { content } = /** @type {any} */ (parse(`<a b="${reference}"/>`)).children[0].props[0].value
  return content === reference ? '' : content
}

const bytes = readFileSync(new URL('../wasm/dist/runtime.wasm', import.meta.url))
const compiler = createCompiler(new WebAssembly.Module(bytes), decodeEntity)
const compileTemplate =
  createTemplateCompiler({ compiler, evaluate: createEvaluator({ evaluate: 'eval' }), Vue })

/** Neither shows in HTML, and `with` needs a proxy that Vue does not make on the server. */
const ON_THE_SERVER = { prefixIdentifiers: undefined, cacheHandlers: false }

/**
 * Those that Vue gives a page's compiler: the component's own, and none from its mixins.
 * @param {import('vue').ComponentInternalInstance} instance
 * @returns {CompilerOptions}
 */
function optionsOf({ type, appContext: { config } }) {
  const { delimiters, compilerOptions } = /** @type {import('vue').ComponentOptions} */ (type)
  const { isCustomElement } = config
  return { isCustomElement, delimiters, ...config.compilerOptions, ...compilerOptions }
}

/**
 * A plugin for each app on the server: `app.use(templates, options)`.
 * @param {import('vue').App} app
 * @param {CompilerOptions} [settings] those that the page gives to `install`
 */
export function templates(app, settings) {
  const defaults = mergeOptions({}, settings)

  /**
   * As in a page, a component's own `render` comes before a template, and a mixin's after it.
   * @type {(inherited: Function) => import('./page/render.js').RenderFunction}
   */
  const afterTemplate = inherited => function (context, cache, ...rest) {
    const { template } = this.$options
    if (!template || this.$.type.render) return inherited.call(this, context, cache, ...rest)
    const options = { ...mergeOptions(defaults, optionsOf(this.$)), ...ON_THE_SERVER }
    const { generated, report } = compileTemplate(template, options)
    report(options)
    return generated.call(this, context, cache)
  }

  app.config.optionMergeStrategies.render = (_, inherited) =>
    afterTemplate(/** @type {Function} */ (inherited))
  app.mixin({ render: () => null })
}
