export class Session {
    /**
     * @param {Runner} runner
     * @param {Tools} tools
     */
    constructor(runner: Runner, tools: Tools);
    /** @type {WeakMap<Module, Instance>} */
    instances: WeakMap<Module, Instance>;
    /** @type {Map<GraphNode, number>} the version that a worker has of each of its nodes */
    pinned: Map<GraphNode, number>;
    components: Components;
    runner: Runner;
    tools: Tools;
    entries: Entries;
    cascade: {
        note: (node: GraphNode) => undefined;
        arrange(entries: GraphNode[]): void;
    };
    stop: () => void;
    watch(node: GraphNode, module: Module): void;
    /** @param {GraphNode[]} nodes of a worker, which only a reload can replace */
    pin(nodes: GraphNode[]): void;
    /** @param {Map<string, string | Blob | undefined>} files by URL */
    changeFiles(files: Map<string, string | Blob | undefined>): Promise<boolean>;
    #private;
}
/**
 * of the loader, which has the one copy of their state
 */
export type Tools = {
    link: (node: GraphNode) => Promise<Module>;
    evaluate: (module: Module) => Promise<Namespace>;
};
import type { Module } from '../modules/record.js';
import { Instance } from './instances.js';
import type { GraphNode } from '../../graph/nodes.js';
import { Components } from './components.js';
import type { Runner } from '../runner.js';
import { Entries } from './entries.js';
import type { Namespace } from '../modules/record.js';
