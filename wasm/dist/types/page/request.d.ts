/**
 * Checks `options`, and lays them over `defaults`. Vue passes those that are unset as `undefined`.
 * @param {PageOptions} defaults
 * @param {PageOptions} [options]
 * @returns {PageOptions}
 */
export function mergeOptions(defaults: PageOptions, options?: PageOptions): PageOptions;
/**
 * @param {PageOptions} options
 * @param {boolean} isDev
 * @returns {import('../core/bridge.js').Request}
 */
export function toRequest(options: PageOptions, isDev: boolean): import("../core/bridge.js").Request;
/**
 * Its message ends with the line, the column and the code frame, if it has a place.
 */
export type TemplateError = import("../core/diagnostic.js").CompilerError;
/**
 * As a method, it may also be written for the official type, whose code is required.
 */
export type Handler = {
    method(error: Omit<TemplateError, "code"> & {
        code?: any;
    }): void;
}["method"];
export type PageOptions = Settings & {
    onError?: Handler;
    onWarn?: Handler;
};
export type Settings = {
    /**
     * `true` optimises as for a built app, and `false` compiles
     * to `with (_ctx)`. Unset, names are prefixed and the page behaves as on the full build.
     */
    prefixIdentifiers?: boolean | undefined;
    hoistStatic?: boolean | undefined;
    cacheHandlers?: boolean | undefined;
    comments?: boolean | undefined;
    whitespace?: "condense" | "preserve" | undefined;
    delimiters?: readonly [string, string] | undefined;
    isCustomElement?: ((tag: string) => unknown) | undefined;
};
