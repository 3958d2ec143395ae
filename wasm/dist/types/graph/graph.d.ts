export class Graph {
    /** @param {GraphOptions} options */
    constructor(options: GraphOptions);
    root: string;
    settings: import("./settings.js").Settings;
    /** @type {ReadonlyMap<string, GraphNode>} */
    nodes: ReadonlyMap<string, GraphNode>;
    /** Reads a file once, until it is invalidated. */
    read: import("./resolver.js").Reader;
    /**
     * The node of an import, with all that it imports statically. Rejects with a `DiagnosticError`.
     * What has failed before is tried again.
     * @param {string} specifier
     * @param {string} [importer]
     * @param {Record<string, string>} [attributes]
     */
    load(specifier: string, importer?: string, attributes?: Record<string, string>): Promise<GraphNode>;
    /**
     * The same for a text that is no file, such as that of a tag.
     * @param {SourceFile} source
     * @param {string} language
     */
    loadText({ url, text }: SourceFile, language: string): Promise<GraphNode>;
    /**
     * Loads all that the entries import, dynamically too. No failure stops it or rejects.
     * @param {string[]} specifiers
     * @param {string} [importer]
     */
    crawl(specifiers: string[], importer?: string): Promise<{
        entries: (GraphNode | undefined)[];
        nodes: GraphNode[];
        errors: import("../core/diagnostic.js").DiagnosticError[];
    }>;
    /**
     * Reads the file of an import that is only likely, or has the host preload its library.
     * @param {string} specifier
     * @param {string} importer
     * @param {boolean} isTyped
     * @returns {Promise<SourceFile | undefined>}
     */
    fetchEarly(specifier: string, importer: string, isTyped: boolean): Promise<SourceFile | undefined>;
    /**
     * Says that a file has changed, appeared or gone. The next load makes the nodes anew that have
     * read it or missed it, and these are the result. Their importers stay as they are.
     * @param {string} url
     */
    invalidate(url: string): GraphNode[];
    /**
     * A node's unit with other options, such as a map that only an error needs.
     * @param {GraphNode} node
     * @param {Partial<UnitOptions>} overrides
     */
    recompile({ origin, source }: GraphNode, overrides: Partial<UnitOptions>): Promise<import("../core/unit.js").Unit>;
    /**
     * As `import.meta.resolve`, but it gives nothing for a bare name that leads nowhere.
     * @param {string} specifier
     * @param {string} [importer]
     */
    locate(specifier: string, importer?: string): string | undefined;
    #private;
}
export function createGraph(options: GraphOptions): Graph;
export type GraphOptions = import("./project.js").GraphOptions;
import type { GraphNode } from './nodes.js';
import type { SourceFile } from '../core/diagnostic.js';
import type { UnitOptions } from '../core/unit.js';
