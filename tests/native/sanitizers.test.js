// The same C, built natively under ASan and UBSan, must give what the WebAssembly module gives.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { before, test } from 'node:test'
import * as vuewasm from 'vuewasm'
import { readTree } from '../../web/tree.js'
import { root } from '../support/cache.js'
import { extra, suite } from '../support/cases.js'
import { run } from '../support/compare.js'
import { corpus } from '../support/corpus.js'
import { diffText, diffTree } from '../support/diff.js'
import { applySet, optionSets } from '../support/option-sets.js'
import { decodeAnswers, encodeRequest } from './protocol.js'

const driver = join(root, 'build/native/driver')
const cases = [...extra, ...suite ?? []]

before(() => {
  const sources = readdirSync(join(root, 'src'), { recursive: true })
    .filter(name => name.endsWith('.c'))
    .map(name => join('src', name))
  mkdirSync(join(driver, '..'), { recursive: true })
  execFileSync(process.env.CC ?? 'clang-19', [
    '-std=c11', '-Isrc', '-g', '-fsanitize=address,undefined', '-fno-sanitize-recover=all',
    '-DARENA_BLOCK_SIZE=0', '-o', driver,
    'tests/native/driver.c', 'tests/native/host.c', 'wasm/full.c', ...sources,
  ], { cwd: root, stdio: 'inherit' })
})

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

for (const [name, dev] of [
  ['default', true], ['prefix', false], ['module', true], ['module', false], ['ssr-module', false],
  ['map-wide', false], ['map-ssr-wide', true], ['inline-ts', true], ['every-binding-inline', false],
  ['parse-wide', true], ['tree-module', true],
]) {
  test(`clean and the same as the module: ${name}, dev: ${dev}`, () => {
    const set = optionSets[name]
    const inputs = set.tree ? cases : [...corpus, ...cases] // The corpus's trees are slow to read.
    assertSameAnswers(inputs.map(input => ({ ...applySet(set, input, dev), tree: set.tree })))
  })
}

test('clean and the same as the module: target 3.0', () => {
  const set = { options: { ...optionSets.module.options, target: '3.0' } }
  assertSameAnswers(corpus.map(input => applySet(set, input, true)))
})
