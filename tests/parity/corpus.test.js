import assert from 'node:assert/strict'
import { test } from 'node:test'
import { assertNoFailures } from '../support/compare.js'
import { corpus } from '../support/corpus.js'
import { optionSets } from '../support/option-sets.js'
import { sample } from './sample.js'
import { check } from './check.js'

test('the corpus is whole, and most of it has bindings', () => {
  assert.equal(corpus.length, 2242)
  assert.ok(corpus.filter(({ bindings }) => bindings).length > 1800)
})

// How pages and bundlers compile.
const COMMON_SETS = ['default', 'prefix', 'module', 'ssr-module', 'map-module', 'inline']

Object.entries(optionSets).forEach(([name, set], index) => {
  for (const dev of [true, false]) {
    const inputs = COMMON_SETS.includes(name) ? corpus : sample(corpus, 15, 2 * index + dev)
    test(`${inputs.length} templates are identical: ${name}, dev: ${dev}`, () => {
      assertNoFailures(check(inputs, set, dev).failures)
    })
  }
})
