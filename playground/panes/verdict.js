// How a comparison with the official compiler came out. It is loaded on demand.

import { structuredPatch } from 'diff'
import { h } from './dom.js'

/** @import { Verdict } from '../frames/verdict.js' */

const MOST_DIFF_LINES = 400
/** @type {Record<string, 'ins' | 'del' | undefined>} */
const DIFF_TAGS = { '+': 'ins', '-': 'del' }

/** @param {number} value */
const rounded = value => Number(value.toPrecision(2))

/**
 * @param {string} official
 * @param {string} ours
 */
function diffView(official, ours) {
  const patch = structuredPatch('', '', official, ours, '', '', { context: 2, maxEditLength: 1000 })
  const hunks = patch?.hunks.flatMap(hunk => [`@ line ${hunk.newStart}`, ...hunk.lines])
  const lines = ['-official', '+vuewasm', ...hunks ?? ['@ too many differences to list']]
  if (lines.length > MOST_DIFF_LINES) lines.splice(MOST_DIFF_LINES, Infinity, '@ and more')
  const rows = lines.map(line => h(DIFF_TAGS[line[0]] ?? 'span', {}, line))
  return h('pre', { class: 'diff', tabindex: '0' }, ...rows)
}

/**
 * @param {number} ours
 * @param {number} official
 */
function timesView(ours, official) {
  /** @type {(name: string, time: number) => HTMLElement[]} */
  const row = (name, time) => {
    const bar = h('span', { class: 'bar' })
    bar.style.width = `${100 * time / Math.max(ours, official)}%`
    return [h('span', {}, name), h('span', {}, ` ${rounded(time)} ms `), bar]
  }
  return h('div', { class: 'times' }, ...row('vuewasm', ours), ...row('official', official))
}

/**
 * @param {Verdict & { version: string }} verdict
 * @param {string} caveat
 */
export function verdictView({ official, ours, times, reason, failed, version }, caveat) {
  if (failed) {
    const parts = new Intl.ListFormat('en-GB').format(new Set(failed))
    return [h('div', { class: 'verdict' }, h('p', {},
      h('b', { class: 'different' }, 'Both fail'),
      ` on the ${parts}, which leaves no code to compare. See the problems.`))]
  }
  const same = official === ours
  const [kind, word] = same ? ['same', 'Identical']
    : reason ? ['intended', 'Different on purpose'] : ['different', 'Different']
  const ratio = times ? times.official / times.ours : 1
  const speed = ratio >= 1 ? `${rounded(ratio)}× faster` : `${rounded(1 / ratio)}× slower`
  const alike = /^\/\/ error /m.test(ours) ? 'Both report the same errors.' : ''
  const why = same ? alike : reason ?? 'No known reason fits, so this may be a fault in vuewasm.'
  const sentence = h('p', {},
    h('b', { class: kind }, word),
    ` ${same ? 'to' : 'from'} Vue ${version}${times ? `, and ${speed} here` : ''}. `,
    `${why} ${caveat}`.trim())
  const summary = h('div', { class: 'verdict' },
    sentence, times && timesView(times.ours, times.official))
  return same || !times ? [summary] : [summary, diffView(String(official), String(ours))]
}
