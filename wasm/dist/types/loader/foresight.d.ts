/**
 * Gives what to call when a file has come.
 * @param {() => Graph} getGraph
 */
export function createForesight(getGraph: () => Graph): (/** @type {SourceFile} */ source: SourceFile) => undefined;
import type { Graph } from '../graph/graph.js';
import type { SourceFile } from '../core/diagnostic.js';
