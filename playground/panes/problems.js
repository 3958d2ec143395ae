// A list of errors, warnings or notes, each of which jumps to its place.

import { button, h, plural } from './dom.js'

/** @import { Problem } from '../analysis/compilation.js' */
/** @import { Range } from '../analysis/spans.js' */

/**
 * @typedef {object} Places
 * @property {(problem: Problem) => string} textOf the text that a problem's range is in
 * @property {(range: Range, file?: string) => void} select
 */

const MOST_PROBLEMS = 100

/**
 * @param {string} text
 * @param {number} position
 * @returns {string} line and column, from 1
 */
function placeOf(text, position) {
  const lines = text.slice(0, Math.max(0, position)).split('\n')
  return `${lines.length}:${lines[lines.length - 1].length + 1}`
}

/**
 * @param {Problem} problem
 * @param {Places} [places]
 */
function problemRow(problem, places) {
  const { severity, message, code, range, file } = problem
  const content = [
    h('b', {}, code === undefined ? severity : `${severity} ${code}`), ' ',
    h('span', {}, message), ' ',
  ]
  if (!places || !(range || file)) return h('li', { class: severity }, h('div', {}, ...content))
  const place = [file, range && placeOf(places.textOf(problem), range.from)].filter(Boolean)
  const select = () => places.select(range ?? { from: 0, to: 0 }, file)
  return h('li', { class: severity }, button({}, select, ...content, h('i', {}, place.join(':'))))
}

/**
 * @param {HTMLElement} list
 * @param {Problem[]} problems
 * @param {Places} [places]
 */
export function listProblems(list, problems, places) {
  const rest = problems.length - MOST_PROBLEMS
  list.replaceChildren(...problems.slice(0, MOST_PROBLEMS).map(item => problemRow(item, places)))
  if (rest > 0) list.append(h('li', {}, h('div', {}, `… and ${rest} more`)))
}

/**
 * @param {HTMLElement} element
 * @param {Problem[]} problems
 */
export function summarize(element, problems) {
  const counts = ['error', 'warning'].flatMap((severity) => {
    const count = problems.filter(problem => problem.severity === severity).length
    return count ? plural(count, severity) : []
  })
  const summary = counts.join(', ') || 'No problems'
  if (element.textContent !== summary) element.textContent = summary
  element.classList.toggle('clean', problems.length === 0)
}
