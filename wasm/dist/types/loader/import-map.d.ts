/**
 * @param {Imports | undefined} imports take precedence over the page's
 * @param {string} base
 */
export function readImportMap(imports: Imports | undefined, base: string): {
    resolve(specifier: string, importer: string): string | undefined;
    /**
     * With "lib" in the map, "lib/" leads to parts of that library. Any other prefix is an alias.
     * @param {string} url
     */
    isLibrary: (url: string) => boolean;
    /** @param {string} url */
    integrityOf: (url: string) => string | undefined;
};
/**
 * @typedef {Record<string, string | null>} Imports
 * @typedef {{ scope: string, key: string, target?: string }} Rule With no target, it blocks.
 * @typedef {ReturnType<typeof readImportMap>} ImportMap
 */
/** Taken at once, since a router changes it and the browser's import map does not follow. */
export const PAGE_URL: string;
export type Imports = Record<string, string | null>;
/**
 * With no target, it blocks.
 */
export type Rule = {
    scope: string;
    key: string;
    target?: string;
};
export type ImportMap = ReturnType<typeof readImportMap>;
