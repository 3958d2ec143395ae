/**
 * @typedef {import('../core/bridge.js').CompilerError & { filename: string, frame: string }} FileError
 *   `frame` is empty if there is no `loc`.
 */
/**
 * Gives an error its `filename` and its `frame`. One in an imported file gets that file's.
 * @param {import('../core/bridge.js').CompilerError} error
 * @param {string} filename
 * @param {string} source
 * @returns {FileError}
 */
export function inFile(error: import("../core/bridge.js").CompilerError, filename: string, source: string): FileError;
/**
 * For an error that may be thrown: its message also gets the place and the frame.
 * @param {FileError} error
 */
export function withPlace(error: FileError): FileError;
/**
 * `frame` is empty if there is no `loc`.
 */
export type FileError = import("../core/bridge.js").CompilerError & {
    filename: string;
    frame: string;
};
