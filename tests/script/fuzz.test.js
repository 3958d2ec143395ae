// A short, seeded run of the fuzzer, and a check that its judge can fail.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as ours from 'vuewasm/sfc'
import { answer, expectedOf } from './compare.js'
import { fuzzCase } from './fuzz.js'
import { judge } from './judge.js'
import { judgeReadings } from './readings.js'

test('generated and mutated components are identical', () => {
  const COUNT = 500
  let compiled = 0
  for (let index = 0; index < COUNT; index++) {
    const testCase = fuzzCase(1, index)
    const actual = answer(ours, testCase)
    const difference = judge(expectedOf(testCase), actual)
    if (difference) assert.fail(`${JSON.stringify(testCase)}\n${difference.diff}`)
    const unequal = judgeReadings(testCase)
    if (unequal) assert.fail(`${JSON.stringify(testCase)}\n${unequal.diff}`)
    compiled += !actual.error
  }
  assert.ok(compiled > COUNT / 2, `only ${compiled} compile`)
})

test('the judge excuses only sound answers beside a crash or invalid code', () => {
  const sound = { content: 'a', bindings: '{}' }
  const located = { error: Object.assign(new SyntaxError(), { loc: { start: { line: 1 } } }) }
  const [refusal, crash] = [{ error: new Error() }, { error: new TypeError() }]
  const kinds = [
    [sound, sound],
    [refusal, located],
    [crash, located],
    [crash, sound],
    [{ ...sound, content: '(' }, sound],
    [sound, { ...sound, content: 'b' }],
    [sound, { ...sound, bindings: '' }],
    [sound, located],
    [refusal, sound],
    [refusal, crash],
    [crash, { content: '(' }],
    [{ content: '(' }, { content: ')' }],
  ].map(([expected, actual]) => judge(expected, actual)?.kind)
  assert.deepEqual(kinds.slice(0, 5), Array(5).fill(undefined))
  assert.deepEqual(kinds.slice(5), [
    'content',
    'bindings',
    'rejected',
    'accepted',
    'crash',
    'invalid',
    'content',
  ])
})
