// Links and runs modules as a browser does its own. src/module/linkable.h has the form of their code.
import { errorOfImport } from './errors.js'

/** @import { SourceFile } from './errors.js' */

/**
 * @typedef {Record<string, any>} Namespace
 * @typedef {() => unknown} Getter It is the same function wherever one variable is exported.
 * @typedef {(context: object, ...namespaces: Namespace[]) => Generator | AsyncGenerator} Body
 *
 * @typedef {object} Definition
 * @property {SourceFile} source
 * @property {[specifier: string, ...names: string[]][]} imports
 * @property {[specifier: string, imported?: string, exported?: string][]} forwards
 * @property {Body} [body]
 * @property {Namespace} [values] the exports of a module that has no body
 * @property {() => void} [afterwards] is called when the body has run
 * @property {boolean} [isTyped]
 *
 * @typedef {object} State
 * @property {object} [context] its `import` and `meta`
 * @property {Map<string, Module>} dependencies by specifier
 * @property {Namespace} namespace
 * @property {Map<string, Getter>} getters of its own exports
 * @property {Generator | AsyncGenerator} [steps] the body, stopped after its declarations
 * @property {Promise<unknown> | unknown} [declared] an async body takes a moment to stop there
 * @property {boolean} [isLinked]
 * @property {boolean} [isStarted]
 * @property {Promise<void>} [running] while it, or a module that it imports, awaits
 * @property {{ error: unknown }} [failure]
 *
 * @typedef {Definition & State} Module
 */

const NAMESPACE_TAG = { [Symbol.toStringTag]: { value: 'Module' } }

/** @type {(definition: Definition) => Module} */
export function createModule(definition) {
  const { values = {} } = definition
  const isNative = Reflect.get(values, Symbol.toStringTag) === 'Module'
  return {
    ...definition,
    dependencies: new Map(),
    namespace: isNative ? values : Object.create(null, NAMESPACE_TAG),
    getters: new Map(Object.keys(values).map(name => [name, () => values[name]])),
    isLinked: isNative,
  }
}

/** @type {(module: Module, specifier: string) => Module} */
const dependencyOf = (module, specifier) =>
  /** @type {Module} */ (module.dependencies.get(specifier))

/** @param {Module} module */
const starsOf = module => module.forwards
  .filter(([, imported]) => imported === undefined)
  .map(([specifier]) => dependencyOf(module, specifier))

/**
 * Gives nothing if there is no such export, or if two `export *` disagree about it.
 * @type {(module: Module, name: string, asked?: Map<Module, string[]>) => Getter | undefined}
 */
function findExport(module, name, asked = new Map()) {
  const own = module.getters.get(name)
  const earlier = asked.get(module) ?? []
  if (own || earlier.includes(name)) return own
  asked.set(module, [...earlier, name])
  const forward = module.forwards.find(([, , exported]) => exported === name)
  if (forward) return findExport(dependencyOf(module, forward[0]), `${forward[1]}`, asked)
  if (name === 'default') return undefined
  const found = new Set(starsOf(module).map(star => findExport(star, name, asked)).filter(Boolean))
  return found.size === 1 ? [...found][0] : undefined
}

/** @type {(module: Module, seen?: Set<Module>) => string[]} */
function exportedNames(module, seen = new Set()) {
  if (seen.has(module)) return []
  seen.add(module)
  return [
    ...module.getters.keys(),
    ...module.forwards.flatMap(([, , exported]) => exported ?? []),
    ...starsOf(module).flatMap(star => exportedNames(star, seen)),
  ]
}

/** @param {Module} module */
function declare(module) {
  const context = {
    ...module.context,
    /** @param {[string, Getter][]} getters */
    export: getters => (module.getters = new Map(getters)),
    /** @param {Function} anonymous */
    nameDefault: anonymous => Object.defineProperty(anonymous, 'name', { value: 'default' }),
  }
  const namespaces = module.imports.map(([specifier]) => dependencyOf(module, specifier).namespace)
  module.steps = module.body?.call(undefined, context, ...namespaces)
  module.declared = module.steps?.next()
}

/** @param {Module} module */
function checkImports(module) {
  for (const [specifier, ...names] of module.imports) {
    const dependency = dependencyOf(module, specifier)
    const lacking = names.find(name => !findExport(dependency, name))
    if (lacking === undefined) continue
    const error = new SyntaxError(`"${specifier}" has no export named "${lacking}".`)
    throw errorOfImport(error, module.source, specifier)
  }
}

/** @param {Module} module */
function fillNamespace(module) {
  for (const name of [...new Set(exportedNames(module))].sort()) {
    const get = findExport(module, name)
    if (get) Object.defineProperty(module.namespace, name, { get, enumerable: true })
  }
  Object.preventExtensions(module.namespace)
  module.isLinked = true
}

/**
 * Runs a module once, after those that it imports. One that awaits holds up only its importers.
 * @type {(module: Module) => Promise<void> | undefined}
 */
function evaluate(module) {
  if (module.failure) throw module.failure.error
  if (module.isStarted) return module.running
  module.isStarted = true

  /** @param {unknown} error */
  function fail(error) {
    module.failure = { error }
    throw error
  }
  function run() {
    const step = module.steps?.next()
    return step instanceof Promise ? step.then(module.afterwards) : module.afterwards?.()
  }
  try {
    const waits = module.imports
      .flatMap(([specifier]) => evaluate(dependencyOf(module, specifier)) ?? [])
    const end = waits.length ? Promise.all(waits).then(run) : run()
    module.running = end?.then(() => (module.running = undefined), fail)
  } catch (error) {
    fail(error)
  }
  return module.running
}

/**
 * @param {Set<Module>} graph every module that is not yet linked, among all that one imports
 */
export async function link(graph) {
  const modules = [...graph].filter(({ isLinked }) => !isLinked)
  modules.forEach(declare)
  modules.forEach(checkImports)
  modules.forEach(fillNamespace)
  await Promise.all([...graph].map(({ declared }) => declared))
}

/** @param {Module} module a linked one */
export async function run(module) {
  await evaluate(module)
  return module.namespace
}
