// Against the references: the corpus's .ts files and script blocks, and random modules.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { components, typescriptFiles } from '../support/components.js'
import { checkErasure, checkTrees } from './check.js'
import { fuzzModules, isAboutReservedWord, isRightlyRefused } from './fuzz.js'

const SCRIPT = /^<script((?:[^>"]|"[^"]*")*)>([^]*?)<\/script>/gm
const blocksOf = ({ id, source }) => [...source.matchAll(SCRIPT)].map(([, attributes, content]) =>
  ({ id, source: content, lang: /lang="(tsx?)"/.exec(attributes)?.[1] ?? 'js' }))
const asScript = ({ id, source }) => ({ id, source, lang: id.endsWith('.d.ts') ? 'd.ts' : 'ts' })
const brief = differences => differences.map(({ id, problem }) => `${id}: ${problem.slice(0, 200)}`)

// Trees are slow to compare, so all are only with ALL_TREES=1.
const sample = files => files.filter((_, index) => process.env.ALL_TREES || index % 16 === 0)

test('trees are Babel\'s', () => {
  const scripts = sample(components).flatMap(blocksOf).concat(sample(typescriptFiles).map(asScript))
  assert.ok(scripts.length > 200)
  const differences = []
  while (scripts.length) differences.push(...checkTrees(scripts.splice(0, 200)))
  // We do not check what the inside of a `declare module` exports.
  const isAmbientExport = ({ lang, source, problem }) =>
    lang === 'd.ts' && /declare module/.test(source) && problem.endsWith('ModuleExportUndefined')
  assert.deepEqual(brief(differences.filter(one => !isAmbientExport(one))), [])
})

test('the JavaScript of every .ts file is esbuild\'s', async () => {
  const scripts = typescriptFiles.filter(({ id }) => !id.endsWith('.d.ts')).map(asScript)
  assert.ok(scripts.length > 800)
  assert.deepEqual(brief(await checkErasure(scripts)), [])
})

test('random modules give Babel\'s tree and esbuild\'s JavaScript', async () => {
  assert.deepEqual(await fuzzModules(1500, 1), [])
})

test('the fuzzer excuses a reserved word only where it is no part of the JavaScript', () => {
  const excuses = (source, problem) => isAboutReservedWord({ source, lang: 'ts', problem })
  const onlyBabel = 'only Babel rejects it: UnexpectedReservedWord'
  const onlyWe = word => `only we reject it: Unexpected token at \`${word}\`.`
  assert.ok(excuses('let a: static', onlyBabel))
  assert.ok(!excuses('let a = static', onlyBabel))
  assert.ok(excuses('declare const in', onlyWe('in')))
  assert.ok(!excuses('declare const a', onlyWe('a')))
  assert.ok(!excuses('a in b', onlyWe('in')))
})

test('the fuzzer excuses a refusal only of an invalid module, or at a decorator', () => {
  const excuses = (source, problem, start) =>
    isRightlyRefused({ source, lang: 'ts', problem, start })
  const decorators = 'we refuse it: Decorators are not supported.'
  assert.ok(excuses('let a; let a', 'we refuse it: Repeated declaration.'))
  assert.ok(excuses('class A { @b c }', decorators, 10))
  assert.ok(excuses('export default 1; export default 2', 'esbuild rejects it'))
  assert.ok(!excuses('enum A {}', 'we refuse it: Unexpected token.'))
  assert.ok(!excuses('class A { b }', decorators, 10))
  assert.ok(!excuses('export default 1', 'esbuild rejects it'))
  assert.ok(!excuses('let a; let a', 'the lines have moved'))
})
