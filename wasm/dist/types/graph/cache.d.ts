export function readEntries(json: string, root: string): Entries;
export class Cache {
    /**
     * @param {Promise<Entries>} [stored]
     * @param {(() => Promise<Entries>)[]} [shipped] The first is opened at once, and each of the
     *   others when those before it lack a file.
     * @param {() => void} [onChange] hears that `entries` are worth storing
     */
    constructor(stored?: Promise<Entries>, shipped?: (() => Promise<Entries>)[], onChange?: () => void);
    /** @type {Entries} the cache's own, once they are here */
    entries: Entries;
    /**
     * A file's definition from an entry that holds, or else from `define`.
     * @param {Job} job
     * @param {(job: Job) => Promise<Definition>} define
     */
    recall(job: Job, define: (job: Job) => Promise<Definition>): Promise<Definition>;
    /**
     * Notes what these nodes have needed, for `readAhead`.
     * @param {Project} project
     * @param {GraphNode[]} nodes
     */
    noteImports(project: Project, nodes: GraphNode[]): void;
    /**
     * Asks at once for all that a file has led to before, so that one round trip checks it all.
     * @param {Project} project
     * @param {string} url
     */
    readAhead(project: Project, url: string, isExpected?: boolean): Promise<void>;
    #private;
}
/** @type {(entries: Iterable<[string, Entry]>, root: string) => string} */
export const writeEntries: (entries: Iterable<[string, Entry]>, root: string) => string;
export type Entry = {
    /**
     * a hash of the text and the options
     */
    key: string;
    /**
     * with a hash in place of each long answer
     */
    facts: Fact[];
    definition: Definition;
    needs?: Needs | undefined;
};
/**
 * The URLs that a module and its static imports took last time. `modules` are its stand-ins.
 */
export type Needs = {
    files: string[];
    libraries: string[];
    modules: string[];
};
/**
 * by a node's URL, the last used last
 */
export type Entries = Map<string, Entry>;
import type { Job } from './definitions.js';
import type { Definition } from './definitions.js';
import type { Project } from './project.js';
import type { GraphNode } from './nodes.js';
import type { Fact } from './context.js';
