// Where we differ from the reference on purpose: its result would be wrong, or no code at all.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as ours from 'vuewasm/sfc'
import { js, ts } from './cases.js'
import { answer, expectedOf } from './compare.js'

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
  "a prop in another's default leaves the variable before them whole": [
    { source: js('let c, { a, b = a } = defineProps([])') },
    'let c\n',
  ],
  "a prop in another's default leaves the variable after them whole": [
    { source: js('let { a, b = a } = defineProps([]), c') },
    'let c\n',
  ],
  'a default export in parentheses keeps both': [
    { source: '<script>export default ({})</script>', options: { genDefaultAs: 'main' } },
    'const main = ({})',
  ],
  'a default export takes its comma along': [
    { source: `<script>let a; export { a as default, a }</script>${js('let b')}` },
    'export {  a }',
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
