// Finds imports of a name that the imported file does not export.

import { placeIn } from '../../web/core/diagnostic.js'

/** @import { Diagnostic } from '../../web/core/diagnostic.js' */
/** @import { GraphNode } from '../../web/graph/nodes.js' */

/**
 * A library, and a file that does not compile, may export anything.
 * @param {GraphNode | undefined} start
 * @param {string} name
 */
function mayExport(start, name) {
  const reached = new Set([start])
  for (const node of reached) {
    if (node?.values) {
      if (Object.hasOwn(node.values, name)) return true
      continue
    }
    if (!node?.unit?.linkage) return true
    const { locals, forwards, stars } = node.unit.linkage
    if ([...locals, ...forwards].some(([exported]) => exported === name)) return true
    if (name !== 'default') for (const star of stars) reached.add(node.edges[star].node)
  }
  return false
}

/** @param {string} name */
const describeExport = name => name === 'default' ? 'default export' : `export "${name}"`

/**
 * @param {GraphNode} node
 * @returns {Diagnostic[]}
 */
export function missingExports({ unit, edges, source }) {
  return edges.flatMap(({ node, specifier, span }, index) => {
    const missing = unit?.imports[index].names?.filter(name => !mayExport(node, name)) ?? []
    return missing.map(name => ({
      reason: `"${specifier}" has no ${describeExport(name)}.`,
      ...placeIn(source, span),
    }))
  })
}
