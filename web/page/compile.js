// From a template and a page's options to a render function.
import { clippedCodeFrame } from '../core/code-frame.js'
import * as C from '../generated/convention.js'
import { normalize } from '../core/text.js'
import { createCache } from './cache.js'
import { forAnyContext, withOwnCache } from './render.js'
import { prepareReports, reportError } from './report.js'
import { toRequest } from './request.js'

/** @import { Compiler, Reply, Request } from '../core/bridge.js' */
/** @import { Evaluator } from './evaluate.js' */
/** @import { RenderFunction } from './render.js' */
/** @import { Fault } from './report.js' */
/** @import { PageOptions } from './request.js' */

/**
 * @typedef {{ registerRuntimeCompiler: Function, createVNode: Function,
 *   createElementBlock: Function }} VueRuntime
 *   All of Vue's exports, since render functions take their helpers from it.
 * @typedef {{ compiler: Compiler, evaluate: Evaluator, Vue: VueRuntime }} Tools
 *
 * @typedef {object} Compiled
 * @property {RenderFunction} render may be called on any object
 * @property {RenderFunction} generated is only for a component's proxy
 * @property {(options: PageOptions) => void} report
 */

const INVALID_EXPRESSION = 46

/** @param {string} tag */
const isDefinedElement = tag => globalThis.customElements?.get(tag)

/**
 * @param {string | Element} source a template, a `#selector` or an element
 * @param {PageOptions} options
 */
function readTemplate(source, options) {
  const found = typeof source === 'string' && source[0] === '#'
    ? globalThis.document?.querySelector(source)
    : source
  const text = typeof found === 'string' ? found : found?.innerHTML
  if (text !== undefined) return normalize(text)
  reportError(new TypeError(`${source} is not a template, nor an element of the page.`), options)
  return ''
}

/**
 * @type {(tools: Tools, template: string, request: Request) =>
 *   { generated: RenderFunction, diagnostics: Iterable<Fault> }}
 */
function generate(tools, template, request) {
  const { code, diagnostics } = /** @type {Reply} */ (tools.compiler(template, request))
  const factory = tools.evaluate(code)
  try {
    if (typeof factory === 'function') return { generated: factory(tools.Vue), diagnostics }
    if (request.findFault) throw factory
  } catch (cause) {
    // No single expression is to blame, or a hoisted constant has thrown. Neither has a place.
    const reason = `${cause}, in the template\n${clippedCodeFrame(template, 0, 0)}`
    const error = { reason, code: INVALID_EXPRESSION, cause }
    return { generated: () => null, diagnostics: [...diagnostics, error] }
  }
  // The lean module checks only the grammar. The evaluator can tell which expression it refuses.
  /** @param {string} script only parsed, never run */
  function findFault(script) {
    const result = tools.evaluate(script)
    return typeof result === 'function' ? '' : `${result.message.slice(0, 80)}.`
  }
  const options = { ...request.options, [C.OPTION_ASK_ENGINE]: true }
  return generate(tools, template, { ...request, options, findFault })
}

/** @type {(tools: Tools, template: string, request: Request, isDev: boolean) => Compiled} */
function build(tools, template, request, isDev) {
  const { generated, diagnostics } = generate(tools, template, request)
  const isScoped = !request.options[C.OPTION_PREFIX_IDENTIFIERS]
  const options = {
    ...request.options, [C.OPTION_PREFIX_IDENTIFIERS]: false, [C.OPTION_CACHE_HANDLERS]: false,
  }
  const scoped = () => generate(tools, template, { ...request, options }).generated
  const render = isScoped
    ? withOwnCache(generated)
    : forAnyContext(withOwnCache(generated), () => withOwnCache(scoped()))
  // `_rc` asks Vue for the slower proxy that `with (_ctx)` needs.
  Object.assign(render, { _rc: isScoped, toString: () => `${generated}` })
  return { render, generated, report: prepareReports(diagnostics, template, isDev) }
}

/**
 * @param {Tools} tools
 * @returns {(source: string | Element, options: PageOptions) => Compiled}
 */
export function createTemplateCompiler(tools) {
  // From Vue 3.0 to 3.6, a development build wraps this in a function of `...args`.
  const isDev = tools.Vue.createVNode.length === 0
  /** @type {ReturnType<typeof createCache<Compiled>>} */
  const cached = createCache()
  return (source, options) => {
    const template = readTemplate(source, options)
    const request = toRequest(options, isDev)
    return cached(template, JSON.stringify(request), options.isCustomElement ?? isDefinedElement,
      isCustomElement => build(tools, template, { ...request, isCustomElement }, isDev))
  }
}
