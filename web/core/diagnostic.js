// The one form of errors and warnings: plain data, and the Error that is made of it.
import { frameOf } from './code-frame.js'

/**
 * @typedef {{ url: string, text: string }} SourceFile `url` may also be a path.
 * @typedef {[start: number, end: number]} Span in UTF-16 units
 * @typedef {{ offset: number, line: number, column: number }} Position
 *   Lines and columns count from 1.
 * @typedef {{ start: Position, end: Position, source: string }} SourceLocation
 * @typedef {{ file: string, line?: number, column?: number }} Place
 *
 * @typedef {object} Diagnostic
 * @property {string} reason what is wrong, without the place
 * @property {boolean} [isWarning]
 * @property {number} [code] of an error of the compiler
 * @property {string} [file] absent if the fault is in what the caller gave
 * @property {SourceLocation} [loc]
 * @property {string} [frame] the lines around `loc`
 * @property {Place[]} [importers] the imports that lead to `file`, nearest first
 *
 * @typedef {Diagnostic & { source?: SourceFile }} Report
 *   As a module gives it: with no `file`, and a `source` only if that is not the request's text.
 *
 * @typedef {Error & Diagnostic & { filename?: string, line?: number, column?: number,
 *   frame: string, importers: Place[] }} DiagnosticError Its `message` tells all of that.
 * @typedef {SyntaxError & Partial<Diagnostic>} CompilerError
 *   The same in the official compiler's form, whose `message` is only the reason. A user's
 *   transform may make one too.
 */

/** @type {(text: string, offset: number) => Position} */
export function positionAt(text, offset) {
  const lines = text.slice(0, offset).split('\n')
  return { offset, line: lines.length, column: lines[lines.length - 1].length + 1 }
}

/** @type {(text: string, line: number, column: number) => number} */
export const offsetAt = (text, line, column) =>
  text.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, column - 1)

/**
 * The fields that say where a diagnostic is.
 * @type {(source: SourceFile, span?: Span) => Pick<Diagnostic, 'file' | 'loc' | 'frame'>}
 */
export function placeIn({ url, text }, span) {
  if (!span) return { file: url }
  const [start, end] = span.map(offset => positionAt(text, offset))
  const loc = { start, end, source: text.slice(...span) }
  return { file: url, loc, frame: frameOf(text, loc) }
}

/** @type {(report: Report, source: SourceFile) => Diagnostic} */
export function inFile({ source: other, ...diagnostic }, source) {
  const { url, text } = other ?? source
  const { loc } = diagnostic
  return { ...diagnostic, file: url, ...loc && { frame: frameOf(text, loc) } }
}

/** @type {(diagnostic: Diagnostic) => CompilerError} */
export const toCompilerError = diagnostic =>
  Object.assign(new SyntaxError(diagnostic.reason), diagnostic)

/** @type {(place: Place) => string} */
const describePlace = ({ file, line, column }) => (line ? `${file}:${line}:${column}` : file)

/** @type {WeakMap<object, Diagnostic>} */
const origins = /* @__PURE__ */ new WeakMap()

/** @type {(diagnostic: Diagnostic, cause?: unknown) => DiagnosticError} */
export function toError(diagnostic, cause) {
  const { reason, code, file, loc, frame = '', importers = [] } = diagnostic
  const { line, column } = loc?.start ?? {}
  const message = [
    file || !loc ? reason : `${reason} (line ${line}, column ${column})`,
    file && `  in ${describePlace({ file, line, column })}`,
    frame,
    ...importers.map(place => `  imported by ${describePlace(place)}`),
  ].filter(Boolean).join('\n')
  const Type = code || diagnostic.isWarning || cause instanceof SyntaxError ? SyntaxError : Error
  const error = new Type(message, cause === undefined ? {} : { cause })
  origins.set(error, diagnostic)
  return Object.assign(error, diagnostic, { filename: file, line, column, frame, importers })
}

/**
 * The reverse of `toError`. Anything else that was thrown gives only a reason.
 * @type {(thrown: any) => Diagnostic}
 */
export const toDiagnostic = thrown =>
  origins.get(thrown) ?? { reason: `${thrown?.message ?? thrown}` }

/** @type {(thrown: any) => unknown} */
function causeOf(thrown) {
  if (origins.has(thrown)) return thrown.cause
  return typeof thrown === 'string' ? undefined : thrown
}

/**
 * A reason, or what was thrown, as an error at a place. One that has a file stays as it is.
 * @type {(thrown: unknown, source: SourceFile, span?: Span) => DiagnosticError}
 */
export function errorIn(thrown, source, span) {
  const diagnostic = toDiagnostic(thrown)
  if (diagnostic.file) return /** @type {DiagnosticError} */ (thrown)
  return toError({ ...diagnostic, ...placeIn(source, span) }, causeOf(thrown))
}

/**
 * What an import has thrown, as its importer's error. The import is its place, if it has none.
 * @type {(thrown: unknown, importer: SourceFile, span?: Span) => DiagnosticError}
 */
export function errorOfImport(thrown, importer, span) {
  const diagnostic = toDiagnostic(thrown)
  if (!diagnostic.file) return errorIn(thrown, importer, span)
  const { line, column } = positionAt(importer.text, span?.[0] ?? 0)
  const importers = [...diagnostic.importers ?? [], { file: importer.url, line, column }]
  return toError({ ...diagnostic, importers }, causeOf(thrown))
}
