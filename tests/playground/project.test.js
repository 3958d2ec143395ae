import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { test } from 'node:test'
import { counterparts } from '../../playground/analysis/spans.js'
import { compileOne } from '../../playground/project/compilation.js'
import { Surveyor } from '../../playground/project/survey.js'
import { scannerFor } from '../../playground/project/syntax.js'
import { templateOf } from '../../playground/project/template.js'
import { components } from '../support/components.js'

const projectOf = source => ({ files: { 'A.vue': source }, isProd: false })
const survey = files => new Surveyor().survey({ files, isProd: false })
const textAt = (text, { from, to }) => text.slice(from, to)

test('in real components, names and elements lead to code that holds them', () => {
  const [followed, astray] = [[], []]
  for (const { source } of components.filter((_, index) => index % 20 === 0)) {
    const text = source.replaceAll('\r\n', '\n')
    const { code, spans } = compileOne(projectOf(text), 'A.vue').js()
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
  const { code, spans } = compileOne(projectOf(source), 'A.vue').js()
  const follow = (text) => {
    const position = source.indexOf(text)
    return textAt(code, counterparts(spans(), 'source', { from: position, to: position })[0].code)
  }
  assert.deepEqual(['data', 'id=', 'a }}'].map(follow), ['data', 'id: "b"', '$data.a'])
})

test('problems are listed once, by file and then in source order', async () => {
  const user = '<script setup lang="ts">import type { P } from "./p"; defineProps<P>()</script>'
  const files = {
    'p.ts': 'export interface P { a: }',
    'A.vue': user,
    'B.vue': '<template><p v-else /><input v-model="a + b"></template>',
    'c.json': '{',
  }
  const { problems } = await survey(files)
  const places = problems.map(({ file, range }) => [file, range?.from])
  assert.deepEqual(places, [['p.ts', 24], ['B.vue', 10], ['B.vue', 38], ['c.json', 1]])
  assert.deepEqual(problems.filter(problem => problem.message.includes('\n')), [])
})

test('the example project has no problem, and its props come through the alias', async () => {
  const folder = new URL('../../playground/examples/project/src/', import.meta.url)
  const names = readdirSync(folder, { recursive: true }).filter(name => name.includes('.'))
  const files = Object.fromEntries(names.map((name) => {
    return [name, readFileSync(new URL(name, folder), 'utf8')]
  }))
  const { problems, obstacle, project } = await survey(files)
  assert.deepEqual([problems, obstacle], [[], undefined])
  assert.equal(compileOne(project, 'components/BookRow.vue').bindings.title, 'props')
})

test('whatever is broken has a place, and stops the project only if that needs it', async () => {
  // A file, its text, the text from the place of its problem on, and the message.
  const cases = [
    ['a.js', 'import "./missing"', './missing', /^Cannot find missing/],
    ['a.js', 'import "./missing.png"', './missing.png', /^Cannot find missing\.png/],
    ['a.js', 'import "lodash"', 'lodash', /only libraries are vue, vue-router, pinia/],
    ['a.js', 'import "https://example.com/a.js"', 'https:', /no network/],
    ['a.js', 'import { b, c } from "./all.js"', './all.js', /has no export "c"/],
    ['a.js', 'import b from "./all.js"', './all.js', /no default export/],
    ['a.vue', '<template><img src="./missing.svg"></template>', './missing.svg', /Cannot find/],
    ['a.vue', '<style lang="scss">b {}</style><template>a</template>', 'b {}', /"scss" in the/],
    ['a.json', '{\n  "a": 1,\n}', '}', /JSON/],
    ['a.json', '[1, oops]', 'oops', /JSON/],
    ['a.css', '@import "./missing.css";', /^(@import )?"?\.\/missing/, /missing\.css/],
  ]
  const others = {
    'all.js': 'export * from "./b.js"', 'b.js': 'export const b = 1; export default 2',
  }
  for (const [name, text, place, message] of cases) {
    for (const main of ['', `import("./${name}")`, `import "./${name}"`]) {
      const { problems, obstacle } = await survey({ 'main.js': main, [name]: text, ...others })
      assert.deepEqual(problems.map(problem => problem.file), [name], text)
      assert.match(problems[0].message, message)
      assert.ok(problems[0].range, text)
      assert.match(text.slice(problems[0].range.from), RegExp(place.source ?? `^"?${place}`))
      assert.equal(obstacle, main.startsWith('import ') ? name : undefined, text)
    }
  }
})

test('a mistake in a sheet has a place, and stops nothing', async () => {
  const files = { 'main.js': 'import "./a.css"', 'a.css': 'a {}\nb {' }
  const { problems, obstacle } = await survey(files)
  assert.deepEqual(problems.map(({ file, range }) => [file, range.from]), [['a.css', 5]])
  assert.equal(obstacle, undefined)
})

test('a survey that is kept from edit to edit equals a new one', async () => {
  const user = '<script setup lang="ts">import type { P } from "@/p"; import { a } from "./a"\n'
    + 'defineProps<P>(); a</script>'
  const edits = [
    { 'App.vue': user }, { 'p.ts': '' }, { 'a.js': '' }, { 'p.ts': 'export type P = { b: 1 }' },
    { 'a.js': 'export { a } from "pinia"' }, { 'p.ts': 'export type P = ]' },
    { 'p.ts': 'export type P = {}' }, { 'App.vue': user.replace('; a<', '; await a<') },
  ]
  const surveyor = new Surveyor()
  let [files, last] = [{}]
  for (const edit of edits) {
    files = { ...files, ...edit }
    assert.deepEqual(last = await surveyor.survey({ files, isProd: false }), await survey(files))
  }
  assert.deepEqual([last.problems, last.libraries, last.isAsync], [[], ['vue', 'pinia'], true])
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
