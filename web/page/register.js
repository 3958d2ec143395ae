// Makes Vue compile its `template` options with the lean profile.
import { createTemplateCompiler } from './compile.js'
import { mergeOptions } from './request.js'

/**
 * @typedef {import('./request.js').PageOptions} PageOptions
 * @typedef {PageOptions & import('./evaluate.js').EvaluationOptions} RegisterOptions
 * @typedef {import('./compile.js').VueRuntime} VueRuntime
 * @typedef {(template: string | Element, options?: PageOptions) =>
 *   import('./render.js').RenderFunction} CompileToFunction
 */

/**
 * @param {import('./compile.js').Tools} tools
 * @param {PageOptions} [settings] defaults for every app
 * @returns {CompileToFunction}
 */
export function register(tools, settings) {
  const { Vue } = tools
  if (!Vue?.createElementBlock) {
    throw new Error('vuewasm: Vue is not loaded, or too old. Load Vue 3.2 or later first.')
  }
  const defaults = mergeOptions({}, settings)
  const compileTemplate = createTemplateCompiler(tools)

  /** @type {CompileToFunction} */
  function compile(source, given) {
    const options = mergeOptions(defaults, given)
    const { render, report } = compileTemplate(source, options)
    report(options)
    return render
  }

  Vue.registerRuntimeCompiler(compile)
  // Does nothing to a module's namespace, which is read-only.
  Reflect.set(Vue, 'compile', compile)
  return compile
}
