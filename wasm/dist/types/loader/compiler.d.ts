/**
 * Says where loader.wasm is, if not beside this script. Call it before anything is loaded.
 * @param {import('../core/load.js').ModuleSource} [source]
 * @returns {Promise<void>}
 */
export function init(source?: import("../core/load.js").ModuleSource): Promise<void>;
/**
 * Fetches the module and Vue at once. Vue's build says whether to compile for development.
 * @param {string | undefined} vueUrl
 * @param {string} nonce
 * @param {CompilerOptions} options
 */
export function prepareTools(vueUrl: string | undefined, nonce: string, options: CompilerOptions): {
    isDev: Promise<boolean>;
    isReady: () => boolean;
    get(): Promise<{
        compileModule(source: SourceFile, language: string, read: FileReader, isMapped?: boolean): Compiled;
        compileStyle(source: SourceFile, block: StyleBlock): string;
    }>;
};
export type StyleBlock = {
    id: string;
    isScoped: boolean;
    lang: string;
    src: string;
    content: string;
    css?: string;
};
export type ForeignBlock = {
    lang: string;
    attribute: number[];
    content: number[];
};
/**
 * With no `code`, it waits for a foreign block's translation, or for files that it has asked for.
 */
export type Compiled = Pick<Definition, "imports" | "forwards" | "isTyped"> & Pick<Reply, "code" | "mappings"> & {
    styles: StyleBlock[];
    foreign?: ForeignBlock;
};
export type FileReader = (specifier: string, importer: string) => SourceFile | "later" | undefined;
export type CompilerOptions = {
    /**
     * by default, whether Vue is its development build
     */
    dev?: boolean | undefined;
    /**
     * by default, whether the page defines it
     */
    isCustomElement?: ((tag: string) => unknown) | undefined;
};
export type Tools = ReturnType<typeof createTools>;
import type { SourceFile } from './errors.js';
import type { Definition } from './modules.js';
import type { Reply } from '../core/bridge.js';
/**
 * @param {Compiler} compiler
 * @param {boolean} isDev
 * @param {CompilerOptions} options
 */
declare function createTools(compiler: Compiler, isDev: boolean, { isCustomElement }: CompilerOptions): {
    compileModule(source: SourceFile, language: string, read: FileReader, isMapped?: boolean): Compiled;
    compileStyle(source: SourceFile, block: StyleBlock): string;
};
import type { Compiler } from '../core/bridge.js';
export {};
