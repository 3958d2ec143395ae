// What a bundler's settings do to a module. Each result is run.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { run, unitOf } from './support.js'

const render = async (unit, modules) =>
  renderToString(createSSRApp((await run(unit, modules)).default))

const define = {
  'import.meta.env': '{"MODE":"all","N":2}',
  'import.meta.env.MODE': '"one"',
  'process.env.X': '1',
  'FLAG': '1 + 1',
}

test('define replaces the longest free path, and keeps what the code around it means', async () => {
  const unit = unitOf('a.ts', `export const seen: unknown[] = []
    import.meta.env.N.toFixed()
    if (false) FLAG.toFixed()
    seen.push(import.meta.env.MODE, import.meta.env['MODE'], import.meta.env.N, import.meta.env.NO)
    seen.push(FLAG * 3, { FLAG }.FLAG, process.env.X.toFixed(), (FLAG => FLAG)(5), 'FLAG')
    export function assign() { FLAG = 1; [FLAG] = []; FLAG++ }`, { define })
  assert.deepEqual((await run(unit)).seen, ['one', 'one', 2, undefined, 6, 2, '1', 5, 'FLAG'])
})

test("define reaches a prop's default", async () => {
  const unit = unitOf('A.vue', `<script setup lang="ts">
    withDefaults(defineProps<{ a?: string }>(), { a: import.meta.env.MODE })
    </script><template>{{ a }}</template>`, { define })
  assert.equal(await render(unit), 'one')
})

const EXPRESSIONS = `#!/bin/node
export const all = (name: string) => [
  import.meta.glob<1>(['./a/*.js', '!**/b.js'], { eager: true, query: { n: 1 } }),
  import(\`./pages/\${name}.vue\`),
  new URL('@/a.svg', import.meta.url).href,
  new URL(\`./img/\${name}.png\`, import.meta.url).href,
]
export const others = (name: string) => [
  new Worker(new URL('./w.ts', import.meta.url)),
  import('./c.json', { with: { type: 'json' } }),
  import(name), import(/* @vite-ignore */ \`./\${name}\`), import(\`https://a.test/\${name}\`),
  new URL('./', import.meta.url), new URL('./a.png', location.href), new URL(name, import.meta.url),
]`

test('globs, patterns, URLs and workers have records', () => {
  for (const standIns of [false, true]) {
    const { imports } = unitOf('a.ts', EXPRESSIONS, { standIns })
    const rows = imports.map(({ kind, specifier, isPattern, standIn, span }) =>
      [kind, specifier, !!isPattern, !!standIn, EXPRESSIONS.slice(...span)])
    assert.deepEqual(rows, [
      ['glob', './a/*.js', false, standIns, './a/*.js'],
      ['dynamic', './pages/*.vue', true, standIns, './pages/${name}.vue'],
      ['url', '@/a.svg', false, standIns, '@/a.svg'],
      ['url', './img/*.png', true, standIns, './img/${name}.png'],
      ['worker', './w.ts', false, standIns, './w.ts'],
      ['dynamic', './c.json', false, false, './c.json'],
    ])
    assert.deepEqual(imports[0].patterns, ['./a/*.js', '!**/b.js'])
    assert.deepEqual(imports[0].options, { eager: true, query: { n: '1' } })
    assert.deepEqual(imports[5].attributes, { type: 'json' })
  }
})

test('a stand-in gets the computed path, and no line moves', async () => {
  const unit = unitOf('a.ts', EXPRESSIONS, { standIns: true })
  const modules = Object.fromEntries(unit.imports.map(({ standIn, kind }) =>
    [standIn, `export default path => "x:${kind}:" + path`]))
  assert.deepEqual((await run(unit, modules)).all('n'),
    ['x:glob:./a/*.js,!**/b.js', 'x:dynamic:./pages/n.vue', 'x:url:@/a.svg', 'x:url:./img/n.png'])
  assert.equal(unit.code.split('\n').length, EXPRESSIONS.split('\n').length)
})

test('a glob that is not all literals is an error at the call', () => {
  for (const call of ['a', '', '[]', '["./a", b]', '"./a", b', '"./a", { eager }', '`./${a}`']) {
    const { diagnostics } = unitOf('a.js', `\n import.meta.glob(${call})`, { standIns: true })
    const found = diagnostics.map(({ reason, loc }) => [/literals/.test(reason), loc.start.offset])
    assert.deepEqual(found, [[true, 2]], call)
  }
})

const autoImports = {
  ref: { from: 'vue', name: 'ref' },
  one: { from: 'numbers' },
  all: { from: 'numbers', name: '*' },
  unused: { from: 'missing' },
}
const numbers = 'export default 1; export const two = 2'

test('only free names are imported', async () => {
  const unit = unitOf('a.ts', `export const a = [one, all.two, { one }.one, (unused => unused)(3)]
    let b: unused = constructor_ => ({ unused: 1 }.unused) // unused`, { autoImports })
  assert.deepEqual((await run(unit, { numbers })).a, [1, 2, 1, 3])
  assert.equal(unitOf('a.js', 'toString(constructor)', { autoImports }).imports.length, 0)
})

test("a template's names are imported if asked, and the component's own win", async () => {
  const options = { autoImports, autoImportsInTemplates: true }
  const setup = '<script setup>const a = ref(3)</script><template>{{ one }}{{ a }}</template>'
  assert.equal(await render(unitOf('A.vue', setup, options), { numbers }), '13')
  const mixed = `<script>export default { mixins: [{ data: () => ({ one: 5 }) }] }</script>
    <template>{{ one }}{{ all.two }}</template>`
  assert.equal(await render(unitOf('A.vue', mixed, options), { numbers }), '52')
  assert.ok(!unitOf('A.vue', setup, { autoImports }).code.includes('numbers'))
})

test("components and directives come with their styles, before the file's own", async () => {
  const unit = unitOf('Tree.vue', `<script setup>import 'own.css'</script>
    <template><my-tag/><Last/><p v-my-mark/><Tree v-if="false"/></template>`, {
    components: {
      MyTag: { from: 'library', name: 'Tag', sideEffects: ['tag.css'] },
      Last: { from: 'library', name: 'Tag' },
      Tree: { from: 'missing' },
    },
    directives: { MyMark: { from: 'library', name: 'mark' } },
  })
  assert.deepEqual(unit.imports.map(({ specifier }) => specifier).filter(name => name !== 'vue'),
    ['library', 'library', 'library', 'tag.css', 'own.css'])
  const library = `export const Tag = () => "t"
    export const mark = { getSSRProps: () => ({ id: "m" }) }`
  assert.equal(await render(unit, { library, 'tag.css': '', 'own.css': '' }),
    '<!--[-->tt<p id="m"></p><!--v-if--><!--]-->')
})
