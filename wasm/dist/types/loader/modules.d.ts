export function createModule(definition: Definition): Module;
/**
 * @param {Set<Module>} graph every module that is not yet linked, among all that one imports
 */
export function link(graph: Set<Module>): Promise<void>;
/** @param {Module} module a linked one */
export function run(module: Module): Promise<Namespace>;
export type Namespace = Record<string, any>;
/**
 * It is the same function wherever one variable is exported.
 */
export type Getter = () => unknown;
export type Body = (context: object, ...namespaces: Namespace[]) => Generator | AsyncGenerator;
export type Definition = {
    source: SourceFile;
    imports: [specifier: string, ...names: string[]][];
    forwards: [specifier: string, imported?: string, exported?: string][];
    body?: Body | undefined;
    /**
     * the exports of a module that has no body
     */
    values?: Namespace | undefined;
    /**
     * is called when the body has run
     */
    afterwards?: (() => void) | undefined;
    isTyped?: boolean | undefined;
};
export type State = {
    /**
     * its `import` and `meta`
     */
    context?: object | undefined;
    /**
     * by specifier
     */
    dependencies: Map<string, Module>;
    namespace: Namespace;
    /**
     * of its own exports
     */
    getters: Map<string, Getter>;
    /**
     * the body, stopped after its declarations
     */
    steps?: Generator<any, any, any> | AsyncGenerator<any, any, any> | undefined;
    /**
     * an async body takes a moment to stop there
     */
    declared?: Promise<unknown> | unknown;
    isLinked?: boolean | undefined;
    isStarted?: boolean | undefined;
    /**
     * while it, or a module that it imports, awaits
     */
    running?: Promise<void> | undefined;
    failure?: {
        error: unknown;
    } | undefined;
};
export type Module = Definition & State;
import type { SourceFile } from './errors.js';
