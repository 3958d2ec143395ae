// What a unit says of a file, and what it asks of its host.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { compileUnit } from '../../web/core/unit.js'
import { loader, run, unitOf } from './support.js'

const render = async (unit, modules) =>
  renderToString(createSSRApp((await run(unit, modules)).default))

const CARD = `<script setup lang="ts">
// é😀
import { ref, type Ref } from 'vue'
import type { Gone } from './gone'
import data, { a as b } from './data.json' with { type: 'json' }
const count: Ref<number> = ref(data + b)
const later = () => import('./later.ts')
</script>
<template><img src="./a.png">{{ count }}</template>
<style scoped>p { top: 0 }</style>
<style>@import './b.css' print; a { background: url(c.png) }</style>
<style lang="scss" module="m">a { b: c }</style>
<style src="./d.less"></style>
<i18n lang="json" global>{}</i18n>
`

test('a unit is plain data, and the same from both modules', () => {
  const unit = unitOf('Card.vue', CARD, { sourceMap: true })
  assert.equal(unit.status, 'done')
  assert.deepEqual(JSON.parse(JSON.stringify(unit)), unit)
  assert.deepEqual(compileUnit(loader, CARD, { filename: 'Card.vue', sourceMap: true }), unit)
  const saved = `\ufeff${CARD.replaceAll('\n', '\r\n')}`
  assert.deepEqual(unitOf('Card.vue', saved, { sourceMap: true }), unit)
})

test('each import has its kind, its names and its place', () => {
  const found = unitOf('Card.vue', CARD).imports
    .map(({ span, ...record }) => ({ ...record, at: span && CARD.slice(...span) }))
    .filter(({ specifier, at }) => specifier !== 'vue' || at)
  assert.deepEqual(found, [
    { kind: 'static', specifier: './a.png', names: ['default'], at: './a.png' },
    { kind: 'static', specifier: 'vue', names: ['ref'], at: 'vue' },
    {
      kind: 'static', specifier: './data.json', names: ['default', 'a'],
      attributes: { type: 'json' }, at: './data.json',
    },
    { kind: 'dynamic', specifier: './later.ts', at: './later.ts' },
  ])
})

test('a style is finished if nothing is left for the host to do', () => {
  const { styles, customBlocks } = unitOf('Card.vue', CARD, { id: 'i' })
  assert.deepEqual(styles.map(({ lang, css, module, src }) => [lang, css, module, src]), [
    ['css', 'p[data-v-i] { top: 0\n}', undefined, undefined],
    ['css', undefined, undefined, undefined],
    ['scss', undefined, 'm', undefined],
    ['less', undefined, undefined, './d.less'],
  ])
  assert.deepEqual(styles[1].imports.map(({ specifier }) => specifier), ['./b.css', 'c.png'])
  assert.equal(styles[2].content, 'a { b: c }')
  assert.equal(CARD.slice(...styles[3].span).replaceAll('"', ''), './d.less')
  const [{ type, attrs, content }] = customBlocks
  assert.deepEqual([type, attrs, content], ['i18n', { lang: 'json', global: true }, '{}'])
})

test('a sheet is the one style of its unit', () => {
  const { code, styles } = unitOf('a.css', '@import "b.css";', { kind: 'css' })
  assert.deepEqual([code, styles[0].content, styles[0].imports[0].specifier],
    ['', '@import "b.css";', 'b.css'])
})

test('one round asks for every block that the host has to read or translate', async () => {
  const text = '<template lang="x" src="./t.x"/><script setup lang="y">A</script>'
  const later = () => 'later'
  const first = unitOf('A.vue', text, { host: { read: later, translate: later } })
  assert.equal(first.status, 'incomplete')
  assert.deepEqual(first.needs, [
    { purpose: 'template', specifier: './t.x', importer: 'A.vue' },
    { purpose: 'script', lang: 'y', content: 'A', url: 'A.vue', span: [55, 56] },
  ])
  const codes = { T: '<p>{{ a }}</p>', A: 'const a = "</script>".length' }
  const host = {
    read: () => ({ url: 't.x', text: 'T' }),
    translate: ({ content }) => ({ code: codes[content] }),
  }
  const unit = unitOf('A.vue', text, { host })
  assert.deepEqual(unit.reads, [{ ...first.needs[0], url: 't.x' }])
  assert.equal(await render(unit), '<p>9</p>')
})

test('a template from elsewhere decides which imports are values', () => {
  const text = `<template lang="x">T</template>
    <script setup lang="ts">import { A } from 'a'; import { B } from 'b'; let c: B</script>`
  const { imports } = unitOf('A.vue', text, { host: { translate: () => ({ code: '<A/>' }) } })
  assert.deepEqual(imports.map(({ specifier }) => specifier).filter(name => name !== 'vue'), ['a'])
})

test('a kept file of types is never stale, even once the room is full', () => {
  const text = `<script setup lang="ts">import { P } from './p'; defineProps<P>()</script>`
  const filler = 'interface A { b: [1, 2, 3] };'.repeat(1000)
  for (let turn = 0; turn < 60; turn++) {
    // Two versions of one length, each met twice in a row.
    const [type, expected] = turn & 2 ? ['string', 'String'] : ['number', 'Number']
    const types = `${filler} export interface P { a: ${type} } // ${turn >> 2}`
    const { code } = unitOf('A.vue', text, { host: { read: () => ({ url: 'p.ts', text: types }) } })
    assert.ok(code.includes(`a: { type: ${expected},`), `turn ${turn}`)
  }
})

test('a diagnostic has its file, place and frame', () => {
  const { status, code, diagnostics } = unitOf('a.ts', '\n\n\n\nlet a\nlet b = ;\n')
  assert.deepEqual([status, code], ['failed', ''])
  const [{ file, loc, frame }] = diagnostics
  assert.deepEqual([file, loc.start], ['a.ts', { line: 6, column: 9, offset: 18 }])
  assert.equal(frame, '4  |  \n5  |  let a\n6  |  let b = ;\n   |          ^\n7  |  ')
})

test('with `hot`, only a change to the script changes its hash', async () => {
  const compile = (script, template, style = '') => unitOf('A.vue',
    `<template>${template}</template><script setup>${script}</script><style>${style} a{}</style>`,
    { hot: true })
  const first = compile('const Aa = 1', '{{ Aa }}')
  assert.equal(compile('const Aa = 1', '<p>{{ Aa }}</p>', 'b{}').scriptHash, first.scriptHash)
  assert.notEqual(compile('const BB = 1', '{{ Aa }}').scriptHash, first.scriptHash)
  const bound = compile('const Aa = 1', '{{ Aa }}', 'b{top:v-bind(Aa)}')
  assert.notEqual(bound.scriptHash, first.scriptHash)
  const { default: component } = await run(first)
  assert.deepEqual([component.__hmrId, typeof component.render], [first.id, 'function'])
  assert.equal(await render(first), '1')
})

test('a CSS module and a custom element take their values from stand-ins', async () => {
  const text = `<template><p :class="[$style.a, $style.b]"/></template>
    <style module>.a {}</style><style module>.b {}</style>`
  const unit = unitOf('A.ce.vue', text, { standIns: true })
  const values = { classes: [{ a: 'x' }, { b: 'y' }], css: ['one', 'two'] }
  const modules = Object.fromEntries(unit.imports.filter(({ standIn }) => standIn)
    .map(({ standIn, kind, block }) =>
      [standIn, `export default ${JSON.stringify(values[kind][block])}`]))
  assert.equal(await render(unit, modules), '<p class="x y"></p>')
  assert.deepEqual((await run(unit, modules)).default.styles, ['one', 'two'])
  assert.equal(unit.isCustomElement, true)
  assert.equal(unitOf('A.ce.vue', text, { customElement: false }).isCustomElement, false)
})
