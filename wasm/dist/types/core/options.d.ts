/**
 * An option that is `undefined` or `null` is unset, and one that Vue does not know is ignored.
 * @param {CompilerOptions} options
 * @returns {Request}
 */
export function toRequest(options: CompilerOptions): Request;
/**
 * What a request asks for that only the full profile has.
 * @param {Request} request
 */
export function fullProfileFeatures({ flags }: Request): string[];
/**
 * @import { CompilerError, Request } from './bridge.js'
 * @import { DirectiveTransform, NodeTransform } from '../plugins/context.js'
 */
/**
 * @typedef {'data' | 'options' | 'props' | 'props-aliased' | 'setup-const' | 'setup-reactive-const'
 *   | 'literal-const' | 'setup-let' | 'setup-ref' | 'setup-maybe-ref'} BindingType
 * @typedef {{ [name: string]: string | boolean | Record<string, string> | undefined,
 *   __isScriptSetup?: boolean, __propsAliases?: Record<string, string> }} BindingMetadata
 *   What `compileScript` of `@vue/compiler-sfc` gives as `bindings`: a BindingType for each name.
 *
 * @typedef {{ method(error: Omit<CompilerError, 'code'> & { code?: any }): void }['method']}
 *   ErrorHandler As a method, it may also be written for the official type, whose code is required.
 *
 * @typedef {Settings & { nodeTransforms?: readonly NodeTransform[],
 *   directiveTransforms?: Record<string, DirectiveTransform | undefined>,
 *   onError?: ErrorHandler, onWarn?: ErrorHandler }} CompilerOptions
 *   As `@property`, a callback would reach the declarations as a plain function.
 *
 * @typedef {object} Settings
 * @property {'function' | 'module'} [mode]
 * @property {boolean} [prefixIdentifiers]
 * @property {boolean} [hoistStatic]
 * @property {boolean} [cacheHandlers]
 * @property {string | null} [scopeId]
 * @property {boolean} [slotted]
 * @property {'condense' | 'preserve'} [whitespace]
 * @property {boolean} [comments]
 * @property {readonly [string, string]} [delimiters]
 * @property {(tag: string) => boolean | void} [isCustomElement]
 * @property {BindingMetadata} [bindingMetadata]
 * @property {boolean} [inline]
 * @property {boolean} [isTS]
 * @property {readonly unknown[]} [expressionPlugins] only 'typescript' works
 * @property {boolean} [hmr]
 * @property {string} [filename]
 * @property {boolean} [sourceMap]
 * @property {boolean} [optimizeImports]
 * @property {boolean} [optimizeBindings] the old name of `optimizeImports`
 * @property {string} [runtimeModuleName]
 * @property {string} [runtimeGlobalName]
 * @property {string} [ssrRuntimeModuleName]
 * @property {string} [ssrCssVars]
 * @property {boolean} [spans] `true` gives `spans`
 * @property {boolean} [dev] `false` matches the official production build
 * @property {boolean} [ssr] `true` does what `@vue/compiler-ssr` does
 * @property {'3.5' | '3.0'} [target] `'3.0'` writes code for Vue 3.0 and 3.1
 *
 * @typedef {(request: Request, value: any, name: string) => void} Reader
 */
export const PARSE_TREE: number;
export const TRANSFORMED_TREE: number;
/** @type {Map<BindingType, number>} */
export const BINDINGS: Map<BindingType, number>;
export type BindingType = "data" | "options" | "props" | "props-aliased" | "setup-const" | "setup-reactive-const" | "literal-const" | "setup-let" | "setup-ref" | "setup-maybe-ref";
/**
 * What `compileScript` of `@vue/compiler-sfc` gives as `bindings`: a BindingType for each name.
 */
export type BindingMetadata = {
    [name: string]: string | boolean | Record<string, string> | undefined;
    __isScriptSetup?: boolean;
    __propsAliases?: Record<string, string>;
};
/**
 * As a method, it may also be written for the official type, whose code is required.
 */
export type ErrorHandler = {
    method(error: Omit<CompilerError, "code"> & {
        code?: any;
    }): void;
}["method"];
/**
 * As `@property`, a callback would reach the declarations as a plain function.
 */
export type CompilerOptions = Settings & {
    nodeTransforms?: readonly NodeTransform[];
    directiveTransforms?: Record<string, DirectiveTransform | undefined>;
    onError?: ErrorHandler;
    onWarn?: ErrorHandler;
};
export type Settings = {
    mode?: "function" | "module" | undefined;
    prefixIdentifiers?: boolean | undefined;
    hoistStatic?: boolean | undefined;
    cacheHandlers?: boolean | undefined;
    scopeId?: string | null | undefined;
    slotted?: boolean | undefined;
    whitespace?: "condense" | "preserve" | undefined;
    comments?: boolean | undefined;
    delimiters?: readonly [string, string] | undefined;
    isCustomElement?: ((tag: string) => boolean | void) | undefined;
    bindingMetadata?: BindingMetadata | undefined;
    inline?: boolean | undefined;
    isTS?: boolean | undefined;
    /**
     * only 'typescript' works
     */
    expressionPlugins?: readonly unknown[] | undefined;
    hmr?: boolean | undefined;
    filename?: string | undefined;
    sourceMap?: boolean | undefined;
    optimizeImports?: boolean | undefined;
    /**
     * the old name of `optimizeImports`
     */
    optimizeBindings?: boolean | undefined;
    runtimeModuleName?: string | undefined;
    runtimeGlobalName?: string | undefined;
    ssrRuntimeModuleName?: string | undefined;
    ssrCssVars?: string | undefined;
    /**
     * `true` gives `spans`
     */
    spans?: boolean | undefined;
    /**
     * `false` matches the official production build
     */
    dev?: boolean | undefined;
    /**
     * `true` does what `@vue/compiler-ssr` does
     */
    ssr?: boolean | undefined;
    /**
     * `'3.0'` writes code for Vue 3.0 and 3.1
     */
    target?: "3.5" | "3.0" | undefined;
};
export type Reader = (request: Request, value: any, name: string) => void;
import type { Request } from './bridge.js';
import type { CompilerError } from './bridge.js';
import type { NodeTransform } from '../plugins/context.js';
import type { DirectiveTransform } from '../plugins/context.js';
