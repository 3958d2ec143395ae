// The `compilerOptions` of an app or a component, as a request to the lean profile.
import * as C from '../generated/convention.js'

/**
 * @typedef {import('../core/diagnostic.js').CompilerError} TemplateError
 *   Its message ends with the line, the column and the code frame, if it has a place.
 *
 * @typedef {{ method(error: Omit<TemplateError, 'code'> & { code?: any }): void }['method']}
 *   Handler As a method, it may also be written for the official type, whose code is required.
 * @typedef {Settings & { onError?: Handler, onWarn?: Handler }} PageOptions
 *
 * @typedef {object} Settings
 * @property {boolean} [prefixIdentifiers] `true` optimises as for a built app, and `false` compiles
 *   to `with (_ctx)`. Unset, names are prefixed and the page behaves as on the full build.
 * @property {boolean} [hoistStatic]
 * @property {boolean} [cacheHandlers]
 * @property {boolean} [comments]
 * @property {'condense' | 'preserve'} [whitespace]
 * @property {readonly [string, string]} [delimiters]
 * @property {(tag: string) => unknown} [isCustomElement]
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
 * @returns {import('../core/bridge.js').Request}
 */
export function toRequest(options, isDev) {
  const isBuiltApp = options.prefixIdentifiers === true
  const {
    prefixIdentifiers = true, cacheHandlers = isBuiltApp, hoistStatic = true,
    comments = isDev, whitespace, delimiters,
  } = options
  return {
    task: C.TASK_TEMPLATE,
    options: {
      [C.OPTION_PAGE]: true,
      [C.OPTION_CUSTOM_ELEMENTS]: true,
      [C.OPTION_DEV]: isDev,
      [C.OPTION_AS_FULL_BUILD]: !isBuiltApp,
      [C.OPTION_PREFIX_IDENTIFIERS]: prefixIdentifiers,
      [C.OPTION_CACHE_HANDLERS]: cacheHandlers,
      [C.OPTION_HOIST_STATIC]: hoistStatic,
      [C.OPTION_COMMENTS]: comments,
      [C.OPTION_PRESERVE_WHITESPACE]: whitespace === 'preserve',
      [C.SETTING_OPEN_DELIMITER]: delimiters?.[0],
      [C.SETTING_CLOSE_DELIMITER]: delimiters?.[1],
    },
  }
}
