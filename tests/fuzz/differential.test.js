// The differential fuzzer's first cases, and a check that it can find a fault at all.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { describeFinding, QUICK, runCampaign, sources } from './campaign.js'
import { judge } from './judge.js'
import { shrink } from './shrink.js'

for (const source of Object.keys(sources)) {
  // Vapor's reference is the slowest.
  const cases = source === 'vapor' ? QUICK.cases / 5 : QUICK.cases
  test(`${cases} cases from the ${source} differ only on purpose`, () => {
    const findings = []
    const onFinding = finding => findings.push(describeFinding(finding))
    const { identical, failed } = runCampaign({ source, ...QUICK, cases, onFinding })
    assert.equal(failed, 0, findings.join('\n'))
    assert.ok(identical > 0.9 * cases, `Only ${identical} were identical.`)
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
