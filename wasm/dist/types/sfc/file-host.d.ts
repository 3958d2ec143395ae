/**
 * A relative path leads from the working folder. Unlike Node's function, this one is in pages too.
 * @param {string} path
 */
export function toUrl(path: string): string;
export function isRelative(path: string): boolean;
export function toPath(url: string): string;
/**
 * Absent outside Node. Its `readFile` gives nothing for a missing file.
 * @type {FileSystem | undefined}
 */
export const disk: FileSystem | undefined;
export function createFileHost(fs?: FileSystem): {
    read: (url: string) => {
        text: string;
    } | undefined;
    exists: (url: string) => boolean;
    projectFor: (url: string) => import("../graph/tsconfig.js").Project | undefined;
    /** @type {(url: string) => Uint8Array | undefined} */
    readBytes: (url: string) => Uint8Array | undefined;
    locate(name: string, importer: string, purpose: Purpose): string[];
    /** @param {string} url */
    optionsFor(url: string): {};
};
export type FileSystem = {
    fileExists: (path: string) => boolean;
    readFile: (path: string) => string | undefined;
    realpath?: ((path: string) => string) | undefined;
};
import type { Purpose } from '../graph/host.js';
