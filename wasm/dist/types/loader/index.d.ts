/**
 * A loader with modules of its own. To load a changed version, make another.
 * @param {LoaderOptions} [options]
 * @returns {Loader}
 */
export function createLoader(options?: LoaderOptions): Loader;
export { init } from "./compiler.js";
export function load(url: string | URL): Promise<Record<string, any>>;
export type LoaderOptions = import("./loader.js").LoaderOptions;
export type LoadError = import("./errors.js").LoadError;
export type Loader = {
    load: (url: string | URL) => Promise<Record<string, any>>;
    /**
     * takes its styles and its errors off the page
     */
    dispose: () => void;
};
