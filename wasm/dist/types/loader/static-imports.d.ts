export function isStatic(edge: Edge): boolean;
export function importsOf(node: GraphNode): GraphNode[];
/**
 * The nodes and all that they import, each after its imports.
 * @type {(starts: GraphNode[], isLeftOut?: (node: GraphNode) => unknown) => GraphNode[]}
 */
export const withImports: (starts: GraphNode[], isLeftOut?: (node: GraphNode) => unknown) => GraphNode[];
import type { Edge } from '../graph/nodes.js';
import type { GraphNode } from '../graph/nodes.js';
