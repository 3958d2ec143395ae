// What a module's names lead to: ResolveExport and namespace objects of ECMA-262.
import { exportValues, isUnknown } from './record.js'

/** @import { Getter, Module, Namespace } from './record.js' */

/**
 * @typedef {{ providers: Map<string, Module[]>, unknown: Module[] }} StarIndex
 *   Who has each name among all that `export *` leads to, and who there cannot yet tell.
 * @typedef {{ getters: Getter[], isFinal: boolean }} Resolution
 *   A name is good if it has one getter. A library that has yet to run may add another.
 */

/** The name under which a library that was CommonJS has its object of exports, as in Node. */
const COMMON_JS = 'module.exports'

/** @type {WeakSet<Getter>} */
const ofLibraries = new WeakSet()

/** @type {(start: Module, passes: (module: Module) => boolean) => Module[]} */
function behindStars(start, passes) {
  const reached = new Set([start])
  for (const module of reached) {
    if (passes(module)) module.linkage.stars.forEach(star => reached.add(module.dependencies[star]))
  }
  return [...reached]
}

/** @param {Module} module */
function starIndexOf(module) {
  if (module.starIndex?.unknown.every(isUnknown)) return module.starIndex
  const reached = behindStars(module, () => true)
  /** @type {StarIndex['providers']} */
  const providers = new Map()
  for (const each of reached) {
    for (const name of each.names) providers.get(name)?.push(each) ?? providers.set(name, [each])
  }
  providers.delete('default')
  return (module.starIndex = { providers, unknown: reached.filter(isUnknown) })
}

/** @type {(module: Module, name: string) => Module[]} */
function providersOf(module, name) {
  const all = starIndexOf(module).providers.get(name) ?? []
  // A module's own name hides that of its stars.
  return all.length < 2
    ? all
    : behindStars(module, each => !each.names.has(name)).filter(each => each.names.has(name))
}

/** @type {WeakMap<Module, Getter>} */
const namespaceGetters = new WeakMap()

/** @type {(module: Module, name: string) => Getter | undefined} */
function ownGetter(module, name) {
  const { bindings, forwards, dependencies, view, names } = module
  const [, statement, imported] = forwards.get(name) ?? []
  if (statement === undefined || imported !== undefined) {
    const isCommonJs = module.importLibrary && names.has(COMMON_JS)
    return bindings.get(name) ?? (isCommonJs ? () => view[name] : undefined)
  }
  const target = dependencies[statement]
  if (!namespaceGetters.has(target)) namespaceGetters.set(target, () => namespaceOf(target))
  return namespaceGetters.get(target)
}

/**
 * Libraries show only values, so one object counts as one binding.
 * @param {Getter[]} getters
 */
const areOneValue = getters =>
  getters.every(get => ofLibraries.has(get) && Object(get()) === getters[0]())

/** @type {(start: Module, wanted: string) => Resolution} */
export function resolveExport(start, wanted) {
  const known = start.bindings.get(wanted)
  if (known) return { getters: [known], isFinal: true }
  const [found, asked] = [new Set(), new Map()]
  const questions = [{ module: start, name: wanted }]
  let isFinal = true
  for (const { module, name } of questions) {
    if (asked.get(module)?.has(name)) continue
    asked.set(module, (asked.get(module) ?? new Set()).add(name))
    const [get, forward] = [ownGetter(module, name), module.forwards.get(name)]
    if (get) {
      found.add(get)
    } else if (forward) {
      questions.push({ module: module.dependencies[forward[1]], name: `${forward[2]}` })
    } else if (isUnknown(module)) {
      isFinal = false
    } else if (name !== 'default') {
      isFinal &&= !starIndexOf(module).unknown.length
      for (const provider of providersOf(module, name)) questions.push({ module: provider, name })
    }
  }
  const getters = [...found].slice(0, found.size > 1 && areOneValue([...found]) ? 1 : 2)
  if (isFinal && getters.length === 1) start.bindings.set(wanted, getters[0])
  return { getters, isFinal }
}

/**
 * Gives nothing for a name that is missing or ambiguous.
 * @type {(module: Module, name: string, resolution?: Resolution) => Getter | undefined}
 */
export function getterOf(module, name, { getters, isFinal } = resolveExport(module, name)) {
  if (isFinal || getters.length > 1) return getters.length === 1 ? getters[0] : undefined
  return () => {
    const [get] = resolveExport(module, name).getters
    if (get) return get()
    throw new ReferenceError(`Cannot access "${name}" before its library has run.`)
  }
}

/**
 * Its properties look like data, which changes and cannot be written. No ordinary object can.
 * @param {Map<string, Getter>} getters in the order of the names
 */
function createNamespace(getters) {
  const shape = Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } })
  const attributes = { writable: true, enumerable: true }
  for (const name of getters.keys()) Object.defineProperty(shape, name, attributes)
  /** @type {(key: any) => unknown} */
  const read = key => (typeof key === 'symbol' ? shape[key] : getters.get(key)?.())
  /** @type {(key: any) => PropertyDescriptor | undefined} */
  const describe = key => (getters.has(key)
    ? { ...attributes, value: read(key) }
    : Reflect.getOwnPropertyDescriptor(shape, key))

  return new Proxy(Object.preventExtensions(shape), {
    get: (_, key) => read(key),
    set: () => false,
    ownKeys: () => [...getters.keys(), Symbol.toStringTag],
    getOwnPropertyDescriptor: (_, key) => describe(key),
    defineProperty(_, key, wanted) {
      const current = describe(key)
      const changes = (/** @type {'value' | 'writable'} */ field) =>
        field in wanted && !Object.is(wanted[field], current?.[field])
      return !changes('value') && !changes('writable') && Reflect.defineProperty(shape, key, wanted)
    },
  })
}

/** @type {(module: Module) => Namespace} */
export function namespaceOf(module) {
  if (module.namespace) return module.namespace
  if (isUnknown(module)) throw new ReferenceError('Cannot access a library before it has run.')
  const getters = new Map()
  for (const name of [...module.names, ...starIndexOf(module).providers.keys()].sort()) {
    const get = getterOf(module, name)
    if (get) getters.set(name, get)
  }
  return (module.namespace = createNamespace(getters))
}

/**
 * Gives a library what the browser has made of it.
 * @type {(module: Module, native: Namespace) => void}
 */
export function adopt(module, native) {
  const exports = Object(native[COMMON_JS])
  const namespace = COMMON_JS in native
    ? Object.create(exports, Object.getOwnPropertyDescriptors({ ...exports, ...native }))
    : native
  module.namespace = module.view = namespace
  exportValues(module, namespace)
  for (const get of module.bindings.values()) ofLibraries.add(get)
}
