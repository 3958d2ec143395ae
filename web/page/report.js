// Tells a page's author what is wrong with a template, in production as in development.
import { clippedCodeFrame } from '../core/code-frame.js'

/** @import { CompilerError } from '../core/bridge.js' */
/** @import { PageOptions, TemplateError } from './request.js' */

/** Pages often have a <script> or <style> inside the app's element, and it has done its work. */
const DROPPED_SCRIPT_OR_STYLE = 64
/** Of a template's errors, and of its warnings. The rest are only counted. */
const MAX_REPORTS = 50

/** @type {(diagnostic: CompilerError, template: string) => TemplateError} */
function withFrame(diagnostic, template) {
  const { code, message, loc } = diagnostic
  if (!loc) return diagnostic
  const { line, column, offset } = loc.start
  const frame = clippedCodeFrame(template, offset, loc.end.offset)
  const located = new SyntaxError(`${message} (line ${line}, column ${column})\n${frame}`)
  return Object.assign(located, code && { code }, { loc, frame })
}

/**
 * @param {{ first: CompilerError[], rest: number }} found
 * @param {string} template
 * @param {string} noun
 */
function describe({ first, rest }, template, noun) {
  const reports = first.map(each => withFrame(each, template))
  if (rest) reports.push(new SyntaxError(`${rest} more ${noun}${rest > 1 ? 's' : ''} not shown.`))
  return reports
}

/** @type {(error: TemplateError, options: PageOptions) => void} */
export function reportError(error, { onError }) {
  if (onError) onError(error)
  else console.error(`[vuewasm] Template compilation error: ${error.message}`)
}

/** @type {(warning: TemplateError, options: PageOptions) => void} */
function reportWarning(warning, { onWarn }) {
  if (onWarn) onWarn(warning)
  else console.warn(`[vuewasm] ${warning.message}`)
}

/** @param {CompilerError} diagnostic */
const isWarning = ({ code }) => !code || code === DROPPED_SCRIPT_OR_STYLE

/**
 * @param {Iterable<CompilerError>} diagnostics
 * @param {string} template
 * @param {boolean} isDev
 * @returns {(options: PageOptions) => void} delivers the reports, and keeps no more than those
 */
export function prepareReports(diagnostics, template, isDev) {
  /** @type {Record<string, Parameters<typeof describe>[0]>} */
  const found = { errors: { first: [], rest: 0 }, warnings: { first: [], rest: 0 } }
  for (const diagnostic of diagnostics) {
    const group = isWarning(diagnostic) ? found.warnings : found.errors
    if (group.first.length < MAX_REPORTS) group.first.push(diagnostic)
    else group.rest++
  }
  const errors = describe(found.errors, template, 'error')
  const warnings = isDev ? describe(found.warnings, template, 'warning') : []
  return (options) => {
    for (const error of errors) reportError(error, options)
    for (const warning of warnings) reportWarning(warning, options)
  }
}
