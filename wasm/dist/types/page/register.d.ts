/**
 * @param {WebAssembly.Module} module
 * @param {VueRuntime} Vue
 * @param {RegisterOptions} [settings]
 * @returns {CompileToFunction}
 */
export function register(module: WebAssembly.Module, Vue: VueRuntime, settings?: RegisterOptions): CompileToFunction;
export type PageOptions = import("./request.js").PageOptions;
export type RegisterOptions = PageOptions & import("./evaluate.js").EvaluationOptions;
export type RenderFunction = (this: any, ...parameters: any[]) => any;
export type CompileToFunction = (template: string | Element, options?: PageOptions) => RenderFunction;
/**
 * All of Vue's exports, since render functions take their helpers from it.
 */
export type VueRuntime = {
    registerRuntimeCompiler: Function;
    warn: Function;
    createElementBlock: Function;
};
