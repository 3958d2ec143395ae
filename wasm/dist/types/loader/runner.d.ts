/** @param {RunnerOptions} options */
export function createRunner({ env, hot, ...options }: RunnerOptions): {
    /** Gives the linked module, or rejects with an error that has its place. */
    prepare: (entry: Entry) => Promise<Module>;
    /** @param {Map<string, string | Blob | undefined>} files by URL */
    update(files: Map<string, string | Blob | undefined>): Promise<boolean>;
    dispose(): void;
};
export type RunnerOptions = {
    graph: Graph;
    host: import("./host.js").PageHost;
    server: import("./download.js").Server;
    styles: ReturnType<typeof import("./page-styles.js").createStyles>;
    nonce: string;
    /**
     * `import.meta.env`
     */
    env: Promise<object>;
    hot: Promise<HotOption>;
    /**
     * whether hot updates ask the server for it
     */
    isWatched: (url: string) => boolean;
    show: (error: unknown, subject: string) => unknown;
    hide: (subject: string) => void;
};
/**
 * An import from outside the static graph: a tag, `load` or `import()`.
 */
export type Entry = {
    /**
     * tells it from others
     */
    subject: string;
    load: () => Promise<GraphNode>;
    importer?: GraphNode | undefined;
    /**
     * its specifier, unless that is computed
     */
    written?: string | undefined;
};
export type RunnerState = {
    modules: Map<GraphNode, Module>;
    env?: object | undefined;
    hot?: import("./hot/index.js").Session | undefined;
    prepare: (entry: Entry) => Promise<Module>;
};
export type Runner = Omit<RunnerOptions, "env" | "hot"> & RunnerState;
export type Placer = (error: unknown, node: GraphNode, edge?: Edge) => unknown;
import type { Module } from './modules/record.js';
import type { Graph } from '../graph/graph.js';
import type { HotOption } from './chunks.js';
import type { GraphNode } from '../graph/nodes.js';
import type { Edge } from '../graph/nodes.js';
