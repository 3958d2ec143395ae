/**
 * Compiles the content of a `<style>` block. What is wrong with it is in `errors`, not thrown.
 * @param {SFCStyleCompileOptions} options
 * @returns {SFCStyleCompileResults}
 */
export function compileStyle(options: SFCStyleCompileOptions): SFCStyleCompileResults;
/** @type {(options: SFCStyleCompileOptions) => Promise<SFCStyleCompileResults>} */
export const compileStyleAsync: (options: SFCStyleCompileOptions) => Promise<SFCStyleCompileResults>;
export type SFCStyleCompileOptions = {
    source: string;
    filename: string;
    /**
     * with or without "data-v-"
     */
    id: string;
    scoped?: boolean | undefined;
    /**
     * true by default
     */
    trim?: boolean | undefined;
    isProd?: boolean | undefined;
    /**
     * of `source`: the result's map leads on through it
     */
    inMap?: RawSourceMap | undefined;
    /**
     * an older name of `inMap`
     */
    map?: RawSourceMap | undefined;
    /**
     * with `map` in it, the result has a map
     */
    postcssOptions?: Record<string, unknown> | undefined;
    /**
     * an error, unless it names plain CSS
     */
    preprocessLang?: string | undefined;
    /**
     * an error, unless empty
     */
    postcssPlugins?: unknown[] | undefined;
    /**
     * it is a CSS module
     */
    modules?: boolean | undefined;
    modulesOptions?: import("../graph/styles/modules.js").CSSModulesOptions | undefined;
};
/**
 * The last three are as PostCSS has them.
 */
export type StyleError = import("./errors.js").FileError & {
    file: string;
    line: number;
    column: number;
};
export type SFCStyleCompileResults = {
    /**
     * empty after an error
     */
    code: string;
    map: RawSourceMap | undefined;
    errors: (StyleError | Error)[];
    rawResult: undefined;
    /**
     * what each name of a CSS module stands for
     */
    modules?: Record<string, string> | undefined;
    /**
     * the modules that it composes
     */
    dependencies: Set<string>;
};
import type { RawSourceMap } from './maps.js';
