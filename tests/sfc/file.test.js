// `compileFile` gives a module that runs, a style sheet and a map.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { compileFile } from 'vuewasm/sfc'
import { memoryFs } from '../script/compare.js'

const vue = (source, options) =>
  compileFile(source, { filename: '/src/A.vue', id: 'i', ...options })

function load(js) {
  const resolved = js.replace(/from ["'](vue[/\w-]*)["']/g,
    (_, name) => `from "${import.meta.resolve(name)}"`)
  return import(`data:text/javascript,${encodeURIComponent(resolved)}`)
}

const render = async (source, options) =>
  renderToString(createSSRApp((await load(vue(source, options).js)).default))

const SETUP = `<script lang="ts">
export enum Size { Small = 1, Large }
</script>
<script setup lang="ts">
import { ref, type Ref } from 'vue'
import type { Gone } from './gone'
const { label = 'é😀' } = defineProps<{ label?: string }>()
const count: Ref<number> = ref(Size.Large)
</script>
<template>
  <p title="a
b">{{ label }} {{ (count as number) + 1 }}</p>
</template>
<style scoped>
p { margin: 0 }
</style>
`

const COMPONENTS = {
  'two scripts in TypeScript': [SETUP, '<p title="a\nb" data-v-i>é😀 3</p>'],
  'options, with a function of their own called render': [
    `<script>function render() { return 2 }
     export default { props: { a: { default: 1 } }, data: () => ({ b: render() }) }</script>
     <template><i>{{ a }}{{ b }}</i></template>`, '<i>12</i>'],
  'a template alone': ['<template><i>{{ 1 + 1 }}</i></template>', '<i>2</i>'],
  'a script alone': ['<script>export default { render: () => "a" }</script>', 'a'],
  'a template in another file': [
    '<script setup>const a = 1</script><template src="./a.html"/>', '<b>1</b>'],
  'TypeScript in the template of a plain script': [
    `<script lang="ts">export default { data: () => ({ a: 1 as number }) }</script>
     <template><i>{{ a! + 1 }}</i></template>`, '<i>2</i>'],
}
const fs = memoryFs({
  '/src/a.html': '<b>{{ a }}</b>',
  '/src/a.css': 'b { top: 0 }',
  '/src/types.ts': 'export interface Props { on: boolean }',
  '/src/broken.ts': '\nexport interface Props { on: }',
})

for (const [name, [source, html]] of Object.entries(COMPONENTS)) {
  test(`a component renders: ${name}`, async () => {
    for (const options of [{}, { isProd: true }, { ssr: true }, { ssr: true, isProd: true }]) {
      assert.equal(await render(source, { ...options, fs }), html, JSON.stringify(options))
    }
  })
}

test('styles are scoped to an id, which by default follows the name of the file', async () => {
  assert.equal(vue(SETUP).css, '\np[data-v-i] { margin: 0\n}\n')
  assert.equal(vue(SETUP, { id: 'data-v-i' }).js, vue(SETUP).js)
  const [a, b] = ['A.vue', 'B.vue'].map(filename => compileFile(SETUP, { filename }))
  assert.notEqual(a.css, b.css)
  assert.ok(a.css.includes(`[${(await load(a.js)).default.__scopeId}]`))
  const { css } = vue('<template/><style>a{}</style><style scoped src="./a.css"/>', { fs })
  assert.equal(css, 'a{}\nb[data-v-i] { top: 0\n}')
})

test('the joined styles keep each @import valid, and the addresses of a `src`', () => {
  const sheet = '@import "./d.css";i{top:url(e.png) url("/f") url(#g)}'
  const files = memoryFs({ '/src/a b/c.css': sheet })
  const { css, dependencies } = vue(`<template/><style>@import "a.css"; a{}</style>
    <style>@import url(b.css) print; b{}</style><style src="./a b/c.css"/>`, { fs: files })
  assert.equal(css.replaceAll('\n', ''), '@import "a.css";@import url(b.css) print;' +
    '@import "./a\\ b/d.css";a{}b{}i{top:url(./a\\ b/e.png) url("/f") url(#g)}')
  assert.deepEqual(dependencies, ['/src/a b/c.css'])
})

test("a custom element's styles are its own", async () => {
  const source = '<template><p/></template><style>a{}</style><style src="./a.css"/>'
  for (const options of [{ filename: '/src/A.ce.vue' }, { customElement: true }]) {
    const { js, css } = vue(source, { ...options, fs })
    assert.deepEqual([css, (await load(js)).default.styles], ['', ['a{}', 'b { top: 0\n}']])
  }
  assert.equal(vue(source, { filename: '/src/A.ce.vue', customElement: false, fs }).css,
    'a{}\nb { top: 0\n}')
})

test("a CSS module's classes reach the template and useCssModule", async () => {
  const source = `<script setup>import { useCssModule } from 'vue'
    const own = useCssModule('m')</script><template><p :class="[$style.a, own.b]"/></template>
    <style module>.a { top: 0 }</style><style module="m">.b { top: 0 }</style>`
  const classes = [...vue(source).css.matchAll(/\.([\w-]+)/g)].map(([, name]) => name)
  assert.ok(classes.length === 2 && !classes.includes('a'))
  assert.equal(await render(source), `<p class="${classes.join(' ')}"></p>`)
})

test('custom blocks come with their attributes', () => {
  const [{ type, attrs, content }] = vue('<template/><i18n lang="json">{}</i18n>').customBlocks
  assert.deepEqual([type, attrs, content], ['i18n', { lang: 'json' }, '{}'])
})

test('v-bind() has one name in the styles and on the server', async () => {
  const style = '<style>i { color: v-bind("a.b") }</style><template><i/></template>'
  for (const script of ['<script setup>const a = { b: "red" }</script>',
    '<script>export default { data: () => ({ a: { b: "red" } }) }</script>']) {
    const options = { ssr: true, isProd: true }
    const [, name] = vue(script + style, options).css.match(/var\((.+)\)/)
    assert.equal(await render(script + style, options), `<i style="${name}:red;"></i>`)
  }
})

test('imports are those that the JavaScript keeps', () => {
  const { imports, dynamicImports, dependencies } = vue(`<script setup lang="ts">
    import { Props } from './types'
    import B from './B.vue'
    defineProps<Props>()
    const later = () => import('./later.ts')
    </script><template><B/><img src="./a.png"></template>`, { fs })
  assert.deepEqual(imports, ['vue', './a.png', './B.vue'])
  assert.deepEqual([dynamicImports, dependencies], [['./later.ts'], ['/src/types.ts']])
  assert.deepEqual(vue('<script src="./a.ts"></script>').imports, ['./a.ts'])
})

test("an import() in a prop's default is listed only if the default is kept", () => {
  const [a, b] = ["() => import('./a.ts')", "() => import('./b.ts')"]
  for (const script of [
    `withDefaults(defineProps<{ a?: Function }>(), { a: ${a}, b: ${b} })`,
    `const { a = ${a}, b = ${b} } = defineProps<{ a?: Function }>()`,
  ]) {
    assert.deepEqual(vue(`<script setup lang="ts">${script}</script>`).dynamicImports, ['./a.ts'])
  }
})

test('two scripts in TypeScript keep the imports that either uses, and no others', () => {
  const importsOf = (plain, setup, template = '') => vue(`<script lang="ts">${plain}\n</script>
    <script setup lang="ts">${setup}\n</script><template>${template}</template>`)
    .imports.filter(name => name !== 'vue').sort().join()
  const imports = names => [...names].map(name => `import ${name} from '${name}'\n`).join('')
  assert.equal(importsOf(`${imports('abcd')}export const x: c = e`, `${imports('efg')}let y: f = a`,
    '{{ b }}{{ g }}'), 'a,b,e,g')
  assert.equal(importsOf(imports('a'), 'const a = 1', '{{ a }}'), '')
  assert.equal(importsOf(`${imports('a')}export const f = b => b`, `${imports('b')}(a => a)()`), '')
  assert.equal(importsOf('import x = a.y\nexport default { x }', imports('a')), 'a')
  assert.equal(importsOf(imports('a'), 'import x = a.y\nx()'), 'a')
})

test('types go from under the edits of the macros', async () => {
  const setup = (code, template = '{{ r }}', plain = '') => render(
    `${plain && `<script lang="ts">${plain}</script>`}<script setup lang="ts">${code}</script>
    <template>${template}</template>`)
  const props = 'const { a = 2 } = defineProps<{ a?: number }>()'
  assert.equal(await setup(`${props}; const r = a + 1 as number * <number>a`), '6')
  assert.equal(await setup(`${props}; class C { b = a }; const r = new C().b`), '2')
  assert.equal(await setup("import { Ref, defineEmits, ref } from 'vue'; const r: Ref = ref(3)"),
    '3')
  assert.equal(await setup("import { Component, h } from 'vue'; const c: Component = () => h('i')",
    '<component :is="c"/>'), '<i></i>')
  assert.equal(await setup("import { Suspense as My } from 'vue'", '<p is="vue:My">a</p>'), 'a')
  assert.equal(await setup("import { ref, Ref } from 'vue'; const r: Ref = ref(4)", undefined,
    "import { ref, Ref } from 'vue'; let b: Ref"), '4')
})

test('`bindings` is an ordinary member of the result', () => {
  const file = vue('<script setup>let a</script>')
  assert.deepEqual({ ...file }.bindings, { a: 'setup-let' })
  assert.equal(file.bindings, file.bindings)
})

test('a .ts file loses its types and keeps its lines, and a .js file stays', () => {
  const ts = 'import { A } from "a"\nexport const b: A = 1\nexport * from "c"\n'
  const { js, imports } = compileFile(ts, { filename: 'a.ts' })
  assert.deepEqual([js, imports], ['\nexport const b = 1\nexport * from "c"\n', ['c']])
  const plain = 'import { a } from "a"'
  assert.equal(compileFile(plain, { filename: 'a.js' }).js, plain)
})

test('the map leads from the script and the template to the file', () => {
  const placeOf = (text, wanted) => {
    const lines = text.slice(0, text.indexOf(wanted)).split('\n')
    return { line: lines.length, column: lines.at(-1).length }
  }
  for (const [source, ...pairs] of [
    [SETUP, ['ref(Size', 'ref(Size'], ['count.value', 'count as']],
    [COMPONENTS['TypeScript in the template of a plain script'][0].replace('<i>', '<i>😀😀😀😀😀é'),
      ['data:', 'data:'], ['_ctx.a', 'a! + 1']],
  ]) {
    const { js, map } = vue(source, { sourceMap: true })
    for (const [generated, original] of pairs) {
      const { line, column } = originalPositionFor(new TraceMap(map), placeOf(js, generated))
      assert.deepEqual({ line, column }, placeOf(source, original), generated)
    }
  }
  assert.equal(vue(SETUP).map, undefined)
})

test('a BOM and CRLF give the same component, and errors in the file as saved', () => {
  const saved = text => `\ufeff${text.replaceAll('\n', '\r\n')}`
  assert.deepEqual(vue(saved(SETUP)), vue(SETUP))
  const source = saved('<template>\n\n <p v-else/></template>')
  assert.throws(() => vue(source), ({ loc }) => {
    assert.deepEqual(loc.start, { line: 3, column: 2, offset: source.indexOf('<p') })
    return loc.source === '<p v-else/>'
  })
})

// Each is at the line and column given, and its message has the words given.
const FAULTS = [
  ['<template>\n<p></template>', '2:1', /end tag/],
  ['<template><p v-else/></template><script setup>a</script>', '1:11', /v-if/],
  ['<script setup>\nconst a = ;</script>', '2:11', /;/],
  ['<script>\nlet a: number</script>', '2:6', /:/],
  ['<template/><style>\na { b </style>', '2:5', /./],
  ['<template lang="pug">p</template>', '1:11', /lang="pug"/],
  ['<template lang="pug">p</template><script setup>a</script>', '1:11', /lang="pug"/],
  ['<template/><style lang="scss">a{}</style>', '1:19', /lang="scss"/],
  ['<script lang="tsx">a</script>', '1:9', /lang="tsx"/],
  ['<script setup>\nconst a = <p/></script>', '2:11', /JSX/],
  ['<template src="./none.html"/>', '1:11', /Cannot read ".\/none.html"/],
  ['<template>{{ a as T }}</template><script setup>a</script>', '1:14', /`as`/],
  ['<script lang="ts">type A = 1\nexport default A</script>', '2:1', /cannot be a type/],
  ['<script>let a</script><script setup>import a from "a"</script>', '1:44', /other script/],
  ['<style>a{}</style>', '1:1', /needs a <template> or a <script>/],
]

test('a fault is thrown with its file, place and frame, or goes to onError', () => {
  for (const [source, place, words] of FAULTS) {
    const errors = []
    const result = vue(source, { fs, onError: error => errors.push(error) })
    const [{ message, filename, frame }] = errors
    assert.deepEqual([result.js, filename], ['', '/src/A.vue'])
    assert.match(message.split('\n')[0], words)
    assert.ok(message.endsWith(`/src/A.vue:${place}\n${frame}`), message)
    assert.throws(() => vue(source, { fs }), { name: 'SyntaxError', message })
  }
})

test('a fault in an imported file names that file', () => {
  const source = `<script setup lang="ts">import { Props } from './broken'
    defineProps<Props>()</script>`
  assert.throws(() => vue(source, { fs }),
    { filename: '/src/broken.ts', message: /broken.ts:2:30/ })
})

test('a file of another kind, or with no name, is refused', () => {
  assert.throws(() => compileFile('', { filename: 'a.tsx' }), /JSX/)
  assert.throws(() => compileFile('', { filename: 'a.css' }), /must end in \.vue/)
  assert.throws(() => compileFile('', {}), { name: 'TypeError', message: /filename/ })
  assert.throws(() => vue(1), { name: 'TypeError', message: /string/ })
})
