// Published transforms and tools, as they are.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import vue from '@vitejs/plugin-vue'
import { transformBooleanProp } from '@vue-macros/boolean-prop/api'
import { transformShortVmodel } from '@vue-macros/short-vmodel/api'
import * as dom from '@vue/compiler-dom'
import * as sfc from '@vue/compiler-sfc'
import * as ssr from '@vue/compiler-ssr'
import { build } from 'vite'
import * as vuewasm from 'vuewasm'
import { scratch } from '../cli/support.js'
import { sample } from '../parity/sample.js'
import { root } from '../support/cache.js'
import { diffResults, run } from '../support/compare.js'
import { corpus } from '../support/corpus.js'
import { MODULE, SSR } from './support.js'

// The plugins use the symbols of these very copies.
const official = {
  compile: (template, options) => (options.ssr ? ssr : dom).compile(template, options),
}

function assertOfficial(template, transform) {
  const bindingMetadata = { a: 'setup-ref', b: 'setup-let', c: 'setup-maybe-ref' }
  const inline = { ...MODULE, inline: true, bindingMetadata }
  for (const set of [{}, { ...MODULE, sourceMap: true }, SSR, inline]) {
    const options = { ...set, nodeTransforms: [transform] }
    const [expected, actual] = [official, vuewasm].map(compiler => run(compiler, template, options))
    assert.equal(diffResults(expected, actual), undefined)
  }
}

test('@vue-macros/boolean-prop', () => {
  const template = `<X a !b c="d"><p hidden/></X><slot e/>
    <div>${'<input !disabled>'.repeat(6)}</div>`
  assertOfficial(template, transformBooleanProp())
})

test('@vue-macros/short-vmodel', () => {
  for (const prefix of ['$', '*', '::']) {
    const template = `<X %="a" %title="b" %more="c.d[e]">
      <input %="c"><input v-for="f in g" %="f.h"></X>`
    assertOfficial(template.replaceAll('%', () => prefix), transformShortVmodel({ prefix }))
  }
})

const ASSETS = `<div><img src="./a.png" srcset="./a.png 1x, ./b.png#c 2x, /d.png 3x">
  <X><img src="@/e.png"></X>
  <svg><use href="./f.svg#g"/></svg><p>${'<img src="./a.png" alt="`">'.repeat(6)}</p></div>`

test('the official compileTemplate, with its transforms of asset URLs', () => {
  const withImages = corpus.filter(({ template }) => /<img/.test(template))
  const variants = [
    {},
    { ssr: true, ssrCssVars: [] },
    { transformAssetUrls: { base: '/base/', includeAbsolute: true } },
    { compilerOptions: { hoistStatic: false } },
  ]
  for (const source of [ASSETS, ...sample(withImages, 8).map(({ template }) => template)]) {
    for (const variant of variants) {
      const options = { source, filename: 'a.vue', id: 'a', scoped: true, ...variant }
      const compilerOptions = { ...options.compilerOptions, ssr: options.ssr }
      const { code, map } = sfc.compileTemplate({ ...options, compiler: vuewasm, compilerOptions })
      const expected = sfc.compileTemplate(options)
      assert.equal(code, expected.code)
      assert.deepEqual(map, expected.map)
    }
  }
})

test('the symbols of the production build, which have no descriptions', () => {
  const script = `import { compile, UNREF } from '@vue/compiler-dom'
    import { transformShortVmodel } from '@vue-macros/short-vmodel/api'
    import * as vuewasm from 'vuewasm'
    const options = { mode: 'module', inline: true, bindingMetadata: { a: 'setup-let' }, dev: false,
      nodeTransforms: [transformShortVmodel()] }
    const codes = [compile, vuewasm.compile].map(run => run('<X $="a"/>', options).code)
    console.log(JSON.stringify([UNREF.description, ...codes]))`
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script],
    { cwd: root, env: { ...process.env, NODE_ENV: 'production' } })
  const [description, expected, actual] = JSON.parse(output)
  assert.deepEqual([description, actual], ['', expected])
  assert.match(actual, /_unref\(a\)/)
})

const COMPONENT = `<script setup>import { a } from './a.js'</script>
<template><p>{{ a }}<img src="./a.svg"></p></template><style>p { color: v-bind(a) }</style>`

test('the official compileScript, with and without asset URLs', () => {
  for (const transformAssetUrls of [false, true]) {
    const compiled = compiler => sfc.compileScript(sfc.parse(COMPONENT).descriptor,
      { id: 'a', inlineTemplate: true, templateOptions: { compiler, transformAssetUrls } })
    assert.equal(compiled(vuewasm).content, compiled().content)
  }
})

test('`template.compiler` of @vitejs/plugin-vue', async (t) => {
  const files = { 'App.vue': COMPONENT, 'a.js': 'export let a = "red"', 'a.svg': '<svg/>' }
  const { path } = scratch(t, files)
  symlinkSync(join(root, 'node_modules'), join(path, 'node_modules'))
  const compile = t.mock.fn(vuewasm.compile)
  const built = async (compiler) => {
    const [{ output }] = await build({
      root: path,
      logLevel: 'error',
      plugins: [vue({ template: { compiler } })],
      build: {
        write: false,
        minify: false,
        lib: { entry: 'App.vue', formats: ['es'], fileName: 'a' },
        rollupOptions: { external: ['vue'] },
      },
    })
    return output[0].code
  }
  assert.equal(await built({ ...vuewasm, compile }), await built())
  assert.equal(compile.mock.callCount(), 1)
})
