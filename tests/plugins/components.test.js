// Transforms and edited trees in vuewasm/sfc.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import {
  createCompilerError, createObjectProperty, createSimpleExpression, processExpression,
} from '@vue/compiler-dom'
import * as official from '@vue/compiler-sfc'
import * as vuewasm from 'vuewasm'
import * as sfc from 'vuewasm/sfc'
import { isTag, nodeTransforms } from './transforms.js'

const SOURCE = `<script setup>
let a = 1
const { b: c } = defineProps(['b'])
</script>
<template><p class="é" v-d><img src="./e.png" class="f">{{ a }}<X><b class="g"/></X></p></template>
<style scoped>p { color: v-bind(a) }</style>`

const compilerOptions = {
  nodeTransforms: [nodeTransforms['drop an attribute'], nodeTransforms['add an attribute']],
  directiveTransforms: {
    d(_, __, context) {
      const value = processExpression(createSimpleExpression('a + c'), context)
      return { props: [createObjectProperty(context.scopeId ?? 'none', value)] }
    },
  },
}

function assertBoth(work) {
  const actual = work(sfc, sfc.parse(SOURCE).descriptor)
  official.parseCache.clear()
  assert.equal(actual, work(official, official.parse(SOURCE).descriptor))
  return actual
}

const compileTemplate = (compiler, { template }, options) => compiler.compileTemplate({
  source: template.content, ast: template.ast,
  filename: 'a.vue', id: 'a', scoped: true, ssrCssVars: [], ...options,
})

for (const ssr of [false, true]) {
  test(`compileTemplate and compileScript give the official code: ssr: ${ssr}`, () => {
    const code = assertBoth((compiler, descriptor) =>
      compileTemplate(compiler, descriptor, { ssr, compilerOptions }).code)
    assert.match(code, /data-line/)
    const script = assertBoth((compiler, descriptor) => compiler.compileScript(descriptor,
      { id: 'a', inlineTemplate: true, templateOptions: { ssr, compilerOptions } }).content)
    assert.match(script, /_unref\(a\) \+ __props\.b/)
  })
}

test('compileFile runs them', () => {
  const { js } = sfc.compileFile(SOURCE, { filename: 'a.vue', isProd: true, compilerOptions })
  assert.match(js, /_unref\(a\) \+ __props\.b[^]*"data-line": "5"/)
  assert.doesNotMatch(js, /class:/)
})

test("an edit of the descriptor's tree is compiled", () => {
  const edited = (descriptor) => {
    descriptor.template.ast.children[0].tag = 'h1'
    return descriptor
  }
  assert.match(assertBoth((compiler, descriptor) =>
    compileTemplate(compiler, edited(descriptor)).code), /"h1"/)
  assert.match(assertBoth((compiler, descriptor) =>
    compiler.compileScript(edited(descriptor), { id: 'a', inlineTemplate: true }).content), /"h1"/)
})

test("a transform's errors arrive as the template's do, and `ast` is the tree that it saw", (t) => {
  const transform = t.mock.fn((node, { onError }) => {
    if (isTag(node, 'p')) onError(createCompilerError(1000, node.loc, { 1000: 'Mine.' }))
  })
  const options = { compilerOptions: { nodeTransforms: [transform] } }
  const result = sfc.compileTemplate({ source: '<p/>', filename: 'a.vue', id: 'a', ...options })
  assert.deepEqual(result.errors.map(({ message, filename }) => [message, filename]),
    [['Mine.', 'a.vue']])
  assert.equal(result.ast, transform.mock.calls[0].arguments[0])
  assert.equal(result.ast.codegenNode.tag, '"p"')
  assert.equal(transform.mock.callCount(), 2)

  const onError = t.mock.fn()
  sfc.compileFile(SOURCE, { filename: 'a.vue', onError, ...options })
  assert.equal(onError.mock.calls[0].arguments[0].code, 1000)
  assert.throws(() => sfc.compileFile(SOURCE, { filename: 'a.vue', ...options }), { code: 1000 })
})

test('another template compiler is refused', () => {
  const options = { source: '<p/>', filename: 'a.vue', id: 'a' }
  assert.throws(() => sfc.compileTemplate({ ...options, compiler: { compile() {} } }),
    /option compiler/)
  assert.equal(sfc.compileTemplate({ ...options, compiler: vuewasm }).code,
    sfc.compileTemplate(options).code)
})
