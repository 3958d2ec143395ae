// The imports that the page has made outside the static graph. What they lead to is what it runs.
import { withImports } from '../static-imports.js'

/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Entry, Runner } from '../runner.js' */

/** @typedef {Entry & { node?: GraphNode }} Made One that has failed has no node. */

/** @param {Entry} entry whether its importer no longer has it */
const isAbandoned = ({ importer, written }) =>
  written !== undefined && !importer?.edges.some(({ specifier }) => specifier === written)

export class Entries {
  /** @type {Map<string, Made>} by subject */
  #all = new Map()
  #runner

  /** @param {Runner} runner */
  constructor(runner) {
    this.#runner = runner
  }

  /** @type {(entry: Entry, node?: GraphNode) => void} */
  add(entry, node) {
    this.#all.set(entry.subject, { ...entry, node })
  }

  /** @param {(entry: Made) => unknown} isUnwanted */
  drop(isUnwanted) {
    for (const { subject } of [...this.#all.values()].filter(isUnwanted)) {
      this.#all.delete(subject)
      this.#runner.hide(subject)
    }
  }

  get hasFailure() {
    return [...this.#all.values()].some(({ node }) => !node)
  }

  /** The page's own entries, those of what they lead to, and so on; and all their nodes. */
  inUse() {
    const waiting = new Set([...this.#all.values()].filter(entry => !isAbandoned(entry)))
    const [entries, nodes] = [/** @type {Made[]} */ ([]), /** @type {Set<GraphNode>} */ (new Set())]
    const isDue = (/** @type {Made} */ { importer }) => !importer || nodes.has(importer)
    for (let due; (due = [...waiting].filter(isDue)).length;) {
      entries.push(...due)
      for (const entry of due) waiting.delete(entry)
      const starts = due.flatMap(({ node }) => node ?? [])
      for (const node of withImports(starts, each => nodes.has(each))) nodes.add(node)
    }
    return { entries, nodes }
  }

  /**
   * Loads each anew, once it is certain that it is still in use. Rejects for a mistake in one.
   * @returns {Promise<boolean>} false if one is no longer what it was, or no longer fails
   */
  async reload() {
    const done = new Set()
    for (let entry; (entry = this.inUse().entries.find(each => !done.has(each)));) {
      const { load, node, subject } = entry
      const now = await load().catch((error) => {
        if (node) throw error
        this.#runner.show(error, subject)
      })
      if (now !== node) return false
      done.add(entry)
    }
    return true
  }
}
