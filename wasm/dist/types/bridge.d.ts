/**
 * An instance serves one call at a time, and is kept only if that call returns. So a callback may
 * throw or compile again, and a limit may end a call at any point.
 * @param {WebAssembly.Module} module
 * @param {EntityDecoder} decodeEntity asked by the lean profile for uncommon entities
 * @returns {Compiler}
 */
export function createCompiler(module: WebAssembly.Module, decodeEntity: EntityDecoder): Compiler;
/** The bits of `Option` in src/syntax/options.h that both profiles know. */
export const DEV: 1;
export const PREFIX_IDENTIFIERS: 2;
export const HOIST_STATIC: 4;
export const CACHE_HANDLERS: 8;
export const COMMENTS: 16;
export const PRESERVE_WHITESPACE: 32;
export const CUSTOM_ELEMENTS: 64;
export const PAGE: 128;
export const ASK_ENGINE: number;
/** Kinds of record: `TextOption` in the same file. */
export const OPEN_DELIMITER: 0;
export const CLOSE_DELIMITER: 1;
export type Position = {
    offset: number;
    line: number;
    column: number;
};
export type SourceLocation = {
    start: Position;
    end: Position;
    source: string;
};
/**
 * A warning has no `code`, and an error in the options has no `loc`.
 */
export type CompilerError = SyntaxError & {
    code?: number;
    loc?: SourceLocation;
};
export type Request = {
    flags: number;
    records: [kind: number, text: string][];
    /**
     * asked only with CUSTOM_ELEMENTS
     */
    isCustomElement?: ((tag: string) => unknown) | undefined;
    /**
     * asked only with ASK_ENGINE; at most 85 units
     */
    findFault?: ((script: string) => string) | undefined;
};
export type Reply = {
    code: string;
    preamble: string;
    mappings: string;
    names: string;
    diagnostics: CompilerError[];
};
/**
 * Gives nothing if the module's profile cannot do what the flags ask.
 */
export type Compiler = (template: string, request: Request) => Reply | undefined;
/**
 * Gives the text of "&name;" or "&name", or '' if there is no such entity.
 */
export type EntityDecoder = (reference: string) => string;
