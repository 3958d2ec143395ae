// Templates beside @vue/compiler-vapor.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as vuewasm from 'vuewasm'
import { judge } from '../fuzz/judge.js'
import { sample } from '../parity/sample.js'
import { extra, suite, vaporSuite } from '../support/cases.js'
import { assertNoFailures, diffResults, run } from '../support/compare.js'
import { corpus } from '../support/corpus.js'
import * as reference from '../support/reference.js'
import { loadMended } from './mended.js'
import { MENDS } from './mends.js'

function asVapor({ id, template, options = {} }) {
  const { mode, ssr, optimizeImports, optimizeBindings, target, ...rest } = options
  return { id, template, options: { ...rest, vapor: true } }
}

// Gives the inputs that differ on purpose.
function check(inputs) {
  const verdicts = judge(inputs.map(asVapor))
  assertNoFailures(verdicts.filter(verdict => verdict?.diff))
  return inputs.filter((_, index) => verdicts[index])
}

const skip = !suite && 'skipped, as ../shared/cases/ is absent'

test('the inputs of Vapor\'s own tests are all identical', { skip }, () => {
  assert.deepEqual(check(vaporSuite), [])
})

test('the inputs of Vue\'s other tests', { skip }, () => {
  check(suite)
})

test('model-written cases', () => {
  check(extra)
})

const FOR_CORPUS = {
  'development': () => ({}),
  'production, inline': ({ bindings }) =>
    ({ dev: false, inline: true, isTS: true, scopeId: 'data-v-1', bindingMetadata: bindings }),
}

Object.entries(FOR_CORPUS).forEach(([name, optionsFor], turn) => {
  test(`the corpus: ${name}`, () => {
    const inputs = sample(corpus, 12, turn).map(each => ({ ...each, options: optionsFor(each) }))
    const differing = check(inputs).map(({ id }) => id)
    assert.deepEqual(differing.filter(id => !/FileElement|table-head/.test(id)), [])
  })
})

for (const [name, { shownBy, options }] of Object.entries(MENDS)) {
  if (!shownBy) continue
  test(`on purpose, ${name}`, () => {
    const [official, mended, ours] = [reference, loadMended([name]), vuewasm]
      .map(compiler => run(compiler, shownBy, { ...options, vapor: true }))
    assert.ok(diffResults(official, ours), 'Take it off the list.')
    assert.equal(diffResults(mended, ours), undefined)
  })
}
