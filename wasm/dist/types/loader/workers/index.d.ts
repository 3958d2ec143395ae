/** @type {(runner: Runner, node: GraphNode) => Promise<Namespace>} */
export const exportsOfWorker: (runner: Runner, node: GraphNode) => Promise<Namespace>;
/**
 * A node, as far as a message can carry it.
 */
export type Description = Pick<Definition, "linkage" | "imports" | "values"> & {
    url: string;
    dependencies: string[];
    script?: string;
    isLibrary?: boolean;
    worker?: Launch;
};
/**
 * With no specifier, it asks for the entry.
 */
export type Question = {
    id: string;
    specifier?: string;
    importer?: string;
    attributes?: Record<string, string>;
};
/**
 * The first module is the one that was asked for.
 */
export type Answer = {
    id: string;
    modules?: Description[];
    env?: object;
    error?: string;
};
export type Launch = import("./launch.js").Launch;
import type { Runner } from '../runner.js';
import type { GraphNode } from '../../graph/nodes.js';
import type { Namespace } from '../modules/record.js';
import type { Definition } from '../modules/record.js';
