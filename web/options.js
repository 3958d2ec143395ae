// Checks the options of `compile` and `parse`, and turns them into flags and records.
import * as bridge from './bridge.js'

/**
 * @typedef {'data' | 'options' | 'props' | 'props-aliased' | 'setup-const' | 'setup-reactive-const'
 *   | 'literal-const' | 'setup-let' | 'setup-ref' | 'setup-maybe-ref'} BindingType
 * @typedef {{ [name: string]: string | boolean | Record<string, string> | undefined,
 *   __isScriptSetup?: boolean, __propsAliases?: Record<string, string> }} BindingMetadata
 *   What `compileScript` of `@vue/compiler-sfc` gives as `bindings`: a BindingType for each name.
 *
 * @typedef {object} CompilerOptions
 * @property {'function' | 'module'} [mode]
 * @property {boolean} [prefixIdentifiers]
 * @property {boolean} [hoistStatic]
 * @property {boolean} [cacheHandlers]
 * @property {string | null} [scopeId]
 * @property {boolean} [slotted]
 * @property {'condense' | 'preserve'} [whitespace]
 * @property {boolean} [comments]
 * @property {readonly [string, string]} [delimiters]
 * @property {(tag: string) => boolean | void} [isCustomElement]
 * @property {BindingMetadata} [bindingMetadata]
 * @property {boolean} [inline]
 * @property {boolean} [isTS]
 * @property {readonly 'typescript'[]} [expressionPlugins]
 * @property {boolean} [hmr]
 * @property {string} [filename]
 * @property {boolean} [sourceMap]
 * @property {boolean} [optimizeImports]
 * @property {boolean} [optimizeBindings] the old name of `optimizeImports`
 * @property {string} [runtimeModuleName]
 * @property {string} [runtimeGlobalName]
 * @property {string} [ssrRuntimeModuleName]
 * @property {string} [ssrCssVars]
 * @property {(error: bridge.CompilerError) => void} [onError]
 * @property {(warning: bridge.CompilerError) => void} [onWarn]
 * @property {boolean} [dev] `false` matches the official production build
 * @property {boolean} [ssr] `true` does what `@vue/compiler-ssr` does
 * @property {'3.5' | '3.0'} [target] `'3.0'` writes code for Vue 3.0 and 3.1
 *
 * @typedef {(request: bridge.Request, value: any, name: string) => void} Reader
 */

// The other bits of `Option` in src/syntax/options.h.
const FUNCTION_MODE = 1 << 8
const NOT_SLOTTED = 1 << 9
const MODULE_MODE = 1 << 10
const OPTIMIZE_IMPORTS = 1 << 11
const SSR = 1 << 12
const SOURCE_MAP = 1 << 13
const BINDINGS = 1 << 14
const NOT_SCRIPT_SETUP = 1 << 15
const INLINE = 1 << 16
const IS_TS = 1 << 17
const TYPESCRIPT_PLUGIN = 1 << 18
const TARGET_3_0 = 1 << 19
const SHORT_LOCS = 1 << 22
export const PARSE_TREE = (1 << 20) | SHORT_LOCS
export const TRANSFORMED_TREE = (1 << 21) | SHORT_LOCS

const PROP_ALIAS_RECORD = 16
/** The kind of record for each binding type. */
const BINDING_RECORDS = new Map(
  `data options props props-aliased setup-const setup-reactive-const literal-const setup-let
   setup-ref setup-maybe-ref`
    .split(/\s+/)
    .map((type, index) => [type, PROP_ALIAS_RECORD + 1 + index]),
)

/** @type {(isRight: boolean, name: string, expected: string) => void} */
function expect(isRight, name, expected) {
  if (!isRight) throw new TypeError(`vuewasm: the option ${name} must be ${expected}.`)
}

/** @type {(whenTrue: number, whenFalse?: number) => Reader} */
const flag = (whenTrue, whenFalse = 0) => (request, value, name) => {
  expect(typeof value === 'boolean', name, 'true or false')
  request.flags |= value ? whenTrue : whenFalse
}

/** @type {(flags: Record<string, number>) => Reader} */
function choice(flags) {
  const choices = new Map(Object.entries(flags))
  const expected = `'${Object.keys(flags).join("' or '")}'`
  return (request, value, name) => {
    expect(choices.has(value), name, expected)
    request.flags |= choices.get(value) ?? 0
  }
}

/** @type {(kind: number) => Reader} */
const text = kind => (request, value, name) => {
  expect(typeof value === 'string', name, 'a string')
  request.records.push([kind, value])
}

/** @type {Reader} */
const callback = (_, value, name) => expect(typeof value === 'function', name, 'a function')

/** @type {Reader} */
function unsupported(_, __, name) {
  throw new TypeError(`vuewasm: the option ${name} is not supported. Remove it.`)
}

/** @type {Reader} */
function emptyOnly(request, value, name) {
  if (typeof value !== 'object' || Object.keys(value).length) unsupported(request, value, name)
}

/** @type {Reader} */
function readDelimiters(request, value, name) {
  const isPair = Array.isArray(value) && value.length === 2
  const isRight = isPair && value.every(part => typeof part === 'string' && part)
  expect(isRight, name, 'an array of two strings that are not empty')
  request.records.push([bridge.OPEN_DELIMITER, value[0]], [bridge.CLOSE_DELIMITER, value[1]])
}

/** @type {Reader} */
function readBindings(request, bindings, name) {
  expect(typeof bindings === 'object' && !Array.isArray(bindings), name, 'an object')
  request.flags |= bindings.__isScriptSetup === false ? BINDINGS | NOT_SCRIPT_SETUP : BINDINGS
  for (const variable of Object.keys(bindings)) {
    const type = bindings[variable]
    if (!type || variable === '__isScriptSetup' || variable === '__propsAliases') continue
    const kind = BINDING_RECORDS.get(type)
    if (!kind) return expect(false, `${name}.${variable}`, "a binding type, such as 'setup-ref'")
    request.records.push([kind, variable])
    if (type !== 'props-aliased') continue
    const prop = bindings.__propsAliases?.[variable]
    expect(typeof prop === 'string', `${name}.__propsAliases.${variable}`, 'the name of a prop')
    request.records.push([PROP_ALIAS_RECORD, prop])
  }
}

/** @type {Record<string, Reader>} */
const READERS = {
  mode: choice({ function: FUNCTION_MODE, module: MODULE_MODE }),
  whitespace: choice({ condense: 0, preserve: bridge.PRESERVE_WHITESPACE }),
  target: choice({ 3.5: 0, '3.0': TARGET_3_0 }),
  prefixIdentifiers: flag(bridge.PREFIX_IDENTIFIERS),
  hoistStatic: flag(bridge.HOIST_STATIC),
  cacheHandlers: flag(bridge.CACHE_HANDLERS),
  slotted: flag(0, NOT_SLOTTED),
  inline: flag(INLINE),
  isTS: flag(IS_TS),
  sourceMap: flag(SOURCE_MAP),
  optimizeImports: flag(OPTIMIZE_IMPORTS),
  optimizeBindings: flag(OPTIMIZE_IMPORTS),
  ssr: flag(SSR),
  dev: flag(0),
  comments: flag(0),
  hmr: flag(0), // changes nothing in the official output either
  scopeId: text(2),
  filename: text(3),
  runtimeGlobalName: text(4),
  runtimeModuleName: text(5),
  ssrRuntimeModuleName: text(6),
  ssrCssVars: text(7),
  delimiters: readDelimiters,
  bindingMetadata: readBindings,
  expressionPlugins(request, plugins, name) {
    const isRight = Array.isArray(plugins) && plugins.every(plugin => plugin === 'typescript')
    expect(isRight, name, "[] or ['typescript']")
    if (plugins.length) request.flags |= TYPESCRIPT_PLUGIN
  },
  isCustomElement(request, value, name) {
    callback(request, value, name)
    request.flags |= bridge.CUSTOM_ELEMENTS
    request.isCustomElement = value
  },
  onError: callback,
  onWarn: callback,
  nodeTransforms: emptyOnly,
  directiveTransforms: emptyOnly,
}

const UNSUPPORTED = `compatConfig decodeEntities getNamespace inSSR isBuiltInComponent
  isIgnoreNewlineTag isNativeTag isPreTag isVoidTag ns onContextCreated parseMode transformHoist`
const readers = new Map(Object.entries(READERS))
for (const name of UNSUPPORTED.split(/\s+/)) readers.set(name, unsupported)

/**
 * An option that is `undefined` or `null` is unset, and one that Vue does not know is ignored.
 * @param {CompilerOptions} options
 * @returns {bridge.Request}
 */
export function toRequest(options) {
  if (typeof options !== 'object') throw new TypeError('vuewasm: the options must be an object.')
  const { dev, comments } = options
  const isDev = dev ?? true
  const flags = (isDev ? bridge.DEV : 0) | ((comments ?? isDev) ? bridge.COMMENTS : 0)
  const request = { flags, records: [], isCustomElement: undefined }
  for (const name in options) {
    const value = options[/** @type {keyof CompilerOptions} */ (name)]
    if (value !== undefined && value !== null) readers.get(name)?.(request, value, name)
  }
  if (request.flags & SSR && request.flags & TARGET_3_0) {
    throw new TypeError("vuewasm: the option ssr does not work with target '3.0'. Use '3.5'.")
  }
  return request
}

/**
 * What a request asks for that only the full profile has.
 * @param {bridge.Request} request
 */
export function fullProfileFeatures({ flags }) {
  const features = {
    "mode: 'module'": MODULE_MODE,
    'slotted: false': NOT_SLOTTED,
    optimizeImports: OPTIMIZE_IMPORTS,
    ssr: SSR,
    sourceMap: SOURCE_MAP,
    bindingMetadata: BINDINGS,
    inline: INLINE,
    'isTS (TypeScript)': IS_TS,
    'expressionPlugins (TypeScript)': TYPESCRIPT_PLUGIN,
    "target: '3.0'": TARGET_3_0,
    'trees (parse, ast)': SHORT_LOCS,
  }
  return Object.entries(features).flatMap(([name, bit]) => (flags & bit ? [name] : []))
}
