/**
 * The lines around a part of a template, with carets under that part, as Vue prints them.
 * @param {string} source
 * @param {number} [start]
 * @param {number} [end]
 * @returns {string}
 */
export function generateCodeFrame(source: string, start?: number, end?: number): string;
