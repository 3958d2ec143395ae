// Tells a page's author what is wrong with a template, in production as in development.
import { generateCodeFrame } from '../code-frame.js'

/** Pages often have a <script> or <style> inside the app's element, and it has done its work. */
const DROPPED_SCRIPT_OR_STYLE = 64

/**
 * @param {import('../bridge.js').CompilerError} diagnostic
 * @param {string} template
 * @returns {import('./request.js').TemplateError}
 */
function withFrame(diagnostic, template) {
  const { message, loc } = diagnostic
  if (!loc) return diagnostic
  const { line, column, offset } = loc.start
  const frame = generateCodeFrame(template, offset, loc.end.offset)
  const located = new SyntaxError(`${message} (line ${line}, column ${column})\n${frame}`)
  return Object.assign(located, { ...diagnostic, frame })
}

/**
 * @param {import('./request.js').TemplateError} error
 * @param {import('./request.js').PageOptions} options
 */
export function reportError(error, { onError }) {
  if (onError) onError(error)
  else console.error(`[vuewasm] Template compilation error: ${error.message}`)
}

/**
 * @param {import('../bridge.js').CompilerError} diagnostic
 * @param {string} template
 * @param {import('./request.js').PageOptions} options
 * @param {boolean} isDev
 */
export function reportDiagnostic(diagnostic, template, options, isDev) {
  if (diagnostic.code && diagnostic.code !== DROPPED_SCRIPT_OR_STYLE) {
    reportError(withFrame(diagnostic, template), options)
  } else if (isDev) {
    const warning = withFrame(diagnostic, template)
    if (options.onWarn) options.onWarn(warning)
    else console.warn(`[vuewasm] ${warning.message}`)
  }
}
