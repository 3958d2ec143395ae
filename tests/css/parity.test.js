import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as official from '@vue/compiler-sfc'
import * as vuewasm from 'vuewasm/sfc'
import { assertNoFailures } from '../support/compare.js'
import { judge, makeCase } from './campaign.js'
import { compareExactly, compareStyle } from './compare.js'
import { corpusStyles, suiteStyles } from './inputs.js'
import { quietly } from './quietly.js'

const MODES = [true, false].flatMap(scoped => [true, false].map(isProd => ({ scoped, isProd })))

for (const options of MODES) {
  test(`the plain styles of the corpus are identical: ${JSON.stringify(options)}`, () => {
    assert.ok(corpusStyles.length > 100)
    assertNoFailures(corpusStyles.map(style => compareStyle({ ...style, options })).filter(Boolean))
  })
}

test("the styles of Vue's own tests are identical, but for Sass", {
  skip: !suiteStyles && 'skipped, as ../shared/cases/vue-sfc-suite.jsonl is absent',
}, () => {
  const refused = suiteStyles.filter(({ options }) => options.preprocessLang)
  assert.equal(refused.length, 2)
  for (const { options, source } of refused) {
    assert.match(quietly(vuewasm, { ...options, source }).errors[0].message, /Sass/)
  }
  // modules.test.js has those with `modules`, which the reference only compiles asynchronously.
  const plain = suiteStyles.filter(({ options }) => !options.preprocessLang && !options.modules)
  assertNoFailures(plain.flatMap(style => [{ scoped: false }, ...MODES].map(mode =>
    compareExactly({ ...style, options: { ...mode, ...style.options } }))).filter(Boolean))
})

test('random styles are identical', () => {
  const cases = Array.from({ length: 1000 }, (_, index) => makeCase(1, index))
  const isFaulty = ({ source, options }) => quietly(official, { source, ...options }).errors.length
  const faultyCount = cases.slice(0, 100).filter(isFaulty).length
  assert.ok(faultyCount > 5 && faultyCount < 40, `${faultyCount} of 100 are faulty`)
  assertNoFailures(cases.map(judge).filter(Boolean))
})
