// A link's hash is `v1.` and the base64url of the state's changed fields as UTF-8 JSON.

import { isRecord, toFields, toState } from './state.js'

/** @import { State } from './state.js' */

const VERSION = 'v1'

// Vue's Template Explorer always compiles with these bindings, and leaves them out of its links.
const EXPLORER_BINDINGS = {
  TestComponent: 'setup-const',
  setupRef: 'setup-ref',
  setupConst: 'setup-const',
  setupLet: 'setup-let',
  setupMaybeRef: 'setup-maybe-ref',
  setupProp: 'props',
  vMySetupDir: 'setup-const',
}
const USES_EXPLORER_BINDING = /test-?component|setup(ref|const|let|mayberef|prop)|my-?setup-?dir/i

/**
 * @param {State} state
 * @returns {string} the hash, without `#`
 */
export function encodeLink(state) {
  let binary = ''
  for (const byte of new TextEncoder().encode(JSON.stringify(toFields(state)))) {
    binary += String.fromCharCode(byte)
  }
  return `${VERSION}.${btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`
}

/**
 * Reads our links and the Template Explorer's. Throws an error that says what is wrong.
 * @param {string} hash without `#`
 * @returns {State}
 */
export function decodeLink(hash) {
  const version = /^v\d+(?=\.)/.exec(hash)?.[0]
  if (!version) return fromExplorer(readJson(hash))
  if (version !== VERSION) throw new TypeError(`its format, ${version}, is not known here`)
  return toState(readJson(hash.slice(version.length + 1)))
}

/**
 * @param {string} payload base64 in either alphabet, or the bare JSON of early explorer links
 * @returns {unknown}
 */
function readJson(payload) {
  try {
    const text = decodeURIComponent(payload)
    if (text.startsWith('{')) return JSON.parse(text)
    const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'))
    const bytes = Uint8Array.from(binary, character => character.charCodeAt(0))
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (cause) {
    throw new TypeError('it is cut short or changed', { cause })
  }
}

/** @param {unknown} link */
function fromExplorer(link) {
  if (!isRecord(link) || typeof link.src !== 'string') throw new TypeError('it holds no template')
  const options = isRecord(link.options) ? link.options : {}
  const bindings = USES_EXPLORER_BINDING.test(link.src) ? EXPLORER_BINDINGS : undefined
  return toState({
    ...options,
    template: link.src,
    ssr: link.ssr,
    scopeId: Boolean(options.scopeId),
    optimizeImports: options.optimizeImports ?? options.optimizeBindings,
    delimiters: Array.isArray(options.delimiters) ? options.delimiters.join(' ') : undefined,
    bindings: JSON.stringify(options.bindingMetadata ?? bindings, null, 1),
  })
}
