// `parse` gives the official descriptor.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compileScript, parse } from 'vuewasm/sfc'
import { createDice } from '../fuzz/random.js'
import { components } from '../support/components.js'
import { assertSame, describeErrors, suiteCases, withSuite } from './support.js'

function answer(compiler, { source, options }) {
  const sorted = object => Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1))
  const describe = ({ ast, map, loc, ...rest }) => [
    sorted(rest), sorted(loc.start), sorted(loc.end), loc.source, !!ast, map && sorted(map),
  ]
  const { descriptor, errors } = compiler.parse(source, options)
  const { template, script, scriptSetup, styles, customBlocks, cssVars, slotted } = descriptor
  const blocks = [[template], [script], [scriptSetup], styles, customBlocks]
    .map(list => list.map(block => block && describe(block)))
  return { blocks, cssVars, slotted, errors: describeErrors(errors) }
}

const SOURCES = [
  '',
  '<i18n>{"a":"<b> {{"}</i18n><template><p/></template>',
  '<template><svg><![CDATA[</template>]]></svg></template><script>a</script>',
  '<template><p v-pre><!-- </template> --></p><template #a>x</template></template>',
  '\ufeff<template>\r\n<p>é😀</p>\r\n</template>\r\n<style scoped>\r\na{b:v-bind(c)}</style>',
  '<template lang="pug">\n  div\n    p {{ a &amp; }}\n</template>',
  '<template lang="html"><p></template><template lang></template>',
  '<template src="./a.html"/><script src="a.js"></script><style src="a.css"></style>',
  '<script setup src="a">a</script><script src="b"></script>',
  '<script setup>a</script><script src="b"></script><script setup="">b</script>',
  '<template functional><p/></template><style vars="a" module="m">a{}</style>',
  '<textarea>{{ a &lt; </textarea><title>&amp;{{</title><docs/><template/>',
  '<script>\n// \n\n  a </SCRIPT ><style> </style><style scoped>:slotted(a){}</style>',
  '<Docs>a</Docs><template><p/></template>',
  '<template><div>',
  '<script>never closed',
  '{{ <template>}}</template><br><script>a</script>',
]
const OPTIONS = [{}, { pad: true }, { pad: 'space', sourceRoot: 'r\\s' }, { ignoreEmpty: false }]

test('blocks of every kind', () => {
  assertSame(SOURCES.flatMap(source => OPTIONS.map(options => ({ source, options }))), answer)
})

test('the blocks of the corpus', () => {
  const options = index => ({ sourceMap: index % 50 === 0 })
  assertSame(components.map(({ source }, index) => ({ source, options: options(index) })), answer)
})

test('the blocks of vue-sfc-suite.jsonl', withSuite, () => assertSame(suiteCases('parse'), answer))

test('pieces of files in any order', () => {
  const pieces = [...new Set(SOURCES.join('').split(/(?=<)|(?<=>)/)), '<', '</', '>', '"', '\n']
  const cases = Array.from({ length: 4000 }, (_, index) => {
    const dice = createDice(1, index)
    return { source: Array.from({ length: 1 + (index % 8) }, () => dice.pick(pieces)).join('') }
  })
  assertSame(cases, answer)
})

test('an error names its file and has a frame', () => {
  const [error] = parse('<template/>\n<template>a</template>', { filename: 'A.vue' }).errors
  assert.match(error.message, /only one <template>/)
  assert.deepEqual([error.filename, error.loc.start.line], ['A.vue', 2])
  assert.match(error.frame, /2 +\| +<template>a<\/template>\n +\| +\^{22}/)
})

test("the template's tree has places in the file", () => {
  const source = '<style>a{}</style>\n<template><p>{{ a }}</p></template>'
  const { ast } = parse(source).descriptor.template
  assert.deepEqual(ast.children.map(({ tag, loc }) => [tag, loc.start.line, loc.start.offset]),
    [['p', 2, 29]])
})

test('a reload is forced when the template starts to use an import', () => {
  const file = (template, lang = 'ts') => parse(`<template>${template}</template>
    <script setup lang="${lang}">import { a, B } from './a'</script>`).descriptor
  const { imports } = compileScript(file('{{ a }}'), { id: 'x' })
  assert.equal(file('{{ a + 1 }}').shouldForceReload(imports), false)
  assert.equal(file('<B/>').shouldForceReload(imports), true)
  assert.equal(file('<B/>', 'js').shouldForceReload(imports), false)
})
