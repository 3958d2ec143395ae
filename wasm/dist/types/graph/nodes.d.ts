/**
 * A file keeps its kind through a redirect.
 * @param {Origin} origin
 */
export function languageOf(origin: Origin): string;
export function makeContent(project: Project, origin: Origin): Promise<Content & Partial<Definition>>;
export function findOrigin(project: Project, importer: GraphNode, edge: Edge): Promise<Origin>;
/** @import { SourceFile, Span } from '../core/diagnostic.js' */
/** @import { Reads } from './context.js' */
/** @import { Definition, StandIn } from './definitions.js' */
/** @import { HostFile } from './host.js' */
/** @import { Project } from './project.js' */
/** @import { Target } from './resolver.js' */
/**
 * @typedef {object} Edge
 * @property {string} specifier as the code has it
 * @property {boolean} isDynamic
 * @property {Span} [span] in the importer's source
 * @property {Record<string, string>} [attributes]
 * @property {Origin} [origin] if there is nothing to resolve
 * @property {GraphNode} [node] once it is resolved
 * @property {unknown} [error] if it cannot be
 * @property {boolean} [isUnmapped] the error is that a bare name leads nowhere
 *
 * @typedef {object} Content All of it is replaced when a node is made anew.
 * @property {SourceFile} source that spans count in
 * @property {Edge[]} edges of `unit.imports`, in that order
 * @property {Reads} reads its file, all else that it was made of, and what its imports missed
 * @property {string[]} [listed] the project's files, if it has asked for them
 * @property {boolean} [isVerified] as its file is
 * @property {unknown} [error] why it could not be made
 *
 * @typedef {object} Identity
 * @property {string} url with its query. One URL is one node for as long as the graph lives.
 * @property {Origin} origin
 * @property {Set<GraphNode>} importers
 * @property {number} version counts the times that it was made
 *
 * @typedef {Target | ({ kind: 'text', url: string, language: string } & HostFile) |
 *   { kind: 'value', url: string, value: unknown }} Origin
 * @typedef {Identity & Content & Partial<Definition>} GraphNode
 */
/** @type {(origin: Origin) => GraphNode} */
export const createNode: (origin: Origin) => GraphNode;
export type Edge = {
    /**
     * as the code has it
     */
    specifier: string;
    isDynamic: boolean;
    /**
     * in the importer's source
     */
    span?: Span | undefined;
    attributes?: Record<string, string> | undefined;
    /**
     * if there is nothing to resolve
     */
    origin?: Origin | undefined;
    /**
     * once it is resolved
     */
    node?: GraphNode | undefined;
    /**
     * if it cannot be
     */
    error?: unknown;
    /**
     * the error is that a bare name leads nowhere
     */
    isUnmapped?: boolean | undefined;
};
/**
 * All of it is replaced when a node is made anew.
 */
export type Content = {
    /**
     * that spans count in
     */
    source: SourceFile;
    /**
     * of `unit.imports`, in that order
     */
    edges: Edge[];
    /**
     * its file, all else that it was made of, and what its imports missed
     */
    reads: Reads;
    /**
     * the project's files, if it has asked for them
     */
    listed?: string[] | undefined;
    /**
     * as its file is
     */
    isVerified?: boolean | undefined;
    /**
     * why it could not be made
     */
    error?: unknown;
};
export type Identity = {
    /**
     * with its query. One URL is one node for as long as the graph lives.
     */
    url: string;
    origin: Origin;
    importers: Set<GraphNode>;
    /**
     * counts the times that it was made
     */
    version: number;
};
export type Origin = Target | ({
    kind: "text";
    url: string;
    language: string;
} & HostFile) | {
    kind: "value";
    url: string;
    value: unknown;
};
export type GraphNode = Identity & Content & Partial<Definition>;
import type { Project } from './project.js';
import type { Definition } from './definitions.js';
import type { Span } from '../core/diagnostic.js';
import type { SourceFile } from '../core/diagnostic.js';
import type { Reads } from './context.js';
import type { Target } from './resolver.js';
import type { HostFile } from './host.js';
