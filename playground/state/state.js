// Everything that a visitor can set for a template. Its link holds exactly this.

/**
 * @typedef {object} State
 * @property {string} template
 * @property {'module' | 'function'} mode
 * @property {'condense' | 'preserve'} whitespace
 * @property {'3.5' | '3.0'} target
 * @property {boolean} vapor
 * @property {boolean} ssr
 * @property {boolean} prefixIdentifiers
 * @property {boolean} hoistStatic
 * @property {boolean} cacheHandlers
 * @property {boolean} scopeId
 * @property {boolean} inline
 * @property {boolean} dev
 * @property {boolean} comments
 * @property {boolean} optimizeImports
 * @property {boolean} isTS
 * @property {boolean} inDom
 * @property {string} delimiters as typed: the two delimiters, with a space between
 * @property {string} customElements as typed: tag names, where `*` matches any text
 * @property {string} bindings as typed: the JSON of `bindingMetadata`
 * @property {string} data as typed: the JSON of the preview's state
 */

/**
 * Links leave out what has these values, so changing one changes what old links mean.
 * @type {Readonly<State>}
 */
export const DEFAULTS = Object.freeze({
  template: '',
  mode: 'module',
  whitespace: 'condense',
  target: '3.5',
  vapor: false,
  ssr: false,
  prefixIdentifiers: false,
  hoistStatic: false,
  cacheHandlers: false,
  scopeId: false,
  inline: false,
  dev: true,
  comments: true,
  optimizeImports: false,
  isTS: false,
  inDom: false,
  delimiters: '{{ }}',
  customElements: '',
  bindings: '',
  data: '{}',
})

/** @type {Record<string, readonly string[] | undefined>} */
export const CHOICES = {
  mode: ['module', 'function'],
  whitespace: ['condense', 'preserve'],
  target: ['3.5', '3.0'],
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isRecord(value) {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/**
 * The editors count a line break as one character, and the compiler's offsets must agree.
 * @param {string} text
 */
export function normalizeText(text) {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
}

/**
 * Builds a state from fields of unknown origin. Unknown fields are ignored; a bad one throws.
 * @param {unknown} fields
 * @returns {State}
 */
export function toState(fields) {
  if (!isRecord(fields)) throw new TypeError('it holds no settings')
  const entries = Object.entries(DEFAULTS).map(([name, fallback]) => {
    const value = fields[name] ?? fallback
    if (typeof value !== typeof fallback || CHOICES[name]?.includes(String(value)) === false) {
      throw new TypeError(`its value for ${name} is not valid`)
    }
    return [name, typeof value === 'string' ? normalizeText(value) : value]
  })
  return Object.fromEntries(entries)
}

/**
 * The inverse of `toState`: the fields that differ from the defaults.
 * @param {State} state
 */
export function toFields(state) {
  const names = /** @type {(keyof State)[]} */ (Object.keys(DEFAULTS))
  const changed = names.filter(name => state[name] !== DEFAULTS[name])
  return Object.fromEntries(changed.map(name => [name, state[name]]))
}
