/**
 * Throws the first error, whose `diagnostics` has all of them.
 * @param {Job} job
 * @param {Partial<UnitOptions>} [overrides]
 */
export function compileCode(job: Job, overrides?: Partial<UnitOptions>): Promise<{
    unit: Unit;
    warnings: {
        file: string;
        /**
         * what is wrong, without the place
         */
        reason: string;
        isWarning?: boolean | undefined;
        /**
         * of an error of the compiler
         */
        code?: number | undefined;
        loc?: import("../core/diagnostic.js").SourceLocation | undefined;
        /**
         * the lines around `loc`
         */
        frame?: string | undefined;
        /**
         * the imports that lead to `file`, nearest first
         */
        importers?: import("../core/diagnostic.js").Place[] | undefined;
    }[];
}>;
export function defineCompiled(job: Job): Promise<Definition>;
export type Definition = {
    /**
     *   An asset's and a worker's `url` is that of its file, with the import's query. A sheet is
     *   imported `with { type: 'css' }`, and its one style is not applied.
     */
    kind: "code" | "values" | "asset" | "worker" | "sheet" | "library";
    /**
     * of code. From a cache it lacks what only tools look at.
     */
    unit?: Unit | undefined;
    /**
     * the text that `unit` was made of, if a language has made that
     */
    translation?: string | undefined;
    /**
     * the exports of all but code, sheets and libraries
     */
    values?: Record<string, unknown> | undefined;
    /**
     * finished CSS, to be applied when the module runs
     */
    styles?: string[] | undefined;
    /**
     * by their specifiers
     */
    standIns?: Record<string, StandIn> | undefined;
    warnings?: Diagnostic[] | undefined;
};
/**
 * a module's text, or its default export
 */
export type StandIn = {
    code: string;
} | {
    value: unknown;
};
export type Job = {
    project: Project;
    context: Context;
    source: SourceFile;
    language: string;
};
import type { UnitOptions } from '../core/unit.js';
import type { Unit } from '../core/unit.js';
import type { Diagnostic } from '../core/diagnostic.js';
import type { Project } from './project.js';
import type { Context } from './context.js';
import type { SourceFile } from '../core/diagnostic.js';
