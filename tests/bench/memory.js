// The size that the module's memory reaches. It never shrinks, so that is also its peak.
import { readFileSync } from 'node:fs'
import * as vuewasm from 'vuewasm'
import * as sfc from 'vuewasm/sfc'
import { components } from '../support/components.js'
import { templateOfSize, templates } from './inputs.js'
import { figure, MODULE, QUIET, verdict } from './measure.js'

const MIB = 1 << 20

// Watches from outside, as the glue neither shows its instance nor keeps one that has grown large.
async function peakMemory(library, file, work) {
  const { Instance, instantiate } = WebAssembly
  const instances = []
  const watch = instance => (instances.push(instance), instance)
  const construct = (_, args) => watch(new Instance(...args))
  WebAssembly.Instance = new Proxy(Instance, { construct })
  WebAssembly.instantiate = async (...args) => watch(await instantiate(...args))
  try {
    await library.init(readFileSync(new URL(import.meta.resolve(`vuewasm/${file}`))))
    work()
  } finally {
    Object.assign(WebAssembly, { Instance, instantiate })
  }
  if (instances.length === 0) throw new Error('No instance was seen.')
  return Math.max(...instances.map(({ exports }) => exports.memory.buffer.byteLength))
}

const peakForTemplates = inputs => peakMemory(vuewasm, 'compiler.wasm', () => {
  for (const template of inputs) vuewasm.compile(template, { ...MODULE, dev: false })
})

const peakForComponents = () => peakMemory(sfc, 'sfc.wasm', () => {
  for (const { source, filename } of components) {
    sfc.compileFile(source, { ...QUIET, filename, isProd: true })
  }
})

const corpusRow = (measure, peak, goal) =>
  ({ measure, ours: `${figure(peak / MIB)} MiB`, goal: verdict(`${goal} MiB`, peak <= goal * MIB) })

export default async function* rows() {
  yield corpusRow('Wasm memory after all templates', await peakForTemplates(templates), 4)
  yield corpusRow('Wasm memory after all components', await peakForComponents(), 8)
  for (const megabytes of [1, 8]) {
    const peak = await peakForTemplates([templateOfSize(megabytes * 1e6)])
    yield {
      measure: `Peak wasm memory, ${megabytes} MB template`,
      ours: `${figure(peak / MIB)} MiB`,
      ratio: `${figure(peak / megabytes / 1e6)}× the input`,
    }
  }
}
