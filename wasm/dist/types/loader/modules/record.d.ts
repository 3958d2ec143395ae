export function exportValues(module: Module, values: Namespace): void;
export function createModule(definition: Definition): Module;
export function isUnknown(module: Module): boolean;
export function stillToRun(start: Module): Module[];
export type Namespace = Record<string, any>;
/**
 * One binding has one, wherever it is exported.
 */
export type Getter = () => unknown;
/**
 * see src/module/linkable.h
 */
export type Body = (context: object) => Generator | AsyncGenerator;
export type Linkage = import("../../core/unit.js").Linkage;
/**
 * It has one of `body`, `values` and `importLibrary`.
 */
export type Definition = {
    body?: Body | undefined;
    linkage?: import("../../core/unit.js").Linkage | undefined;
    /**
     * first those of its statements
     */
    imports?: import("../../core/unit.js").ImportRecord[] | undefined;
    meta?: object | undefined;
    /**
     * gives the linked module of an `import()`
     */
    prepare?: ((specifier: string, attributes?: Record<string, string>) => Promise<Module>) | undefined;
    /**
     * places an import's error
     */
    blame?: ((error: Error, statement: number) => unknown) | undefined;
    values?: Namespace | undefined;
    /**
     * has the browser run it
     */
    importLibrary?: (() => Promise<Namespace>) | undefined;
    /**
     * is called where it would run if nothing awaited
     */
    onTurn?: (() => void) | undefined;
    /**
     * sees an `import()`
     */
    onImport?: ((importing: Promise<Namespace>) => Promise<Namespace>) | undefined;
    /**
     * is called when it has run
     */
    onRun?: (() => void) | undefined;
};
export type LinkState = {
    linkage: Linkage;
    /**
     * one for each of `imports`
     */
    dependencies: Module[];
    /**
     * its own exports, and others once they are resolved
     */
    bindings: Map<string, Getter>;
    /**
     * by the exported name
     */
    forwards: Map<string, Linkage["forwards"][0]>;
    /**
     * of all that it exports without a star
     */
    names: Set<string>;
    starIndex?: import("./exports.js").StarIndex | undefined;
    /**
     * through which importers read it
     */
    view: Namespace;
    namespace?: Namespace | undefined;
    /**
     * the body, stopped after its declarations
     */
    steps?: Generator<any, any, any> | AsyncGenerator<any, any, any> | undefined;
    /**
     * an async body takes a moment to stop there
     */
    declared?: unknown;
    /**
     * until they are final
     */
    setViews?: ((views: Namespace[]) => void) | undefined;
};
export type RunState = {
    /**
     * the importers that go on when it has finished
     */
    waiting: Module[];
    /**
     * how many modules it waits for
     */
    pending: number;
    /**
     * in which it started to wait, until it has finished
     */
    order?: number | undefined;
    /**
     * of its cycle, once the whole cycle has had its turn
     */
    root?: Module | undefined;
    failure?: {
        error: unknown;
    } | undefined;
    /**
     * while the walk that it belongs to has libraries to run
     */
    pause?: Promise<void> | undefined;
    /**
     * of a root that is imported
     */
    outcome?: {
        promise: Promise<void>;
        settle: () => void;
    } | undefined;
};
export type Module = Definition & LinkState & RunState;
