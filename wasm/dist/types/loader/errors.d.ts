/**
 * Gives an error a file, unless it has one.
 * @param {unknown} cause
 * @param {SourceFile} source
 * @param {number} [start] without it, the error has no line
 * @param {number} [end]
 */
export function errorIn(cause: unknown, source: SourceFile, start?: number, end?: number): LoadError;
export function errorOfImport(thrown: unknown, importer: SourceFile, specifier: string): LoadError;
/** @type {(text: string, line: number, column: number) => number} of a place that counts from 0 */
export const offsetAt: (text: string, line: number, column: number) => number;
export type SourceFile = {
    url: string;
    text: string;
};
/**
 * Lines and columns count from 1.
 */
export type Place = {
    file: string;
    line: number;
    column: number;
};
export type Details = {
    /**
     * the message, without the place
     */
    reason: string;
    /**
     * a URL. Absent if what `load` itself was given is at fault.
     */
    file?: string | undefined;
    line?: number | undefined;
    column?: number | undefined;
    /**
     * the lines around the place
     */
    frame?: string | undefined;
    /**
     * the imports that lead to `file`, nearest first
     */
    importers: Place[];
};
export type LoadError = Error & Details;
