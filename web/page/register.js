// Makes Vue compile its `template` options with the lean profile.
import { ASK_ENGINE, PREFIX_IDENTIFIERS, createCompiler } from '../bridge.js'
import { generateCodeFrame } from '../code-frame.js'
import { decodeEntityInDocument } from '../entities.js'
import { createCache } from './cache.js'
import { createEvaluator } from './evaluate.js'
import { reportDiagnostic, reportError } from './report.js'
import { mergeOptions, toRequest } from './request.js'

/**
 * @typedef {import('./request.js').PageOptions} PageOptions
 * @typedef {PageOptions & import('./evaluate.js').EvaluationOptions} RegisterOptions
 * @typedef {(this: any, ...parameters: any[]) => any} RenderFunction
 * @typedef {(template: string | Element, options?: PageOptions) => RenderFunction}
 *   CompileToFunction
 * @typedef {{ registerRuntimeCompiler: Function, warn: Function, createElementBlock: Function }}
 *   VueRuntime All of Vue's exports, since render functions take their helpers from it.
 */

const INVALID_EXPRESSION = 46

/** @param {string} tag */
const isDefinedElement = tag => globalThis.customElements?.get(tag)

/**
 * Does to a string what the HTML parser does to a file.
 * @param {string} text
 */
const normalize = text => text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n')

/**
 * @param {string | Element} source a template, a `#selector` or an element
 * @param {PageOptions} options
 */
function readTemplate(source, options) {
  const found = typeof source === 'string' && source[0] === '#'
    ? document.querySelector(source)
    : source
  const text = typeof found === 'string' ? found : found?.innerHTML
  if (text !== undefined) return normalize(text)
  reportError(new TypeError(`${source} is not a template, nor an element of the page.`), options)
  return ''
}

/**
 * @param {WebAssembly.Module} module
 * @param {VueRuntime} Vue
 * @param {RegisterOptions} [settings]
 * @returns {CompileToFunction}
 */
export function register(module, Vue, settings = {}) {
  if (!Vue?.createElementBlock) {
    throw new Error('vuewasm: Vue is not loaded, or too old. Load Vue 3.5 first.')
  }
  // In a production build `warn` is an empty function, with no parameter.
  const isDev = Vue.warn.length > 0
  const defaults = mergeOptions({}, settings)
  const compiler = createCompiler(module, decodeEntityInDocument)
  const evaluate = createEvaluator(settings)
  /** @type {ReturnType<typeof createCache<ReturnType<typeof build>>>} */
  const cached = createCache()

  /** @param {string} script only parsed, never run */
  function findFault(script) {
    const result = evaluate(script)
    return typeof result === 'function' ? '' : `${result.message.slice(0, 80)}.`
  }

  /** @type {(template: string, request: import('../bridge.js').Request) =>
   *   { render: RenderFunction, diagnostics: import('../bridge.js').CompilerError[] }} */
  function build(template, request) {
    const { code, diagnostics } =
      /** @type {import('../bridge.js').Reply} */ (compiler(template, request))
    const factory = evaluate(code)
    try {
      if (typeof factory === 'function') {
        // `_rc` asks Vue for the slower proxy that `with (_ctx)` needs.
        const _rc = !(request.flags & PREFIX_IDENTIFIERS)
        return { render: Object.assign(factory(Vue), { _rc }), diagnostics }
      }
      if (request.findFault) throw factory
    } catch (cause) {
      // No single expression is to blame, or a hoisted constant has thrown. Neither has a place.
      const message = `${cause}, in the template\n${generateCodeFrame(template, 0, 0)}`
      diagnostics.push(Object.assign(new SyntaxError(message), { code: INVALID_EXPRESSION, cause }))
      return { render: () => null, diagnostics }
    }
    // The lean module checks only the grammar. The engine can tell which expression it refuses.
    return build(template, { ...request, flags: request.flags | ASK_ENGINE, findFault })
  }

  /** @type {CompileToFunction} */
  function compile(source, given) {
    const options = mergeOptions(defaults, given)
    const template = readTemplate(source, options)
    const request = toRequest(options, isDev)
    const { render, diagnostics } = cached(
      template, JSON.stringify(request), options.isCustomElement ?? isDefinedElement,
      isCustomElement => build(template, { ...request, isCustomElement }))
    for (const diagnostic of diagnostics) reportDiagnostic(diagnostic, template, options, isDev)
    return render
  }

  Vue.registerRuntimeCompiler(compile)
  // Does nothing to a module's namespace, which is read-only.
  Reflect.set(Vue, 'compile', compile)
  return compile
}
