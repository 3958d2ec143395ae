// What the tests of vuewasm/sfc share.
import assert from 'node:assert/strict'
import * as ours from 'vuewasm/sfc'
import { referenceFor } from '../script/compare.js'
import { cached, digest } from '../support/cache.js'
import { sfcSuite } from '../support/cases.js'

export const withSuite = { skip: !sfcSuite && 'no ../shared' }
export const suiteCases = wanted => sfcSuite.filter(({ call }) => call === wanted)

// A template's error has the official code and place. A block's has no code there, nor always a
// place.
export const describeErrors = errors => errors.map(error =>
  (error.code < 100 ? [error.code, error.loc?.start, error.loc?.end] : 'about a block'))

// Each case gives the same under `answer(compiler, testCase)` with both compilers. The reference's
// answers are kept as digests, and computed again only to show a difference.
export function assertSame(cases, answer) {
  const expectedOf = (testCase) => {
    const reference = referenceFor(testCase)
    reference.parseCache.clear()
    return answer(reference, testCase)
  }
  const digestOf = value => digest(JSON.stringify(value))
  const key = digestOf([ours.version, `${answer}${describeErrors}`, cases])
  const expected = cached(`answers/sfc-${key}`, () => cases.map(each => digestOf(expectedOf(each))))
  const failed = cases.filter((each, index) => digestOf(answer(ours, each)) !== expected[index])
  if (!failed.length) return
  const [shortest] = failed.sort((a, b) => a.source.length - b.source.length)
  assert.deepEqual({ shortest, answer: answer(ours, shortest), failures: failed.length },
    { shortest, answer: expectedOf(shortest), failures: 0 })
}
