// What a graph's nodes need before they can run.
import { postOrder } from './modules/order.js'

/** @import { Edge, GraphNode } from '../graph/nodes.js' */

/** @param {Edge} edge */
export const isStatic = edge => !edge.isDynamic

/**
 * Of a node that is loaded, one for each statement.
 * @param {GraphNode} node
 */
export const importsOf = node => node.edges.filter(isStatic).flatMap(edge => edge.node ?? [])

/**
 * The nodes and all that they import, each after its imports.
 * @type {(starts: GraphNode[], isLeftOut?: (node: GraphNode) => unknown) => GraphNode[]}
 */
export const withImports = (starts, isLeftOut) => postOrder(starts, importsOf, isLeftOut)
