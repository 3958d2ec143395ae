// Wide, deep, circular and explosive scripts end in the right result or a located error.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as ours from 'vuewasm/sfc'
import { js, ts } from './cases.js'
import { answer, compileCase, expectedOf } from './compare.js'
import { SCRIPT_SHAPES } from './shapes.js'

const times = count => item => Array.from({ length: count }, (_, index) => item(index)).join('')
const compile = source => compileCase(ours, { source }).content
const located = pattern => error => pattern.test(error.message) && error.loc.start.line > 0

for (const [name, shape] of Object.entries(SCRIPT_SHAPES)) {
  test(`wide: ${name}`, () => {
    const small = { source: shape(times(40)) }
    assert.deepEqual(answer(ours, small), expectedOf(small))
    assert.match(compile(shape(times(20000))), /[ab]19999\b/)
  })
}

test('chains that grow to the left take no stack', () => {
  const { bindings } = compileCase(ours, {
    source: ts(`const { p } = defineProps(), b = await f${'.g(p)'.repeat(50000)}
      const a = 1${' + 1'.repeat(50000)}, c = ref()${'!'.repeat(50000)}`),
  })
  assert.deepEqual([bindings.a, bindings.b], ['literal-const', 'setup-maybe-ref'])
  assert.match(
    compile(ts(`defineProps<{ a: A${"['b']".repeat(50000)}; c: A${'.b'.repeat(50000)} }>()`)),
    /a: \{ type: null/,
  )
})

const aliases = count =>
  ts(`type T0 = { a: 1 }\n${times(count)(i => `type T${i + 1} = T${i}\n`)}defineProps<T${count}>()`)

test('types may be 200 levels deep', () => {
  assert.match(compile(aliases(198)), /a: \{ type: Number/)
  assert.throws(() => compile(aliases(199)), located(/more than 200 levels deep/))
})

test('the deepest file can be imported from the deepest type', () => {
  const files = { '/0.ts': `export type T = { a: 1 }\n${'['.repeat(190)}${']'.repeat(190)}` }
  for (let index = 1; index < 190; index++) files[`/${index}.ts`] = `export * from './${index - 1}'`
  const source = ts("import { T } from './189'\ndefineProps<T>()")
  const options = { parseOptions: { filename: '/App.vue' } }
  assert.match(compileCase(ours, { source, files, options }).content, /a: \{ type: Number/)
})

test('circular types end', () => {
  const content = compile(
    ts(`type A = boolean | B | B\ntype B = A | A\ntype G<T> = string | G<T[]>
    interface I { i: I['i']; j: I }\ndefineProps<{ a: A; g: G<1> } & I>()`),
  )
  assert.match(content, /a: \{ type: Boolean, required: true, skipCheck: true/)
  assert.match(content, /g: \{ type: null[^]*i: \{ type: null[^]*j: \{ type: Object/)
  for (const type of ['interface A extends A {}', 'type A = Partial<A>', 'type A<T> = A<T[]>']) {
    assert.throws(() => compile(ts(`${type}\ndefineProps<A>()`)), located(/refers to itself/))
  }
})

test('a type that doubles at each level is resolved once, or refused', () => {
  const doubling = (use, last) =>
    ts(
      times(40)(i => `type T${i + 1}${use} = T${i}${use} | T${i}${use}\n`) +
        `type T0${use} = { a: 1 }\ndefineProps<${last}>()`,
    )
  assert.match(compile(doubling('', '{ b: T40 }')), /b: \{ type: Object/)
  for (const source of [
    doubling('', 'T40'),
    doubling('<U>', '{ b: T40<1> }'),
    doubling('<U>', 'T40<1>'),
    ts(`type D = 'a' | 'b' | 'c' | 'd'\ndefineProps<{ [K in \`${'${D}'.repeat(30)}\`]: 1 }>()`),
  ]) {
    assert.throws(() => compile(source), located(/too much work/))
  }
})

test('too much nesting of code is an error with a place', () => {
  assert.throws(
    () => compile(js(`const ${'['.repeat(5000)}a${']'.repeat(5000)} = b`)),
    located(/deep|nest/i),
  )
})
