/** @import { Compiler } from '../core/bridge.js' */
/** @import { EvaluationOptions, Evaluator } from './evaluate.js' */
/** @import { CompileToFunction, RegisterOptions, VueRuntime } from './register.js' */
/**
 * @typedef {object} VueWasm
 * @property {(Vue: VueRuntime, options?: RegisterOptions) => CompileToFunction} install
 *   as in `vuewasm/runtime`, but synchronous
 * @property {CompileToFunction} [compile] the same as `Vue.compile`, once installed
 */
export function ownTag(): HTMLScriptElement | undefined;
/**
 * Defines `VueWasm`, and installs it.
 * @param {Compiler} compiler
 * @param {(compiler: Compiler, options?: EvaluationOptions) => Evaluator} evaluatorFor
 */
export function expose(compiler: Compiler, evaluatorFor: (compiler: Compiler, options?: EvaluationOptions) => Evaluator): void;
/**
 * @param {import('./embedding.js').Embedded} embedded
 * @param {Parameters<typeof expose>[1]} evaluatorFor
 */
export function exposeEmbedded(embedded: import("./embedding.js").Embedded, evaluatorFor: Parameters<typeof expose>[1]): void;
export function blocksParser(tag: HTMLScriptElement): boolean | "";
export type VueWasm = {
    /**
     *   as in `vuewasm/runtime`, but synchronous
     */
    install: (Vue: VueRuntime, options?: RegisterOptions) => CompileToFunction;
    /**
     * the same as `Vue.compile`, once installed
     */
    compile?: CompileToFunction | undefined;
};
import type { Compiler } from '../core/bridge.js';
import type { EvaluationOptions } from './evaluate.js';
import type { Evaluator } from './evaluate.js';
import type { VueRuntime } from './register.js';
import type { RegisterOptions } from './register.js';
import type { CompileToFunction } from './register.js';
