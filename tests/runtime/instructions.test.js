// The modules use no instruction that the oldest browsers of docs/no-build.md lack.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import binaryen from 'binaryen'
import { read } from './support.js'

const { BulkMemory, BulkMemoryOpt, Multivalue, MutableGlobals, SIMD128, SignExt } =
  binaryen.Features
const SAFARI_15 = BulkMemory | BulkMemoryOpt | Multivalue | MutableGlobals | SignExt
const SAFARI_16_4 = SAFARI_15 | SIMD128

const ALLOWED = {
  runtime: SAFARI_15, csp: SAFARI_15, compiler: SAFARI_16_4, sfc: SAFARI_16_4, loader: SAFARI_16_4,
}

for (const [name, features] of Object.entries(ALLOWED)) {
  test(`${name}.wasm`, () => {
    const module = binaryen.readBinary(read(`wasm/dist/${name}.wasm`))
    module.setFeatures(features)
    assert.ok(module.validate())
    module.dispose()
  })
}
