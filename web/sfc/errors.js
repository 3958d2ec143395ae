// Makes a `DiagnosticError` of an error as the official compiler shapes it.
import { frameOf } from '../core/code-frame.js'

/**
 * @typedef {SyntaxError & import('../core/diagnostic.js').DiagnosticError & { filename: string }}
 *   FileError `frame` is empty if there is no `loc`.
 */

/**
 * Gives an error its file and its frame. One in an imported file gets that file's.
 * @param {import('../core/bridge.js').CompilerError} error
 * @param {string} filename
 * @param {string} source
 * @returns {FileError}
 */
export function inFile(error, filename, source) {
  const { path = filename, text = source } = error.file ?? {}
  const { loc, message: reason } = error
  const { line, column } = loc?.start ?? {}
  const placed = Object.assign(/** @type {Error} */ (error),
    { reason, file: path, filename: path, line, column, importers: [] })
  /** @type {string | undefined} */
  let frame
  return /** @type {FileError} */ (Object.defineProperties(/** @type {Error} */ (placed), {
    frame: {
      get: () => (frame ??= loc ? frameOf(text, loc) : ''),
      set(value) {
        frame = value
      },
      configurable: true,
    },
  }))
}

/**
 * For an error that may be thrown: its message also gets the place and the frame.
 * @param {FileError} error
 */
export function withPlace(error) {
  const { filename, loc, frame } = error
  const place = loc ? `${filename}:${loc.start.line}:${loc.start.column}\n${frame}` : filename
  error.message += `\n\n${place}`
  return error
}
