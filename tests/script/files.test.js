// Types from other files: the disk, `fs`, aliases and packages, and a host that has to fetch.
import assert from 'node:assert/strict'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import * as ours from 'vuewasm/sfc'
import { compileUnit } from '../../web/core/unit.js'
import { currentCompiler } from '../../web/sfc/module.js'
import { ts } from './cases.js'
import { compileCase, referenceFor } from './compare.js'

const importing = from => ts(`import type { P } from '${from}'\ndefineProps<P>()`)
const propsOf = ({ content }) => content.match(/\w+: \{ type: [^,]+/g)

function createProject(context, files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'vuewasm-types-')))
  context.after(() => rmSync(folder, { recursive: true }))
  const write = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  for (const [path, text] of Object.entries(files)) write(path, text)
  const options = { parseOptions: { filename: join(folder, 'src/App.vue') } }
  return {
    folder,
    write,
    compile: (source, compiler = ours) => compileCase(compiler, { source, options }),
  }
}

const aliasTo = folder =>
  JSON.stringify({
    include: ['src/**/*.vue'],
    compilerOptions: {
      moduleResolution: 'bundler',
      module: 'esnext',
      paths: { '@/*': [`./${folder}/*`] },
    },
  })

test('types come from the disk, through aliases and packages, as for the reference', context => {
  const { folder, compile } = createProject(context, {
    'tsconfig.json': JSON.stringify({ references: [{ path: 'app.json' }, { path: 'node.json' }] }),
    'app.json': aliasTo('src'),
    'node.json': JSON.stringify({ include: ['*.ts'] }),
    'src/types/index.ts': "\ufeffexport * from '../Base.vue'\r\n",
    'src/Base.vue': `<script lang="ts">import type { Q } from 'library'
      export interface P extends Q { a: string }</script>`,
    'node_modules/library/package.json': JSON.stringify({ types: 'main.d.ts' }),
    'node_modules/library/main.d.ts': 'export const c: 1\nexport type Q = { b: boolean }',
  })
  const script = compile(importing('@/types'))
  const expected = compile(importing('@/types'), referenceFor({}))
  assert.deepEqual(propsOf(script), ['a: { type: String', 'b: { type: Boolean'])
  assert.equal(script.content, expected.content)
  assert.deepEqual(script.deps.toSorted(), expected.deps.toSorted())
  assert.ok(script.deps.includes(join(folder, 'src/Base.vue')))
})

test('a changed file is read again, and a changed configuration once invalidated', context => {
  const { folder, write, compile } = createProject(context, {
    'tsconfig.json': aliasTo('one'),
    'one/p.ts': 'export type P = { a: 1 }',
    'two/p.ts': 'export type P = { c: 1 }',
  })
  assert.deepEqual(propsOf(compile(importing('@/p'))), ['a: { type: Number'])
  write('one/p.ts', 'export type P = { b: 1 }')
  assert.deepEqual(propsOf(compile(importing('@/p'))), ['b: { type: Number'])
  write('tsconfig.json', aliasTo('two'))
  ours.invalidateTypeCache(join(folder, 'tsconfig.json'))
  assert.deepEqual(propsOf(compile(importing('@/p'))), ['c: { type: Number'])
})

test('an alias needs no TypeScript, and a registered one does no harm', () => {
  const files = { '/tsconfig.json': aliasTo('src'), '/src/p.ts': 'export type P = { a: 1 }' }
  const options = { parseOptions: { filename: '/src/App.vue' } }
  const compile = from => compileCase(ours, { source: importing(from), files, options })
  ours.registerTS(() => assert.fail('No TypeScript here'))
  assert.deepEqual(propsOf(compile('@/p')), ['a: { type: Number'])
  assert.throws(() => compile('@/q'), /Cannot find "@\/q"/)
})

test('circular imports end', () => {
  const files = {
    '/a.ts': "export * from './b'\nexport { Loop } from './b'\nexport type Q = { a: 1 }",
    '/b.ts': `export * from './a'\nexport { Loop } from './a'\nimport { Q } from './a'
      export type P = Q & { b: Loop }`,
  }
  const options = { parseOptions: { filename: '/App.vue' } }
  const script = compileCase(ours, { source: importing('./a'), files, options })
  assert.deepEqual(propsOf(script), ['a: { type: Number', 'b: { type: null'])
})

test('a host that has to fetch learns of all missing files of one level at once', () => {
  const source = ts(`import { A } from 'a'\nimport { B } from 'b'\nimport { C } from 'c'
    import { E } from 'e'\nimport { Unused } from 'unused'
    interface P extends A, B { c: C }\ndefineProps<P>()\ndefineEmits<E>()`)
  const remote = {
    a: "export * from 'a1'\nexport * from 'a2'",
    a1: 'export type A = { a: 1 }',
    a2: '',
    b: "export type B = { b: import('b1').T }",
    b1: 'export type T = boolean',
    c: 'export type C = string',
    e: 'export type E = { done: [] }',
  }
  const rounds = []
  const read = ({ specifier: name }) =>
    (rounds.flat().includes(name) ? { url: `${name}.ts`, text: remote[name] } : 'later')
  let unit
  do {
    unit = compileUnit(currentCompiler(), source, { filename: 'App.vue', host: { read } })
    assert.deepEqual(unit.diagnostics, [])
    rounds.push([...new Set(unit.needs.map(({ specifier }) => specifier))].sort())
  } while (unit.status === 'incomplete' && rounds.length < 5)
  assert.deepEqual(rounds, [['a', 'b', 'c', 'e'], ['a1', 'a2', 'b1'], []])
  assert.deepEqual(propsOf({ content: unit.code }), [
    'c: { type: String',
    'a: { type: Number',
    'b: { type: Boolean',
  ])
})
