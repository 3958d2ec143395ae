/**
 * An option that is `undefined` or `null` is unset, and one that Vue does not know is ignored.
 * @param {CompilerOptions} options
 * @param {number} [task]
 * @returns {Request}
 */
export function toRequest(options: CompilerOptions, task?: number): Request;
/**
 * What a request asks for that only the full profile has.
 * @param {Request} request
 */
export function fullProfileFeatures({ task, options }: Request): string[];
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
     * what Vue 3.0 calls `optimizeImports`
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
     * `true` does what `@vue/compiler-vapor` does
     */
    vapor?: boolean | undefined;
    /**
     * `'3.0'` writes code for Vue 3.0 and 3.1
     */
    target?: "3.5" | "3.0" | undefined;
};
export type Reader = (request: Request, value: any, name: string) => void;
import type { Request } from './bridge.js';
import type { CompilerError } from './diagnostic.js';
import type { NodeTransform } from '../plugins/context.js';
import type { DirectiveTransform } from '../plugins/context.js';
