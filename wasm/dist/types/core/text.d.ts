/**
 * For short texts, where it is faster than the encoder, and for ill-formed ones.
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {string} text
 * @returns {number} the length in bytes
 */
export function writeText(bytes: Uint8Array, start: number, text: string): number;
/**
 * Writes as much as fits.
 * @param {Uint8Array} bytes
 * @param {string} template
 * @returns {number} the length in bytes
 */
export function writeTemplate(bytes: Uint8Array, template: string): number;
/** @param {Uint8Array} bytes */
export function readText(bytes: Uint8Array): string;
/**
 * A file's text without a BOM, and with the line ends that the HTML parser gives it.
 * @param {string} text
 */
export function normalize(text: string): string;
