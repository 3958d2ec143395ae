// Tells a page's author what is wrong with a template, in production as in development.
import { inFile, toError } from '../core/diagnostic.js'

/** @import { Report } from '../core/diagnostic.js' */
/** @import { PageOptions, TemplateError } from './request.js' */

/** @typedef {Report & { cause?: unknown }} Fault */

/** Pages often have a <script> or <style> inside the app's element, and it has done its work. */
const DROPPED_SCRIPT_OR_STYLE = 64
/** Of a template's errors, and of its warnings. The rest are only counted. */
const MAX_REPORTS = 50

/**
 * @param {{ first: Fault[], rest: number }} found
 * @param {string} template
 * @param {string} noun
 */
function describe({ first, rest }, template, noun) {
  /** @type {TemplateError[]} */
  const reports = first.map(each => toError(inFile(each, { url: '', text: template }), each.cause))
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

/** @param {Report} diagnostic */
const isWarning = ({ code }) => !code || code === DROPPED_SCRIPT_OR_STYLE

/**
 * @param {Iterable<Fault>} diagnostics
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
