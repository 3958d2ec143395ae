/** @param {import('./page/embedding.js').Embedded} embedded runtime.wasm */
export function start(embedded: import("./page/embedding.js").Embedded): void;
export type VueRuntime = import("./page/register.js").VueRuntime;
export type CompileToFunction = import("./page/register.js").CompileToFunction;
export type VueWasm = {
    /**
     * as in `vuewasm/runtime`, but synchronous
     */
    install: (Vue: VueRuntime, options?: import("./page/register.js").RegisterOptions) => CompileToFunction;
    /**
     * the same as `Vue.compile`, once installed
     */
    compile?: import("./page/register.js").CompileToFunction | undefined;
};
