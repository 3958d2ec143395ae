// Hot updates, in vuewasm.loader.hot.js: brings a running page up to date with its files.
import { isAsset } from '../../graph/kinds.js'
import { extensionOf } from '../../graph/urls.js'
import { createComponents } from './components.js'
import { createInstance, findBoundaries, hasChanged, reachedFrom } from './instances.js'
import { startPolling } from './polling.js'
import { createCascade } from './styles.js'

/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Module, Namespace } from '../modules/record.js' */
/** @import { Entry, Runner } from '../runner.js' */
/** @import { Instance, Plan } from './instances.js' */

/**
 * @typedef {object} Tools of the loader, which has the one copy of their state
 * @property {(node: GraphNode) => Promise<Module>} link
 * @property {(module: Module) => Promise<Namespace>} evaluate
 *
 * @typedef {object} State
 * @property {Runner} runner
 * @property {Tools} tools
 * @property {Map<string, Entry & { node?: GraphNode }>} entries One that has failed has no node.
 * @property {WeakMap<Module, Instance>} instances
 * @property {Map<GraphNode, number>} pinned the version that a worker has of each of its nodes
 * @property {ReturnType<typeof createComponents>} components
 * @property {ReturnType<typeof createCascade>} cascade
 *
 * @typedef {ReturnType<typeof startSession>} Session
 */

const SUBJECT = 'hot update'

/** @type {(state: State, node: GraphNode) => Instance | undefined} */
const instanceOf = ({ runner, instances }, node) =>
  instances.get(/** @type {Module} */ (runner.modules.get(node)))

/** @type {(state: State) => GraphNode[]} */
const entryNodes = ({ entries }) => [...entries.values()].flatMap(({ node }) => node ?? [])

/**
 * Loads the page's own entries anew, and then the imports that what they lead to has made.
 * @param {State} state
 * @returns {Promise<Set<GraphNode> | undefined>} nothing if an entry no longer is what it was
 */
async function reloadEntries({ entries, runner }) {
  /** @type {Set<GraphNode>} */
  const live = new Set()
  const waiting = new Set(entries.values())
  for (let due; (due = [...waiting].filter(({ importer: by }) => !by || live.has(by))).length;) {
    for (const entry of due) {
      waiting.delete(entry)
      // A mistake in an import that its importer has given up is nobody's concern.
      if (isAbandoned(entry)) continue
      const node = await entry.load().catch((error) => {
        if (entry.node) throw error
        runner.show(error, entry.subject)
      })
      if (node !== entry.node) return undefined
      if (node) reachedFrom([node], live)
    }
  }
  return live
}

/** @param {Entry} entry */
function isAbandoned({ importer, written }) {
  return written !== undefined && !importer?.edges.some(({ specifier }) => specifier === written)
}

/**
 * Runs the new versions of modules. If that fails, the old ones stay.
 * @type {(state: State, plan: Plan) => Promise<void>}
 */
async function replace(state, { stale, boundaries }) {
  const { runner: { modules }, tools } = state
  const before = new Map(modules)
  for (const node of stale.keys()) modules.delete(node)
  try {
    for (const { node } of boundaries) await tools.link(node)
    for (const instance of stale.values()) await instance.dispose()
    for (const { node } of boundaries) await tools.evaluate(/** @type {Module} */ (modules.get(node)))
  } catch (error) {
    for (const node of reachedFrom(boundaries.map(({ node }) => node))) modules.delete(node)
    before.forEach((module, node) => modules.set(node, module))
    throw error
  }
}

/**
 * Lets those that have accepted the new versions take them up.
 * @type {(state: State, plan: Plan) => Promise<void>}
 */
async function announce(state, { stale, boundaries }) {
  const { runner: { modules }, tools, entries, components } = state
  for (const [subject, { importer }] of entries) {
    // A script that has run again makes its own imports again.
    if (importer && stale.get(importer)?.hasNewScript) entries.delete(subject)
  }
  for (const { node, listeners } of boundaries) {
    const namespace = await tools.evaluate(/** @type {Module} */ (modules.get(node)))
    const earlier = stale.get(node)
    if (earlier?.isComponent) components.update(namespace.default, earlier.hasNewScript)
    for (const listener of listeners) listener(namespace)
  }
}

/**
 * Takes away the modules that nothing imports any more.
 * @param {State} state
 */
function prune(state) {
  const { runner: { modules }, entries } = state
  /** @type {Set<GraphNode>} */
  const live = new Set()
  for (let size = -1; size < live.size;) {
    size = live.size
    const imported = [...entries.values()].filter(({ importer }) => !importer || live.has(importer))
    reachedFrom(imported.flatMap(({ node }) => node ?? []), live)
  }
  for (const [subject, { importer }] of entries) {
    if (importer && !live.has(importer)) entries.delete(subject)
  }
  for (const node of [...modules.keys()].filter(each => !live.has(each))) {
    instanceOf(state, node)?.prune()
    modules.delete(node)
  }
}

/**
 * @param {State} state
 * @param {boolean} [isRetry] for modules that have called `invalidate`, and go to their importers
 * @returns {Promise<boolean>} false if only a reload can show the changes
 */
async function apply(state, isRetry) {
  const { runner, pinned, cascade, entries } = state
  const live = await reloadEntries(state)
  if (!live) return false
  for (const [node, version] of pinned) {
    if (node.origin.kind === 'file') await runner.graph.load(node.url)
    if (node.version !== version) return false
  }
  const running = [...live].flatMap(node => instanceOf(state, node) ?? [])
  const changed = running.filter(hasChanged)
  // What has thrown has left its importers half done.
  if (changed.length && running.some(({ node }) => runner.modules.get(node)?.failure)) return false
  const plan = findBoundaries(changed, running, [...entries.values()])
  if (!plan) return false
  const wasInvalid = new Set(changed.filter(({ isInvalidated }) => isInvalidated))
  cascade.arrange(entryNodes(state).filter(node => live.has(node)))
  await replace(state, plan)
  await announce(state, plan)
  prune(state)
  cascade.arrange(entryNodes(state))
  const givenUp = [...plan.stale.values()].filter(each => each.isInvalidated && !wasInvalid.has(each))
  for (const { node } of givenUp) instanceOf(state, node)?.api.invalidate()
  const hasMore = [...runner.modules.keys()].some(node => instanceOf(state, node)?.isInvalidated)
  return !hasMore || (!isRetry && apply(state, true))
}

/** @type {(runner: Runner, tools: Tools) => State} */
const createState = (runner, tools) => ({
  runner,
  tools,
  entries: new Map(),
  instances: new WeakMap(),
  pinned: new Map(),
  components: createComponents(),
  cascade: createCascade(runner),
})

/**
 * @param {Runner} runner
 * @param {Tools} tools
 */
export function startSession(runner, tools) {
  const state = createState(runner, tools)
  /** @type {Promise<unknown>} */
  let latest = Promise.resolve()
  let hasMistake = false
  const hasFailed = () => hasMistake || [...state.entries.values()].some(({ node }) => !node)

  /** @param {string[]} urls */
  async function applyChanges(urls) {
    const unread = urls.filter(url => !runner.graph.invalidate(url).length)
    // A picture is nobody's import in a style, and its address has gone with its content.
    if (unread.some(url => isAsset(extensionOf(url)))) return false
    try {
      const isApplied = await apply(state)
      hasMistake = false
      runner.hide(SUBJECT)
      return isApplied
    } catch (error) {
      hasMistake = true
      runner.show(error, SUBJECT)
      throw error
    }
  }

  /** @type {(urls: string[]) => Promise<boolean>} one after the other */
  function update(urls) {
    const outcome = latest.then(() => applyChanges(urls))
    latest = outcome.catch(() => {})
    return outcome
  }

  return {
    /** @param {Map<string, string | Blob | undefined>} files */
    changeFiles(files) {
      const { inMemory } = runner.host
      for (const [url, content] of files) {
        if (content === undefined) inMemory.delete(url)
        else inMemory.set(url, content)
      }
      return update([...files.keys()])
    },

    stop: startPolling(runner, hasFailed, urls =>
      update(urls).then(isApplied => isApplied || location.reload(), console.error)),

    /** @type {(entry: Entry, node?: GraphNode) => void} */
    enter: (entry, node) => void state.entries.set(entry.subject, { ...entry, node }),

    /** @param {GraphNode[]} nodes of a worker, which only a reload can replace */
    pin: nodes => nodes.forEach(node => state.pinned.has(node) || state.pinned.set(node, node.version)),

    /** @type {(node: GraphNode, module: Module) => void} */
    watch(node, module) {
      const { onTurn } = module
      const instance = createInstance(node, runner.graph)
      state.instances.set(module, instance)
      if (module.meta) Object.assign(module.meta, { hot: instance.api })
      module.onTurn = () => {
        onTurn?.()
        state.cascade.note(node)
      }
      if (!instance.isComponent) return
      module.onRun = () => state.components.add(module.bindings.get('default')?.())
    },
  }
}
