import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import * as vuewasm from 'vuewasm'
import { extra, suite } from '../support/cases.js'
import { assertIdentical, assertNoFailures, run } from '../support/compare.js'
import { optionSets } from '../support/option-sets.js'
import { expandOptions } from '../support/reference.js'
import { sample } from './sample.js'
import { check } from './check.js'
import { differences } from './differences.js'

function testCases(cases) {
  for (const [name, set] of Object.entries(optionSets)) {
    test(`identical: ${name}`, () => {
      const inputs = dev => (set.tree && cases !== extra ? sample(cases, 2, Number(dev)) : cases)
      assertNoFailures([true, false].flatMap(dev => check(inputs(dev), set, dev).failures))
    })
  }

  for (const input of cases.filter(({ id }) => id in differences)) {
    test(`${input.id} differs on purpose: ${differences[input.id]}`, () => {
      const differs = set => check([input], set, true).intended.length > 0
      assert.ok(Object.values(optionSets).some(differs), 'Take it off the list of differences.')
    })
  }

  test('without onError, the first error is thrown as a SyntaxError', () => {
    const faulty = cases.flatMap((input) => {
      const { diagnostics } = run(vuewasm, input.template, input.options)
      const first = diagnostics.find(({ kind }) => kind === 'error')
      return first ? [{ ...input, first }] : []
    })
    assert.ok(faulty.length > 10)
    for (const { id, template, options, first: { code, loc } } of faulty) {
      const compile = () => vuewasm.compile(template, { ...expandOptions(options), onWarn() {} })
      assert.throws(compile, { name: 'SyntaxError', code, ...loc && { loc } }, id)
    }
  })
}

describe('model-written cases', () => testCases(extra))

describe('the inputs of Vue\'s own tests', {
  skip: !suite && 'skipped, as ../shared/cases/vue-suite.jsonl is absent',
}, () => testCases(suite))

// Not among the cases, since the reference crashes on it when asked for a map.
test('an element inside a <textarea> with a custom directive, in SSR', () => {
  assertIdentical('<svg><textarea v-a><b/></textarea></svg>', { ssr: true })
})
