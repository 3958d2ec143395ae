// Keeps one node for each URL, and does each piece of work once, however many loads ask for it.
import { createNode, findOrigin, makeContent } from './nodes.js'

/** @import { Edge, GraphNode, Origin } from './nodes.js' */
/** @import { Project } from './project.js' */

/** @type {Partial<GraphNode>} what a node that is made anew must not keep */
const NO_CONTENT = Object.fromEntries(
  ['kind', 'unit', 'translation', 'values', 'styles', 'standIns', 'warnings', 'error', 'listed']
    .map(name => [name, undefined]))

export class Store {
  /** @type {Map<string, GraphNode>} */
  nodes = new Map()
  /** @type {WeakMap<GraphNode | Edge, Promise<void>>} */
  work = new WeakMap()

  /** @param {Project} project */
  constructor(project) {
    this.project = project
  }

  /** @param {Origin} origin */
  nodeOf(origin) {
    const known = this.nodes.get(origin.url)
    if (!known && origin.kind === 'library') this.project.host.preload?.(origin.url)
    const node = known ?? createNode(origin)
    const isMadeUp = origin.kind === 'text' || origin.kind === 'value'
    if (isMadeUp && JSON.stringify(origin) !== JSON.stringify(node.origin)) this.work.delete(node)
    this.nodes.set(origin.url, Object.assign(node, { origin }))
    return node
  }

  /**
   * Work that an invalidation has overtaken is done again.
   * @template T
   * @param {GraphNode | Edge} subject
   * @param {() => Promise<T>} make
   * @param {(result: T) => void} keep
   * @returns {Promise<void>}
   */
  once(subject, make, keep) {
    /** @type {Promise<void>} */
    const mine = this.work.get(subject) ?? make().then(result =>
      (this.work.get(subject) === mine ? keep(result) : this.once(subject, make, keep)))
    this.work.set(subject, mine)
    return mine
  }

  /**
   * Gives a node its content. After a failure, its files are read again.
   * @param {GraphNode} node
   */
  make(node) {
    const { project } = this
    if (node.error) {
      for (const url of node.reads.keys()) project.forget(url)
      this.work.delete(node)
    }
    return this.once(node, () => makeContent(project, node.origin), (content) => {
      for (const edge of node.edges) edge.node?.importers.delete(node)
      Object.assign(node, NO_CONTENT, content).version++
      for (const warning of content.warnings ?? []) project.options.onWarn?.(warning)
    })
  }

  /**
   * Gives an edge its node. After a failure, the missing files are looked for again.
   * @param {GraphNode} importer
   * @param {Edge} edge
   */
  connect(importer, edge) {
    if (edge.error) {
      this.forgetMissing(importer)
      this.work.delete(edge)
    }
    const find = () => findOrigin(this.project, importer, edge).then(
      origin => ({ node: this.nodeOf(origin), error: undefined }),
      error => ({ node: undefined, error }),
    )
    return this.once(edge, find, (result) => {
      Object.assign(edge, result)
      if (this.nodes.get(importer.url) === importer) edge.node?.importers.add(importer)
    })
  }

  /** @param {GraphNode} node */
  forgetMissing({ reads }) {
    for (const [url, text] of reads) if (text === undefined) this.project.forget(url)
  }

  /** @param {string} url */
  invalidate(url) {
    this.project.forget(url)
    const isListed = this.project.list()?.includes(url)
    const affected = [...this.nodes.values()]
      .filter(node => node.reads.has(url) || (node.listed?.includes(url) ?? isListed) !== isListed)
    for (const node of affected) {
      this.work.delete(node)
      // Without this file, an import may mean another.
      const edges = [...node.importers].flatMap(({ edges }) => edges)
      for (const edge of edges) if (edge.node === node) this.work.delete(edge)
    }
    return affected
  }

  /**
   * Loads all that the edges of `start` lead to, side by side.
   * @param {GraphNode} start
   * @param {(edge: Edge) => boolean} follows
   * @returns {Promise<void>}
   */
  async gather(start, follows) {
    /** @type {Map<GraphNode, Edge[]>} */
    const visited = new Map()

    /** @type {(importer: GraphNode, edge: Edge) => Promise<void>} */
    const follow = async (importer, edge) => {
      if (edge.origin) edge.node = this.nodeOf(edge.origin)
      else await this.connect(importer, edge)
      const { node } = edge
      if (!node || visited.has(node)) return
      visited.set(node, [])
      await this.make(node)
      visited.set(node, node.edges)
      for (const next of node.edges.filter(follows)) pending.push(follow(node, next))
    }

    const pending = start.edges.map(edge => follow(start, edge))
    while (pending.length) await Promise.all(pending.splice(0))
    // Another load may have made a node anew in the meantime, with imports that are not yet here.
    const isWhole = [...visited].every(([node, edges]) => node.edges === edges || node.error)
    if (!isWhole) await this.gather(start, follows)
  }
}
