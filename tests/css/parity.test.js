import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as official from '@vue/compiler-sfc'
import * as vuewasm from 'vuewasm/sfc'
import { assertNoFailures } from '../support/compare.js'
import { judge, makeCase } from './campaign.js'
import { compareStyle, quietly } from './compare.js'
import { corpusStyles, suiteStyles } from './inputs.js'

const MODES = [true, false].flatMap(scoped => [true, false].map(isProd => ({ scoped, isProd })))

for (const options of MODES) {
  test(`the plain styles of the corpus are identical: ${JSON.stringify(options)}`, () => {
    assert.ok(corpusStyles.length > 100)
    assertNoFailures(corpusStyles.map(style => compareStyle({ ...style, options })).filter(Boolean))
  })
}

// The only reasons for which a case of the suite is left to another tool.
const NOT_OURS = { modules: /CSS modules/, preprocessLang: /Sass/ }

test("the styles of Vue's own tests are identical, but for Sass and CSS modules", {
  skip: !suiteStyles && 'skipped, as ../shared/cases/vue-sfc-suite.jsonl is absent',
}, () => {
  const reasonFor = ({ options }) => Object.keys(NOT_OURS).find(name => options[name])
  const refused = suiteStyles.filter(reasonFor)
  assert.deepEqual(refused.map(reasonFor),
    ['modules', 'modules', 'preprocessLang', 'preprocessLang'])
  for (const style of refused) {
    const { errors } = quietly(vuewasm, { ...style.options, source: style.source })
    assert.match(errors[0].message, NOT_OURS[reasonFor(style)])
  }
  assertNoFailures(suiteStyles.filter(style => !reasonFor(style)).flatMap(style =>
    [{ scoped: false }, ...MODES].map(mode =>
      compareStyle({ ...style, options: { ...mode, ...style.options } }))).filter(Boolean))
})

test('random styles are identical', () => {
  const cases = Array.from({ length: 1000 }, (_, index) => makeCase(1, index))
  const isFaulty = ({ source, options }) => quietly(official, { source, ...options }).errors.length
  const faultyCount = cases.slice(0, 100).filter(isFaulty).length
  assert.ok(faultyCount > 5 && faultyCount < 40, `${faultyCount} of 100 are faulty`)
  assertNoFailures(cases.map(judge).filter(Boolean))
})
