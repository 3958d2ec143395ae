/**
 * @param {Imports | undefined} imports take precedence over the page's
 * @param {string} base
 */
export function readImportMap(imports: Imports | undefined, base: string): {
    resolve(specifier: string, importer: string): string | undefined;
    /** @param {string} url */
    isLibrary: (url: string) => boolean;
};
/**
 * @typedef {Record<string, string>} Imports
 * @typedef {{ scope: string, key: string, target: string }} Entry
 */
/** Taken at once, since a router changes it and the browser's import map does not follow. */
export const PAGE_URL: string;
export function isBare(specifier: string): boolean;
export type Imports = Record<string, string>;
export type Entry = {
    scope: string;
    key: string;
    target: string;
};
