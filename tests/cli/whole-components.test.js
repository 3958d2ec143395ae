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
import { scratch, success } from './support.js'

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
      [['Plain.js', 'parts'], ['Card.css', 'Card.js']])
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
  [withProps('@/types'), /^a.vue:\d+:\d+: error: .*For an alias or a package/],
  [withProps('./latin'), /latin.ts is not UTF-8 text/],
  [withProps('./missing'), /^a.vue:\d+:\d+: error: .*missing/],
]

for (const [text, message] of FAULTS) {
  test(`a faulty component: ${JSON.stringify(text)}`, (t) => {
    const { run, list } = scratch(t, {
      'a.vue': text, 'broken.ts': '\nexport type P = { a: }', 'latin.ts': Buffer.of(0xe9),
    })
    const { status, stderr } = run('--component', '-o', 'out', 'a.vue')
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
  assert.deepEqual(run('--component', '-o', 'out', 'a.vue'), success(''))
  assert.match(read('out/a.js'), /right: \{ type: Number/)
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
