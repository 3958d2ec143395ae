import assert from 'node:assert/strict'
import { test } from 'node:test'
import { decode } from '@jridgewell/sourcemap-codec'
import * as official from '@vue/compiler-sfc'
import * as vuewasm from 'vuewasm/sfc'
import { outcome } from './compare.js'
import { BASE, quietly } from './quietly.js'

const { compileStyle, compileStyleAsync } = vuewasm
const compile = (source, options) => quietly(vuewasm, { source, ...options })

// "@@" stands for the component's attribute.
const RESULTS = [
  ['a, b:hover > c::after {}', 'a@@, b:hover > c@@::after {}'],
  ['* a, *, *:hover, a * {}', 'a@@,@@,@@:hover, a@@ * {}'],
  ['a :deep(b) d {}', 'a@@ b d {}'],
  ['a >>> b, a /deep/ b, a ::v-deep b {}', 'a@@ b, a@@ b, a@@ b {}'],
  ['a :slotted(b) c {}', 'a b[data-v-7ba5-s] c {}'],
  ['a :global(b) {}', 'b {}'],
  [':is(a, b):hover {}', ':is(a@@, b@@):hover {}'],
  [':is(:deep(a), b) c {}', ':is(@@ a) c, :is(b) c@@ {}'],
  ['a { top: 0; b { top: 1px } }', 'a {\n&@@ { top: 0\n}\nb@@ { top: 1px\n}\n}'],
  ['a :deep(b) { c {} }', 'a@@ b {\nc {}\n}'],
  ['@keyframes a { to {} } b { animation: 1s  a , 2s  c }',
    '@keyframes a-7ba5 {\nto {}\n}\nb@@ { animation: 1s a-7ba5, 2s  c\n}'],
  ['a { b: red\\9 progid:c; *d: f([) }', 'a@@ { b: red\\9 progid:c; *d: f([)\n}'],
  ['.a\\b\n:hover, .b\\ {}', '.a\\b@@\n:hover, .b\\@@ {}'],
  ['a { b -- : @c:d) e: f }', 'a@@ { b -- : @c:d) e: f\n}'],
  ['@keyframes{}', '@keyframes -7ba5{}'],
  ['a{b:v-bind("c.d") /**/ e;f:g /**/ h}', 'a@@{b:var(--7ba5-c\\.d)  e;f:g /**/ h}'],
  ['a{content:"v-bind(";b:v-bind(c)}', 'a@@{content:"v-bind(";b:var(--7ba5-c)}'],
  ['a{content:"</style><!--"}', 'a@@{content:"\\3c /style>\\3c !--"}'],
  ['\ufeffa {\r\n  top: 0;\r\n}\r\n', '\ufeffa@@ {\r\n  top: 0;\n}\r\n'],
]

for (const [source, result] of RESULTS) {
  test(JSON.stringify(source), () => {
    const expected = result.replaceAll('@@', '[data-v-7ba5]')
    assert.equal(outcome(vuewasm, { source }), expected)
    assert.equal(outcome(official, { source }), expected)
  })
}

const FAULTS = [
  ['a {\n  b: "c }', 2, 6, /string is not closed/],
  ['a {}\n/* b', 2, 1, /comment is not closed/],
  ['a { b: url(c }', 1, 11, /url\( has no "\)"/],
  ['a { b: (c }', 1, 8, /bracket is not closed/],
  ['a {}\n é😀 { b: c', 2, 2, /block is not closed/],
  ['é😀 {} }', 1, 8, /closes no block/],
  ['a {\n  b: c\n  d: e }', 3, 4, /missing ";"/],
  ['a {\n  // b\n  c: d }', 2, 6, /"b" is part of no rule/],
  ['a { b: c,progid:d }', 1, 16, /missing ";"/],
  ['a { b: *url(c(d) }', 1, 12, /bracket is not closed/],
  ['a\\/* {}', 1, 3, /comment is not closed/],
  ['a { \\ b: c }', 1, 5, /is part of no rule/],
  ['@ a;', 1, 1, /has no name/],
  ['a {}\nb! {}', 2, 1, /cannot have "!"/],
  ['a,,b {}', 1, 1, /selector is empty/],
  ['a: {}', 1, 1, /no name after it/],
  [':slotted {}', 1, 1, /:slotted needs a selector/],
]

for (const [source, line, column, message] of FAULTS) {
  test(`an error with its place: ${JSON.stringify(source)}`, () => {
    const { code, errors: [error, ...others] } = compile(source)
    assert.match(error.message, message)
    assert.deepEqual([code, others, error.file, error.line, error.column],
      ['', [], 'a.css', line, column])
    assert.equal(quietly(official, { source }).errors.length, 1)
  })
}

test('differs on purpose: a broken attribute or namespace stays as it is written', () => {
  for (const selector of ['[a b]', '[a~b]', '.a|b']) {
    const source = `${selector} {}`
    assert.equal(compile(source).code, `${selector}[data-v-7ba5] {}`)
    assert.notEqual(outcome(official, { source }), compile(source).code)
  }
})

test('differs on purpose: a v-bind() inside another is part of its expression', () => {
  const source = 'a{b:v-bind(v-bind(c))}'
  assert.equal(compile(source).code, 'a[data-v-7ba5]{b:var(--7ba5-v-bind\\(c\\))}')
  assert.notEqual(outcome(official, { source }), compile(source).code)
})

test('an old deep combinator gives a warning', (t) => {
  const warn = t.mock.method(console, 'warn', () => {})
  assert.deepEqual(compileStyle({ ...BASE, source: '\na >>> b {}' }).errors, [])
  assert.match(String(warn.mock.calls[0].arguments[0]), /:deep\(\)[^]*a\.css:2:1/)
})

test('rules and selectors nest 64 deep, and no deeper', () => {
  const rules = depth => `${'a{'.repeat(depth)}${'}'.repeat(depth)}`
  const selectors = depth => `${':is('.repeat(depth)}a${')'.repeat(depth)}{}`
  for (const nest of [rules, selectors]) {
    assert.equal(compile(nest(64)).code, outcome(official, { source: nest(64) }))
    for (const depth of [65, 100000]) {
      assert.match(compile(nest(depth)).errors[0].message, /nesting depth limit of 64/)
    }
  }
})

// Pairs of what stands at a mapping in the code, and at its place in the source.
function mappedWords({ code, map }) {
  const at = (text, line, column) => text.split('\n')[line].slice(column).match(/[^\s[:]*/)[0]
  return decode(map.mappings).flatMap((segments, line) => segments
    .map(([column, index, ...place]) =>
      [at(code, line, column), at(map.sourcesContent[index], ...place)]))
}

const MAPPED =
  '/*é😀*/ .a, .b {\n\n  color: v-bind(c); top: 0 }\n\n\n  @media print { p { left: 0 } }'
const WORDS = ['/*é😀*/', '.a', 'color', 'top', '}', '@media', 'p', 'left', '}', '}']

test('a map leads from each rule and declaration to its source', () => {
  assert.equal(compile(MAPPED).map, undefined)
  const postcssOptions = { map: { inline: false } }
  const result = compile(MAPPED, { filename: '/x/a.css', postcssOptions })
  assert.deepEqual(result.map.sources, ['a.css'])
  assert.deepEqual(mappedWords(result), WORDS.map(word => [word, word === '.a' ? '.a,' : word]))
})

test('with inMap, the map leads to the component', () => {
  const file = `<template><p/></template>\n\n<style scoped>\n${MAPPED}\n</style>`
  const [{ content, map }] = official.parse(file, { filename: 'A.vue' }).descriptor.styles
  const result = compile(content, { inMap: map })
  assert.deepEqual([result.map.sources, result.map.sourcesContent], [['A.vue'], [file]])
  assert.deepEqual(mappedWords(result), WORDS.map(word => [word, word === '.a' ? '.a,' : word]))
})

test('compileStyleAsync gives the same, errors included', async () => {
  for (const source of ['a {}', 'a {']) {
    assert.deepEqual(await compileStyleAsync({ ...BASE, source }), compile(source))
  }
})

test('what is not ours is an error that names it', () => {
  for (const [options, name] of [
    [{ preprocessLang: 'scss' }, /Sass/], [{ preprocessLang: 'less' }, /Less/],
    [{ preprocessLang: 'styl' }, /Stylus/],
    [{ postcssPlugins: [() => {}] }, /PostCSS plugins/],
    [{ postcssOptions: { syntax: {} } }, /PostCSS syntax/],
  ]) {
    const { code, errors } = compile('a {}', options)
    assert.match(errors[0].message, name)
    assert.equal(code, '')
  }
  assert.deepEqual(compile('a {}', { preprocessLang: 'css', postcssPlugins: [] }).errors, [])
})

test('the addresses in a custom element\'s styles lead from its module', async () => {
  const css = '@import "a.css" print;\np { b: url( c\\ d.png ), url("../e"), url(/f), url(#g) }'
  const { js } = vuewasm.compileFile(`<script>export default {}</script><style>${css}</style>`,
    { filename: 'A.ce.vue' })
  const code = js.replaceAll('import.meta.url', '"https://site.test/in/A.js"')
  const { default: { styles } } = await import(`data:text/javascript,${encodeURIComponent(code)}`)
  assert.deepEqual(styles.map(style => style.replaceAll('https://site.test', '')), [
    '@import "/in/a.css" print;\np { b: url("/in/c%20d.png"), url("/e"), url(/f), url(#g)\n}',
  ])
})
