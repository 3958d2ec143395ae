/**
 * Compiles a .vue, .ts or .js file to what a browser runs.
 * @param {string} source
 * @param {FileOptions} options
 * @returns {CompiledFile}
 */
export function compileFile(source: string, options: FileOptions): CompiledFile;
export type FileOptions = {
    /**
     * ends in .vue, .ts or .js
     */
    filename: string;
    /**
     * of scoped styles and `v-bind()`; by default a hash of `filename`
     */
    id?: string | undefined;
    isProd?: boolean | undefined;
    ssr?: boolean | undefined;
    sourceMap?: boolean | undefined;
    /**
     * by default, whether `filename` ends in .ce.vue
     */
    customElement?: boolean | undefined;
    /**
     * for imported types and `src`
     */
    fs?: import("./file-host.js").FileSystem | undefined;
    /**
     * for the same
     */
    alias?: import("../graph/settings.js").Settings["alias"];
    compilerOptions?: CompilerOptions | undefined;
    transformAssetUrls?: import("./template-request.js").TemplateSettings["transformAssetUrls"];
    /**
     * without it, the first error is thrown
     */
    onError?: ((error: FileError) => void) | undefined;
    onWarn?: ((warning: FileError) => void) | undefined;
};
export type CompiledFile = {
    /**
     * an ES module; empty after an error
     */
    js: string;
    css: string;
    /**
     * of `js`
     */
    map: import("./maps.js").RawSourceMap | undefined;
    /**
     * what `js` imports or re-exports from, each once
     */
    imports: string[];
    /**
     * the same for `import()` of a string
     */
    dynamicImports: string[];
    /**
     * the files that were read: for types, and by a block's `src`
     */
    dependencies: string[];
    customBlocks: import("../core/unit.js").Block[];
    bindings: BindingMetadata;
};
/**
 * What the members of a result that few callers read are made of.
 */
export type Remains = {
    reply: Reply;
    imports?: import("../core/unit.js").ImportRecord[];
};
import type { CompilerOptions } from '../core/options.js';
import type { FileError } from './errors.js';
import type { BindingMetadata } from '../core/options.js';
import type { Reply } from '../core/bridge.js';
