export function trailsFrom(start: GraphNode, follows: (edge: Edge) => boolean): Trail[];
export function errorAlong(thrown: unknown, last: Trail): DiagnosticError;
export function firstError(scope: import("./resolver.js").Scope, failed: Trail[]): DiagnosticError;
export function failureOf({ edge }: Trail): unknown;
/**
 * An import, and the one that has led to its file.
 */
export type Trail = {
    importer: GraphNode;
    edge: Edge;
    before?: Trail;
};
import type { GraphNode } from './nodes.js';
import type { Edge } from './nodes.js';
import type { DiagnosticError } from '../core/diagnostic.js';
