/**
 * Makes Vue compile `template` options with this compiler. Await it before `createApp`.
 * @param {import('./page/register.js').VueRuntime} Vue from `import * as Vue from 'vue'`
 * @param {InstallOptions} [options]
 * @returns {Promise<CompileToFunction>} what the full build exports as `compile`
 */
export function install(Vue: import("./page/register.js").VueRuntime, options?: InstallOptions): Promise<CompileToFunction>;
export type CompilerOptions = import("./page/request.js").PageOptions;
export type TemplateError = import("./page/request.js").TemplateError;
export type CompileToFunction = import("./page/register.js").CompileToFunction;
/**
 * Where csp.wasm is, and defaults for the `compilerOptions` of every app.
 */
export type InstallOptions = CompilerOptions & {
    wasm?: import("./core/load.js").ModuleSource;
};
