/** @param {LoaderOptions} options */
export function createFullLoader(options: LoaderOptions): {
    /** @param {string | URL} url */
    load: (url: string | URL) => Promise<Namespace>;
    /** @param {string} url */
    prepareFile: (url: string) => Promise<Module>;
    /** @param {SourceFile} source */
    prepareInline: (source: SourceFile) => Promise<Module>;
    show: (error: unknown, subject: string) => Promise<void>;
    dispose(): void;
};
/**
 * `env` has more members for `import.meta.env`. `overlay` shows errors on the page, which by
 * default goes with `dev`.
 */
export type LoaderOptions = import("./project.js").AllOptions & {
    env?: Record<string, unknown>;
    overlay?: boolean;
};
export type Importer = Pick<Module, "source" | "isTyped">;
import type { Namespace } from './modules.js';
import type { Module } from './modules.js';
import type { SourceFile } from './errors.js';
