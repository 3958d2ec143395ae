/**
 * @param {Tools} tools
 * @returns {(source: string | Element, options: PageOptions) => Compiled}
 */
export function createTemplateCompiler(tools: Tools): (source: string | Element, options: PageOptions) => Compiled;
/**
 * All of Vue's exports, since render functions take their helpers from it.
 */
export type VueRuntime = {
    registerRuntimeCompiler: Function;
    createVNode: Function;
    createElementBlock: Function;
};
export type Tools = {
    compiler: Compiler;
    evaluate: Evaluator;
    Vue: VueRuntime;
};
export type Compiled = {
    /**
     * may be called on any object
     */
    render: RenderFunction;
    /**
     * is only for a component's proxy
     */
    generated: RenderFunction;
    report: (options: PageOptions) => void;
};
import type { PageOptions } from './request.js';
import type { Compiler } from '../core/bridge.js';
import type { Evaluator } from './evaluate.js';
import type { RenderFunction } from './render.js';
