export function errorToList(given: Report | CompilerError, source: SourceFile): FileError;
/**
 * @import { CompilerError, Report, SourceFile } from '../core/diagnostic.js'
 * @typedef {CompilerError & { filename: string, frame: string }} FileError
 *   `frame` is empty if there is no `loc`.
 */
/**
 * One that is to be thrown: its message tells the place too.
 * @type {(report: Report, source: SourceFile) => FileError}
 */
export const errorToThrow: (report: Report, source: SourceFile) => FileError;
/**
 * `frame` is empty if there is no `loc`.
 */
export type FileError = CompilerError & {
    filename: string;
    frame: string;
};
import type { Report } from '../core/diagnostic.js';
import type { CompilerError } from '../core/diagnostic.js';
import type { SourceFile } from '../core/diagnostic.js';
