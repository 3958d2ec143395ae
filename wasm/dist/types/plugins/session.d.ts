/**
 * Gives a request what the module needs to run the transforms of these options, once.
 * @param {Request} request
 * @param {CompilerOptions} options
 * @param {Start} [start]
 * @returns {() => RootNode} gives the transformed tree, afterwards
 */
export function attachTransforms(request: Request, options: CompilerOptions, start?: Start): () => RootNode;
export type Start = {
    /**
     * to start from, in place of the template
     */
    tree?: any;
    /**
     * the tree only has to be written
     */
    isTransformed?: boolean | undefined;
    /**
     * runs the request with these imports. Given
     * this, some fields are hidden until they are read.
     */
    rerun?: ((host: Request["host"]) => unknown) | undefined;
    /**
     * takes each before the next transform runs
     */
    report?: ((report: Report) => void) | undefined;
};
import type { Request } from '../core/bridge.js';
import type { CompilerOptions } from '../core/options.js';
import type { RootNode } from '../core/tree.js';
import type { Report } from '../core/diagnostic.js';
