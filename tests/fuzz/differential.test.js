// The differential fuzzer's first cases, and a check that it can find a fault at all.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { describeFinding, QUICK, runCampaign, sources } from './campaign.js'
import { judge } from './judge.js'
import { shrink } from './shrink.js'

for (const source of Object.keys(sources)) {
  test(`${QUICK.cases} cases from the ${source} differ only on purpose`, () => {
    const findings = []
    const onFinding = finding => findings.push(describeFinding(finding))
    const { identical, failed } = runCampaign({ source, ...QUICK, onFinding })
    assert.equal(failed, 0, findings.join('\n'))
    assert.ok(identical > 0.9 * QUICK.cases, `Only ${identical} were identical.`)
  })
}

test('a difference is found and shrunk', () => {
  // The reference ignores `target`.
  const options = { target: '3.0', comments: true, whitespace: 'preserve' }
  const [failure] = judge([{ template: '<div id="a"><p>b {{ c }}</p></div>', options }])
  const small = shrink(failure)
  assert.deepEqual(small.options, { target: '3.0' })
  assert.ok(small.template.length < 12, small.template)
})

test('each intended difference is told apart', () => {
  const options = { prefixIdentifiers: true, hoistStatic: true }
  const scoping = '<p @a="a(function f() { f() })"/>'
  const verdicts = judge([
    { template: '<p><template #a/></p>', options },
    { template: `<div>${'<p :id="1 + 1"/>'.repeat(5)}</div>`, options },
    { template: scoping, options, hasAnyScoping: true },
    { template: scoping, options },
    { template: '<p v-html="a"><a v-show/></p>', options: { ssr: true } },
    { template: '{{ a ? () => ({ b, c: { b } }) : p => p }}', options },
    { template: '{{ [a[(p: T) => { const q: T = p }], b] = c }}', options },
    { template: '{{ a ? (1) ? (b, b) : p => p : c }}', options },
  ])
  assert.deepEqual(verdicts.map(({ excuse }) => excuse), [
    'the reference throws', 'a constant that we do not fold', 'scoping in mutated code', undefined,
    'a place for error 62', 'only Babel rejects it', 'scoping of a pattern after a type',
    'only Babel rejects it',
  ])
})
