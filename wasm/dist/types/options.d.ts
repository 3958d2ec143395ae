/**
 * An option that is `undefined` or `null` is unset, and one that Vue does not know is ignored.
 * @param {CompilerOptions} options
 * @returns {bridge.Request}
 */
export function toRequest(options: CompilerOptions): bridge.Request;
/**
 * What a request asks for that only the full profile has.
 * @param {bridge.Request} request
 */
export function fullProfileFeatures({ flags }: bridge.Request): string[];
export const PARSE_TREE: number;
export const TRANSFORMED_TREE: number;
export type BindingType = "data" | "options" | "props" | "props-aliased" | "setup-const" | "setup-reactive-const" | "literal-const" | "setup-let" | "setup-ref" | "setup-maybe-ref";
/**
 * What `compileScript` of `@vue/compiler-sfc` gives as `bindings`: a BindingType for each name.
 */
export type BindingMetadata = {
    [name: string]: string | boolean | Record<string, string> | undefined;
    __isScriptSetup?: boolean;
    __propsAliases?: Record<string, string>;
};
export type CompilerOptions = {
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
    expressionPlugins?: readonly "typescript"[] | undefined;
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
    onError?: ((error: bridge.CompilerError) => void) | undefined;
    onWarn?: ((warning: bridge.CompilerError) => void) | undefined;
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
export type Reader = (request: bridge.Request, value: any, name: string) => void;
import * as bridge from './bridge.js';
