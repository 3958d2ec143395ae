// The module's JSON of a tree, as objects.

/**
 * A node in the shape that `@vue/compiler-core` gives it, with helpers as their names.
 * @typedef {{ type: number, loc: import('./diagnostic.js').SourceLocation,
 *   [field: string]: any }} Node
 * @typedef {string[] & { has(helper: string | symbol): boolean, readonly size: number }} Helpers
 * @typedef {Node & {
 *   children: Node[], helpers: Helpers, components: string[], directives: string[],
 *   hoists: Node[], temps: number, codegenNode?: Node }} RootNode
 */

/** The official symbols whose descriptions are not their names. */
const HELPER_NAMES = new Map([['vOnModifiersGuard', 'withModifiers'], ['vOnKeysGuard', 'withKeys']])

/** @type {Map<symbol, string>} */
const registeredNames = new Map()

/**
 * The symbols of the official production build have no descriptions, but whoever has one has loaded
 * the package that names them.
 * @param {symbol} helper
 */
function registeredName(helper) {
  if (!registeredNames.has(helper)) {
    const node = globalThis.process?.getBuiltinModule?.('node:module')
    const names = Object.entries(node?.createRequire(process.execPath).cache ?? {})
      .filter(([path]) => path.includes('compiler-core'))
      .map(([, loaded]) => loaded?.exports.helperNameMap?.[helper])
    registeredNames.set(helper, names.find(Boolean) ?? '')
  }
  return registeredNames.get(helper) ?? ''
}

/** @param {string | symbol} helper */
export function helperName(helper) {
  if (typeof helper === 'string') return helper
  if (typeof helper !== 'symbol') throw new TypeError('vuewasm: a helper is a name or a symbol.')
  const name = helper.description || registeredName(helper)
  return HELPER_NAMES.get(name) ?? name
}

/**
 * The official `helpers` is a Set. `compileScript` asks it for `unref` and for nothing else, so
 * that is what a symbol with no name is taken for.
 */
const AS_SET = {
  has: {
    /** @type {(this: string[], helper: string | symbol) => boolean} */
    value(helper) {
      return this.includes(helperName(helper) || 'unref')
    },
  },
  size: {
    /** @this {string[]} */
    get() {
      return this.length
    },
  },
}

/** @type {(names: string[]) => Helpers} */
export const asHelpers = names => /** @type {Helpers} */ (Object.defineProperties(names, AS_SET))

/**
 * @param {[number, number, number, number, number, number, string?]} short
 * @param {string} template
 */
function expandLoc([from, fromLine, fromColumn, to, toLine, toColumn, source], template) {
  return {
    start: { column: fromColumn, line: fromLine, offset: from },
    end: { column: toColumn, line: toLine, offset: to },
    source: source ?? template.slice(from, to),
  }
}

/**
 * Uses no recursion: a chain of v-else-if nests as deep as it is long.
 * @param {string} json
 * @param {string} template
 * @returns {RootNode}
 */
export function readTree(json, template) {
  const root = JSON.parse(json)
  /** @type {Node[]} */
  const nodes = []
  /** @type {[holder: any, key: string][]} */
  const references = []
  for (const pending = [root]; pending.length; ) {
    const holder = pending.pop()
    if (holder.$id) {
      nodes[holder.$id] = holder
      delete holder.$id
    }
    // An invalid expression, which `transform` must not report again.
    if (holder.$reported) Object.defineProperty(holder, '$reported', { enumerable: false })
    for (const key in holder) {
      const value = holder[key]
      if (typeof value !== 'object' || !value) continue
      if (key === 'loc' || key === 'nameLoc') holder[key] = expandLoc(value, template)
      else if (value.$ref) references.push([holder, key])
      else pending.push(value)
    }
  }
  for (const [holder, key] of references) holder[key] = nodes[holder[key].$ref]
  asHelpers(root.helpers)
  return root
}
