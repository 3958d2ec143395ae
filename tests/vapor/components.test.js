// The attribute `vapor`, wherever files are compiled.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { build } from 'vite'
import { compile } from 'vuewasm'
import * as sfc from 'vuewasm/sfc'
import { scratch, success, vuewasm } from '../cli/support.js'
import { sample } from '../parity/sample.js'
import { referenceFor } from '../script/compare.js'
import { root } from '../support/cache.js'
import { readFolder, viteSettings } from '../support/create-vue.js'
import { compareComponent, MODES, withSetup, withVapor } from './components.js'

const official = referenceFor({ isVapor: true, source: '', options: {} })

const CASES = [
  '<script vapor>const a = 1</script><template><p>{{ a }}</p></template>',
  '<template vapor><p :id="a"/><slot/></template><script setup>let a</script>',
  '<script setup vapor>const a = await b()</script><template>{{ a }}{{ $attrs.c }}</template>',
  '<script setup vapor>const a = 1</script><template/><style>p { top: v-bind(a) }</style>',
  `<script setup vapor lang="ts">const { a = 1 } = defineProps<{ a?: number }>()
    const b = defineModel()</script><template><input v-model="b" @c="$emit('d', a)"></template>`,
]

Object.entries(MODES).forEach(([name, options], turn) => {
  test(`identical to Vue 3.6's compiler: ${name}`, () => {
    const real = sample(withSetup, 40, turn)
      .map(each => ({ ...each, source: withVapor(each.source) }))
    const failures = [...CASES.map(source => ({ source })), ...real].flatMap((input) => {
      const diff = compareComponent(input, options)
      return diff ? [`${input.filename ?? input.source}\n${diff}`] : []
    })
    assert.ok(!failures.length, `${failures.length} differ.\n${failures.slice(0, 5).join('\n')}`)
  })
})

test('parse tells whether a component is Vapor', () => {
  const others = ['<template vapor>a</template>', '<template>a</template><style vapor>a {}</style>']
  for (const source of [...CASES, ...others]) {
    const [ours, theirs] = [sfc, official].map(each => !!each.parse(source).descriptor.vapor)
    assert.equal(ours, theirs, source)
  }
})

test('compileFile writes Vapor for the client, and strings for the server', () => {
  for (const source of [CASES[0], CASES[1], '<template vapor><p/></template>']) {
    const codeFor = options => sfc.compileFile(source, { filename: 'A.vue', ...options }).js
    for (const code of [codeFor({}), codeFor({ isProd: true })]) {
      assert.match(code, /_template\("<p>/)
      assert.match(code, /__vapor|defineVaporComponent/)
    }
    assert.match(codeFor({ ssr: true }), /_push\(`.*<p/)
  }
})

test('the command line takes the flag and the attribute', (t) => {
  const input = '<p v-if="a">{{ b }}</p>'
  const { code } = compile(input, { vapor: true })
  assert.deepEqual(vuewasm(['--vapor'], { input }), success(`${code}\n`))
  const { stdout } = scratch(t, { 'A.vue': CASES[0] }).run('A.vue')
  assert.match(stdout, /_template\("<p>/)
})

test('vite build gives the example the same files as with the official compiler', async (t) => {
  const { path } = scratch(t, readFolder(join(root, 'playground/examples/vapor/src')))
  async function buildWith(compiler, outDir, ssr) {
    const rollupOptions = { input: join(path, 'main.js'), external: /^vue\b/ }
    const settings = await viteSettings(path, { compiler })
    await build({ ...settings, build: { outDir, ssr, minify: false, rollupOptions } })
    return readFolder(join(path, outDir))
  }
  const ours = await buildWith(sfc, 'ours')
  assert.match(Object.values(ours).join(), /createFor\(/)
  assert.deepEqual(ours, await buildWith(official, 'official'))
  assert.match(Object.values(await buildWith(sfc, 'server', true)).join(), /ssrRenderList\(/)
})
