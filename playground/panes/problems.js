// A list of errors, warnings or notes, each of which jumps to its place.

import { button, h, plural } from './dom.js'

/** @import { Problem } from '../analysis/compilation.js' */
/** @import { Editor } from '../editor/editor.js' */

const MOST_PROBLEMS = 100

/**
 * @param {Problem} problem
 * @param {Editor} [editor]
 */
function problemRow({ severity, message, code, range }, editor) {
  const content = [
    h('b', {}, code === undefined ? severity : `${severity} ${code}`), ' ',
    h('span', {}, message), ' ',
  ]
  return h('li', { class: severity }, range && editor
    ? button({}, () => editor.select(range), ...content, h('i', {}, editor.placeOf(range.from)))
    : h('div', {}, ...content))
}

/**
 * @param {HTMLElement} list
 * @param {Problem[]} problems
 * @param {Editor} [editor] which holds the text that the ranges are in
 */
export function listProblems(list, problems, editor) {
  const rest = problems.length - MOST_PROBLEMS
  list.replaceChildren(...problems.slice(0, MOST_PROBLEMS).map(item => problemRow(item, editor)))
  if (rest > 0) list.append(h('li', {}, h('div', {}, `… and ${rest} more`)))
}

/** @param {Problem[]} problems */
export function summarize(problems) {
  const counts = ['error', 'warning'].flatMap((severity) => {
    const count = problems.filter(problem => problem.severity === severity).length
    return count ? plural(count, severity) : []
  })
  return counts.join(', ') || 'No problems'
}
