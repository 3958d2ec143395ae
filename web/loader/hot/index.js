// Hot updates, in vuewasm.loader.hot.js. A session sees each module that a loader makes, hears of
// changed files, and has the page updated.
import { isAsset } from '../../graph/kinds.js'
import { extensionOf } from '../../graph/urls.js'
import { Components } from './components.js'
import { Entries } from './entries.js'
import { Instance } from './instances.js'
import { startPolling } from './polling.js'
import { createCascade } from './styles.js'
import { update } from './update.js'

/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Module, Namespace } from '../modules/record.js' */
/** @import { Runner } from '../runner.js' */

/**
 * @typedef {object} Tools of the loader, which has the one copy of their state
 * @property {(node: GraphNode) => Promise<Module>} link
 * @property {(module: Module) => Promise<Namespace>} evaluate
 */

const SUBJECT = 'hot update'

export class Session {
  /** @type {WeakMap<Module, Instance>} */
  instances = new WeakMap()
  /** @type {Map<GraphNode, number>} the version that a worker has of each of its nodes */
  pinned = new Map()
  components = new Components()
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve()
  #hasMistake = false

  /**
   * @param {Runner} runner
   * @param {Tools} tools
   */
  constructor(runner, tools) {
    this.runner = runner
    this.tools = tools
    this.entries = new Entries(runner)
    this.cascade = createCascade(runner)
    this.stop = startPolling(runner, () => this.#hasMistake || this.entries.hasFailure, urls =>
      this.#enqueue(urls).then(isApplied => isApplied || location.reload(), console.error))
  }

  /** @type {(node: GraphNode, module: Module) => void} */
  watch(node, module) {
    const [instance, { onTurn }] = [new Instance(node), module]
    this.instances.set(module, instance)
    if (module.meta) Object.assign(module.meta, { hot: instance.createApi(this.runner.graph) })
    module.onTurn = () => {
      onTurn?.()
      this.cascade.note(node)
    }
    if (node.unit?.scriptHash) {
      module.onRun = () => this.components.add(module.bindings.get('default')?.())
    }
  }

  /** @param {GraphNode[]} nodes of a worker, which only a reload can replace */
  pin(nodes) {
    for (const node of nodes) if (!this.pinned.has(node)) this.pinned.set(node, node.version)
  }

  /** @param {Map<string, string | Blob | undefined>} files by URL */
  changeFiles(files) {
    const { inMemory } = this.runner.host
    for (const [url, content] of files) {
      if (content === undefined) inMemory.delete(url)
      else inMemory.set(url, content)
    }
    return this.#enqueue([...files.keys()])
  }

  /** @param {string[]} urls */
  #enqueue(urls) {
    const outcome = this.#latest.then(() => this.#apply(urls))
    this.#latest = outcome.catch(() => {})
    return outcome
  }

  /** @param {string[]} urls */
  async #apply(urls) {
    const { graph, show, hide } = this.runner
    const unread = urls.filter(url => !graph.invalidate(url).length)
    // Nothing knows who has the address of a picture.
    if (unread.some(url => isAsset(extensionOf(url)))) return false
    try {
      const isApplied = await update(this)
      this.#hasMistake = false
      hide(SUBJECT)
      return isApplied
    } catch (error) {
      this.#hasMistake = true
      await show(error, SUBJECT)
      throw error
    }
  }
}
