/** @param {LoaderOptions} options */
export function createFullLoader(options: LoaderOptions): {
    /** @param {string | URL} url */
    load: (url: string | URL) => Promise<import("./modules/record.js").Namespace>;
    prepareFile: (url: string) => Promise<any>;
    /** @param {SourceFile} source */
    prepareInline: (source: SourceFile) => Promise<any>;
    show: (error: unknown, subject: string) => Promise<void>;
    /** @param {Record<string, string | Blob | undefined>} files */
    update: (files: Record<string, string | Blob | undefined>) => Promise<boolean>;
    dispose(): void;
};
/**
 * `overlay` shows errors on the page, which by default goes with `dev`.
 */
export type LoaderOptions = import("./project.js").ProjectOptions & {
    overlay?: boolean;
};
import type { SourceFile } from '../core/diagnostic.js';
