/**
 * An instance serves one call at a time, and is kept only if that call returns. So a callback may
 * throw or compile again, and a limit may end a call at any point.
 * @param {Instantiable} module
 * @param {EntityDecoder} decodeEntity asked by the lean profile for uncommon entities
 * @param {Instance} [idle] the first instance
 * @returns {Compiler}
 */
export function createCompiler(module: Instantiable, decodeEntity: EntityDecoder, idle?: Instance): Compiler;
/**
 * The same for Chrome before 115, whose main thread cannot make a large instance at once. There, a
 * call that ends by a throw leaves the compiler without an instance until the next is ready.
 * @param {WebAssembly.Module} module
 * @param {EntityDecoder} decodeEntity
 * @returns {Promise<Compiler>}
 */
export function createCompilerAsync(module: WebAssembly.Module, decodeEntity: EntityDecoder): Promise<Compiler>;
/**
 * By an `Option` or a `Setting` of src/request/options.h: `true`, a string, or an array of
 * strings for one that repeats. Anything else leaves it unset.
 */
export type RequestOptions = Record<number, unknown>;
export type Request = {
    task: number;
    options: RequestOptions;
    /**
     * asked only with OPTION_CUSTOM_ELEMENTS
     */
    isCustomElement?: ((tag: string) => unknown) | undefined;
    /**
     * with OPTION_ASK_ENGINE; at most 85 units
     */
    findFault?: ((script: string) => string) | undefined;
    /**
     * the imports that only some modules have
     */
    host?: Record<string, (memory: Memory, ...numbers: number[]) => number | void> | undefined;
};
/**
 * As src/request/reply.h describes it.
 */
export type Reply = Record<"code" | "preamble" | "css" | "mappings" | "names" | "spans" | "tree" | "blocks" | "bindings" | "imports" | "linkage" | "summary", string> & Reports;
export type Reports = {
    /**
     * to be read once; many are built only as they are
     */
    diagnostics: Iterable<Report>;
    diagnosticCount: number;
};
/**
 * Gives nothing if the module's profile lacks the task or an option.
 */
export type Compiler = (template: string, request: Request) => Reply | undefined;
/**
 * Gives the text of "&name;" or "&name", or '' if there is no such entity.
 */
export type EntityDecoder = (reference: string) => string;
export type Instantiable = WebAssembly.Module | ((imports: Imports) => Exports);
import type { Instance } from './instance.js';
import type { Memory } from './instance.js';
import type { Report } from './diagnostic.js';
import type { Imports } from './instance.js';
import type { Exports } from './instance.js';
