// From what the controls say to what the compiler is told.

import { isRecord } from './state.js'

/** @import { CompilerOptions } from 'vuewasm' */
/** @import { State } from './state.js' */
/** @typedef {{ value: boolean | string, reason: string }} Forced */
/** @typedef {'delimiters' | 'bindings'} TypedField */

const BINDING_TYPES = [
  'data', 'props', 'props-aliased', 'options', 'literal-const', 'setup-const', 'setup-let',
  'setup-ref', 'setup-maybe-ref', 'setup-reactive-const',
]

/**
 * The options that other options decide. The state keeps the visitor's own choice meanwhile.
 * @param {State} state
 */
export function forcedOptions({ mode, vapor, ssr, prefixIdentifiers }) {
  /** @type {Partial<Record<keyof State, Forced>>} */
  const forced = {}
  const isVapor = vapor && !ssr
  if (mode === 'module' || isVapor) {
    forced.prefixIdentifiers = { value: true, reason: 'Always on in module mode' }
  } else {
    forced.scopeId = forced.optimizeImports = { value: false, reason: 'Needs module mode' }
  }
  if (mode === 'function' && !prefixIdentifiers) {
    forced.cacheHandlers = { value: false, reason: 'Needs prefixIdentifiers' }
  }
  if (isVapor) {
    forced.mode = { value: 'module', reason: 'Vapor writes only modules' }
    forced.hoistStatic = { value: false, reason: 'Off: Vapor clones HTML' }
    forced.cacheHandlers = { value: false, reason: 'Off: Vapor renders once' }
    forced.optimizeImports = { value: false, reason: 'Off: Vapor does not have it' }
    forced.target = { value: '3.5', reason: 'Unused: Vapor needs Vue 3.6' }
  }
  if (ssr) {
    forced.vapor = { value: false, reason: 'Off: SSR writes strings' }
    forced.prefixIdentifiers = { value: true, reason: 'Always on with SSR' }
    forced.hoistStatic = { value: false, reason: 'Off: SSR writes strings' }
    forced.cacheHandlers = { value: false, reason: 'Off: SSR has no handlers' }
    forced.target = { value: '3.5', reason: 'SSR is written for 3.5 only' }
  }
  return forced
}

/**
 * @param {State} state
 * @returns {State}
 */
export function effectiveState(state) {
  const forced = Object.entries(forcedOptions(state)).map(([name, { value }]) => [name, value])
  return { ...state, ...Object.fromEntries(forced) }
}

/**
 * @param {string} text
 * @returns {[string, string]}
 */
function parseDelimiters(text) {
  const [open, close, extra] = (text.trim() || '{{ }}').split(/[\s,]+/)
  if (!open || !close || extra) throw new SyntaxError('write two with a space between, like [[ ]]')
  return [open, close]
}

/**
 * The official tokenizer has these blind spots, and ours keeps them.
 * @param {[string, string]} delimiters
 */
export function whyNeverMatched([open, close]) {
  if (/^[<&]/.test(open)) return `Never matches: ${open[0]} starts markup, in Vue too`
  const wide = /[\u0100-\u{10ffff}]/u.exec(open + close)?.[0]
  return wide && `Never matches: ${wide} is beyond U+00FF, in Vue too`
}

/** @param {string} text */
function parseBindings(text) {
  if (!text.trim()) return undefined
  const bindings = JSON.parse(text)
  if (!isRecord(bindings)) throw new SyntaxError('write an object, like { "n": "setup-ref" }')
  for (const [name, type] of Object.entries(bindings)) {
    const isMetadata = name === '__isScriptSetup' || name === '__propsAliases'
    if (!isMetadata && !BINDING_TYPES.includes(/** @type {string} */ (type))) {
      throw new SyntaxError(`"${name}" must be one of ${BINDING_TYPES.join(', ')}`)
    }
  }
  return /** @type {CompilerOptions['bindingMetadata']} */ (bindings)
}

/**
 * The compiler's options as plain data, which can be posted to a frame. A typed field that
 * cannot be read is left at its default and listed in `faults`.
 * @param {State} state
 */
export function toSettings(state) {
  /** @type {Partial<Record<keyof State, string>>} */
  const faults = {}
  /** @type {<T>(field: TypedField, parse: (text: string) => T) => T} */
  const read = (field, parse) => {
    try {
      return parse(state[field])
    } catch (error) {
      faults[field] = /** @type {Error} */ (error).message
      return parse('')
    }
  }
  const {
    mode, whitespace, target, ssr, prefixIdentifiers, hoistStatic, cacheHandlers, scopeId, inline,
    dev, comments, optimizeImports, isTS, customElements, vapor,
  } = effectiveState(state)
  const bindingMetadata = read('bindings', parseBindings)
  const settings = {
    mode, whitespace, target, ssr, prefixIdentifiers, hoistStatic, cacheHandlers, inline,
    dev, comments, optimizeImports, isTS, customElements,
    delimiters: read('delimiters', parseDelimiters),
    ...(vapor && { vapor }),
    ...(scopeId && { scopeId: 'scope-id' }),
    ...(bindingMetadata && { bindingMetadata }),
  }
  return { settings, faults }
}

/** @typedef {ReturnType<typeof toSettings>['settings']} Settings */

/** @param {Settings} settings */
export function toCompilerOptions({ customElements, ...options }) {
  const patterns = customElements.match(/[^\s,]+/g) ?? []
  /** @param {string} tag */
  const isCustomElement = tag => patterns.some(pattern => matchesPattern(tag, pattern))
  return { ...options, isCustomElement }
}

/**
 * Not a regular expression, which a link full of stars could make run for ever.
 * @param {string} tag
 * @param {string} pattern where `*` matches any text
 */
function matchesPattern(tag, pattern) {
  const [first, ...middle] = pattern.split('*')
  const last = middle.pop()
  if (last === undefined) return tag === first
  if (!tag.startsWith(first)) return false
  let rest = tag.slice(first.length)
  for (const part of middle) {
    if (!rest.includes(part)) return false
    rest = rest.slice(rest.indexOf(part) + part.length)
  }
  return rest.endsWith(last)
}
