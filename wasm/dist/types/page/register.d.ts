/**
 * @typedef {import('./request.js').PageOptions} PageOptions
 * @typedef {PageOptions & import('./evaluate.js').EvaluationOptions} RegisterOptions
 * @typedef {import('./compile.js').VueRuntime} VueRuntime
 * @typedef {(template: string | Element, options?: PageOptions) =>
 *   import('./render.js').RenderFunction} CompileToFunction
 */
/**
 * @param {import('./compile.js').Tools} tools
 * @param {PageOptions} [settings] defaults for every app
 * @returns {CompileToFunction}
 */
export function register(tools: import("./compile.js").Tools, settings?: PageOptions): CompileToFunction;
export type PageOptions = import("./request.js").PageOptions;
export type RegisterOptions = PageOptions & import("./evaluate.js").EvaluationOptions;
export type VueRuntime = import("./compile.js").VueRuntime;
export type CompileToFunction = (template: string | Element, options?: PageOptions) => import("./render.js").RenderFunction;
