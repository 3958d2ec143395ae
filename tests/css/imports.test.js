// What the graph makes of a style: its language, its imports and its addresses.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { errorIn } from '../../web/core/diagnostic.js'
import { assertNoFailures } from '../support/compare.js'
import { createJudge, makeFiles } from './cascade.js'
import { ROOT, cssOf, load } from './project.js'

const tidy = css =>
  css.replaceAll(ROOT, '/').replace(/\[data-v-\w+\]/g, '@@').replace(/\s+/g, ' ').trim()
const assertCss = async (files, css, options) =>
  assert.equal(tidy(await cssOf(files, options)), css)
const component = (attributes, css) =>
  `<template><p/></template>\n<style ${attributes}>${css}</style>`

async function assertFails(files, place, reason, options) {
  const { file, line, column, message } =
    await load(files, options).then(assert.fail, error => error)
  assert.match(message, reason)
  assert.equal(`${file.slice(ROOT.length)}:${line}:${column}`, place)
  return message
}

test('random graphs of sheets have the cascade that Vite gives them', async (t) => {
  const { judge, close } = await createJudge()
  t.after(close)
  const failures = []
  for (let index = 0; index < 150; index++) failures.push(await judge(makeFiles(1, index)))
  assertNoFailures(failures.filter(Boolean))
  const files = { 'main.css': '@import "a.css" layer; p { order: 1 }', 'a.css': 'p { order: 2 }' }
  const rules = 'p { order: 2 } p { order: 1 }'
  for (const wrong of [rules, `@layer { ${rules} }`]) {
    assert.ok(await judge(files, () => wrong))
  }
})

test('an address leads from the file that holds it, however it is spelt', async () => {
  for (const [written, result = written] of [
    ['url(a.png) URL( b\\ c.png ) url( "../d.svg#e" )',
      'url("/in/a.png") url("/in/b%20c.png") url("/d.svg#e")'],
    ['url(\'a\\\'"\\62 .png?v=1\') url(@/f.woff)', 'url("/in/a\'%22b.png?v=1") url("/src/f.woff")'],
    ['image-set("a" 1x, url(b) type("image/png")) "c"',
      'image-set(url("/in/a") 1x, url("/in/b") type("image/png")) "c"'],
    ['url(#a) url(data:a;b,c) url(//far.test/a) url("https://far.test/") url() url(var(--a))'],
    ['50%url(a)', '50%url("/in/a")'],
    ['"url(a)" /* url(b) */ my-url(c)'],
  ]) {
    const files = { 'main.css': '@import "in/a";', 'in/a.css': `p { b: ${written} }` }
    await assertCss(files, `p { b: ${result} }`, { settings: { alias: { '@': './src' } } })
  }
  const preludes = '@namespace a url(b); @supports (background: url(c)) {}'
  await assertCss({ 'main.css': preludes }, preludes)
})

test('a plain sheet is read as a browser reads it', async () => {
  await assertCss({ 'main.css': '} p { a: "b\n; c d; e: url(f) ' },
    '} p { a: "b ; c d; e: url("/f")')
  await assertCss({ 'main.css': 'p { a: url(' }, 'p { a: url(')
  await assertCss({
    'main.css': '\ufeff@charset "utf-8";\r\n@IMPORT"a.css";@import "b.css"',
    'a.css': '\ufeff@media print { p { /* open',
    'b.css': 'b {}',
  }, '@media print { p { /* open*/ } } b {}')
})

test('whole URLs come first, with the conditions of the imports that lead to them', async () => {
  const css = await cssOf({
    'main.css': '@import "a.css"; @import "b.css" layer(x) print;',
    'a.css': 'a {}',
    'b.css': '@import url(//far.test/1); @import "//far.test/2" layer(y);',
  })
  const inner = encodeURIComponent('@import "//far.test/2" layer(y);')
  assert.equal(css, `@import "//far.test/1" layer(x) print;
@import "data:text/css,${inner}" layer(x) print;\na {}\n`)
})

test('a late @import is left out, with a warning', async () => {
  const warnings = []
  const onWarn = ({ reason, loc }) => warnings.push(`${loc.start.line}: ${reason}`)
  await assertCss({ 'main.css': 'p {}\n@import "a.css";' }, 'p {}', { onWarn })
  assert.match(`${warnings}`, /^2: .* no effect/)
})

test('imports are inlined before scoping, also those of a block with src', async () => {
  const files = {
    'A.vue': component('scoped src="./in/a.css"', ''),
    'in/a.css': '@import "b.css"; p { animation: fade; top: v-bind(n) }',
    'in/b.css': '@keyframes fade {} b { mask: url(c) }',
  }
  assert.equal(tidy(await cssOf(files)).replace(/[\da-f]{8}/g, 'id'), '@keyframes fade-id {} ' +
    'b@@ { mask: url("/in/c") } p@@ { animation: fade-id; top: var(--id-n) }')
})

test('each file is read once, in diamonds, cycles and long chains', async () => {
  const files = {}
  for (let level = 0; level < 3000; level++) {
    const imports = [...'ab'].map(side => `@import "${(level + 1) % 3000}${side}";`).join('')
    for (const side of 'ab') files[`${level}${side}.css`] = `${imports} .${side}${level} {}`
  }
  const asked = []
  // As in Vite, a cycle brings the first sheet a second time.
  assert.equal((await cssOf(files, { asked })).match(/{}/g).length, 6001)
  assert.equal(asked.length, new Set(asked).size)
})

test('imports that double under new conditions end in an error', async () => {
  const files = Object.fromEntries(Array.from({ length: 30 }, (_, level) =>
    [`${level}.css`, `@import "${(level + 1) % 30}" (a); @import "${(level + 1) % 30}" (b); p {}`]))
  await assert.rejects(load(files), /repeated imports exceeded/)
})

test('in order: additionalData, the language, Tailwind, imports, PostCSS and scoping', async () => {
  const seen = []
  const step = (name, change) => text => (seen.push(`${name}: ${tidy(text)}`), change(text))
  const languages = {
    'scss': step('scss', text => text.replace('$a;\n', '')),
    'css': step('css', text => text.replace('@apply x', 'top: 0')),
    'css-plugins': step('plugins', text => `${text} i { mask: url(new.png) }`),
  }
  const settings = { imports: { vue: 'vue' }, preprocessors: { scss: { additionalData: '$a;' } } }
  const files = {
    'A.vue': component('scoped lang="scss"', '@import "in/a.scss"; p { @apply x }'),
    'in/a.scss': 'b { mask: url(c) }',
  }
  await assertCss(files, 'b@@ { mask: url("/in/c") } p@@ { top: 0 } i@@ { mask: url("/new.png") }',
    { languages, settings })
  assert.deepEqual(seen, [
    'scss: $a; @import "in/a.scss"; p { @apply x }',
    'css: @import "in/a.scss"; p { @apply x }',
    'scss: $a; b { mask: url(c) }',
    'plugins: b { mask: url("/in/c") } p { top: 0 }',
  ])
  await assertCss({ 'A.vue': component('', 'p {}') }, 'p {} i { mask: url("/new.png") }',
    { languages })
})

test('each error has its place in the file that it is from', async () => {
  await assertFails({ 'A.vue': component('', '\n@import "b.css";') }, 'A.vue:3:10', /find .*b.css/)
  await assertFails({ 'A.vue': component('src="./b.css"', '') }, 'A.vue:2:12', /find .*b.css/)
  await assertFails({ 'A.vue': component('lang="less"', 'p {}') }, 'A.vue:2:20', /"less"/)
  const message = await assertFails({
    'A.vue': component('scoped', '@import "a.css" print;'),
    'a.css': 'a { mask: url(b) }\nb! {}',
  }, 'a.css:2:1', /cannot have "!"/)
  assert.match(message, /imported by .*A.vue:2:24/)
  const scss = (text, url) => {
    throw errorIn('Wrong.', { url, text }, [text.indexOf('?'), text.length])
  }
  const settings = { preprocessors: { scss: { additionalData: '$a: 1;\n\n' } } }
  await assertFails({ 'A.vue': component('lang="scss"', '\np { ? }') }, 'A.vue:3:5', /Wrong/,
    { languages: { scss }, settings })
})

test('without Tailwind its rules are errors, but for those of a package', async () => {
  await assertFails({ 'a.css': '\n@tailwind base;' }, 'a.css:2:1', /@tailwind needs Tailwind/)
  await assertFails({ 'A.vue': component('', '\np { @apply m-0 }') }, 'A.vue:3:5', /@apply/)
  await assertCss({ 'node_modules/a/a.css': '@tailwind base;' }, '@tailwind base;')
  const plain = 'p { @apply --mixin; content: "@theme" }'
  await assertCss({ 'a.css': plain }, plain)
})

test('a CSS module has its imports, and the modules that it composes', async () => {
  const cssModules = { generateScopedName: '[name]_[local]', localsConvention: 'dashesOnly' }
  const { styles, values } = await load({
    'a.module.css': '@import "in/b.css"; .a-a { composes: c-c from "./in/c.css"; composes: b }',
    'in/b.css': '.b {}',
    'in/c.css': '.c-c { mask: url(d) }',
  }, { settings: { cssModules } })
  assert.equal(tidy(styles[0]), '.c_c-c { mask: url("/in/d") } .a-module_b {} .a-module_a-a { }')
  assert.deepEqual(values.default, { aA: 'a-module_a-a c_c-c a-module_b', b: 'a-module_b' })
  await assertFails({
    'a.module.css': '.a { composes: b from "./b.css" }',
    'b.css': '.b { composes: b from "./b.css" }',
  }, 'b.css:1:24', /compose each other/)
})
