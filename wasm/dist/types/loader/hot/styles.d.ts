/** @import { GraphNode } from '../../graph/nodes.js' */
/** @param {import('../runner.js').Runner} runner */
export function createCascade({ styles, nonce }: import("../runner.js").Runner): {
    /** @param {GraphNode} node has had its turn */
    note: (node: GraphNode) => undefined;
    /** @param {GraphNode[]} entries */
    arrange(entries: GraphNode[]): void;
};
import type { GraphNode } from '../../graph/nodes.js';
