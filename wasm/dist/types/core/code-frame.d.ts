/**
 * The lines around a part of a template, with carets under that part, as Vue prints them.
 * @param {string} source
 * @param {number} [start]
 * @param {number} [end]
 * @returns {string}
 */
export function generateCodeFrame(source: string, start?: number, end?: number): string;
export function frameOf(source: string, loc: import("./diagnostic.js").SourceLocation): string;
/**
 * The same in a bounded size, however long the lines and the part are.
 * @type {(source: string, start: number, end: number, linesBefore?: number) => string}
 */
export const clippedCodeFrame: (source: string, start: number, end: number, linesBefore?: number) => string;
/**
 * `text` has no line break, and `next` is the offset after that break.
 */
export type Line = {
    number: number;
    text: string;
    start: number;
    next: number;
};
export type Row = {
    number: number;
    text: string;
    indent: number;
    carets: number;
};
