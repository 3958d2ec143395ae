// The same C, built natively under ASan and UBSan, must give what the WebAssembly module gives.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { test } from 'node:test'
import * as vuewasm from 'vuewasm'
import { readTree } from '../../web/tree.js'
import { extra, suite } from '../support/cases.js'
import { run } from '../support/compare.js'
import { corpus } from '../support/corpus.js'
import { diffText, diffTree } from '../support/diff.js'
import { applySet, optionSets } from '../support/option-sets.js'
import { sample } from '../parity/sample.js'
import { buildDriver } from './build.js'
import { decodeAnswers, encodeRequest } from './protocol.js'

const driver = buildDriver()

function diffFromModule({ template, options, tree }, answer) {
  const { code, preamble, map, ast, diagnostics, thrown } = run(vuewasm, template, options, tree)
  assert.ifError(thrown)
  if (tree) return diffTree('ast', ast, readTree(answer.code, template))
  const places = diagnostics.map(({ code = 0, loc }) =>
    [code, loc?.start.offset ?? 0, loc?.end.offset ?? 0])
  return diffText('code', code, answer.code) ??
    diffText('preamble', preamble, answer.preamble) ??
    diffText('mappings', map?.mappings ?? '', answer.mappings) ??
    diffText('names', map?.names.join() ?? '', answer.names) ??
    diffText('diagnostics', places.join('\n'), answer.diagnostics.join('\n'))
}

function assertSameAnswers(requests) {
  const input = requests.map(encodeRequest).join('')
  const { status, stdout, stderr } = spawnSync(driver, { input, maxBuffer: Infinity })
  const answers = decodeAnswers(stdout)
  if (status !== 0) {
    const culprit = requests[answers.length]
    assert.fail(`The driver failed on ${JSON.stringify(culprit)}\n${stderr}`)
  }
  requests.forEach((request, index) => {
    const diff = diffFromModule(request, answers[index])
    if (diff) assert.fail(`${JSON.stringify(request)}\nThe module (-) and the driver (+): ${diff}`)
  })
}

const RUNS = [
  ['default', true], ['prefix', false], ['module', true], ['module', false], ['ssr-module', false],
  ['map-wide', false], ['map-ssr-wide', true], ['inline-ts', true], ['every-binding-inline', false],
  ['parse-wide', true], ['tree-module', true],
]

RUNS.forEach(([name, dev], turn) => {
  test(`clean and the same as the module: ${name}, dev: ${dev}`, () => {
    const set = optionSets[name]
    const inputs = [...extra, ...sample(suite ?? [], 3, turn), ...sample(corpus, RUNS.length, turn)]
    assertSameAnswers(inputs.map(input => ({ ...applySet(set, input, dev), tree: set.tree })))
  })
})

test('clean and the same as the module: target 3.0', () => {
  const set = { options: { ...optionSets.module.options, target: '3.0' } }
  assertSameAnswers(sample(corpus, RUNS.length).map(input => applySet(set, input, true)))
})
