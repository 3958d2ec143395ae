// Faults in scripts: each is an error in the reference too, and ours says where and why.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as ours from 'vuewasm/sfc'
import { js, ts } from './cases.js'
import { answer, compileCase, expectedOf, memoryFs, withWarnings } from './compare.js'

// The error must span what stands between « and ».
const FAULTS = [
  [js('const a = «)»'), /Unexpected/],
  [js('/* é😀 */ defineProps(); «defineProps()»'), /only once/],
  [js('defineEmits(); «defineEmits()»'), /only once/],
  [js('defineExpose(); «defineExpose()»'), /only once/],
  [js('defineSlots(); «defineSlots()»'), /only once/],
  [js('defineOptions({}); «defineOptions({})»'), /only once/],
  [js("defineModel('a'); «defineModel(`a`)»"), /already a model named "a"/],
  [ts('«defineProps<{}>({})»'), /a type or a value/],
  [ts('«withDefaults(a, {})»'), /needs a call of defineProps/],
  [ts('«withDefaults(defineProps({}), {})»'), /given as a type/],
  [ts('«withDefaults(defineProps<{}>())»'), /second argument/],
  [ts('«defineOptions<{}>()»'), /takes no type/],
  [js('defineOptions({ «emits: []» })'), /cannot declare `emits`/],
  [js('const a = «defineOptions({})»'), /no result/],
  [js('«defineSlots({})»'), /only a type/],
  [js('let a; defineProps({ b: { default: () => «a» } })'), /cannot use `a`/],
  [js('let a; defineModel({ default: «a» })'), /cannot use `a`/],
  [js('const { a = «rest», ...rest } = defineProps()'), /cannot use `rest`/],
  [js('const { [«a»]: b } = defineProps()'), /computed key/],
  [js('const { a: «{ b }» } = defineProps()'), /nested pattern/],
  [js('const { a } = defineProps(); «a»++'), /cannot be assigned/],
  [js('const { a } = defineProps(); watch(«a», f)'), /Pass `\(\) => a`/],
  [js('const { a } = defineProps(); defineModel({ default: «a» })'), /destructured prop/],
  [ts("const { a = «'1'» } = defineProps<{ a?: number }>()"), /not of its type/],
  [js('«export const a = 1»'), /only types/],
  [js("import { «defineProps as p» } from 'vue'"), /cannot be renamed/],
  [`<script>import a from 'a'</script>${js("import «a» from 'b'")}`, /different things as `a`/],
  ['<script>a</script><script setup lang="ts">«»b</script>', /same lang/],
  [ts('defineProps<«Missing»>()'), /Cannot resolve the type `Missing`/],
  [ts('interface A extends «B» {}\ndefineProps<A>()'), /@vue-ignore \*\/ B/],
  [ts('defineProps<«1 extends 2 ? {} : {}»>()'), /type checker/],
  [ts('defineProps<{ [«a»]: 1 }>()'), /computed key/],
  [ts('defineProps<{ [K in «keyof A»]: 1 }>()'), /list the keys/],
  [ts("defineProps<«Pick<{}, 'a'>»>()"), /names `a`/],
  [ts("defineEmits<«{ a: []; (e: 'b'): void }»>()"), /not both/],
  [ts("import type { A } from «'./none'»\ndefineProps<A>()"), /Cannot find "\.\/none"/],
  [ts('type A = B\ntype B = «A» & {}\ndefineProps<A>()'), /refers to itself/],
  [js('let a', '<style>p { color: v-bind("«a b»") }</style>'), /v-bind\(a b\)/],
  [js('const a = 1', '<template><input v-model="«a»"></template>'), /v-model/],
]

const unmarked = text => text.replace(/[«»]/g, '')

function assertPlace(error, filename, marked) {
  const before = marked.slice(0, marked.indexOf('«')).split('\n')
  const place = { line: before.length, column: before.at(-1).length + 1 }
  assert.equal(error.filename, filename)
  assert.deepEqual(error.loc.start, { ...place, offset: marked.indexOf('«') })
  assert.equal(error.loc.source, marked.match(/«(.*)»/)[1])
  assert.ok(error.message.includes(`${filename}:${place.line}:${place.column}\n${error.frame}`))
  assert.match(error.frame, /\^/)
}

for (const [marked, reason] of FAULTS) {
  test(`an error: ${unmarked(marked)
    .replace(/\n|<\/?script.*?>/g, ' ')
    .trim()}`, () => {
    for (const saved of [marked, marked.replaceAll('\n', '\r\n')]) {
      const options = { inlineTemplate: true, parseOptions: { filename: '/A.vue' } }
      const testCase = { source: unmarked(saved), files: {}, options }
      const { error } = answer(ours, testCase)
      assert.ok(expectedOf(testCase).error)
      assert.match(error.message.split('\n')[0], reason)
      assertPlace(error, '/A.vue', saved)
    }
  })
}

test('an error in an imported file has the name and the place of that file', () => {
  const source = ts("import type { A } from './a'\ndefineProps<A>()")
  for (const marked of ['// é\nexport type A = «Missing»', '\nexport type A = «;»']) {
    const fs = memoryFs({ '/a.ts': unmarked(marked) })
    const { error } = answer(ours, {
      source,
      options: { fs, parseOptions: { filename: '/A.vue' } },
    })
    assertPlace(error, '/a.ts', marked)
    assert.throws(() => ours.compileFile(source, { filename: '/A.vue', fs }), { filename: '/a.ts' })
  }
})

test('JSX is an error that names it, where the lang has none or it would have to run', () => {
  assert.throws(() => compileCase(ours, { source: js('const a = <p>b</p>') }), /JSX/)
  const source = '<script setup lang="tsx">const a = <p>b</p></script>'
  assert.throws(() => ours.compileFile(source, { filename: 'A.vue' }), /JSX|tsx/)
})

function warningsOf(code, files = {}) {
  const warnings = []
  const onWarn = warning => warnings.push(warning)
  ours.compileFile(ts(code), { filename: '/A.vue', fs: memoryFs(files), onWarn })
  return warnings.map(({ filename, loc }) => `${filename}:${loc.start.line} ${loc.source}`)
}

test("a prop's type that cannot be read is reported with its place", () => {
  const importing = (from, type) =>
    `import type { F } from '${from}'\ndefineProps<{ on?: ${type} }>()`
  assert.deepEqual(warningsOf(importing('@/types', 'F')), ['/A.vue:3 F'])
  assert.deepEqual(warningsOf(importing('./f', "F['a'] | string")), ['/A.vue:3 F'])
  assert.deepEqual(warningsOf(importing('./f', 'F'), { '/f.ts': 'type G = 1' }), ['/A.vue:3 F'])
  assert.deepEqual(warningsOf(importing('./f', 'F'), { '/f.ts': 'type F = ;' }), ['/A.vue:3 F'])
  const files = { '/f.ts': "\nexport type F = import('gone').G" }
  assert.deepEqual(warningsOf(importing('./f', 'F'), files), ["/f.ts:2 import('gone').G"])
  assert.deepEqual(warningsOf("import * as T from 't'\ndefineModel<T.F>()"), ['/A.vue:3 T.F'])
})

test('a type that cannot change the prop is not missed', () => {
  for (const type of ['F[]', 'F | boolean', '{ a: F }', 'HTMLElement', 'Component']) {
    assert.deepEqual(warningsOf(`import type { F } from 'f'\nimport type { Component } from 'vue'
      defineProps<{ on?: ${type} }>()`), [], type)
  }
})

test('a file with no script is an error', () => {
  assert.throws(() => compileCase(ours, { source: '<template/>' }), /no <script>/)
})

test('each warning is printed once, with its place', () => {
  const { descriptor } = ours.parse(
    ts(
      `import { defineProps, reactive } from 'vue'
     const { a } = withDefaults(defineProps<{}>(), {})\nconst b = reactive({})`,
      '<template><input v-model="b"></template>',
    ),
    { filename: 'Warned.vue' },
  )
  const compile = () => withWarnings(() => ours.compileScript(descriptor, { id: 'x' })).warnings
  const warnings = compile()
  assert.equal(warnings.length, 3)
  assert.match(warnings[0], /needs no import[^]*Warned.vue:2:10/)
  assert.match(warnings[1], /not reactive[^]*Warned.vue:3:20/)
  assert.match(warnings[2], /has become `let`[^]*Warned.vue:4:7/)
  assert.deepEqual(compile(), [])
})
