import assert from 'node:assert/strict'
import { test } from 'node:test'
import { fuzzModules } from './fuzz.js'

test('random modules give Babel\'s tree and esbuild\'s JavaScript', async () => {
  assert.deepEqual(await fuzzModules(1500, 1), [])
})
