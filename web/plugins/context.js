// What a transform gets as its second argument.
import * as C from '../generated/convention.js'
import { BINDINGS } from '../core/bindings.js'
import { helperName } from '../core/tree.js'
import { noLoc } from './twin.js'

/**
 * @import { CompilerOptions, ErrorHandler } from '../core/options.js'
 * @import { Node, RootNode } from '../core/tree.js'
 * @import { CompilerError } from '../core/diagnostic.js'
 *
 * @typedef {string | symbol} Helper a name, or a symbol that is described by one
 *
 * @typedef {object} TransformContext also has the options, with their defaults
 * @property {Node} root
 * @property {Node | null} parent
 * @property {Node | null} grandParent
 * @property {Node | null} currentNode
 * @property {number} childIndex
 * @property {Record<string, number | undefined>} identifiers
 * @property {Readonly<{ vFor: number, vSlot: number, vPre: number, vOnce: number }>} scopes
 * @property {any[]} hoists
 * @property {{ exp: any, path: string }[]} imports
 * @property {(node: any) => void} replaceNode
 * @property {(node?: any) => void} removeNode
 * @property {(helper: any) => any} helper takes a Helper, and gives it back
 * @property {(helper: any) => string} helperString
 * @property {(helper: any) => void} removeHelper
 * @property {(exp: any) => Node} hoist
 * @property {(exp: any, isVNode?: boolean, inVOnce?: boolean) => Node} cache
 * @property {(exp: any) => void} addIdentifiers
 * @property {(exp: any) => void} removeIdentifiers
 * @property {ErrorHandler} onError
 * @property {ErrorHandler} onWarn
 *
 * @typedef {TransformContext & { [option: string]: any }} Context
 *
 * @typedef {object} Transforms As methods, they may also be written for the official types.
 * @property {{ method(node: Node, context: Context): void | Exit | Exit[] }} ofNode
 * @property {{ method(directive: Node, element: Node, context: Context): Made }} ofDirective
 *
 * @typedef {() => void} Exit
 * @typedef {{ props: any[], needRuntime?: boolean | Helper }} Made
 * @typedef {Transforms['ofNode']['method']} NodeTransform
 * @typedef {Transforms['ofDirective']['method']} DirectiveTransform
 *
 * @typedef {object} Walk what a context needs from it
 * @property {any} contextOptions
 * @property {Record<string, number>} identifiers
 * @property {{ vFor: number, vSlot: number, inVOnce: boolean }} state
 * @property {(effect: number, name: string, change: number) => void} tell
 * @property {(node: any) => void} replaceNode
 * @property {(node?: any) => void} removeNode
 */

/** @param {CompilerError} error */
export function throwError(error) {
  throw error
}

/** @param {CompilerError} warning */
export const logWarning = warning => console.warn(`[Vue warn] ${warning.message}`)

const BINDING_TYPES = new Map([...BINDINGS].map(([type, binding]) => [binding, type]))

const returnNothing = () => {}

/** "src/tree-item.vue?query" gives "TreeItem". */
function componentName(filename = '') {
  if (!filename) return null
  const name = /([^/\\]+)\.\w+$/.exec(filename.split('?')[0].split(/[/\\]/).at(-1) ?? '')?.[1]
  return name?.replace(/-(\w)|^./g, (first, letter) => (letter ?? first).toUpperCase()) ?? null
}

/**
 * The module has the last word on some options: for a whole component, it works them out itself.
 * @typedef {{ flags: number, scopeId?: string, filename?: string, ssrCssVars?: string,
 *   bindings: [name: string, binding: number, prop: string][] }} Settled
 * @type {(options: CompilerOptions, settled: Settled) => object}
 */
export function contextOptions(options, { flags, scopeId, filename, ssrCssVars, bindings }) {
  /** @param {number} option one of the first 32 */
  const has = option => (flags & (1 << option)) !== 0
  return {
    filename: filename ?? '',
    selfName: componentName(filename),
    prefixIdentifiers: has(C.OPTION_PREFIX_IDENTIFIERS),
    hoistStatic: has(C.OPTION_HOIST_STATIC),
    hmr: options.hmr ?? false,
    cacheHandlers: has(C.OPTION_CACHE_HANDLERS),
    isCustomElement: options.isCustomElement ?? returnNothing,
    // Our expressions have no `ast`, so `processExpression` has to parse them again.
    expressionPlugins: has(C.OPTION_IS_TS) || has(C.OPTION_TYPESCRIPT_PLUGIN) ? ['typescript'] : [],
    scopeId: scopeId ?? null,
    slotted: !has(C.OPTION_NOT_SLOTTED),
    ssr: has(C.OPTION_SSR),
    inSSR: has(C.OPTION_SSR),
    ssrCssVars: ssrCssVars ?? '',
    bindingMetadata: options.bindingMetadata ?? bindingMetadata(bindings),
    inline: has(C.OPTION_INLINE),
    isTS: has(C.OPTION_IS_TS),
    onError: options.onError ?? throwError,
    onWarn: options.onWarn ?? logWarning,
  }
}

/** @param {Settled['bindings']} bindings */
function bindingMetadata(bindings) {
  /** @type {Record<string, any>} */
  const metadata = {}
  for (const [name, binding, prop] of bindings) {
    metadata[name] = BINDING_TYPES.get(binding)
    if (binding === C.BINDING_PROPS_ALIASED) (metadata.__propsAliases ??= {})[name] = prop
  }
  return metadata
}

/** A set of the names that transforms have added, which tells the module of each. */
class Assets extends Set {
  /** @param {(name: string) => void} onAdd */
  constructor(onAdd) {
    super()
    this.onAdd = onAdd
  }

  /** @param {string} name */
  add(name) {
    this.onAdd(`${name}`)
    return super.add(name)
  }
}

/**
 * The counts of names in scope, such that the module hears of any change.
 * @param {Walk} walk
 */
const watchedIdentifiers = ({ identifiers, tell }) => new Proxy(identifiers, {
  defineProperty(_, name, { value }) {
    tell(C.OP_IDENTIFIER, String(name), (value | 0) - (identifiers[String(name)] ?? 0))
    return Reflect.set(identifiers, name, value | 0)
  },
})

/** @type {(content: string, loc: any, constType: number) => any} */
const expression = (content, loc, constType) =>
  ({ type: C.NODE_EXPRESSION, loc, content, isStatic: false, constType })

/**
 * The methods are bound, since transforms take them off the context. Declaring them here, and not
 * with the options, keeps the object in the engine's fast form.
 */
class WalkContext {
  #walk
  /** @type {Record<string, any>} What few transforms use is made when it is asked for. */
  #made = {}
  /** @type {Node | null} */
  parent = null
  /** @type {Node | null} */
  grandParent = null
  childIndex = 0

  /**
   * @param {Walk} walk
   * @param {RootNode} root
   * @param {any[][]} lists
   */
  constructor(walk, root, [hoists, imports, cached]) {
    this.#walk = walk
    this.root = this.currentNode = root
    this.hoists = hoists
    this.imports = imports
    this.cached = cached
    this.identifiers = watchedIdentifiers(walk)
    this.replaceNode = walk.replaceNode
    this.removeNode = walk.removeNode
  }

  /** @param {any} helper */
  helper = (helper) => {
    this.#walk.tell(C.OP_HELPER, helperName(helper), 1)
    return helper
  }

  /** @param {Helper} helper */
  helperString = helper => `_${helperName(this.helper(helper))}`

  /** @param {Helper} helper */
  removeHelper = helper => this.#walk.tell(C.OP_HELPER, helperName(helper), -1)

  /** @param {any} exp */
  addIdentifiers = exp => this.#changeIdentifiers(exp, 1)

  /** @param {any} exp */
  removeIdentifiers = exp => this.#changeIdentifiers(exp, -1)

  /** @param {any} exp */
  hoist = (exp) => {
    const hoisted = typeof exp === 'string' ? expression(exp, noLoc(), 0) : exp
    return { ...expression(`_hoisted_${this.hoists.push(hoisted)}`, hoisted?.loc, 2), hoisted }
  }

  /** @param {any} value */
  cache = (value, needPauseTracking = false, inVOnce = false) => {
    const index = this.cached.length
    const flags = { needPauseTracking, inVOnce, needArraySpread: false }
    this.cached.push({ type: C.NODE_CACHE, index, value, ...flags, loc: noLoc() })
    return this.cached[index]
  }

  /** @type {(exp: any, change: number) => void} */
  #changeIdentifiers(exp, change) {
    const own = exp.type === C.NODE_EXPRESSION ? [exp.content] : []
    for (const name of typeof exp === 'string' ? [exp] : exp.identifiers ?? own) {
      this.identifiers[name] = (this.identifiers[name] ?? 0) + change
    }
  }

  get scopes() {
    const { vFor, vSlot } = this.#walk.state
    return Object.freeze({ vFor, vSlot, vPre: 0, vOnce: 0 })
  }

  get inVOnce() {
    return this.#walk.state.inVOnce
  }

  get components() {
    return (this.#made.components ??= new Assets(name => this.#walk.tell(C.OP_COMPONENT, name, 1)))
  }

  get directives() {
    return (this.#made.directives ??= new Assets(name => this.#walk.tell(C.OP_DIRECTIVE, name, 1)))
  }

  get constantCache() {
    return (this.#made.constantCache ??= new WeakMap())
  }
}

// With these, a transform would run the official steps in place of ours, or count on their state.
for (const name of ['nodeTransforms', 'directiveTransforms', 'helpers', 'temps']) {
  const refuse = () => {
    throw new TypeError(`vuewasm: context.${name} is not supported.`)
  }
  Object.defineProperty(WalkContext.prototype, name, { get: refuse, set: refuse })
}

/** @type {(walk: Walk, root: RootNode, lists: any[][]) => Context} */
export const createContext = (walk, root, lists) =>
  Object.assign(new WalkContext(walk, root, lists), walk.contextOptions)
