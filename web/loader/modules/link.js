// Declares modules' variables, and ties their imports to those of others.
import { evaluate } from './evaluate.js'
import { namespaceOf } from './exports.js'
import { bindImports } from './imports.js'
import { stillToRun } from './record.js'

/** @import { Getter, Module, Namespace } from './record.js' */

/**
 * The second argument of `import()`.
 * @param {any} options
 */
function attributesOf(options = {}) {
  const { with: attributes = {} } = options
  const areObjects = Object(options) === options && Object(attributes) === attributes
  if (areObjects && Object.values(attributes).every(value => typeof value === 'string')) {
    return attributes
  }
  throw new TypeError('The options of import() must be { with: { name: "value" } }.')
}

/** @type {(module: Module, specifier: unknown, options: unknown) => Promise<Namespace>} */
async function importFrom(module, specifier, options) {
  const imported = await module.prepare?.(`${specifier}`, attributesOf(options))
  await module.pause
  return evaluate(/** @type {Module} */ (imported))
}

/**
 * What a body's first parameter is.
 * @param {Module} module
 */
const contextOf = module => ({
  meta: module.meta,
  /** @type {(specifier: unknown, options?: unknown) => Promise<Namespace>} */
  import(specifier, options) {
    const importing = importFrom(module, specifier, options)
    return module.onImport?.(importing) ?? importing
  },
  get pause() {
    return module.pause
  },
  /** @param {unknown} awaited */
  resume: awaited => awaited,
  /** @param {number} statement */
  namespace: statement => ({
    get value() {
      return namespaceOf(module.dependencies[statement])
    },
  }),
  /** @param {Function} anonymous */
  nameDefault: anonymous => Object.defineProperty(anonymous, 'name', { value: 'default' }),
  /** @type {(getters: Getter[], setViews: Module['setViews']) => void} */
  declare(getters, setViews) {
    for (const [name, index] of module.linkage.locals) module.bindings.set(name, getters[index])
    module.setViews = setViews
  },
})

/**
 * Throws at once, and then none of the modules that are new may be kept.
 * @param {Module} start
 * @returns {Promise<unknown>} `start` may be evaluated when this is fulfilled
 */
export function link(start) {
  const modules = stillToRun(start)
  const fresh = modules.filter(({ body, steps }) => body && !steps)
  for (const module of fresh) {
    module.steps = module.body?.call(undefined, contextOf(module))
    module.declared = module.steps?.next()
  }
  fresh.forEach(bindImports)
  return Promise.all(modules.map(({ declared }) => declared))
}
