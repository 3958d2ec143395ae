// What a tool that is written for @vue/compiler-sfc may do with vuewasm/sfc.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as ours from 'vuewasm/sfc'
import { referenceFor } from '../script/compare.js'

const official = referenceFor({})

test('every official export is there, and one that cannot work says so', () => {
  assert.deepEqual(Object.keys(official).filter(name => !(name in ours.default)), [])
  const working = /^(parse|compile|rewriteDefault$|generate|register|invalid|version|should)/
  for (const name of Object.keys(official).filter(each => !working.test(each))) {
    const uses = name === 'errorMessages'
      ? [() => ours.errorMessages[1], () => ({ ...ours.errorMessages })]
      : [() => ours[name](''), () => new ours[name]('')]
    for (const use of uses) assert.throws(use, new RegExp(`does not have ${name}\\.`))
  }
  ours.parseCache.clear()
  assert.equal(ours.shouldTransformRef(''), official.shouldTransformRef(''))
})

const file = (script, html, css = 'red') => `<template>${html}</template>
<script setup>${script}</script><style>a { color: ${css} }</style>`

test("an edit to a block's content is compiled", () => {
  const options = { id: 'a', inlineTemplate: true }
  const compile = descriptor => ours.compileScript(descriptor, options).content
  const { descriptor } = ours.parse(file('let a = 1', '<p>{{ a }}</p>'))
  descriptor.scriptSetup.content = 'let b = "</script>"'
  descriptor.template.content = '<i>{{ b }}</i>'
  descriptor.styles[0].content = 'a { color: v-bind(b) }'
  const edited = file(String.raw`let b = "<\/script>"`, '<i>{{ b }}</i>', 'v-bind(b)')
  assert.equal(compile(descriptor), compile(ours.parse(edited).descriptor))

  const { content: source, ast } = descriptor.template
  assert.match(ours.compileTemplate({ source, ast, id: 'a', filename: 'A.vue' }).code, /"i"/)
})

test('an edit to a lone script gives what the reference gives', () => {
  for (const pad of [false, 'line']) {
    const [actual, expected] = [ours, official].map((compiler) => {
      const { descriptor } = compiler.parse(`\n<script>export default {}</script>${pad}`, { pad })
      const script = { ...descriptor.script }
      script.content = script.content.replace('{}', "{ props: ['a'] }")
      const { content, bindings } =
        compiler.compileScript({ ...descriptor, script }, { id: 'a', genDefaultAs: 'main' })
      return [content, bindings]
    })
    assert.deepEqual(actual, expected)
  }
})

test('shouldForceReload reads the template with its own delimiters', () => {
  const reloads = html => ours
    .parse(`<script setup lang="ts">import { a } from 'a'</script><template>${html}</template>`,
      { templateParseOptions: { delimiters: ['[[', ']]'] } })
    .descriptor.shouldForceReload({ a: { isUsedInTemplate: false } })
  assert.deepEqual([reloads('[[ a ]]'), reloads('{{ a }}')], [true, false])
})

const PUG = `<template lang="pug">
  ul
    li.item(v-for="n in list" hidden) {{ n }} é
</template><script setup>const list = [1]</script><style scoped>a {}</style>`

test('Pug goes through the installed package, as in the reference', () => {
  const templateOptions = {
    filename: 'A.vue', id: 'a', scoped: true, preprocessLang: 'pug',
    preprocessOptions: { doctype: 'html' },
  }
  const [actual, expected] = [ours, official].map((compiler) => {
    const { descriptor } = compiler.parse(PUG)
    const { content: source, ast } = descriptor.template
    return [
      compiler.compileTemplate({ ...templateOptions, source, ast }).code,
      compiler.compileScript(descriptor, { id: 'a', inlineTemplate: true, templateOptions })
        .content,
    ]
  })
  assert.match(actual[1], /_renderList\(list/)
  assert.deepEqual(actual, expected)
  const { errors } = ours.compileTemplate({ ...templateOptions, source: 'p(' })
  assert.match(errors[0].message, /A.vue:1:3/)
})
