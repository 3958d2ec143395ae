export class Instance {
    /** @param {GraphNode} node */
    constructor(node: GraphNode);
    isInvalidated: boolean;
    node: GraphNode;
    content: string;
    scriptHash: string | undefined;
    imports: Map<string, GraphNode | undefined>;
    isComponent: boolean;
    data: object;
    /**
     * `import.meta.hot`, as Vite has it. There is no server to hear from.
     * @param {Graph} graph
     */
    createApi(graph: Graph): {
        data: object;
        /** @type {(what?: string | string[] | Listener, listener?: (given: any) => void) => void} */
        accept: (what?: string | string[] | Listener, listener?: (given: any) => void) => void;
        dispose: (cleanUp: CleanUp) => undefined;
        prune: (cleanUp: CleanUp) => undefined;
        invalidate: () => undefined;
        on: () => void;
        off: () => void;
        send: () => void;
    };
    /** Of a component, whether more than its template has changed. */
    get hasNewScript(): boolean;
    get hasChanged(): boolean;
    listenersFor(node: GraphNode): Listener[];
    dispose(): Promise<void>;
    prune(): void;
    #private;
}
export type Listener = (namespace: Namespace) => void;
export type CleanUp = (data: object) => unknown;
import type { GraphNode } from '../../graph/nodes.js';
import type { Graph } from '../../graph/graph.js';
import type { Namespace } from '../modules/record.js';
