// The tree of src/js, on one model-written line for each feature or fault.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { checkTrees } from './check.js'
import { inType, LIMIT, nest, NESTINGS } from './nestings.js'
import { parseWithBabel } from './outline.js'
import { ask, askOne, lines } from './support.js'

const VALID = {
  'script': lines`
with (a) { b } return 1
var a = 010, b = '\101\8\0\400'; a: b: for (;;) continue a
if (a) function f() {} else let⏎b
a <!-- b⏎--> c⏎f() = 1
'use strict'; "a"; ('b'); 'c'
var yield, await, let, async; for (var a = 1 in b);
`,
  'js': [
    '#!/bin/sh\na',
    '\uFEFFa /* \r\n */ b // c\u2028d\r\n`e\r\nf\rg${h}\0`',
    'a`\\u${b}\\1`; `${a}${b}`; `${`/* ${/* a */ b}`}`; "\\ud83d\\ude00\\u{1F600}\\\n"',
    ...lines`
import 'a'; import b, * as c from 'b'; import d, { e, f as g, default as h, 'i j' as k, } from 'c'
import {} from 'a' with { type: 'json', 'b': 'c', }; import from from 'a'; import { as as as }
  from 'a'
export * from 'a'; export * as b from 'a'; export * as 'c d' from 'a' with { type: 'json' }
export { a, a as b, a as 'c', a as default }; { var a }
export { default, 'a' as b, if } from 'a'; export {}
export const a = 1, { b, c: [d, , ...e] = f } = g; export async function* h() {} export class I {}
export default function () {} (a)
export default async function a() {}
export default class extends A {} [a]
export default async⏎function a() {}
await a; for await (b of c); import('a', { with: {} }); import.meta.url; await using d = e
a || b && c | d ^ e & f == g < h << i + j * k ** l ** m * n + o << p < q == r & s ^ t | u && v || w
a - b - c; a ?? b ?? c; (a + b) * (c, d); a in b instanceof c >= d !== e % f
for (a = (b in c) + d; ;); for (var a in b + c); for ([a, { b = 1 }] of c); for (async.a of b);
a ? b : c ? d : e; a ? b ? c : d : (e ? f : g); a ? b : c = d ? e : f; a ? b : c => d ? e : f
if (a) b; else if (c) d; else { if (e) f }
a?.b.c?.[d]?.(e)(f); (a?.b).c; new a.b; new (a())(b); a++ + --b
({ a, b: c, [d]: e, ...f, g() {}, get h() {}, set 1(a) {}, async *[i]() {}, async, get })
[a, , b.c = 1, [d][0], ...e] = { f = 1, g: (h) = 2, ...i } = j
[, a] = [,]; f([, , a] = b, ([, c]) => d)
a => b; async a => {}; (a, { b } = c, ...d) => ({}); async (a) => await b; async (a, b)
function* a() { yield; yield* b; new.target }
class A extends B { static #a = 1; b; static { c } constructor() { super() } d() { #a in e } }
switch (a) { case b: c; default: } try {} catch {} finally {} try {} catch ([a]) {} do ; while (a) b
\u0061.\u0062; a / b / /c/g; 1n; 1e-5; debugger
`],
  'ts': lines`
import type A from 'a'; import type { B } from 'a'; import type * as C from 'a';
  import type from 'a'
import { type A, type B as C, type as, type, type as as D } from 'a'
import { type as as } from 'a'; import type from from 'a'; import type, { a } from 'a'
import A = B.C; import D = require('a'); import type E = require('a'); export import F = A
import { A } from 'a'; const A = 1
type A = 1; const A = 1; interface B {} interface B {} class B {} enum C {} enum C {} namespace C {}
export type { A } from 'a'; export type * from 'a'; export type * as B from 'a';
  export { type C }; type C = 1
export = a; export as namespace B
export type A = 1; export interface B {} export const enum C { a, 'b' = 1 } export declare let d
export default interface A {}
export default abstract class A { abstract a?(): void; declare readonly b; private c!: T }
export function a(): void; export function a(this: T, b?, ...c: T[]) {}
namespace A.B { export const a = 1; import b = c } declare module 'a' { export default b }
  declare global { var a }
@a @b.c(d) class A { @e f; @g() h(@i j) {} constructor(private k, @l readonly m = 1) {} }
@a export class A {} export default @b class {}
class A<const T extends U = V> extends B<T>⏎implements C, D.E<T> { static [a: string]: T }
a + b as T * c; a == b as T; a satisfies T as const; <T>a; a!.b!; a<T>; a<T>(); a?.<T>(); new A<T>
type A = | B; type C = & D | E & F; type G = keyof readonly H[I][]; type J = (typeof a.b<T>)[]
type A = B extends C ? D : E extends (infer F extends G)[] ? H : I
type A = [a, b?, ...c]; type B = [a: T, b?: U, ...c: V]; type C = -1 | 1n | 'a' | true | null | this
type A = { -readonly [K in T as U]-?: V } | { [K in T]+? } | { [K in T] }
type A = { a, readonly b?: T; [c]: T⏎[d: string]: T; e?<T>(): T; (): T; new (): T; new: T;
  get f(): T }
type A = abstract new <T>(a) => T; type B = (a) => a is T; type C = () => asserts this;
  type D = string.a
declare function eval(package): T; type A = (...arguments: T) => U; interface B { c(eval): T }
type A = import('a').B.C<T> | typeof import('a', { with: { a: 'b' } })
`,
  'd.ts': ['export const a: T; export function b(): T; export class C { d(): T }'],
  'tsx': ['const a = <T,>(b: T) => b < c'],
}

// Each has » where the error is.
const INVALID = {
  js: lines`
const a = 1; let »a
import a from 'a'; function »a() {}
function a() {} function »a() {}
export { »a }
export const a = 1; export { a as »a }
export default 1; »export default 2
export { 'a' }»
import { »default } from 'a'
import a from 'a' »assert { type: 'json' }
{ import »a from 'a' }
function f() { »await a }
»return
»with (a) {}
const a»: T = 1
»@a class A {}
f(() => { g({ a: [1, 2 »3] }) })
a = »'b⏎'
a = () => {} »? b : c
function f() {»
class A { #a; b() { delete this.#a.c; delete this[this.#a]; delete this.#a »} }
class A { b() { this.»#a } }
`,
  ts: lines`
import { A } from 'a'; import { »A } from 'b'
import type A», { B } from 'a'
export { »A }; function f() { type B = 1 }
type A = { a: »}
type A = 1; export type »A = 2
enum A {} type »A = 1
interface A {} enum »A {}
enum A {} const b = 1, »A = 2
type A = 1; class »A {}
@a »const b = 1
class A { constructor(private »[a]) {} }
`,
}

for (const [lang, sources] of Object.entries(VALID)) {
  test(`kinds, spans and comments are Babel's: ${lang}`, () => {
    const scripts = sources.map(source => ({ source, lang }))
    for (const script of scripts) assert.doesNotThrow(() => parseWithBabel(script), script.source)
    assert.deepEqual(checkTrees(scripts), [])
  })
}

for (const [lang, sources] of Object.entries(INVALID)) {
  test(`an error has its place: ${lang}`, () => {
    const scripts = sources.map(source => ({ source: source.replace('»', ''), lang }))
    for (const script of scripts) assert.throws(() => parseWithBabel(script), script.source)
    const marked = ask('check', scripts).map(({ start }, index) =>
      `${scripts[index].source.slice(0, start)}»${scripts[index].source.slice(start)}`)
    assert.deepEqual(marked, sources)
  })
}

test('JSX is an error that names it, unless the language has it', () => {
  const sources = ['a = <div b="c">d</div>', 'f = () => (<>a{b}</>)', 'f(<B {...c} d={<e />} />)']
  for (const source of sources) {
    const { error, start } = askOne('check', source, 'js')
    assert.match(error, /JSX/)
    assert.equal(start, source.indexOf('<'))
  }
  assert.deepEqual(checkTrees(sources.map(source => ({ source, lang: 'tsx' }))), [])
})

// A digit after a name numbers the variable; a name without one is a global.
test('names resolve to their declarations', () => {
  for (const numbered of lines`
a1; var a1; { let a2; a2; { var b3 } } b3; c
function f1(a2, b3 = a2 + c) { var a2, c4; return [f1, a2, b3, c4] }
(function f1() { f1 }); (function f2(f3) { f3 }); (function f4() { var f5; f5 }); f
(class A1 { [A1]() { A1 } }); A; class B2 { static { var a3; a3; B2 } } a
({ [a](a1) { a1 } }); switch (b) { case b2: let b2 }
for (const a1 of a1) a1; a; try {} catch ({ b2 = b2 }) { b2 } b
import a1, { x as b2 } from 'x'; ({ a1, x: b2 }); [c3 => c3, c]; export { a1 }
enum A1 { b2, c3 = b2 } b; namespace A1.D4 { export let e5 = [D4, A1]; e5 } D; e
const a1 = 1; function f2() { type x = 1; let b3: (a4) => void; a1 }
`) {
    const source = numbered.replace(/(?<=[a-z])\d/gi, ' ')
    const names = askOne('tree', source).nodes.filter(([kind]) => /^(NAME|BINDING)$/.test(kind))
    const numberAt = start => /\d/.exec(numbered[start + 1] ?? '')?.[0]
    const declarations = new Map()
    for (const [, start, , , , declaration] of names) {
      const where = `at ${start} of ${numbered}`
      assert.equal(declaration < 0 ? undefined : numberAt(declaration), numberAt(start), where)
      assert.equal(declarations.get(numberAt(start)) ?? declaration, declaration, where)
      declarations.set(numberAt(start), declaration)
    }
  }
})

describe('limits', () => {
  const LONG = 20_000
  const errorsOf = (write, counts) =>
    ask('erase', counts.map(count => ({ source: write(count), lang: 'ts' })))
      .map(({ error }) => error)

  for (const [name, write] of Object.entries(NESTINGS)) {
    test(`${name} nest ${LIMIT} deep`, () => {
      const message = `Script nesting depth limit of ${LIMIT} exceeded.`
      assert.deepEqual(errorsOf(write, [LIMIT, LIMIT + 1, LONG]), [undefined, message, message])
    })
  }

  test('chains have no limit', () => {
    const chains = [
      nest('if (a) b; else ', 'c'),
      nest('(a) ? b : ', 'c'),
      nest('a * b + c || ', 'd'),
      nest('', 'a', '.b!()'),
      nest('', 'a', ' as T'),
      nest('', 'a', ' as T + b'),
      inType(nest('A extends B ? C : ', 'D')),
      inType(nest('A | ', 'B', '[]')),
    ]
    const answers = ask('erase', chains.map(write => ({ source: write(LONG), lang: 'ts' })))
    assert.deepEqual(answers.filter(answer => answer.error), [])
  })

  test('a guess that nests too deeply hides no syntax error', () => {
    const comparisons = count => `[${'a<b, '.repeat(count)}] + > b`
    assert.deepEqual(errorsOf(comparisons, [2 * LIMIT]), ['Unexpected token at `>`.'])
    assert.match(errorsOf(count => `f${nest('<A', '', '>')(count)}()`, [2 * LIMIT])[0], /depth/)
  })
})
