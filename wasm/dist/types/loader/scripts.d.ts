/**
 * A node's code, with the comments by which stack traces and debuggers know it.
 * @param {GraphNode} node
 */
export function scriptOf({ source: { url, text }, unit }: GraphNode): string;
export function bodyOf(node: GraphNode, nonce: string): Body;
export function placeRefusal(graph: Graph, node: GraphNode, error: any): Promise<unknown>;
export function policyRefusal(): Error;
/** @type {(expression: string, nonce: string) => any} */
export const evaluate: (expression: string, nonce: string) => any;
import type { GraphNode } from '../graph/nodes.js';
import type { Body } from './modules/record.js';
import type { Graph } from '../graph/graph.js';
