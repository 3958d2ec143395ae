/**
 * The folder that holds a file, and then each one above it.
 * @param {string} url
 */
export function foldersAbove(url: string): Generator<string, void, unknown>;
export function matchKey(table: Record<string, any>, name: string): [value: any, star: string] | undefined;
export function placesInFolder(folders: Folders, folder: string, purpose: Purpose): string[];
export function placesOfPackage(folders: Folders, specifier: string, importer: string, purpose: Purpose): string[];
export type Folders = {
    /**
     * nothing for a missing file
     */
    readJson: (url: string) => any;
    /**
     * without the symbolic links of pnpm's layout
     */
    realUrl: (url: string) => string;
};
export type Package = {
    folder: string;
    manifest: Record<string, any>;
};
import type { Purpose } from './host.js';
