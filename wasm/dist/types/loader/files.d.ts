/**
 * The URLs that an import of a script may mean, in rounds.
 * @param {string} url
 * @param {boolean} isTyped whether the importer is TypeScript
 */
export function scriptCandidates(url: string, isTyped: boolean): string[][];
/**
 * The same for an import of types.
 * @param {string} url
 */
export function typeCandidates(url: string): string[][];
/**
 * @param {FileOptions} options
 * @param {string} base
 */
export function createFiles(options: FileOptions, base: string): {
    find: (rounds: string[][]) => Promise<SourceFile | undefined>;
    /** @param {string[][]} rounds as for `find`, but one of them must exist */
    require(rounds: string[][]): Promise<SourceFile>;
    /** After a failure, so that the next attempt asks again. */
    forget: () => void;
    /**
     * Where the browser finds a picture or the like.
     * @param {string} url
     */
    addressOf(url: string): string;
    dispose: () => void;
};
export function withoutQuery(url: string): string;
export function extensionOf(url: string): string;
/** @type {(url: string, name: string) => boolean} */
export const hasQuery: (url: string, name: string) => boolean;
export type FileOptions = {
    /**
     * by their paths from `base`. Other files under
     * `base` are then missing, unless `fetch` is given too.
     */
    files?: Record<string, string | Blob> | undefined;
    /**
     * in place of the page's own
     */
    fetch?: ((url: string) => Response | Promise<Response>) | undefined;
};
import type { SourceFile } from './errors.js';
