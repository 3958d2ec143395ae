// A module as ECMA-262 sees it. Nothing in this folder knows a page, so workers use it too. Nor
// does anything recurse along imports, whose chains may be longer than the stack is deep.
import { postOrder } from './order.js'

/**
 * @typedef {Record<string, any>} Namespace
 * @typedef {() => unknown} Getter One binding has one, wherever it is exported.
 * @typedef {(context: object) => Generator | AsyncGenerator} Body see src/module/linkable.h
 * @typedef {import('../../core/unit.js').Linkage} Linkage
 *
 * @typedef {object} Definition It has one of `body`, `values` and `importLibrary`.
 * @property {Body} [body]
 * @property {Linkage} [linkage]
 * @property {import('../../core/unit.js').ImportRecord[]} [imports] first those of its statements
 * @property {object} [meta]
 * @property {(specifier: string, attributes?: Record<string, string>) => Promise<Module>}
 *   [prepare] gives the linked module of an `import()`
 * @property {(error: Error, statement: number) => unknown} [blame] places an import's error
 * @property {Namespace} [values]
 * @property {() => Promise<Namespace>} [importLibrary] has the browser run it
 * @property {() => void} [onTurn] is called where it would run if nothing awaited
 * @property {(importing: Promise<Namespace>) => Promise<Namespace>} [onImport] sees an `import()`
 * @property {() => void} [onRun] is called when it has run
 *
 * @typedef {object} LinkState
 * @property {Linkage} linkage
 * @property {Module[]} dependencies one for each of `imports`
 * @property {Map<string, Getter>} bindings its own exports, and others once they are resolved
 * @property {Map<string, Linkage['forwards'][0]>} forwards by the exported name
 * @property {Set<string>} names of all that it exports without a star
 * @property {import('./exports.js').StarIndex} [starIndex]
 * @property {Namespace} view through which importers read it
 * @property {Namespace} [namespace]
 * @property {Generator | AsyncGenerator} [steps] the body, stopped after its declarations
 * @property {unknown} [declared] an async body takes a moment to stop there
 * @property {(views: Namespace[]) => void} [setViews] until they are final
 *
 * @typedef {object} RunState
 * @property {Module[]} waiting the importers that go on when it has finished
 * @property {number} pending how many modules it waits for
 * @property {number} [order] in which it started to wait, until it has finished
 * @property {Module} [root] of its cycle, once the whole cycle has had its turn
 * @property {{ error: unknown }} [failure]
 * @property {Promise<void>} [pause] while the walk that it belongs to has libraries to run
 * @property {{ promise: Promise<void>, settle: () => void }} [outcome] of a root that is imported
 *
 * @typedef {Definition & LinkState & RunState} Module
 */

/** @type {Linkage} */
const NO_EXPORTS = { locals: [], forwards: [], stars: [] }

/** @type {(module: Module, values: Namespace) => void} */
export function exportValues(module, values) {
  for (const name of Object.keys(values)) {
    module.names.add(name)
    module.bindings.set(name, () => values[name])
  }
}

/**
 * The caller fills in `dependencies`.
 * @type {(definition: Definition) => Module}
 */
export function createModule(definition) {
  const { linkage = NO_EXPORTS, values = {} } = definition
  /** @type {Module} */
  const module = {
    ...definition,
    linkage,
    dependencies: [],
    bindings: new Map(),
    forwards: new Map(linkage.forwards.map(forward => [forward[0], forward])),
    names: new Set([...linkage.locals, ...linkage.forwards].map(([name]) => name)),
    view: Object.setPrototypeOf({}, null),
    waiting: [],
    pending: 0,
  }
  exportValues(module, values)
  return module
}

/**
 * Until a library has run, nobody knows what it exports.
 * @param {Module} module
 */
export const isUnknown = module => Boolean(module.importLibrary && !module.namespace)

/**
 * All that a module leads to and that has not had its turn, each after its dependencies.
 * @param {Module} start
 */
export const stillToRun = start =>
  postOrder([start], ({ dependencies }) => dependencies, ({ root }) => root)
