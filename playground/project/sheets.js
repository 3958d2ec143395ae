// Mistakes in CSS files, which the graph leaves to the browser.

import { compileStyle } from 'vuewasm/sfc'
import { toProblem } from '../analysis/compilation.js'

/** @import { Problem } from '../analysis/compilation.js' */

/**
 * A browser skips what it cannot read in a sheet, so these stop nothing.
 * @param {string} file
 * @param {string} source
 * @returns {Problem[]}
 */
export function problemsInCss(file, source) {
  const { errors } = compileStyle({ source, filename: file, id: 'data-v-0' })
  return errors.map((error) => {
    return { ...toProblem('error', error), message: error.message.split('\n')[0], file }
  })
}
