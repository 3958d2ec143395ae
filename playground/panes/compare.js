// Compiles the same template with the official compiler, and shows any difference and both times.

import { version } from '@vue/compiler-dom/package.json'
import { structuredPatch } from 'diff'
import { compile } from 'vuewasm'
import { compileSource, quietOptions } from '../analysis/compilation.js'
import { measure } from '../analysis/timing.js'
import { Sandbox } from '../frames/sandbox.js'
import { byId, h, messageOf } from './dom.js'

/** @import { Compilation, Problem } from '../analysis/compilation.js' */
/** @import { Settings } from '../state/options.js' */
/** @typedef {{ code: string, problems: Problem[], time: number }} Outcome */

const MOST_DIFF_LINES = 400
/** @type {Record<string, 'ins' | 'del' | undefined>} */
const DIFF_TAGS = { '+': 'ins', '-': 'del' }

/** @param {number} value */
const rounded = value => Number(value.toPrecision(2))

/**
 * All that must be equal, as text. The wording of messages is each compiler's own.
 * @param {Outcome} outcome
 */
function transcript({ code, problems }) {
  const lines = problems.map((problem) => {
    const place = problem.range ? ` at offsets ${problem.range.from} to ${problem.range.to}` : ''
    return `// ${problem.severity} ${problem.code ?? ''}${place}\n`
  })
  return `${code}\n${lines.join('')}`
}

/**
 * @param {string} source
 * @param {Settings} settings
 * @returns {Outcome}
 */
function runOurs(source, settings) {
  const { result, problems } = compileSource(source, settings)
  if (!result) throw new Error(`Nothing to compare: ${problems[0].message}`)
  const options = quietOptions(settings)
  const time = measure(() => compile(source, options))
  return { code: result.preamble + result.code, problems, time }
}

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
 * @param {Outcome} ours
 * @param {Outcome} official
 * @param {string} caveat
 */
function verdictView(ours, official, caveat) {
  const [expected, actual] = [official, ours].map(transcript)
  const same = expected === actual
  const ratio = official.time / ours.time
  const speed = ratio >= 1 ? `${rounded(ratio)}× faster` : `${rounded(1 / ratio)}× slower`
  const verdict = h('p', {},
    h('b', { class: same ? 'same' : 'different' }, same ? 'Identical' : 'Different'),
    ` ${same ? 'to' : 'from'} Vue ${version}, and ${speed} here.${caveat}`)
  const summary = h('div', { class: 'verdict' }, verdict, timesView(ours.time, official.time))
  return same ? [summary] : [summary, diffView(expected, actual)]
}

/** @param {'development' | 'production'} build */
function officialSandbox(build) {
  const script = `assets/official.${build}.js`
  return new Sandbox({ parent: byId('workshop'), title: 'Official compiler', script })
}

export class ComparePane {
  #sandboxes = [officialSandbox('production'), officialSandbox('development')]
  #element = byId('comparison')
  /** @type {Compilation | undefined} */
  #compilation

  constructor() {
    byId('compare').addEventListener('click', () => {
      this.#element.hidden = !this.#element.hidden
      byId('compare').ariaPressed = String(!this.#element.hidden)
      this.#element.replaceChildren(h('p', {}, 'Loading the official compiler…'))
      if (this.#element.hidden) for (const sandbox of this.#sandboxes) sandbox.stop()
      void this.run()
    })
  }

  /** @param {Compilation} compilation */
  show(compilation) {
    this.#compilation = compilation
    this.#element.ariaBusy = 'true'
  }

  async run() {
    const compilation = this.#compilation
    if (this.#element.hidden || !compilation) return
    const view = await this.#compare(compilation).catch((error) => {
      return [h('p', { class: 'different' }, messageOf(error))]
    })
    if (!view || compilation !== this.#compilation) return
    this.#element.replaceChildren(...view)
    this.#element.ariaBusy = 'false'
  }

  /** @param {Compilation} compilation */
  async #compare({ source, settings: chosen }) {
    /** @type {Settings} */
    const settings = { ...chosen, target: '3.5' }
    const official = await this.#sandboxes[Number(settings.dev)].ask({ source, settings })
    if (!official) return undefined
    if (official.crash) throw new Error(`The official compiler crashed: ${official.crash}`)
    const caveat = chosen.target === '3.5' ? '' : ' Compared at target 3.5, the only one it has.'
    return verdictView(runOurs(source, settings), official, caveat)
  }
}
