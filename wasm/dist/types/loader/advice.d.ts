export function watchForCommonJs(body: Body, node: GraphNode, report: (error: Error) => unknown): Body;
export function explainLibrary(host: Host, url: string, cause: unknown): Promise<Error | undefined>;
/**
 * Adds to the error for an export that `node` lacks.
 * @type {(error: Error, node: GraphNode) => Error}
 */
export const explainMissingExport: (error: Error, node: GraphNode) => Error;
import type { Body } from './modules/record.js';
import type { GraphNode } from '../graph/nodes.js';
import type { Host } from '../graph/host.js';
