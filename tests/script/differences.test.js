// Where we differ from the reference on purpose: its result would be wrong, or no code at all.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as Vue from 'vue'
import { renderToString } from 'vue/server-renderer'
import * as ours from 'vuewasm/sfc'
import { js, ts } from './cases.js'
import { answer, expectedOf, memoryFs } from './compare.js'

// Each has a case, and what our code has and the reference's lacks.
const DIFFERENCES = {
  "a loop's head does not see the variables of its body": [
    { source: js('const { a } = defineProps()\nfor (const b of a) { const a = 1 }') },
    'of __props.a)',
  ],
  "a function expression's own name is not that of the script": [
    { source: js('let f\ndefineProps({ a: { default: function f() { f() } } })') },
    'props: { a: { default: function f',
  ],
  "a namespace's interface does not merge with one outside": [
    { source: ts(`interface P { a: 1 }\nnamespace N { interface P { b: 1 }; export type Q = {} }
      defineProps<N.Q & P>()`) },
    'a: { type: Number, required: true }\n  }',
  ],
  'the variable before destructured props is kept': [
    { source: js('const a = f(), emit = defineEmits(), { b } = defineProps()') },
    'emit = __emit',
  ],
  'a default with a comma keeps its parentheses': [
    { source: ts('withDefaults(defineProps<{ a?: number }>(), { a: (f(), 1) })') },
    'default: (f(), 1)',
  ],
  'a default export in parentheses keeps both': [
    { source: '<script>export default ({})</script>', options: { genDefaultAs: 'main' } },
    'const main = ({})',
  ],
  'a default export takes its comma along': [
    { source: `<script>let a; export { a as default, a }</script>${js('let b')}` },
    'export {  a }',
  ],
  'an import that both scripts have leaves the braces whole': [
    { source: `<script>import a from 'a'</script>${js("import a, { b } from 'a'")}` },
    'import { b } from',
  ],
  'a destructured prop can be awaited': [
    { source: js('const { a } = defineProps()\nawait a') },
    '() => __props.a)),',
  ],
  'a quoted key can have a function as its default': [
    { source: js("const { 'a-b': a = f } = defineProps([])") },
    '"__skip_a-b": true',
  ],
  "a file's name stays a string": [
    { source: js('let a'), options: { parseOptions: { filename: "it's.vue" } } },
    '__name: "it\'s"',
  ],
}

for (const [name, [testCase, code]] of Object.entries(DIFFERENCES)) {
  test(name, () => {
    assert.ok(answer(ours, testCase).content.includes(code))
    assert.ok(!expectedOf(testCase).content?.includes(code))
  })
}

test('a bad v-bind() beside a plain script is an error, and not ignored', () => {
  const testCase = { source: '<script>a</script><style>p { color: v-bind("a b") }</style>' }
  assert.match(answer(ours, testCase).error.message, /v-bind\(a b\)/)
  assert.equal(expectedOf(testCase).content, 'a')
})

async function load(source, options) {
  const { js: code } = ours.compileFile(source, { filename: '/A.vue', ...options })
  const linked = code.replace(/from ["']vue["']/g, `from "${import.meta.resolve('vue')}"`)
  return (await import(`data:text/javascript,${encodeURIComponent(linked)}`)).default
}

const render = (component, props) => renderToString(Vue.createSSRApp(component, props))

test('the default of a destructured prop can read other props', async () => {
  const shown = '<template>{{ b }} {{ c() }} {{ on }} {{ pair }} {{ x }}</template>'
  const pattern = '{ b = (a + 1), theC: c = () => b * 2, a = 1, on = a > 1'
  const type = '{ b?: number, theC?: () => number, on?: boolean, a?: number }'
  const value = '{ b: Number, theC: Function, on: Boolean, a: Number }'
  const rest = 'const pair = Object.entries({ b }).join()'
  for (const [source, isProd] of [
    [ts(`const x = 0, ${pattern} as boolean } = defineProps<${type}>()\n${rest}`, shown), false],
    [ts(`const ${pattern}, ...r }: any = defineProps<${type}>(), x = 0\n${rest}`, shown), true],
    [js(`let ${pattern} } = defineProps(${value}), x = 0\n${rest}`, shown), false],
  ]) {
    const component = await load(source, { isProd })
    assert.equal(await render(component), '2 4 false b,2 0')
    assert.equal(await render(component, { a: 5 }), '6 12 true b,6 0')
    assert.equal(await render(component, { a: 5, b: 0, on: false }), '0 0 false b,0 0')
  }
})

test('such a default follows the prop that it reads', async () => {
  const source = js("const { a, b = a } = defineProps(['a', 'b'])", '<template>{{ b }}</template>')
  const props = Vue.reactive({ a: 1 })
  const rendering = (await load(source)).setup(props, {})
  assert.equal(rendering(), '1')
  props.a = 2
  assert.equal(rendering(), '2')
})

test('a prop whose type is a parameter for a Boolean is cast', async () => {
  const generic = (parameters, code) => `<script setup lang="ts" generic="${parameters}">
    import type { Flag, Props } from './types'\n${code}</script>
    <template>{{ JSON.stringify($props.on) }}</template>`
  const fs = memoryFs({
    '/types.ts': 'export type Flag = boolean\nexport interface Props<M> { on?: M }',
  })
  for (const source of [
    generic('T extends boolean', 'defineProps<{ on?: T }>()'),
    generic('const A, T extends Flag | undefined = false,', 'defineProps<Props<T>>()'),
    generic('T extends U, U extends true | false', "defineModel<T>('on')"),
  ]) {
    for (const isProd of [false, true]) {
      const component = await load(source, { fs, isProd })
      assert.deepEqual([await render(component, { on: '' }), await render(component)],
        ['true', 'false'])
    }
  }
  for (const parameters of ['T', 'T extends string', 'T extends string | boolean', 'T extends T']) {
    const testCase = { source: generic(parameters, 'defineProps<{ on?: T }>()') }
    assert.deepEqual(answer(ours, testCase), expectedOf(testCase))
  }
})

test('the import of a type goes from a component with no template', () => {
  const source = ts("import { One } from './one'\nimport { two } from './two'\nlet x: One = two")
  assert.deepEqual(ours.compileFile(source, { filename: 'A.vue' }).imports.toSorted(),
    ['./two', 'vue'])
})

test('a destructured prop in the argument of a macro is an error, and not code that throws', () => {
  const source = js('const { a } = defineProps({ b: { default: () => a } })')
  const { message, loc } = answer(ours, { source }).error
  assert.match(message, /`a` is out of reach/)
  assert.deepEqual([loc.start.line, loc.start.column], [2, 49])
  const shadowing = { source: `<script>const a = 1</script>${source}` }
  assert.deepEqual(answer(ours, shadowing), expectedOf(shadowing))
})
