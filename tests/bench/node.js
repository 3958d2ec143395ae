// Throughput on the corpus in Node, through each compiler's public interface.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { compile } from 'vuewasm'
import { cachePath } from '../support/cache.js'
import { production } from '../support/reference.js'
import { corpusBytes, templates } from './inputs.js'
import {
  compileAll, consume, figure, MODULE, quantile, QUIET, throughput, time, timeRow,
} from './measure.js'

const VIZE = { name: '@vizejs/native-linux-x64-gnu', version: '0.859.0' }

// How many times to measure the whole corpus, at least. More gives steadier figures.
const PASSES = Number(process.env.BENCH_PASSES ?? 1)

const sum = values => values.reduce((total, value) => total + value)

// Undefined, after a notice, where vize cannot be had or cannot run.
function loadVize() {
  const prefix = cachePath(`vize-${VIZE.version}`)
  const path = join(prefix, 'node_modules', VIZE.name)
  try {
    if (!existsSync(path)) {
      console.error(`Installing ${VIZE.name} into .cache/.`)
      const flags = ['--prefix', prefix, '--ignore-scripts', '--no-audit', '--loglevel=error']
      execFileSync('npm', ['install', ...flags, `${VIZE.name}@${VIZE.version}`], { stdio: 'pipe' })
    }
    const vize = createRequire(import.meta.url)(path)
    return (template, options) => {
      try {
        return vize.compile(template, options)
      } catch {
        return { code: '' } // It has no `onError`.
      }
    }
  } catch (error) {
    console.error(`Skipping vize: ${error.message.split('\n', 2).join(' ')}`)
  }
}

// A pass of the official compiler takes seconds, so the contenders take turns on slices of the
// corpus, and a busy spell of the machine slows all alike.
const SLICES = Array.from({ length: 8 }, (_, slice) =>
  templates.filter((_, index) => index % 8 === slice))

function contender(compile, options) {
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

function race({ ssr, ...options }, others) {
  const ours = contender(compile, { ...options, ssr, dev: false })
  const official = contender(production[ssr ? 'ssr' : 'dom'].compile, options)
  const contenders = { ours, official, ...others }
  for (const each of Object.values(contenders)) {
    each.takeTurn(1000 * PASSES, { isWarmUp: true })
  }
  for (let turn = 0; turn < SLICES.length * PASSES; turn++) {
    for (const each of Object.values(contenders)) each.takeTurn(50)
  }
  return contenders
}

function row(measure, contenders, goal, peer = 'official') {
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

  const module = race(MODULE, vize && { vize: contender(vize, vizeOptions) })
  yield row('Node, module + hoistStatic + cacheHandlers', module, 20)
  if (vize) yield row('  the same', module, 5, 'vize')
  yield percentileRow(module, 50)
  yield percentileRow(module, 99)
  yield row('Node, default options', race(QUIET), 10)
  yield row('Node, SSR', race({ ...QUIET, mode: 'module', ssr: true }), 20)
  yield row('Node, module with source map', race({ ...QUIET, mode: 'module', sourceMap: true }), 12)
}
