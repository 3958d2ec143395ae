// Every real component with a script gives the reference's script, bindings and imports.
import assert from 'node:assert/strict'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { test } from 'node:test'
import * as ours from 'vuewasm/sfc'
import { cached, digest, digestOfFiles } from '../support/cache.js'
import { components, version } from '../support/components.js'
import { answer, expectedOf } from './compare.js'
import { judge } from './judge.js'
import { judgeReadings } from './readings.js'

const MODES = {
  'development': {},
  'production': { isProd: true },
  'development, inline': { inlineTemplate: true },
  'production, inline': { inlineTemplate: true, isProd: true, genDefaultAs: '_sfc_main' },
  'server, inline': { inlineTemplate: true, templateOptions: { ssr: true } },
}

const harness = digestOfFiles(['tests/script/compare.js', 'tests/script/corpus.test.js'])
const scripted = components.filter(({ source }) => source.includes('<script'))

// reka-ui's package lacks the configuration that says what `@/` stands for.
const isAliasing = path => path.endsWith('/reka-ui/tsconfig.json')
const ALIASES = JSON.stringify({ compilerOptions: { paths: { '@/*': ['./src/*'] } } })
const fs = {
  fileExists: path => isAliasing(path) || (existsSync(path) && statSync(path).isFile()),
  readFile: path => (isAliasing(path) ? ALIASES : readFileSync(path, 'utf8')),
}

const caseOf = ({ id, filename, source }, options) => ({
  source,
  options: { ...options, fs, id: digest(id), parseOptions: { filename } },
})
const digestOf = found => (found.error ? 'fails' : digest(JSON.stringify(found)))

for (const [mode, options] of Object.entries(MODES)) {
  test(`the corpus: ${mode}`, () => {
    const key = digest(JSON.stringify([version, ours.version, options, harness]))
    const expected = cached(`answers/scripts-${key}`, () =>
      scripted.map(component => digestOf(expectedOf(caseOf(component, options)))),
    )
    const failures = []
    scripted.forEach((component, index) => {
      const testCase = caseOf(component, options)
      const actual = answer(ours, testCase)
      if (digestOf(actual) === expected[index]) return
      const diff = failures.length < 5 && judge(expectedOf(testCase), actual, testCase)?.diff
      failures.push(`${component.id}${diff ? `\n${diff}` : ''}`)
    })
    assert.equal(
      failures.length,
      0,
      `${failures.length} differ:\n${failures.slice(0, 20).join('\n')}`,
    )
    const compiled = expected.filter(each => each !== 'fails').length
    assert.ok(compiled > 0.9 * scripted.length, `only ${compiled} compile`)
  })
}

test('compileFile gives the same as compiling a script and then removing its types', () => {
  for (const component of scripted.filter((_, index) => index % 4 === 0)) {
    const difference = judgeReadings(caseOf(component, { isProd: true }))
    if (difference) assert.fail(`${component.id}\n${difference.diff}`)
  }
})
