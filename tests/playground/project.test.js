import assert from 'node:assert/strict'
import { test } from 'node:test'
import { counterparts } from '../../playground/analysis/spans.js'
import { compileProject } from '../../playground/project/compilation.js'
import { scannerFor } from '../../playground/project/syntax.js'
import { templateOf } from '../../playground/project/template.js'
import { components } from '../support/components.js'

const projectOf = source => ({ files: { 'A.vue': source }, isProd: false })
const textAt = (text, { from, to }) => text.slice(from, to)

test('in real components, names and elements lead to code that holds them', () => {
  const [followed, astray] = [[], []]
  for (const { source } of components.filter((_, index) => index % 20 === 0)) {
    const text = source.replaceAll('\r\n', '\n')
    const { code, spans } = compileProject(projectOf(text)).compiled['A.vue'].js()
    for (const span of spans()) {
      const name = /^[a-z]\w*$|(?<=^<)(div|span)\b/.exec(textAt(text, span.source))?.[0]
      const found = textAt(code, span.code)
      if (name) (found.includes(name) ? followed : astray).push([name, found])
    }
  }
  assert.ok(followed.length > 1000, `${followed.length}`)
  assert.deepEqual(astray, [])
})

test('a template is followed apart from a plain script, and into hoisted values', () => {
  const source = '<script>export default { data() { return { a: 1 } } }</script>\n'
    + '<template><p id="b">{{ a }}</p></template>'
  const { code, spans } = compileProject(projectOf(source)).compiled['A.vue'].js()
  const follow = (text) => {
    const position = source.indexOf(text)
    return textAt(code, counterparts(spans(), 'source', { from: position, to: position })[0].code)
  }
  assert.deepEqual(['data', 'id=', 'a }}'].map(follow), ['data', 'id: "b"', '$data.a'])
})

test('problems are listed once, by file and then in source order', () => {
  const user = '<script setup lang="ts">import type { P } from "./p"; defineProps<P>()</script>'
  const files = {
    'p.ts': 'export interface P { a: }',
    'A.vue': user,
    'B.vue': '<template><p v-else /><input v-model="a + b"></template>',
    'c.json': '{',
  }
  const { problems } = compileProject({ files, isProd: false })
  const places = problems.map(({ file, range }) => [file, range?.from])
  assert.deepEqual(places, [['p.ts', 24], ['B.vue', 10], ['B.vue', 38], ['c.json', undefined]])
  assert.deepEqual(problems.filter(problem => problem.message.includes('\n')), [])
})

test('an interpolation that looks like markup does not end a template', () => {
  for (const template of ['<p>{{ a<b }}</p>', '{{ a<b }}', '<p>{{ "</template>" }}</p>']) {
    const project = projectOf(`<template>${template}</template>\n<i18n/>`)
    assert.equal(templateOf(project, 'A.vue').state.template, template)
  }
})

test('a component with no template to explore says why', () => {
  const causes = [
    ['<script>a</script>', /no <template>/], ['<template src="./b.html" />', /b\.html/],
  ]
  for (const [source, cause] of causes) {
    assert.throws(() => templateOf(projectOf(source), 'A.vue'), cause)
  }
})

test('each block is coloured in its language, wherever the file is cut', () => {
  const source = '<script>if (a <b) c("{{")</script><template><p/></template>\n'
    + '<style>/* d */ a:hover { color: url("e;") } @media f {}</style>'
  const tokensOf = (text) => {
    const tokens = []
    let done = 0
    scannerFor('A.vue')(text, (kind, from, to) => {
      assert.ok(done <= from && from <= to && to <= text.length, `${kind} in ${text}`)
      tokens.push(`${kind} ${text.slice(from, done = to).trim()}`)
    })
    return tokens
  }
  for (let end = 0; end < source.length; end++) tokensOf(source.slice(0, end))
  assert.ok(tokensOf('<script>if (a').includes('keyword if'))
  assert.ok(tokensOf('<template/><style>a { b: c').includes('prop b'))
  assert.deepEqual(tokensOf(source).filter(token => !/element (<|\/?>)/.test(token)), [
    'keyword if', 'string "{{"', 'comment /* d */', 'element a:hover', 'prop color', 'string "e;"',
    'keyword @media f',
  ])
})
