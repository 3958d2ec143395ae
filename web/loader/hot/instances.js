// One run of one module: what it was made of, what it accepts, and how far its change must spread.
import { hasHotRuntime } from './components.js'

/** @import { Graph } from '../../graph/graph.js' */
/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Namespace } from '../modules/record.js' */

/**
 * @typedef {(namespace: Namespace) => void} Listener
 * @typedef {ReturnType<typeof createInstance>} Instance
 *
 * @typedef {object} Plan
 * @property {Map<GraphNode, Instance>} stale all that must run again
 * @property {{ node: GraphNode, listeners: Listener[] }[]} boundaries those of them whose new
 *   version somebody has accepted
 */

/** @param {GraphNode} node */
const importsOf = node => new Map(node.edges.filter(edge => !edge.isDynamic)
  .map(edge => [edge.specifier, /** @type {GraphNode} */ (edge.node)]))

/**
 * All that nodes import statically, each after its imports. Adds to `reached`, and skips what it has.
 * @type {(starts: GraphNode[], reached?: Set<GraphNode>) => Set<GraphNode>}
 */
export function reachedFrom(starts, reached = new Set()) {
  const entered = new Set()
  /** @type {{ node?: GraphNode, rest: Iterator<GraphNode> }[]} */
  const path = [{ rest: starts.values() }]
  for (let step; (step = path.at(-1));) {
    const { done, value: node } = step.rest.next()
    if (done) {
      if (step.node) reached.add(step.node)
      path.pop()
    } else if (node && !reached.has(node) && !entered.has(node)) {
      entered.add(node)
      path.push({ node, rest: importsOf(node).values() })
    }
  }
  return reached
}

/** @param {GraphNode} node all of it that running shows, but for the styles that it applies */
const contentOf = ({ kind, unit, values, styles }) =>
  unit?.code ?? JSON.stringify(kind === 'sheet' ? styles : kind !== 'worker' && values)

/** @type {WeakMap<GraphNode, object>} */
const dataOf = new WeakMap()

/** @type {(graph: Graph, node: GraphNode, specifier: string) => GraphNode | undefined} */
const nodeOf = (graph, node, specifier) =>
  importsOf(node).get(specifier) ?? graph.nodes.get(`${graph.locate(specifier, node.url)}`)

/**
 * @param {GraphNode} node
 * @param {Graph} graph
 */
export function createInstance(node, graph) {
  const data = dataOf.get(node) ?? {}
  dataOf.set(node, data)
  /** @type {Record<'dispose' | 'prune', ((data: object) => unknown)[]>} */
  const cleanUps = { dispose: [], prune: [] }
  /** @type {{ nodes: (GraphNode | undefined)[], take: (namespaces: any[]) => void }[]} */
  const acceptances = []
  const ignore = () => {}

  const instance = {
    node,
    content: contentOf(node),
    scriptHash: node.unit?.scriptHash,
    imports: importsOf(node),
    isComponent: Boolean(node.unit?.scriptHash) && hasHotRuntime(),
    hasNewScript: false,
    isDisposed: false,
    isInvalidated: false,
    acceptances,

    async dispose() {
      instance.isDisposed = true
      for (const cleanUp of cleanUps.dispose.splice(0)) await cleanUp(data)
    },

    prune: () => [...cleanUps.dispose, ...cleanUps.prune].forEach(cleanUp => cleanUp(data)),

    /** `import.meta.hot`, as Vite has it. There is no server to hear from. */
    api: {
      data,
      /** @type {(what?: string | string[] | Listener, listener?: (given: any) => void) => void} */
      accept(what = ignore, listener = ignore) {
        const nodes = typeof what === 'function'
          ? [node]
          : [what].flat().map(specifier => nodeOf(graph, node, specifier))
        const single = typeof what === 'function' ? what : listener
        acceptances.push({ nodes, take: Array.isArray(what) ? listener : ([first]) => single(first) })
      },
      dispose: cleanUps.dispose.push.bind(cleanUps.dispose),
      prune: cleanUps.prune.push.bind(cleanUps.prune),
      invalidate: () => void (instance.isInvalidated = true),
      on: ignore,
      off: ignore,
      send: ignore,
    },
  }
  return instance
}

/** @param {Instance} instance whether an import of its now means another file */
const isRedirected = ({ node, imports }) =>
  [...importsOf(node)].some(([specifier, now]) => (imports.get(specifier) ?? now) !== now)

/** @param {Instance} instance */
export const hasChanged = instance => instance.isDisposed || instance.isInvalidated ||
  instance.content !== contentOf(instance.node) || isRedirected(instance)

/** @type {(instance: Instance, node: GraphNode) => Listener[]} */
const listenersFor = ({ acceptances }, node) => acceptances
  .filter(({ nodes }) => nodes.includes(node))
  .map(({ nodes, take }) => namespace => take(nodes.map(each => (each === node ? namespace : undefined))))

/**
 * Vue replaces a component itself. Its file's other exports, importers have to get anew.
 * @type {(instance: Instance, isImportedByName: boolean) => boolean}
 */
function acceptsItself(instance, isImportedByName) {
  if (instance.isInvalidated) return false
  if (listenersFor(instance, instance.node).length) return true
  return instance.isComponent && !(instance.hasNewScript && isImportedByName)
}

/** @type {(importer: GraphNode, node: GraphNode) => boolean} */
const takesMoreThanDefault = ({ edges, unit }, node) => edges.some((edge, index) =>
  edge.node === node && !edge.isDynamic && `${unit?.imports[index].names}` !== 'default')

/**
 * Follows importers up to those that accept a change. Gives nothing if one reaches the page.
 * @param {Instance[]} changed
 * @param {Instance[]} running each after its imports
 * @param {{ node?: GraphNode, importer?: GraphNode }[]} entries
 * @returns {Plan | undefined}
 */
export function findBoundaries(changed, running, entries) {
  const byNode = new Map(running.map(instance => [instance.node, instance]))
  /** @type {Map<GraphNode, Listener[]>} */
  const accepted = new Map()
  for (const instance of changed) {
    instance.hasNewScript = !instance.isComponent || isRedirected(instance) ||
      instance.scriptHash !== instance.node.unit?.scriptHash
  }
  const [stale, queue] = [new Map(), [...changed]]
  for (const instance of queue) {
    const { node } = instance
    stale.set(node, instance)
    const statics = running.filter(({ imports }) => [...imports.values()].includes(node))
    const isNamed = instance.node.unit?.linkage?.locals.length > 1 &&
      statics.some(importer => takesMoreThanDefault(importer.node, node))
    if (instance.isComponent) accepted.set(node, [])
    if (acceptsItself(instance, isNamed)) {
      accepted.set(node, listenersFor(instance, node))
      continue
    }
    const dynamics = entries.filter(entry => entry.node === node).map(({ importer }) => importer)
    if (dynamics.includes(undefined)) return undefined
    const importers = new Set([...statics, ...dynamics.flatMap(each => byNode.get(each ?? node) ?? [])])
    const listeners = []
    for (const importer of importers) {
      const own = importer === instance ? [] : listenersFor(importer, node)
      listeners.push(...own)
      if (own.length || (queue.includes(importer) && importer.hasNewScript)) continue
      importer.hasNewScript = true
      queue.push(importer)
    }
    if (listeners.length) accepted.set(node, listeners)
  }
  const boundaries = running.filter(({ node }) => accepted.has(node))
    .map(({ node }) => ({ node, listeners: accepted.get(node) ?? [] }))
  return { stale, boundaries }
}
