/**
 * Loads the module. Without a source it finds compiler.wasm itself, unless one is loaded already.
 * @param {ModuleSource} [source]
 * @returns {Promise<void>}
 */
export function init(source?: ModuleSource): Promise<void>;
/**
 * Compiles a template to the code of its render function.
 * @param {string} template
 * @param {CompilerOptions} [options]
 * @returns {CodegenResult}
 */
export function compile(template: string, options?: CompilerOptions): CodegenResult;
/**
 * Parses a template to its tree, with no transform.
 * @param {string} template
 * @param {CompilerOptions} [options]
 * @returns {RootNode}
 */
export function parse(template: string, options?: CompilerOptions): RootNode;
export { generateCodeFrame } from "./code-frame.js";
export type CompilerOptions = import("./options.js").CompilerOptions;
export type BindingMetadata = import("./options.js").BindingMetadata;
export type CompilerError = import("./bridge.js").CompilerError;
export type SourceLocation = import("./bridge.js").SourceLocation;
export type ModuleSource = import("./load.js").ModuleSource;
export type RootNode = import("./tree.js").RootNode;
export type Node = import("./tree.js").Node;
export type RawSourceMap = {
    version: number;
    sources: string[];
    names: string[];
    mappings: string;
    sourcesContent: string[];
};
export type CodegenResult = {
    code: string;
    preamble: string;
    map?: RawSourceMap;
    readonly ast: RootNode;
};
