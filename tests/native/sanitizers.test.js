// The same C, built natively under ASan and UBSan, must give what the WebAssembly module gives.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { before, test } from 'node:test'
import * as vuewasm from 'vuewasm'
import { root } from '../support/cache.js'
import { extra, suite } from '../support/cases.js'
import { describeFailure, run } from '../support/compare.js'
import { corpus } from '../support/corpus.js'
import { diffText } from '../support/diff.js'
import { applySet, optionSets } from '../support/option-sets.js'
import { decodeAnswers, encodeRequest } from './protocol.js'

const driver = join(root, 'build/native/driver')
const inputs = [...corpus, ...extra, ...suite ?? []]

before(() => {
  const sources = readdirSync(join(root, 'src'), { recursive: true })
    .filter(name => name.endsWith('.c'))
    .map(name => join('src', name))
  mkdirSync(join(driver, '..'), { recursive: true })
  execFileSync(process.env.CC ?? 'clang-19', [
    '-std=c11', '-Isrc', '-O1', '-g', '-fsanitize=address,undefined', '-fno-sanitize-recover=all',
    '-DARENA_BLOCK_SIZE=0', '-o', driver,
    'tests/native/driver.c', 'tests/native/host.c', ...sources,
  ], { cwd: root, stdio: 'inherit' })
})

function answerOfModule({ template, options }) {
  const { code, preamble, map, diagnostics, thrown } = run(vuewasm, template, options)
  assert.ifError(thrown)
  return {
    code,
    preamble,
    mappings: map?.mappings ?? '',
    names: map?.names.join() ?? '',
    diagnostics: diagnostics.map(({ code = 0, loc }) =>
      [code, loc?.start.offset ?? 0, loc?.end.offset ?? 0]),
  }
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
    const [diff] = Object.entries(answerOfModule(request)).flatMap(([part, expected]) =>
      diffText(`(-) is the module: ${part}`, `${expected}`, `${answers[index][part]}`) ?? [])
    if (diff) assert.fail(describeFailure({ ...request, diff }))
  })
}

for (const [name, dev] of [
  ['default', true], ['prefix', false], ['module', true], ['module', false], ['ssr-module', false],
  ['map-wide', false], ['map-ssr-wide', true], ['inline-ts', true], ['every-binding-inline', false],
]) {
  test(`clean and the same as the module: ${name}, dev: ${dev}`, () => {
    assertSameAnswers(inputs.map(input => applySet(optionSets[name], input, dev)))
  })
}

test('clean and the same as the module: target 3.0', () => {
  const set = { options: { ...optionSets.module.options, target: '3.0' } }
  assertSameAnswers(corpus.map(input => applySet(set, input, true)))
})
