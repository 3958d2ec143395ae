// Errors that say which file they are in.
import { frameOf } from '../core/code-frame.js'
import { inFile, toCompilerError, toError } from '../core/diagnostic.js'

/**
 * @import { CompilerError, Report, SourceFile } from '../core/diagnostic.js'
 * @typedef {CompilerError & { filename: string, frame: string }} FileError
 *   `frame` is empty if there is no `loc`.
 */

/**
 * One that is to be thrown: its message tells the place too.
 * @type {(report: Report, source: SourceFile) => FileError}
 */
export const errorToThrow = (report, source) =>
  /** @type {FileError} */ (toError(inFile(report, source)))

/**
 * One for a list of errors, whose reader shows the place. A user's own error stays that object.
 * @type {(given: Report | CompilerError, source: SourceFile) => FileError}
 */
export function errorToList(given, { url, text }) {
  const error = 'message' in given ? given : toCompilerError(given)
  return Object.assign(error, { filename: url, frame: error.loc ? frameOf(text, error.loc) : '' })
}
