export class Entries {
    /** @param {Runner} runner */
    constructor(runner: Runner);
    add(entry: Entry, node?: GraphNode): void;
    /** @param {(entry: Made) => unknown} isUnwanted */
    drop(isUnwanted: (entry: Made) => unknown): void;
    get hasFailure(): boolean;
    /** The page's own entries, those of what they lead to, and so on; and all their nodes. */
    inUse(): {
        entries: Made[];
        nodes: Set<GraphNode>;
    };
    /**
     * Loads each anew, once it is certain that it is still in use. Rejects for a mistake in one.
     * @returns {Promise<boolean>} false if one is no longer what it was, or no longer fails
     */
    reload(): Promise<boolean>;
    #private;
}
/**
 * One that has failed has no node.
 */
export type Made = Entry & {
    node?: GraphNode;
};
import type { Entry } from '../runner.js';
import type { GraphNode } from '../../graph/nodes.js';
import type { Runner } from '../runner.js';
