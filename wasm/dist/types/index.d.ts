/**
 * Loads the module. Without a source it finds compiler.wasm itself, unless one is loaded already.
 * @param {ModuleSource} [source]
 * @returns {Promise<void>}
 */
export function init(source?: ModuleSource): Promise<void>;
/**
 * Compiles a template, or a tree from `parse`, to the code of its render function.
 * @param {string | Node} input
 * @param {CompilerOptions} [given]
 * @returns {CodegenResult}
 */
export function compile(input: string | Node, given?: CompilerOptions): CodegenResult;
/**
 * The first stage: parses a template to its tree.
 * @param {string} template
 * @param {CompilerOptions} [options]
 * @returns {RootNode}
 */
export function parse(template: string, options?: CompilerOptions): RootNode;
/**
 * The second stage: runs the built-in steps and the options' transforms on a tree, in place.
 * @param {RootNode} tree
 * @param {CompilerOptions} [options]
 * @returns {void}
 */
export function transform(tree: RootNode, options?: CompilerOptions): void;
/**
 * The third stage: writes the code of a transformed tree, which it leaves as it is.
 * @param {RootNode} tree
 * @param {CompilerOptions} [given]
 * @returns {CodegenResult}
 */
export function generate(tree: RootNode, given?: CompilerOptions): CodegenResult;
export { generateCodeFrame } from "./core/code-frame.js";
export type CompilerOptions = import("./core/options.js").CompilerOptions;
export type BindingMetadata = import("./core/options.js").BindingMetadata;
export type CompilerError = import("./core/diagnostic.js").CompilerError;
export type SourceLocation = import("./core/diagnostic.js").SourceLocation;
export type ModuleSource = import("./core/load.js").ModuleSource;
export type RootNode = import("./core/tree.js").RootNode;
export type Node = import("./core/tree.js").Node;
export type NodeTransform = import("./plugins/context.js").NodeTransform;
export type DirectiveTransform = import("./plugins/context.js").DirectiveTransform;
export type TransformContext = import("./plugins/context.js").Context;
export type RawSourceMap = {
    version: number;
    sources: string[];
    names: string[];
    mappings: string;
    sourcesContent: string[];
};
export type Span = {
    kind: (typeof SPAN_KINDS)[number];
    start: number;
    end: number;
    codeStart: number;
    codeEnd: number;
};
export type CodegenResult = {
    code: string;
    preamble: string;
    map?: RawSourceMap;
    spans?: Span[];
    readonly ast: RootNode;
};
/**
 * @typedef {import('./core/options.js').CompilerOptions} CompilerOptions
 * @typedef {import('./core/options.js').BindingMetadata} BindingMetadata
 * @typedef {import('./core/diagnostic.js').CompilerError} CompilerError
 * @typedef {import('./core/diagnostic.js').SourceLocation} SourceLocation
 * @typedef {import('./core/load.js').ModuleSource} ModuleSource
 * @typedef {import('./core/tree.js').RootNode} RootNode
 * @typedef {import('./core/tree.js').Node} Node
 * @typedef {import('./plugins/context.js').NodeTransform} NodeTransform
 * @typedef {import('./plugins/context.js').DirectiveTransform} DirectiveTransform
 * @typedef {import('./plugins/context.js').Context} TransformContext
 * @typedef {{ version: number, sources: string[], names: string[], mappings: string,
 *   sourcesContent: string[] }} RawSourceMap
 * @typedef {{ kind: typeof SPAN_KINDS[number], start: number, end: number, codeStart: number,
 *   codeEnd: number }} Span
 * @typedef {{ code: string, preamble: string, map?: RawSourceMap, spans?: Span[],
 *   readonly ast: RootNode }} CodegenResult
 */
/** @import { Compiler, Reply, Request } from './core/bridge.js' */
/** @import { Report } from './core/diagnostic.js' */
/** In the order of `SpanKind` in src/template/tree/trace.h. */
declare const SPAN_KINDS: readonly ["element", "attribute", "directive", "text", "comment", "interpolation", "expression"];
