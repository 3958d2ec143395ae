// What the lean module makes of a page's templates, seen in the code.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { createCompiler } from '../../web/core/bridge.js'
import * as C from '../../web/generated/convention.js'
import { corpus } from '../support/corpus.js'

const bytes = readFileSync(new URL(import.meta.resolve('vuewasm/runtime.wasm')))
const lean = createCompiler(new WebAssembly.Module(bytes), () => '')

function compile(template, flags = [C.OPTION_PREFIX_IDENTIFIERS, C.OPTION_AS_FULL_BUILD]) {
  const always = [C.OPTION_PAGE, C.OPTION_DEV, C.OPTION_HOIST_STATIC]
  const options = Object.fromEntries([...flags, ...always].map(option => [option, true]))
  const { code, diagnostics } = lean(template, { task: C.TASK_TEMPLATE, options })
  return { code, errors: [...diagnostics].filter(error => error.code) }
}

// All that decides how Vue patches: the vnodes and blocks, their flags, and what is kept.
const decisions = code => code.replace(/const { .* } = _?Vue/g, '')
  .match(/_(create\w+|openBlock|hoisted_\d+|cache\[\d+\])|\d+ \/\* [A-Z_, ]+ \*\//g)

test('prefixes change no decision on real templates, unless a prop is a literal', () => {
  const literalProp = /:[\w-]+="\s*([[{/]|\(\)\s*=>)/
  const isSame = template => String(decisions(compile(template).code)) ===
    String(decisions(compile(template, [C.OPTION_AS_FULL_BUILD]).code))
  // Wrapped in a call, a literal is like any other expression.
  const withoutLiterals = template =>
    template.replace(/(\s(?:v-bind)?:[\w-]+=")([^"]*)"/g, (all, start, value) =>
      literalProp.test(all) ? `${start}f(${value})"` : all)
  const different = corpus.filter(({ template }) => !isSame(withoutLiterals(template)))
  assert.deepEqual(different.map(({ id }) => id), [])
})

test('branches with the same key are reported as the full build does, bound or not', () => {
  const codes = (first, second) =>
    compile(`<p v-if="x" ${first}/><p v-else ${second}/>`).errors.map(({ code }) => code)
  for (const key of ['key="a"', ':key="1"', ':key="a"', ':key="a.b + c"', ':key']) {
    assert.deepEqual(codes(key, key), [29], key)
    assert.deepEqual(codes(key, ':key="other"'), [], key)
  }
  assert.deepEqual(codes('key="a"', ':key="a"'), [])
})

test('without the flag, slots and loops are those of a built app', () => {
  const template = '<C v-for="a in 2">b</C>'
  assert.match(compile(template, [C.OPTION_PREFIX_IDENTIFIERS]).code, /1 \/\* STABLE \*\/[^]*64 /)
  assert.match(compile(template).code, /2 \/\* DYNAMIC \*\/[^]*256 /)
})

test('a handler that could never run, or that is neither form, is an error', () => {
  for (const handler of ['() => save();', 'a b', 'a; b c', 'if (a']) {
    const { errors } = compile(`<p @click="${handler}"/>`)
    assert.deepEqual(errors.map(error => error.code), [46], handler)
  }
})

test('the hint about TypeScript is only for TypeScript', () => {
  const hints = attribute => /TypeScript/.test(compile(`<C ${attribute}/>`).errors[0].reason)
  const typed = [
    ':a="b as C"', ':a="(b as any).c"', ':a="b satisfies C"', ':a="b!.c"', ':a="f(b!)"',
    ':a="<C>b"',
    ':a="f<C>()"', ':a="f<C[]>(b)"', '@a="(e: Event) => f(e)"', '@a="(e?: Event) => f(e)"',
    '@a="b = $event as C"', '@a="b(); c!.d()"', '#default="{ b }: C"', 'v-for="b in c as D[]"',
  ]
  const mistyped = [
    ':a="b +"', ':a="b c"', ':a="{ b: , c: 1 }"', ':a="b : c"', ':a="b !c"', ':a="b as"',
    ':a="f(,)"', ':a="<b>c</b>"', ':a="b."', '@a="f(b"', '#default="{ b"', ':a="b ask c"',
  ]
  assert.deepEqual([...typed, ...mistyped].filter(hints), typed)
})
