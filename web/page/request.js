// The `compilerOptions` of an app or a component, as a request to the lean profile.
import {
  CACHE_HANDLERS, CLOSE_DELIMITER, COMMENTS, CUSTOM_ELEMENTS, DEV, HOIST_STATIC, OPEN_DELIMITER,
  PAGE, PREFIX_IDENTIFIERS, PRESERVE_WHITESPACE,
} from '../bridge.js'

/**
 * @typedef {import('../bridge.js').CompilerError & { frame?: string }} TemplateError
 *   Its message ends with the line, the column and the code frame, if it has a place.
 *
 * @typedef {object} PageOptions
 * @property {boolean} [prefixIdentifiers] `false` compiles to `with (_ctx)`, as the full build does
 * @property {boolean} [hoistStatic]
 * @property {boolean} [cacheHandlers]
 * @property {boolean} [comments]
 * @property {'condense' | 'preserve'} [whitespace]
 * @property {readonly [string, string]} [delimiters]
 * @property {(tag: string) => unknown} [isCustomElement]
 * @property {(error: TemplateError) => void} [onError]
 * @property {(warning: TemplateError) => void} [onWarn]
 */

/** Options that need the full profile, or that no profile has. */
const UNAVAILABLE = new RegExp('^(ssr|sourceMap|isTS|inline|scopeId|bindingMetadata|' +
  'expressionPlugins|compatConfig|decodeEntities|getNamespace|parseMode|is.+(Tag|Component)|' +
  'transformHoist|.+Transforms)$')

/** @type {(value: any) => boolean} */
const isFunction = value => typeof value === 'function'

/** @type {(value: any) => boolean} */
const isBoolean = value => typeof value === 'boolean'

/** @type {Record<string, (value: any) => boolean>} */
const CHECKS = {
  prefixIdentifiers: isBoolean,
  hoistStatic: isBoolean,
  cacheHandlers: isBoolean,
  comments: isBoolean,
  evaluate: value => value === 'script' || value === 'eval',
  target: value => value === '3.5',
  mode: value => value === 'function',
  whitespace: value => value === 'condense' || value === 'preserve',
  delimiters: value => Array.isArray(value) && value.length === 2 &&
    value.every(part => part && typeof part === 'string'),
  isCustomElement: isFunction,
  onError: isFunction,
  onWarn: isFunction,
}

/** @type {(value: any) => boolean} */
const isOff = value => !value || (typeof value === 'object' && !Object.keys(value).length)

/**
 * Checks `options`, and lays them over `defaults`. Vue passes those that are unset as `undefined`.
 * @param {PageOptions} defaults
 * @param {PageOptions} [options]
 * @returns {PageOptions}
 */
export function mergeOptions(defaults, options) {
  const given = Object.entries(options ?? {}).filter(([, value]) => value != null)
  for (const [name, value] of given) {
    if (UNAVAILABLE.test(name) ? !isOff(value) : CHECKS[name]?.(value) === false) {
      throw new TypeError(`vuewasm: the lean runtime.wasm does not take ${name}: ${value}`)
    }
  }
  return { ...defaults, ...Object.fromEntries(given) }
}

/**
 * @param {PageOptions} options
 * @param {boolean} isDev
 * @returns {import('../bridge.js').Request}
 */
export function toRequest(options, isDev) {
  const {
    prefixIdentifiers = true, cacheHandlers = prefixIdentifiers, hoistStatic = true,
    comments = isDev, whitespace, delimiters,
  } = options
  return {
    flags: PAGE | CUSTOM_ELEMENTS |
      (isDev ? DEV : 0) |
      (prefixIdentifiers ? PREFIX_IDENTIFIERS : 0) |
      (cacheHandlers ? CACHE_HANDLERS : 0) |
      (hoistStatic ? HOIST_STATIC : 0) |
      (comments ? COMMENTS : 0) |
      (whitespace === 'preserve' ? PRESERVE_WHITESPACE : 0),
    records: delimiters ? [[OPEN_DELIMITER, delimiters[0]], [CLOSE_DELIMITER, delimiters[1]]] : [],
  }
}
