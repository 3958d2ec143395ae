import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compileFile, init } from 'vuewasm/sfc'

const compiles = () => assert.equal(compileFile('a as T', { filename: 'a.ts' }).js, 'a')

test('init finds sfc.wasm, or takes it, and refuses another module', async () => {
  await init()
  compiles()
  await init(import.meta.resolve('vuewasm/sfc.wasm'))
  compiles()
  await assert.rejects(init(import.meta.resolve('vuewasm/compiler.wasm')), /needs sfc\.wasm/)
  compiles()
})
