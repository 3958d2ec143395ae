// Checks the options of `compile` and `parse`, and turns them into a request.
import * as C from '../generated/convention.js'
import { BINDINGS } from './bindings.js'

/**
 * @import { Request } from './bridge.js'
 * @import { CompilerError } from './diagnostic.js'
 * @import { DirectiveTransform, NodeTransform } from '../plugins/context.js'
 */

/**
 * @typedef {'data' | 'options' | 'props' | 'props-aliased' | 'setup-const' | 'setup-reactive-const'
 *   | 'literal-const' | 'setup-let' | 'setup-ref' | 'setup-maybe-ref'} BindingType
 * @typedef {{ [name: string]: string | boolean | Record<string, string> | undefined,
 *   __isScriptSetup?: boolean, __propsAliases?: Record<string, string> }} BindingMetadata
 *   What `compileScript` of `@vue/compiler-sfc` gives as `bindings`: a BindingType for each name.
 *
 * @typedef {{ method(error: Omit<CompilerError, 'code'> & { code?: any }): void }['method']}
 *   ErrorHandler As a method, it may also be written for the official type, whose code is required.
 *
 * @typedef {Settings & { nodeTransforms?: readonly NodeTransform[],
 *   directiveTransforms?: Record<string, DirectiveTransform | undefined>,
 *   onError?: ErrorHandler, onWarn?: ErrorHandler }} CompilerOptions
 *   As `@property`, a callback would reach the declarations as a plain function.
 *
 * @typedef {object} Settings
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
 * @property {readonly unknown[]} [expressionPlugins] only 'typescript' works
 * @property {boolean} [hmr]
 * @property {string} [filename]
 * @property {boolean} [sourceMap]
 * @property {boolean} [optimizeImports]
 * @property {boolean} [optimizeBindings] what Vue 3.0 calls `optimizeImports`
 * @property {string} [runtimeModuleName]
 * @property {string} [runtimeGlobalName]
 * @property {string} [ssrRuntimeModuleName]
 * @property {string} [ssrCssVars]
 * @property {boolean} [spans] `true` gives `spans`
 * @property {boolean} [dev] `false` matches the official production build
 * @property {boolean} [ssr] `true` does what `@vue/compiler-ssr` does
 * @property {boolean} [vapor] `true` does what `@vue/compiler-vapor` does
 * @property {'3.5' | '3.0'} [target] `'3.0'` writes code for Vue 3.0 and 3.1
 *
 * @typedef {(request: Request, value: any, name: string) => void} Reader
 */

/** @type {(isRight: boolean, name: string, expected: string) => void} */
function expect(isRight, name, expected) {
  if (!isRight) throw new TypeError(`vuewasm: the option ${name} must be ${expected}.`)
}

/** @type {(request: Request, option?: number) => void} */
function turnOn(request, option) {
  if (option !== undefined) request.options[option] = true
}

/** @type {(whenTrue?: number, whenFalse?: number) => Reader} */
const flag = (whenTrue, whenFalse) => (request, value, name) => {
  expect(typeof value === 'boolean', name, 'true or false')
  turnOn(request, value ? whenTrue : whenFalse)
}

/** @type {(flags: Record<string, number | undefined>) => Reader} */
function choice(flags) {
  const choices = new Map(Object.entries(flags))
  const expected = `'${Object.keys(flags).join("' or '")}'`
  return (request, value, name) => {
    expect(choices.has(value), name, expected)
    turnOn(request, choices.get(value))
  }
}

/** @type {(kind: number) => Reader} */
const text = kind => (request, value, name) => {
  expect(typeof value === 'string', name, 'a string')
  request.options[kind] = value
}

/** @param {unknown} value */
const isFunction = value => typeof value === 'function'

/** @type {Reader} */
const callback = (_, value, name) => expect(isFunction(value), name, 'a function')

/** @type {Reader} */
function unsupported(_, __, name) {
  throw new TypeError(`vuewasm: the option ${name} is not supported. Remove it.`)
}

/** @type {Reader} */
function readNodeTransforms(request, transforms, name) {
  const isRight = Array.isArray(transforms) && [...transforms].every(isFunction)
  expect(isRight, name, 'an array of functions')
  if (transforms.length) request.options[C.OPTION_USER_TRANSFORMS] = true
}

/** @type {Reader} */
function readDirectiveTransforms(request, transforms, name) {
  const given = Object.values(transforms).filter(transform => transform != null)
  const isRight = typeof transforms === 'object' && !Array.isArray(transforms)
  expect(isRight && given.every(isFunction), name, 'an object of functions')
  if (given.length) request.options[C.OPTION_USER_TRANSFORMS] = true
}

/** @type {Reader} */
function readDelimiters(request, value, name) {
  const isPair = Array.isArray(value) && value.length === 2
  const isRight = isPair && value.every(part => typeof part === 'string' && part)
  expect(isRight, name, 'an array of two strings that are not empty')
  request.options[C.SETTING_OPEN_DELIMITER] = value[0]
  request.options[C.SETTING_CLOSE_DELIMITER] = value[1]
}

/** @type {Reader} */
function readBindings(request, bindings, name) {
  expect(typeof bindings === 'object' && !Array.isArray(bindings), name, 'an object')
  request.options[C.OPTION_BINDINGS] = true
  if (bindings.__isScriptSetup === false) request.options[C.OPTION_NOT_SCRIPT_SETUP] = true
  /** @type {string[]} */
  const texts = request.options[C.SETTING_BINDING] = []
  for (const variable of Object.keys(bindings)) {
    const type = bindings[variable]
    if (!type || variable === '__isScriptSetup' || variable === '__propsAliases') continue
    const kind = BINDINGS.get(type)
    if (!kind) return expect(false, `${name}.${variable}`, "a binding type, such as 'setup-ref'")
    texts.push(String.fromCharCode(kind) + variable)
    if (type !== 'props-aliased') continue
    const prop = bindings.__propsAliases?.[variable]
    expect(typeof prop === 'string', `${name}.__propsAliases.${variable}`, 'the name of a prop')
    texts.push(String.fromCharCode(C.BINDING_NONE) + prop)
  }
}

/** @type {Record<string, Reader>} */
const READERS = {
  mode: choice({ function: C.OPTION_FUNCTION_MODE, module: C.OPTION_MODULE_MODE }),
  whitespace: choice({ condense: undefined, preserve: C.OPTION_PRESERVE_WHITESPACE }),
  target: choice({ 3.5: undefined, '3.0': C.OPTION_TARGET_3_0 }),
  prefixIdentifiers: flag(C.OPTION_PREFIX_IDENTIFIERS),
  hoistStatic: flag(C.OPTION_HOIST_STATIC),
  cacheHandlers: flag(C.OPTION_CACHE_HANDLERS),
  slotted: flag(undefined, C.OPTION_NOT_SLOTTED),
  inline: flag(C.OPTION_INLINE),
  isTS: flag(C.OPTION_IS_TS),
  sourceMap: flag(C.OPTION_SOURCE_MAP),
  optimizeImports: flag(C.OPTION_OPTIMIZE_IMPORTS),
  optimizeBindings: flag(C.OPTION_OPTIMIZE_IMPORTS),
  ssr: flag(C.OPTION_SSR),
  vapor: flag(C.OPTION_VAPOR),
  spans: flag(C.OPTION_OUTPUT_SPANS),
  dev: flag(),
  comments: flag(),
  hmr: flag(), // changes nothing in the official output either
  scopeId: text(C.SETTING_SCOPE_ID),
  filename: text(C.SETTING_FILENAME),
  runtimeGlobalName: text(C.SETTING_RUNTIME_GLOBAL_NAME),
  runtimeModuleName: text(C.SETTING_RUNTIME_MODULE_NAME),
  ssrRuntimeModuleName: text(C.SETTING_SSR_RUNTIME_MODULE_NAME),
  ssrCssVars: text(C.SETTING_SSR_CSS_VARS),
  delimiters: readDelimiters,
  bindingMetadata: readBindings,
  expressionPlugins(request, plugins, name) {
    const isRight = Array.isArray(plugins) && plugins.every(plugin => plugin === 'typescript')
    expect(isRight, name, "[] or ['typescript']")
    if (plugins.length) request.options[C.OPTION_TYPESCRIPT_PLUGIN] = true
  },
  isCustomElement(request, value, name) {
    callback(request, value, name)
    request.options[C.OPTION_CUSTOM_ELEMENTS] = true
    request.isCustomElement = value
  },
  onError: callback,
  onWarn: callback,
  nodeTransforms: readNodeTransforms,
  directiveTransforms: readDirectiveTransforms,
}

const UNSUPPORTED = `compatConfig decodeEntities getNamespace inSSR isBuiltInComponent
  isIgnoreNewlineTag isNativeTag isPreTag isVoidTag ns onContextCreated parseMode transformHoist`
const readers = new Map(Object.entries(READERS))
for (const name of UNSUPPORTED.split(/\s+/)) readers.set(name, unsupported)

/** @type {(request: Request, options: CompilerOptions) => void} */
function checkVapor({ options: flags }, { nodeTransforms }) {
  const lacking = {
    "mode: 'function'": C.OPTION_FUNCTION_MODE,
    "target: '3.0'": C.OPTION_TARGET_3_0,
    ssr: C.OPTION_SSR,
    optimizeImports: C.OPTION_OPTIMIZE_IMPORTS,
    [nodeTransforms?.length ? 'nodeTransforms' : 'directiveTransforms']: C.OPTION_USER_TRANSFORMS,
  }
  const name = Object.keys(lacking).find(key => flags[lacking[key]])
  if (name) throw new TypeError(`vuewasm: the option ${name} does not work with vapor.`)
}

/**
 * An option that is `undefined` or `null` is unset, and one that Vue does not know is ignored.
 * @param {CompilerOptions} options
 * @param {number} [task]
 * @returns {Request}
 */
export function toRequest(options, task = C.TASK_TEMPLATE) {
  if (typeof options !== 'object') throw new TypeError('vuewasm: the options must be an object.')
  const { dev, comments } = options
  const isDev = dev ?? true
  /** @type {Request} */
  const request = { task, options: Array(C.SETTING_COUNT), isCustomElement: undefined }
  request.options[C.OPTION_DEV] = isDev
  request.options[C.OPTION_COMMENTS] = comments ?? isDev
  for (const name in options) {
    const value = options[/** @type {keyof CompilerOptions} */ (name)]
    if (value !== undefined && value !== null) readers.get(name)?.(request, value, name)
  }
  if (options.ssr && request.options[C.OPTION_TARGET_3_0]) {
    throw new TypeError("vuewasm: the option ssr does not work with target '3.0'. Use '3.5'.")
  }
  if (options.vapor) checkVapor(request, options)
  return request
}

/**
 * What a request asks for that only the full profile has.
 * @param {Request} request
 */
export function fullProfileFeatures({ task, options }) {
  const features = {
    "mode: 'module'": C.OPTION_MODULE_MODE,
    'slotted: false': C.OPTION_NOT_SLOTTED,
    optimizeImports: C.OPTION_OPTIMIZE_IMPORTS,
    ssr: C.OPTION_SSR,
    sourceMap: C.OPTION_SOURCE_MAP,
    bindingMetadata: C.OPTION_BINDINGS,
    inline: C.OPTION_INLINE,
    'isTS (TypeScript)': C.OPTION_IS_TS,
    'expressionPlugins (TypeScript)': C.OPTION_TYPESCRIPT_PLUGIN,
    "target: '3.0'": C.OPTION_TARGET_3_0,
    spans: C.OPTION_OUTPUT_SPANS,
  }
  const names = Object.entries(features).flatMap(([name, kind]) => (options[kind] ? [name] : []))
  return task === C.TASK_TEMPLATE ? names : [...names, 'trees (parse, ast)']
}
