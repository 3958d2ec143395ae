// The size that the module's memory reaches. It never shrinks, so that is also its peak.
import { readFileSync } from 'node:fs'
import { compile, init } from 'vuewasm'
import { templateOfSize, templates } from './inputs.js'
import { figure, MODULE, verdict } from './measure.js'

const MIB = 1 << 20

// Watches from outside, as the glue neither shows its instance nor keeps one that has grown large.
async function peakMemory(inputs) {
  const { Instance } = WebAssembly
  const memories = []
  WebAssembly.Instance = class extends Instance {
    constructor(...args) {
      super(...args)
      memories.push(this.exports.memory)
    }
  }
  try {
    await init(readFileSync(new URL(import.meta.resolve('vuewasm/compiler.wasm'))))
    for (const template of inputs) compile(template, { ...MODULE, dev: false })
  } finally {
    WebAssembly.Instance = Instance
  }
  if (memories.length === 0) throw new Error('No instance was made by `new WebAssembly.Instance`.')
  return Math.max(...memories.map(memory => memory.buffer.byteLength))
}

export default async function* rows() {
  const afterCorpus = await peakMemory(templates)
  yield {
    measure: 'Wasm memory after the whole corpus',
    ours: `${figure(afterCorpus / MIB)} MiB`,
    goal: verdict('4 MiB', afterCorpus <= 4 * MIB),
  }
  for (const megabytes of [1, 8]) {
    const peak = await peakMemory([templateOfSize(megabytes * 1e6)])
    yield {
      measure: `Peak wasm memory, ${megabytes} MB template`,
      ours: `${figure(peak / MIB)} MiB`,
      ratio: `${figure(peak / megabytes / 1e6)}× the input`,
    }
  }
}
