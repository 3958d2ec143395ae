export class Store {
    /** @param {Project} project */
    constructor(project: Project);
    /** @type {Map<string, GraphNode>} */
    nodes: Map<string, GraphNode>;
    /** @type {WeakMap<GraphNode | Edge, Promise<void>>} */
    work: WeakMap<GraphNode | Edge, Promise<void>>;
    project: Project;
    /** @param {Origin} origin */
    nodeOf(origin: Origin): GraphNode;
    /**
     * Work that an invalidation has overtaken is done again.
     * @template T
     * @param {GraphNode | Edge} subject
     * @param {() => Promise<T>} make
     * @param {(result: T) => void} keep
     * @returns {Promise<void>}
     */
    once<T>(subject: GraphNode | Edge, make: () => Promise<T>, keep: (result: T) => void): Promise<void>;
    /**
     * Gives a node its content. After a failure, its files are read again.
     * @param {GraphNode} node
     */
    make(node: GraphNode): Promise<void>;
    /**
     * Gives an edge its node. After a failure, the missing files are looked for again.
     * @param {GraphNode} importer
     * @param {Edge} edge
     */
    connect(importer: GraphNode, edge: Edge): Promise<void>;
    /** @param {GraphNode} node */
    forgetMissing({ reads }: GraphNode): void;
    /** @param {string} url */
    invalidate(url: string): GraphNode[];
    /**
     * Loads all that the edges of `start` lead to, side by side.
     * @param {GraphNode} start
     * @param {(edge: Edge) => boolean} follows
     * @returns {Promise<void>}
     */
    gather(start: GraphNode, follows: (edge: Edge) => boolean): Promise<void>;
}
import type { GraphNode } from './nodes.js';
import type { Edge } from './nodes.js';
import type { Project } from './project.js';
import type { Origin } from './nodes.js';
