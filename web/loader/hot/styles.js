// Keeps the page's styles as a reload would give them, and touches only those that differ.
import { withImports } from '../static-imports.js'

/** @import { GraphNode } from '../../graph/nodes.js' */

/** @param {import('../runner.js').Runner} runner */
export function createCascade({ styles, nonce }) {
  /** @type {Map<GraphNode, string>} the text of each one's styles, in the order of the page */
  let applied = new Map()
  /** @param {GraphNode} node */
  const textOf = node => JSON.stringify(node.styles ?? [])
  const places = () => new Map([...applied.keys()].map((node, index) => [node, index]))

  return {
    /** @param {GraphNode} node has had its turn */
    note: node => void applied.set(node, textOf(node)),

    /** @param {GraphNode[]} entries */
    arrange(entries) {
      const placeOf = places()
      const started = entries.filter(node => placeOf.has(node))
        .sort((a, b) => Number(placeOf.get(a)) - Number(placeOf.get(b)))
      const wanted = new Set(withImports(started))
      for (const node of applied.keys()) if (!wanted.has(node)) styles.remove(node.url)
      let [limit, next] = [Infinity, '']
      for (const node of [...wanted].reverse()) {
        const place = placeOf.get(node) ?? Infinity
        if (place >= limit) {
          styles.remove(node.url)
          styles.set(node.url, node.styles ?? [], nonce, next)
        } else {
          limit = place
          if (applied.get(node) !== textOf(node)) styles.set(node.url, node.styles ?? [], nonce)
        }
        next = node.url
      }
      applied = new Map([...wanted].map(node => [node, textOf(node)]))
    },
  }
}
