// A short, seeded run of the fuzzer, and a check that its judge can fail.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as ours from 'vuewasm/sfc'
import { js, ts } from './cases.js'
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
    const difference = judge(expectedOf(testCase), actual, testCase)
    if (difference) assert.fail(`${JSON.stringify(testCase)}\n${difference.diff}`)
    const unequal = judgeReadings(testCase)
    if (unequal) assert.fail(`${JSON.stringify(testCase)}\n${unequal.diff}`)
    compiled += !actual.error
  }
  assert.ok(compiled > COUNT / 2, `only ${compiled} compile`)
})

// What the judge makes of our answer, and then of each spoiled one.
function verdicts(testCase, ...spoilers) {
  const [expected, actual] = [expectedOf(testCase), answer(ours, testCase)]
  return [actual, ...spoilers.map(spoil => spoil(actual))]
    .map(each => judge(expected, each, testCase)?.kind)
}

const editing = (from, to) => actual => ({ ...actual, content: actual.content.replace(from, to) })
const failing = source => () => answer(ours, { source })
const moving = distance => ({ error }) => {
  const [start, end] = [error.loc.start, error.loc.end]
    .map(position => ({ ...position, offset: position.offset + distance }))
  const fields = { ...error, loc: { ...error.loc, start, end } }
  return { error: Object.assign(new SyntaxError(error.message), fields) }
}

test('the judge fails any change to an answer that could be identical', () => {
  assert.deepEqual(
    verdicts({ source: js('let a') }, editing('let', 'var'),
      actual => ({ ...actual, bindings: '' }), failing(js('(')),
      () => ({ error: new TypeError() })),
    [undefined, 'content', 'bindings', 'rejected', 'crash'])
})

test('beside invalid code, the judge takes only its repair', () => {
  const source = '<script>export default ({ a: 1 })</script>'
  assert.deepEqual(
    verdicts({ source, options: { genDefaultAs: 'main' } },
      editing(/[^]*/, ''), editing('a: 1', ''), editing('1', '2'), editing('(', '((')),
    [undefined, 'content', 'content', 'content', 'content'])
})

test('beside a crash, the judge takes only a whole component, or the error for it', () => {
  const source = ts('f(1)\ndefineProps<{ a: 1 }>()')
  const crash = { error: new TypeError() }
  const actual = answer(ours, { source })
  const answers = [
    actual, editing(/[^]*/, '')(actual), editing('f(1)', '')(actual), failing(js('('))(),
  ]
  assert.deepEqual(answers.map(each => judge(crash, each, { source })?.kind),
    [undefined, 'invalid', 'invalid', 'error'])
  assert.deepEqual(verdicts({ source: ts("defineProps<Pick<{}, 'a'>>()") }), [undefined])
})

test('where both fail, the judge wants the same fault at its place', () => {
  const padded = code => ts(`${'first(); '.repeat(9)}${code}; ${'last(); '.repeat(9)}`)
  const faulty = ['const = 1', 'defineSlots({})', 'defineOptions<{}>()', 'defineProps<Missing>()']
  for (const [index, code] of faulty.entries()) {
    const other = failing(padded(faulty[(index + 1) % faulty.length]))
    const accepting = () => answer(ours, { source: padded('') })
    assert.deepEqual(verdicts({ source: padded(code) }, moving(60), other, accepting),
      [undefined, 'error', 'error', 'accepted'], code)
  }
})

test('where a default reads another prop, the judge takes only a whole script', () => {
  const source = js('const { a, b = a } = defineProps([]), c = 1\nf(b)')
  const rebinding = name => actual =>
    ({ ...actual, bindings: actual.bindings.replace(`"${name}":"`, `"${name}":"x`) })
  assert.deepEqual(verdicts({ source }, editing('f(b.value)', ''), rebinding('c')),
    [undefined, 'content', 'bindings'])
  assert.deepEqual(verdicts({ source: source.replace('= a', '= 1') }, editing('f(', '_computed(')),
    [undefined, 'content'])
})

test('the judge takes the refusal of a prop only inside the argument of a macro', () => {
  const source = js('const { a } = defineProps({ b: { default: () => a } })\nf(a)')
  const distance = source.lastIndexOf('a)') - source.indexOf('a } })')
  assert.deepEqual(verdicts({ source }, moving(distance)), [undefined, 'rejected'])
})
