// Throughput on the corpus in Node, through each compiler's public interface.
import { compile } from 'vuewasm'
import { production } from '../support/reference.js'
import { corpusBytes, templates } from './inputs.js'
import {
  compileAll, consume, figure, MODULE, quantile, QUIET, throughput, time, timeRow,
} from './measure.js'
import { loadVize } from './vize.js'

// How many times to measure the whole corpus, at least. More gives steadier figures.
const PASSES = Number(process.env.BENCH_PASSES ?? 1)

const sum = values => values.reduce((total, value) => total + value)

// It has no `onError`.
export const quietly = compile => (template, options) => {
  try {
    return compile(template, options)
  } catch {
    return { code: '' }
  }
}

// A pass of the official compiler takes seconds, so the contenders take turns on slices of the
// corpus, and a busy spell of the machine slows all alike.
const SLICES = Array.from({ length: 8 }, (_, slice) =>
  templates.filter((_, index) => index % 8 === slice))

export function contender(compile, options) {
  const sliceTimes = SLICES.map(() => [])
  const templateTimes = SLICES.map(() => [])
  let next = 0
  return {
    // Goes on through the corpus, for whole slices and at least this long.
    takeTurn(ms, { isWarmUp = false } = {}) {
      globalThis.gc({ type: 'minor' }) // So that nobody pays for another's garbage.
      for (const end = performance.now() + ms; performance.now() < end;) {
        const slice = next++ % SLICES.length
        const times = SLICES[slice].map(text => time(() => consume(compile(text, options))))
        if (isWarmUp) continue
        sliceTimes[slice].push(sum(times))
        templateTimes[slice] = times
      }
    },
    corpusTime: () => sum(sliceTimes.map(times => quantile(times, 0.5))),
    percentile: percent => quantile(templateTimes.flat(), percent / 100),
  }
}

export function takeTurns(contenders) {
  for (const each of Object.values(contenders)) {
    each.takeTurn(1000 * PASSES, { isWarmUp: true })
  }
  for (let turn = 0; turn < SLICES.length * PASSES; turn++) {
    for (const each of Object.values(contenders)) each.takeTurn(50)
  }
  return contenders
}

function race({ ssr, ...options }, others) {
  const ours = contender(compile, { ...options, ssr, dev: false })
  const official = contender(production[ssr ? 'ssr' : 'dom'].compile, options)
  return takeTurns({ ours, official, ...others })
}

export function row(measure, contenders, goal, peer = 'official') {
  const times = { ours: contenders.ours.corpusTime(), [peer]: contenders[peer].corpusTime() }
  return timeRow({ measure, times, peer, show: throughput(corpusBytes), goal })
}

const percentileRow = ({ ours, official }, percent) => timeRow({
  measure: `  per template, p${percent}`,
  times: { ours: ours.percentile(percent), official: official.percentile(percent) },
  peer: 'official',
  show: ms => `${figure(ms * 1000)} µs`,
})

export default function* rows() {
  const vize = loadVize()
  const { onError, onWarn, ...vizeOptions } = { ...MODULE, prefixIdentifiers: true }
  // The official compiler's shared code needs a whole pass before V8 has optimised it.
  compileAll(production.dom.compile, templates, MODULE)()

  const module = race(MODULE, vize && { vize: contender(quietly(vize.compile), vizeOptions) })
  yield row('Node, module + hoistStatic + cacheHandlers', module, 20)
  if (vize) yield row('  the same', module, 5, 'vize')
  yield percentileRow(module, 50)
  yield percentileRow(module, 99)
  yield row('Node, default options', race(QUIET), 10)
  yield row('Node, SSR', race({ ...QUIET, mode: 'module', ssr: true }), 20)
  yield row('Node, module with source map', race({ ...QUIET, mode: 'module', sourceMap: true }), 12)
}
