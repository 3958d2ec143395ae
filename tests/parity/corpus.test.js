import assert from 'node:assert/strict'
import { test } from 'node:test'
import { assertNoFailures } from '../support/compare.js'
import { corpus } from '../support/corpus.js'
import { optionSets } from '../support/option-sets.js'
import { check } from './check.js'

test('the corpus is whole, and most of it has bindings', () => {
  assert.equal(corpus.length, 2242)
  assert.ok(corpus.filter(({ bindings }) => bindings).length > 1800)
})

for (const [name, set] of Object.entries(optionSets)) {
  for (const dev of [true, false]) {
    test(`the corpus is identical: ${name}, dev: ${dev}`, () => {
      assertNoFailures(check(corpus, set, dev).failures)
    })
  }
}
