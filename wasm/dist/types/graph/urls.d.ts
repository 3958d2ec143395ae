export function pathBetween(from: string, to: string): string;
export function isBare(specifier: string): boolean;
export function withoutQuery(url: string): string;
export function queryOf(url: string): string;
export function extensionOf(url: string): string;
/** @type {(url: string, name: string) => boolean} */
export const hasFlag: (url: string, name: string) => boolean;
/** @type {(url: string, name: string) => string} */
export const withFlag: (url: string, name: string) => string;
/**
 * Adds the query and the fragment of a specifier to the URL that it leads to.
 * @type {(url: string, specifier: string) => string}
 */
export const withQueryOf: (url: string, specifier: string) => string;
export function flagsOf(url: string): string[];
export function withoutFlags(url: string): string;
export function escapePath(path: string): string;
export function unescapePath(url: string): string;
/** @type {(path: string, folder: string) => string} */
export const urlIn: (path: string, folder: string) => string;
/**
 * A file's path from a folder that holds it, or else its URL.
 * @type {(url: string, folder: string) => string}
 */
export const pathIn: (url: string, folder: string) => string;
