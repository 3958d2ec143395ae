// The same C, built natively under ASan and UBSan, must give what the WebAssembly modules give.
import { listeners } from './recorder.js' // first, so that it sees every instance
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { test } from 'node:test'
import * as vuewasm from 'vuewasm'
import * as sfc from 'vuewasm/sfc'
import { readerOf } from '../../web/sfc/files.js'
import { makeCase } from '../css/campaign.js'
import { quietly } from '../css/quietly.js'
import { corpusStyles } from '../css/inputs.js'
import { createDice } from '../fuzz/random.js'
import { sample } from '../parity/sample.js'
import { directiveTransforms, nodeTransforms } from '../plugins/transforms.js'
import { extra, sfcSuite, suite, vaporSuite } from '../support/cases.js'
import { run } from '../support/compare.js'
import { components, typescriptFiles } from '../support/components.js'
import { corpus } from '../support/corpus.js'
import { diffText } from '../support/diff.js'
import { applySet, optionSets } from '../support/option-sets.js'
import { unitOf } from '../unit/support.js'
import { vaporCase } from '../vapor/templates.js'
import { buildDriver } from './build.js'
import { decodeAnswers } from './protocol.js'

const driver = buildDriver()
const env = { ...process.env, UBSAN_OPTIONS: 'print_stacktrace=1' }

const diffAnswers = (expected, actual) => Object.keys(expected)
  .map(field => diffText(field, String(expected[field]), String(actual[field])))
  .find(Boolean)

// Gives the driver every request that `compile` makes of a module, for each input.
function assertSameAnswers(inputs, compile) {
  const calls = []
  const listener = call => calls.push(call)
  listeners.add(listener)
  inputs.forEach(compile)
  listeners.delete(listener)
  assert.ok(inputs.length > 0 && calls.length >= inputs.length)

  const input = Buffer.concat(calls.map(({ request }) => request))
  const { status, stdout, stderr } = spawnSync(driver, { input, env, maxBuffer: Infinity })
  const answers = decodeAnswers(stdout)
  assert.equal(status, 0, `${stderr}\nThe driver failed on\n${calls[answers.length]?.text}`)
  calls.forEach(({ text, answer }, index) => {
    const diff = diffAnswers(answer, answers[index])
    if (diff) assert.fail(`${text}\nThe module (-) and the driver (+): ${diff}`)
  })
}

const SETS = {
  ...optionSets,
  'target-3.0': { options: { ...optionSets.module.options, target: '3.0' } },
}
const RUNS = [
  ['default', true], ['prefix', false], ['module', true], ['module', false], ['ssr-module', false],
  ['map-wide', false], ['map-ssr-wide', true], ['inline-ts', true], ['every-binding-inline', false],
  ['parse-wide', true], ['tree-module', true], ['target-3.0', true],
]

RUNS.forEach(([name, dev], turn) => {
  test(`templates: ${name}, dev: ${dev}`, () => {
    const set = SETS[name]
    const cases = [...extra, ...sample(suite ?? [], 4, turn)]
      .filter(({ options }) => !(set.options?.target && options?.ssr))
    assertSameAnswers([...cases, ...sample(corpus, RUNS.length, turn)], (input) => {
      const { template, options } = applySet(set, input, dev)
      assert.ifError(run(vuewasm, template, options, set.tree).thrown)
    })
  })
})

test('Vapor', () => {
  const real = sample(corpus, 12).map(({ template, bindings }, index) => ({
    template,
    options: { bindingMetadata: bindings, inline: index % 2 > 0, sourceMap: true, spans: true },
  }))
  const random = Array.from({ length: 1000 }, (_, index) => vaporCase(createDice(2, index)))
  assertSameAnswers([...vaporSuite ?? [], ...real, ...random], input =>
    assert.ifError(run(vuewasm, input.template, { ...input.options, vapor: true }).thrown))
})

test('styles', () => {
  const random = Array.from({ length: 500 }, (_, index) => makeCase(2, index))
  assertSameAnswers([...corpusStyles, ...random], ({ source, options }) =>
    quietly(sfc, { ...options, source, postcssOptions: { map: true } }))
  const composing = ['a "b', 'a from', 'a from "b"', 'global(', ', from global', ''].map(value =>
    ({ source: `@import "a" layer(b); .a { composes: ${value} }` }))
  assertSameAnswers([...composing, ...random], ({ source, options }) =>
    quietly(sfc, { ...options, source, modules: true }))
})

const quiet = { onError() {}, onWarn() {} }
const FILE_OPTIONS = [{ sourceMap: true }, { isProd: true }, { ssr: true }]

FILE_OPTIONS.forEach((options, turn) => {
  test(`components and modules: ${JSON.stringify(options)}`, () => {
    const files = [...sample(components, 12, turn), ...sample(typescriptFiles, 24, turn)]
    assertSameAnswers(files, ({ filename, source }) =>
      sfc.compileFile(source, { ...quiet, ...options, filename }))
  })
})

const library = { from: 'library', sideEffects: ['library.css'] }
const anyName =
  new Proxy({}, { getOwnPropertyDescriptor: () => ({ configurable: true }), get: () => library })
const UNIT_OPTIONS = {
  'for a page': { linkable: true, standIns: true, hot: true, sourceMap: true },
  'with a bundler\'s settings': {
    linkable: true, standIns: true, customElement: true, autoImportsInTemplates: true,
    define: { 'import.meta.env': '{}', 'process.env.NODE_ENV': '"production"', 'window': 'self' },
    autoImports: anyName, components: anyName, directives: anyName,
  },
}

Object.entries(UNIT_OPTIONS).forEach(([name, options], turn) => {
  test(`linked units: ${name}`, () => {
    const files = [...sample(components, 16, turn), ...sample(typescriptFiles, 32, turn)]
    let linked = 0
    assertSameAnswers(files, ({ filename, source }) => {
      const host = { read: readerOf({ filename }), translate: () => ({ code: '' }) }
      linked += !!unitOf(filename, source, { ...options, host }).linkage
    })
    assert.ok(linked > files.length / 2, `Only ${linked} of ${files.length} were linked.`)
  })
})

const TRANSFORMS = [
  ...Object.entries(nodeTransforms).map(([name, each]) => [name, { nodeTransforms: [each] }]),
  ...Object.entries(directiveTransforms).map(([name, all]) => [name, { directiveTransforms: all }]),
]

TRANSFORMS.forEach(([name, given], turn) => {
  test(`users' transforms: ${name}`, () => {
    const options = { ...quiet, ...given, prefixIdentifiers: turn % 2 > 0, ssr: turn % 3 === 2 }
    assertSameAnswers(sample(corpus, 64, turn), ({ template }) => {
      const result = vuewasm.compile(template, options)
      // Reading the tree has the module go through the conversation again.
      if (template.length % 2) assert.ok(result.ast.children)
    })
  })
})

test("the scripts of Vue's own tests", {
  skip: !sfcSuite && 'skipped, as ../shared/cases/vue-sfc-suite.jsonl is absent',
}, (t) => {
  t.mock.method(console, 'warn', () => {})
  const scripts = sfcSuite.filter(({ call }) => call === 'script')
  assertSameAnswers(scripts, ({ source, options, files = {} }) => {
    const fs = { fileExists: path => path in files, readFile: path => files[path] }
    const { descriptor } = sfc.parse(source, options?.parseOptions)
    try {
      sfc.compileScript(descriptor, { id: 'a', ...options, fs })
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error
    }
  })
})
