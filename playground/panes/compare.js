// Has a sandbox compile the same source with both compilers, and shows any difference and both
// times.

import { version } from '@vue/compiler-dom/package.json'
import { structuredPatch } from 'diff'
import { Sandbox } from '../frames/sandbox.js'
import { byId, h, messageOf } from './dom.js'

/** @import { Verdict } from '../frames/verdict.js' */

/**
 * @typedef {object} Comparison
 * @property {string} script for the frame
 * @property {string} module our compiler
 * @property {object} request
 * @property {string} caveat
 */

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
 * @param {Verdict} verdict
 * @param {string} caveat
 */
function verdictView({ official, ours, times, reason }, caveat) {
  const same = official === ours
  const [kind, word] = same ? ['same', 'Identical']
    : reason ? ['intended', 'Different on purpose'] : ['different', 'Different']
  const ratio = times ? times.official / times.ours : 1
  const speed = ratio >= 1 ? `${rounded(ratio)}× faster` : `${rounded(1 / ratio)}× slower`
  const why = same ? '' : reason ?? 'No known reason fits, so this may be a fault in vuewasm.'
  const sentence = h('p', {},
    h('b', { class: kind }, word),
    ` ${same ? 'to' : 'from'} Vue ${version}${times ? `, and ${speed} here` : ''}. `,
    `${why} ${caveat}`.trim())
  const summary = h('div', { class: 'verdict' },
    sentence, times && timesView(times.ours, times.official))
  return same || !times ? [summary] : [summary, diffView(String(official), String(ours))]
}

export class ComparePane {
  /** @type {Map<string, Sandbox>} by script */
  #sandboxes = new Map()
  /** @type {Comparison | undefined} */
  #comparison
  #element

  /**
   * @param {HTMLElement} toggle
   * @param {HTMLElement} element
   */
  constructor(toggle, element) {
    this.#element = element
    toggle.addEventListener('click', () => {
      element.hidden = !element.hidden
      toggle.ariaPressed = String(!element.hidden)
      if (element.hidden) for (const sandbox of this.#sandboxes.values()) sandbox.stop()
      this.#showWaiting()
      void this.run()
    })
  }

  /** @param {Comparison} comparison */
  show(comparison) {
    this.#comparison = comparison
    if (this.#element.ariaBusy !== 'true') this.#showWaiting()
  }

  async run() {
    const comparison = this.#comparison
    if (this.#element.hidden || !comparison) return
    const view = await this.#compare(comparison).catch((error) => {
      return [h('p', { class: 'different' }, messageOf(error))]
    })
    if (!view || comparison !== this.#comparison) return
    this.#element.replaceChildren(...view)
    this.#element.ariaBusy = 'false'
  }

  #showWaiting() {
    this.#element.replaceChildren(h('p', {}, 'Comparing with the official compiler…'))
    this.#element.ariaBusy = 'true'
  }

  /** @param {Comparison} comparison */
  async #compare({ script, module, request, caveat }) {
    const sandbox = this.#sandboxes.get(script) ?? new Sandbox({
      parent: byId('workshop'), title: 'Official compiler', script, assets: { module },
    })
    this.#sandboxes.set(script, sandbox)
    const verdict = await sandbox.ask(request)
    if (verdict?.error) throw new Error(`Nothing to compare: ${verdict.error}`)
    return verdict && verdictView(verdict, caveat)
  }
}
