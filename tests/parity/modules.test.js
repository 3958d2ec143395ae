import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { BUDGETS, gzippedSize } from '../support/sizes.js'

for (const [name, budget] of Object.entries(BUDGETS)) {
  const bytes = readFileSync(new URL(import.meta.resolve(`vuewasm/${name}`)))
  const module = new WebAssembly.Module(bytes)

  test(`${name} exports one function, compile`, () => {
    const functions = WebAssembly.Module.exports(module).filter(({ kind }) => kind === 'function')
    assert.deepEqual(functions.map(({ name }) => name), ['compile'])
  })

  test(`${name} imports nothing from WASI or Emscripten`, () => {
    // Emscripten's runtime, like any symbol left undefined, would come from "env".
    const foreign = WebAssembly.Module.imports(module).filter(({ module, name, kind }) =>
      module.startsWith('wasi') || (module === 'env' && kind === 'function') ||
      name.includes('emscripten'))
    assert.deepEqual(foreign, [])
  })

  test(`${name} is at most ${budget} bytes, gzipped`, () => {
    const size = gzippedSize(bytes)
    assert.ok(size <= budget, `It is ${size} bytes.`)
  })
}
