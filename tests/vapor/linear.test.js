// Memory follows the input. Time is for the benchmark's group "growth".
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile } from 'vuewasm'
import { judge } from '../fuzz/judge.js'
import { MiB } from '../limits/cases.js'
import { latestMemorySize } from '../limits/memories.js'
import { ofLength } from '../limits/shapes.js'
import { assertNoFailures } from '../support/compare.js'
import { VAPOR_SHAPES } from './shapes.js'

const VAPOR = { vapor: true, onError() {} }

// A refusal drops the instance, so the next call starts with the least memory.
function assertMemory(most, work) {
  assert.throws(() => compile('<p>'.repeat(300), VAPOR), RangeError)
  work()
  assert.ok(latestMemorySize() < most, `It took ${latestMemorySize() / MiB} MiB.`)
}

for (const [name, write] of Object.entries(VAPOR_SHAPES)) {
  test(name, () => {
    assertMemory(64 * MiB, () => compile(ofLength(write, 5000), VAPOR))
    assertNoFailures(judge([{ template: ofLength(write, 20), options: VAPOR }]).filter(Boolean))
  })
}

test('code that doubles with each assignment is refused', () => {
  const options = { ...VAPOR, inline: true, bindingMetadata: { a: 'setup-let' } }
  const template = `<p @click="${'a = '.repeat(40)}1"/>`
  assertMemory(512 * MiB, () => assert.throws(() => compile(template, options), /code size/))
})
