import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import binaryen from 'binaryen'
import { BUDGETS, gzippedSize } from '../support/sizes.js'

const read = name => readFileSync(new URL(`../../wasm/dist/${name}`, import.meta.url))

const COMMON = ['abort', 'isCustomElement', 'changeCase', 'decodeEntity', 'findFault']
const FILES = ['lookUp', 'copyAnswer']
const IMPORTS = {
  'compiler.wasm': COMMON,
  'runtime.wasm': COMMON,
  'csp.wasm': COMMON,
  'loader.wasm': [...COMMON, ...FILES],
  'sfc.wasm': [...COMMON, ...FILES, 'ask', 'takeReply'],
}

for (const [name, allowed] of Object.entries(IMPORTS)) {
  const module = new WebAssembly.Module(read(name))

  test(`${name} exports one function, compile`, () => {
    const functions = WebAssembly.Module.exports(module).filter(({ kind }) => kind === 'function')
    assert.deepEqual(functions.map(({ name }) => name), ['compile'])
  })

  test(`${name} imports only what the glue supplies`, () => {
    // Emscripten's runtime, like any symbol left undefined, would come from "env".
    const foreign = WebAssembly.Module.imports(module)
      .filter(({ module, name }) => module !== 'host' || !allowed.includes(name))
    assert.deepEqual(foreign, [])
  })
}

// The stack grows down. Below all data, it can only run off the start of memory, which traps.
for (const name of [...Object.keys(IMPORTS), 'cli.wasm']) {
  test(`the stack of ${name} lies below its data`, () => {
    const text = binaryen.readBinary(read(name)).emitText()
    const addresses = pattern => [...text.matchAll(pattern)].map(([, address]) => +address)
    const [top] = addresses(/^ \(global \S+ \(mut i32\) \(i32\.const (\d+)/gm)
    const data = addresses(/^ \(data \S+ \(i32\.const (\d+)/gm)
    assert.ok(data.length && top <= Math.min(...data), `The stack ends at ${top}; data: ${data}.`)
  })
}

for (const [name, budget] of Object.entries(BUDGETS)) {
  test(`${name} is at most ${budget} bytes, gzipped`, () => {
    const size = gzippedSize(read(name))
    assert.ok(size <= budget, `It is ${size} bytes.`)
  })
}
