import assert from 'node:assert/strict'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { compileFile } from 'vuewasm/sfc'
import { sample } from '../parity/sample.js'
import { root } from '../support/cache.js'
import { components } from '../support/components.js'
import { bareModule, scratch, success, vuewasm } from './support.js'

const CARD = `<script setup lang="ts">
import type { Props } from '../types'
const { title, isOpen } = defineProps<Props>()
const color: string = 'red'
</script>
<template><h2 @click="$emit('a')">{{ title }} {{ isOpen }}<b>!</b></h2></template>
<style scoped>h2 { color: v-bind(color) }</style>
<style src="./more.css"></style>
`
const PROJECT = {
  'src/parts/Card.vue': CARD,
  'src/parts/more.css': 'p { top: 0 }',
  'src/types/index.ts': "export type { Props } from './props.js'",
  'src/types/props.ts': '\ufeffexport interface Props {\r\n  title: string, isOpen?: boolean }',
  'src/Plain.vue': '<template><img src="./a.png"></template>',
  'src/index.html': '<p',
}

const fs = {
  fileExists: path => path in PROJECT,
  readFile: path => PROJECT[path],
}

for (const [flags, options] of [
  [[], {}],
  [['--no-dev'], { isProd: true }],
  [['--ssr'], { ssr: true }],
  [['--no-hoist-static', '--no-cache-handlers'],
    { compilerOptions: { hoistStatic: false, cacheHandlers: false } }],
]) {
  test(`a folder of components is what compileFile makes of it: ${flags.join(' ')}`, (t) => {
    const { run, read, list } = scratch(t, PROJECT)
    assert.deepEqual(run('--component', '-o', 'out', 'src', ...flags), success(''))
    assert.deepEqual([list('out'), list('out/parts')],
      [['Plain.js', 'parts', 'types'], ['Card.css', 'Card.js']])
    const expected = filename => compileFile(PROJECT[filename], { filename, fs, ...options })
    const { js, css } = expected('src/parts/Card.vue')
    assert.deepEqual([read('out/parts/Card.js'), read('out/parts/Card.css'), read('out/Plain.js')],
      [js, css, expected('src/Plain.vue').js])
  })
}

test('the module runs, and has the id of its stylesheet', async (t) => {
  const { path, run, read } = scratch(t, { ...PROJECT, 'package.json': '{ "type": "module" }' })
  symlinkSync(join(root, 'node_modules'), join(path, 'node_modules'))
  const flags = ['--component', '--ssr', '--scope-id', 'data-v-1', '-o', '.']
  assert.deepEqual(run(...flags, 'src/parts/Card.vue'), success(''))
  const Card = (await import(pathToFileURL(join(path, 'Card.js')))).default
  assert.equal(await renderToString(createSSRApp(Card, { title: 'Hello' })),
    '<h2 style="--1-color:red;" data-v-1>Hello false<b data-v-1>!</b></h2>')
  assert.equal(read('Card.css'), 'h2[data-v-1] { color: var(--1-color)\n}\np { top: 0\n}')
})

test('a map, a BOM and CRLF, and a script by its name', (t) => {
  const { run, read } = scratch(t, {
    ...PROJECT,
    'src/parts/Card.vue': `\ufeff${CARD.replaceAll('\n', '\r\n')}`,
    'a.ts': 'let a: 1\n',
  })
  const filename = 'src/parts/Card.vue'
  assert.deepEqual(run('--component', '--source-map', '-o', 'out', filename, 'a.ts'), success(''))
  const { js, map } = compileFile(CARD, { filename, fs, sourceMap: true })
  assert.equal(read('out/Card.js'), `${js}//# sourceMappingURL=Card.js.map\n`)
  assert.deepEqual(JSON.parse(read('out/Card.js.map')), { ...map, sources: [`../${filename}`] })
  assert.match(read('out/a.js'), /^let a *\n/)
})

const withProps = from =>
  `<script setup lang="ts">\nimport type { P } from '${from}'\ndefineProps<P>()</script>`

const FAULTS = [
  ['<script setup>\nconst = 1</script>', /^a.vue:2:7: error: .*\n.*\n {3}2 \| const = 1/],
  ['<template><p/></template>\n<style>\na { b</style>', /^a.vue:3:5: error: "b" is part of no/],
  ['<template><p/></template><style lang="scss">a{}</style>', /^a.vue:1:33: error: .*scss/],
  [withProps('./broken'), /^broken.ts:2:\d+: error: .*\n.*\n {3}2 \| export type P = \{ a: \}/],
  [withProps('@/types'), /^a.vue:2:24: error: Cannot find "@\/types"/],
  [withProps('./latin'), /latin.ts is not UTF-8 text/],
  [withProps('./missing'), /^a.vue:\d+:\d+: error: .*missing/],
]

for (const [text, message] of FAULTS) {
  test(`a faulty component: ${JSON.stringify(text)}`, (t) => {
    const { run, list } = scratch(t, {
      'a.vue': text, 'broken.ts': '\nexport type P = { a: }', 'latin.ts': Buffer.of(0xe9),
    })
    const { status, stderr } = run('-o', 'out', 'a.vue')
    assert.match(stderr, message)
    assert.deepEqual([status, list().includes('out')], [1, false])
  })
}

test('the types of a component come from its declarations, if it has any', (t) => {
  const { run, read } = scratch(t, {
    'a.vue': withProps('./b.vue'),
    'b.vue': '<script lang="ts">export type P = { wrong: 1 }</script>',
    'b.d.vue.ts': 'export type P = { right: 1 }',
  })
  assert.deepEqual(run('-o', 'out', 'a.vue'), success(''))
  assert.match(read('out/a.js'), /right: \{ type: Number/)
})

test('a component on standard output is whole, and brings its styles', (t) => {
  const { run } = scratch(t, PROJECT)
  const filename = 'src/parts/Card.vue'
  const { js, css } = compileFile(CARD, { filename, fs })
  const { status, stdout } = run(filename)
  assert.deepEqual([status, stdout.slice(0, js.length)], [0, js])
  const added = []
  const document = { createElement: tag => ({ tag }), head: { append: each => added.push(each) } }
  Function('globalThis', 'document', stdout.slice(js.length))({ document }, document)
  assert.deepEqual(added, [{ tag: 'style', textContent: css }])
})

test('the output does not depend on how the path is spelt', (t) => {
  const { path, run, read } = scratch(t, { ...PROJECT, 'package.json': '{}' })
  symlinkSync('src/parts', join(path, 'link'))
  const { stdout } = run('src/parts/Card.vue')
  for (const spelt of ['./src//parts/../parts', join(path, 'src/parts'), 'link']) {
    assert.equal(run(`${spelt}/Card.vue`).stdout, stdout)
  }
  assert.equal(vuewasm(['Card.vue'], { cwd: join(path, 'src/parts') }).stdout, stdout)
  run('--component', '-o', 'out', './src/')
  assert.ok(stdout.startsWith(read('out/parts/Card.js')))
})

test('the styles of a custom element are its own', (t) => {
  const text = '<template><p/></template><style>p { top: 0 }</style>'
  const { run, list, read } = scratch(t, { 'a.ce.vue': text, 'b.vue': text })
  assert.deepEqual(run('-o', 'out', 'a.ce.vue'), success(''))
  assert.deepEqual(run('-o', 'out', '--shadow-styles', 'b.vue'), success(''))
  assert.deepEqual(list('out'), ['a.ce.js', 'b.js'])
  for (const name of list('out')) assert.match(read(`out/${name}`), /\.styles = .*top: 0/)
})

const FLAG = 'export type P = { on?: boolean }'
const TYPED = {
  'tsconfig.json': JSON.stringify({
    compilerOptions: { paths: { '@/*': ['./lib/*'] }, verbatimModuleSyntax: true },
  }),
  'lib/types.ts': FLAG,
  'node_modules/flags/package.json': '{ "types": "main.d.ts" }',
  'node_modules/flags/main.d.ts': FLAG,
  'p.ts': 'export type P = { wrong: 1 }',
  'p.mts': FLAG,
  'q.tsx': `${FLAG}\nconst a = <p/>`,
  'r.vue': '<template/>',
  'r.d.vue.ts': `${FLAG}\nexport const a: 1`,
}

test('types and settings are found as by compileFile', (t) => {
  const froms = ['@/types', 'flags', './p.mjs', './q', './r.vue']
  const files = Object.fromEntries(froms.map((from, index) =>
    [`${index}.vue`, withProps(from).replace('\n', "\nimport { kept } from 'k'\n")]))
  const { path, run, read } = scratch(t, { ...TYPED, ...files })
  assert.deepEqual(run('--no-dev', '-o', 'out', ...Object.keys(files)), success(''))
  for (const [name, text] of Object.entries(files)) {
    const code = read(`out/${name.replace('vue', 'js')}`)
    assert.match(code, /import \{ kept[^]*on: \{ type: Boolean/)
    assert.equal(code, compileFile(text, { filename: join(path, name), isProd: true }).js)
  }
})

test('the module alone follows relative paths in the same way, and refuses others', (t) => {
  const files = { 'a.vue': withProps('./p.mjs'), 'b.vue': withProps('./r.vue') }
  const { path } = scratch(t, { ...TYPED, ...files, 'c.vue': withProps('@/types') })
  for (const name of Object.keys(files)) {
    assert.match(bareModule([name], path).stdout, /on: \{ type: Boolean/)
  }
  const { status, stderr } = bareModule(['c.vue'], path)
  assert.match(stderr, /^c.vue:2:24: error: .*For an alias or a package/)
  assert.equal(status, 1)
})

test("a block's src is never written over", (t) => {
  const { run, read } = scratch(t, {
    'A.vue': '<template><p/></template><style scoped src="./A.css"/>', 'A.css': 'p {}',
  })
  const { status, stderr } = run('--component', '-o', '.', 'A.vue')
  assert.match(stderr, /A.css is an input, .* would be overwritten/)
  assert.deepEqual([status, read('A.css')], [2, 'p {}'])
})

test('two components cannot be given one id', (t) => {
  const { run } = scratch(t, PROJECT)
  const { status, stderr } = run('--component', '--scope-id=a', '-o', 'out', 'src')
  assert.match(stderr, /would share an id/)
  assert.equal(status, 2)
})

test('the command equals compileFile on the components of the corpus', (t) => {
  const noFiles = { fileExists: () => false, readFile() {} }
  const compiled = sample(components, 10).flatMap(({ id, source }, index) => {
    const filename = `src/${index}.vue`
    const errors = []
    const options = { filename, fs: noFiles, onError: error => errors.push(error), onWarn() {} }
    const { js } = compileFile(source, options)
    return errors.length ? [] : [{ id, index, filename, source, js }]
  })
  assert.ok(compiled.length > 150)
  const { run, read } =
    scratch(t, Object.fromEntries(compiled.map(({ filename, source }) => [filename, source])))
  const { status, stderr } = run('--component', '-o', 'out', 'src')
  assert.equal(status, 0, stderr)
  for (const { id, index, js } of compiled) assert.equal(read(`out/${index}.js`), js, id)
})
