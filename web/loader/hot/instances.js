// One run of one module: what it was made of, and what it has said through `import.meta.hot`.
import { isStatic } from '../static-imports.js'
import { hasHotRuntime } from './components.js'

/** @import { Graph } from '../../graph/graph.js' */
/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Namespace } from '../modules/record.js' */

/**
 * @typedef {(namespace: Namespace) => void} Listener
 * @typedef {(data: object) => unknown} CleanUp
 */

/** @param {GraphNode} node */
const importsOf = node =>
  new Map(node.edges.filter(isStatic).map(edge => [edge.specifier, edge.node]))

/** @param {GraphNode} node all of it that running shows, but for the styles that it applies */
const contentOf = ({ kind, unit, values, styles }) =>
  unit?.code ?? JSON.stringify(kind === 'sheet' ? styles : kind !== 'worker' && values)

/** @type {WeakMap<GraphNode, object>} */
const dataOf = new WeakMap()

const ignore = () => {}

export class Instance {
  /** @type {{ nodes: (GraphNode | undefined)[], take: (namespaces: any[]) => void }[]} */
  #acceptances = []
  /** @type {Record<'dispose' | 'prune', CleanUp[]>} */
  #cleanUps = { dispose: [], prune: [] }
  #isDisposed = false
  isInvalidated = false

  /** @param {GraphNode} node */
  constructor(node) {
    this.node = node
    this.content = contentOf(node)
    this.scriptHash = node.unit?.scriptHash
    this.imports = importsOf(node)
    this.isComponent = Boolean(this.scriptHash) && hasHotRuntime()
    this.data = dataOf.get(node) ?? {}
    dataOf.set(node, this.data)
  }

  /**
   * `import.meta.hot`, as Vite has it. There is no server to hear from.
   * @param {Graph} graph
   */
  createApi(graph) {
    /** @param {string} specifier */
    const nodeOf = specifier =>
      this.imports.get(specifier) ?? graph.nodes.get(`${graph.locate(specifier, this.node.url)}`)
    return {
      data: this.data,
      /** @type {(what?: string | string[] | Listener, listener?: (given: any) => void) => void} */
      accept: (what = ignore, listener = ignore) => {
        const isOwn = typeof what === 'function'
        this.#acceptances.push({
          nodes: isOwn ? [this.node] : [what].flat().map(nodeOf),
          take: Array.isArray(what) ? listener : ([only]) => (isOwn ? what : listener)(only),
        })
      },
      dispose: (/** @type {CleanUp} */ cleanUp) => void this.#cleanUps.dispose.push(cleanUp),
      prune: (/** @type {CleanUp} */ cleanUp) => void this.#cleanUps.prune.push(cleanUp),
      invalidate: () => void (this.isInvalidated = true),
      on: ignore,
      off: ignore,
      send: ignore,
    }
  }

  /** Whether one of its imports now means another file. */
  get #isRedirected() {
    return [...importsOf(this.node)].some(([name, now]) => (this.imports.get(name) ?? now) !== now)
  }

  /** Of a component, whether more than its template has changed. */
  get hasNewScript() {
    const { unit } = this.node
    return !this.isComponent || this.scriptHash !== unit?.scriptHash || this.#isRedirected ||
      this.#isDisposed
  }

  get hasChanged() {
    return this.#isDisposed || this.isInvalidated || this.#isRedirected ||
      this.content !== contentOf(this.node)
  }

  /** @type {(node: GraphNode) => Listener[]} */
  listenersFor(node) {
    return this.#acceptances.filter(({ nodes }) => nodes.includes(node)).map(({ nodes, take }) =>
      namespace => take(nodes.map(each => (each === node ? namespace : undefined))))
  }

  async dispose() {
    this.#isDisposed = true
    for (const cleanUp of this.#cleanUps.dispose.splice(0)) await cleanUp(this.data)
  }

  prune() {
    for (const cleanUp of [...this.#cleanUps.dispose, ...this.#cleanUps.prune]) cleanUp(this.data)
  }
}
