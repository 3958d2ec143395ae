/**
 * A loader with modules of its own.
 * @param {LoaderOptions} [options]
 * @returns {Loader}
 */
export function createLoader(options?: LoaderOptions): Loader;
export { init } from "./compiler.js";
export function load(url: string | URL): Promise<Record<string, any>>;
export type LoaderOptions = import("./loader.js").LoaderOptions;
export type LoadError = import("../core/diagnostic.js").DiagnosticError;
export type Loader = {
    load: (url: string | URL) => Promise<Record<string, any>>;
    /**
     * changes or removes some of its `files`. It gives false if only a new loader can show that.
     */
    update: (files: Record<string, string | Blob | undefined>) => Promise<boolean>;
    /**
     * takes its styles and its errors off the page
     */
    dispose: () => void;
};
