// Errors that say which file and line, and who imported it.
import { clippedCodeFrame } from '../core/code-frame.js'

/**
 * @typedef {{ url: string, text: string }} SourceFile
 * @typedef {{ file: string, line: number, column: number }} Place Lines and columns count from 1.
 *
 * @typedef {object} Details
 * @property {string} reason the message, without the place
 * @property {string} [file] a URL. Absent if what `load` itself was given is at fault.
 * @property {number} [line]
 * @property {number} [column]
 * @property {string} [frame] the lines around the place
 * @property {Place[]} importers the imports that lead to `file`, nearest first
 *
 * @typedef {Error & Details} LoadError
 */

/** @type {(place: Partial<Place>) => string} */
const describePlace = ({ file, line, column }) => (line ? `${file}:${line}:${column}` : `${file}`)

/** @type {(details: Details, cause: unknown) => LoadError} */
function createError(details, cause) {
  const lines = [
    details.reason,
    details.file && `  in ${describePlace(details)}`,
    details.frame,
    ...details.importers.map(place => `  imported by ${describePlace(place)}`),
  ]
  const Type = cause instanceof SyntaxError ? SyntaxError : Error
  return Object.assign(new Type(lines.filter(Boolean).join('\n'), { cause }), details)
}

/** @type {(thrown: any) => Details} */
const detailsOf = thrown =>
  (thrown?.importers ? { ...thrown } : { reason: `${thrown?.message ?? thrown}`, importers: [] })

/** @type {(source: SourceFile, offset: number) => Place} */
function placeAt({ url, text }, offset) {
  const lines = text.slice(0, offset).split('\n')
  return { file: url, line: lines.length, column: lines[lines.length - 1].length + 1 }
}

/** @type {(text: string, line: number, column: number) => number} of a place that counts from 0 */
export const offsetAt = (text, line, column) =>
  text.split('\n', line).reduce((sum, { length }) => sum + length + 1, column)

/**
 * Gives an error a file, unless it has one.
 * @param {unknown} cause
 * @param {SourceFile} source
 * @param {number} [start] without it, the error has no line
 * @param {number} [end]
 */
export function errorIn(cause, source, start, end = start) {
  const details = detailsOf(cause)
  if (details.file) return /** @type {LoadError} */ (cause)
  const place = start === undefined
    ? { file: source.url }
    : { ...placeAt(source, start), frame: clippedCodeFrame(source.text, start, end ?? start) }
  return createError({ ...details, ...place }, cause)
}

/**
 * An import may be made by the compiler, or computed, so its place is looked up in the text.
 * @type {(text: string, specifier: string) => number | undefined}
 */
function findSpecifier(text, specifier) {
  const escaped = specifier.replace(/\W/g, '\\$&')
  const outsideComments = '^(?![ \t]*(//|/?\\*|<!--)).*?'
  const found = [`(from|import)[ (]*["'](?=${escaped}["'])`, `["'\`( ](?=${escaped}["'\`), #])`]
    .map(before => new RegExp(outsideComments + before, 'm').exec(text))
    .find(Boolean)
  return found ? found.index + found[0].length : undefined
}

/**
 * What an import has thrown, as its importer's error. The import is its place, if it has none.
 * @type {(thrown: unknown, importer: SourceFile, specifier: string) => LoadError}
 */
export function errorOfImport(thrown, importer, specifier) {
  const details = detailsOf(thrown)
  const start = findSpecifier(importer.text, specifier)
  if (!details.file) return errorIn(thrown, importer, start, (start ?? 0) + specifier.length)
  const importers = [...details.importers, placeAt(importer, start ?? 0)]
  return createError({ ...details, importers }, /** @type {Error} */ (thrown).cause)
}
