/**
 * Compiles a descriptor's `<script>` and `<script setup>` to one module. Its types stay in it.
 * @param {SFCDescriptor} descriptor
 * @param {SFCScriptCompileOptions} options
 * @returns {SFCScriptBlock}
 */
export function compileScript(descriptor: SFCDescriptor, options: SFCScriptCompileOptions): SFCScriptBlock;
/**
 * Turns a module's default export into `const name = ...`.
 * @param {string} code
 * @param {string} name
 * @param {unknown[]} [parserPlugins] Babel's; only `'typescript'` has an effect
 * @returns {string}
 */
export function rewriteDefault(code: string, name: string, parserPlugins?: unknown[]): string;
export type SFCScriptCompileOptions = {
    /**
     * of the variables of `v-bind()`, as in `compileStyle`
     */
    id: string;
    isProd?: boolean | undefined;
    /**
     * on by default
     */
    sourceMap?: boolean | undefined;
    inlineTemplate?: boolean | undefined;
    /**
     * as if the file had that attribute
     */
    vapor?: boolean | undefined;
    /**
     * a constant to declare in place of the default export
     */
    genDefaultAs?: string | undefined;
    templateOptions?: Partial<import("./template.js").SFCTemplateCompileOptions> | undefined;
    /**
     * on by default
     */
    hoistStatic?: boolean | undefined;
    /**
     * on by default
     */
    propsDestructure?: boolean | "error" | undefined;
    customElement?: boolean | ((filename: string) => boolean) | undefined;
    /**
     * for imported types; by default the disk
     */
    fs?: import("./file-host.js").FileSystem | undefined;
    globalTypeFiles?: string[] | undefined;
    /**
     * has no effect
     */
    babelParserPlugins?: unknown[] | undefined;
};
export type ImportBinding = {
    isType: boolean;
    imported: string;
    local: string;
    source: string;
    isFromSetup: boolean;
    isUsedInTemplate: boolean;
};
/**
 * No tree, but like one it differs when more than comments do, which is how Vite sees a change.
 */
export type ScriptStandIn = {
    type: "Fingerprint";
    hash: number;
}[];
export type SFCScriptBlock = SFCBlock & {
    bindings?: BindingMetadata;
    imports?: Record<string, ImportBinding>;
    deps?: string[];
    scriptAst?: ScriptStandIn;
    scriptSetupAst?: ScriptStandIn;
};
import type { SFCDescriptor } from './parse.js';
import type { SFCBlock } from './parse.js';
import type { BindingMetadata } from '../core/options.js';
