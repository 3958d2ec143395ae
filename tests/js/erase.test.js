// Removing TypeScript, on model-written modules.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import ts from 'typescript'
import { unitOf } from '../unit/support.js'
import { checkErasure, essenceOf } from './check.js'
import { ask, askOne, lines } from './support.js'

const asScripts = sources => sources.map(source => ({ source, lang: 'ts' }))

test('the JavaScript is esbuild\'s', async () => {
  const sources = lines`
let a!: T, b: U = 1; function f<T>(this: T, c?: T, ...d: T[]): c is T {} try {} catch (e: any) {}
function f(this: T) {} function g(this: T /* , */ ,) {} function h(): void; function h() {}
a as T; a satisfies T; a!; a!in b; 1!.a; (a)as{}in b; f<T>(); new A<T>; a?.<T>(); a?.b!.c;
  (a?.b as T).c
(a as T) = 1; [a!, (b as T)] = c; (<T>a)++; for ((a as T) of b);
a + b as T * c; -a as T ** b; a + b as T as U * c; a * b as T + c⏎a + b as T * c
<T>{}; f = () => <T>{ a }; function g() { return <⏎T⏎>a }
f = (a): {⏎} => a; f = async <⏎T⏎>(a) => a; function g() { return <⏎T>(): ⏎T => a }
a as T⏎(b); a as T⏎[b]; a⏎type T = 1;⏎(b); a⏎interface I {}⏎/b/.c; a⏎import B from 'b'⏎;[c]
if (a) type T = 1; else b
abstract class A<T> extends B<T> implements C { private a?: T; declare b; abstract c;
  abstract d(); e(); e() {} }
class A { get: T⏎a() {} b = 1⏎private [c]() {} d = 1⏎public *e() {} [f: string]: T;
  static readonly g }
declare const a; declare function b(); declare class C {} declare global { var d } type E = 1
import A, { B, c, type D, E as f } from 'a'; let g: A<B, typeof f> = c
import a, { B } from 'a'; import c, * as D from 'a'; import E, * as f from 'a'; a(c, f)
import 'a'; import {} from 'b'; import type C from 'c'; import { type D } from 'd';
  import E from 'e'
import a from 'a' with { type: 'json' }; import { b, c } from 'b'; f({ a }, (d): typeof b => d);
  let d: { [c]: T }
import { A } from 'a'; const A = 1; f(A)
import { a } from 'a'; import type { B } from 'b'; type C = 1; let d;
  export { a, B, C, d, type d as E }
export type { A } from 'a'; export { type B } from 'b'; export { type C, d } from 'c';
  export type * from 'd'
export interface A {} export declare const b; export function c(); export function c() {}
  export as namespace D
interface A {} export default A
interface A {} const A = 1; export default A; export { A }
declare const a; export default a
import { a } from 'a'; import c = a.c; import d = c.d; import E = c.E; d()
`
  assert.deepEqual(await checkErasure(asScripts(sources), essenceOf), [])
})

const run = async code =>
  ({ ...await import(`data:text/javascript,${encodeURIComponent(code)}`) })

// What a value holds, with the order of its keys.
const describeExports = exports =>
  JSON.stringify(exports, (_, value) => typeof value === 'function' ? { ...value }
  : value ?? 'none')

async function assertRunsAsTypeScript(sources, flags) {
  const compilerOptions = { target: 'es2022', module: 'esnext', preserveConstEnums: true, ...flags }
  const answers = ask('erase', asScripts(sources).map(script => ({ ...script, ...flags })))
  for (const [index, { code, error }] of answers.entries()) {
    const source = sources[index]
    assert.ifError(error)
    assert.equal(code.split('\n').length, source.split('\n').length)
    const theirs = await run(ts.transpileModule(source, { compilerOptions }).outputText)
    assert.equal(describeExports(await run(code)), describeExports(theirs), `${source}\n${code}`)
  }
}

test('enums, namespaces and parameter properties run as TypeScript\'s do', async () => {
  const sources = lines`
export enum A { a, b, c = 10, d, e = -1, f, g = 'g', 'h-i' = 1.5, j /* , */ , }
export enum A {} export const enum B { a = 1 << 1, b = a | 1, c = (B.b), d } export const c = B.d
const s = 's'; export enum A { a = s, b = a + 'b', c = 'abc'.length, d = [c].map(c => c + 1)[0] }
export enum A { a = 1 } export enum A { b = a + 1, A = 5, c = A }
enum A { a } export const b = (() => { enum A { c = 2 } return A })(); export { A }
const _ns1 = 4, _ns_1 = 5; export enum A { a = _ns1, b = _ns_1 }
enum A {⏎a,⏎b⏎}⏎[0].map(a => a)⏎enum A { c = 3 }⏎export default A
export namespace A { export let a = 1, b; export function f() { return a++ } const c = f();
  b = { a, c } }
export namespace A { export const { a, b: [c = 2], d = a, ...e } = { a: 1, b: [], f: 3 }
  as any⏎[a].length }
export namespace A { export let a: number = 1 as number⏎;({ a = 2 } = {} as any); export let b }
export namespace A.B.C { export const a = 1 } export namespace A.B { export const b = C.a }
  namespace T { type U = 1 }
export namespace A { export const a = 1 }
  export namespace A { export const b = a + 1, c = (a => a)(5) }
export namespace A { export class A { static b = 1 } export const c = A.b; export enum D { e = c } }
export function f() {} export namespace f { export const a = 1 } export class B {}
  export namespace B { export let c = 2 }
export enum A { a } export namespace A { export const b = A.a + 1; export interface I {}
  export declare const c }
namespace A { export namespace B { export const a = 1 } } export import b = A.B;
  export namespace C { export import d = b.a; import e = d; export const f = e }
export namespace A { namespace B { export const a = 1 } export const b = B.a;
  export namespace T { export type U = 1 } }
class A { b = 1; constructor(private a, public readonly c = a + 1, d?) { this.b += this.c } }
  export const a = new A(1)
class A { constructor(public a) {} }
  class B extends A { constructor(protected b) { const c = 2⏎super(c)⏎this.b++ } }
  export const b = new B(1)
const a = 'outer'; export enum A { a } export namespace A { export const b = a }
const b = 5; export namespace A { export const b = 1 } export enum A { a = b }
`
  await assertRunsAsTypeScript(sources)
})

const CLASSES = lines`
class A { accessor a: number = 1⏎private accessor 'b'?; accessor #c = 3; accessor⏎d = this.#c++ }
  const a = new A; a.a++; export const b = [a, a.a, a.b, Object.getOwnPropertyNames(A.prototype)]
const k = 'k'; class A { static accessor a = 1; accessor [k] = 2; accessor() {} #_ns40 = 1 }
  class B extends A {} B.a++; export const a = [A.a, B.a, new B().k]
const log = []; class A { set a(v) { log.push(v) } static set s(v) { log.push(v) } b = 1 }
  class B extends A { a = (2)⏎b: number; 'c-d' = 3; [ ('e') ] = a => a⏎static s = 4; 1 = <any>5 }
  export const a = [new B, log, Object.keys(B)]
class A { #a = 1; b = this.#a as number + 1; #c; d!: T; static #e = 2; static f = A.#e }
  export const a = [new A, A.f]
`

test('classes run as TypeScript\'s do, with fields defined or assigned', async () => {
  await assertRunsAsTypeScript(CLASSES)
  await assertRunsAsTypeScript([...CLASSES, ...lines`
class A { b = this.a + 1; #c = this.b⏎d = this.#c; constructor(); constructor(private a = 1) {
  this.b *= 2 } } export const a = new A
class A { a = 1 } class B extends A { c = this.b + this.a; static d = 1;
  constructor(public b) { super()⏎this.c++ } } export const b = new B(2)
`], { useDefineForClassFields: false })
})

test('under verbatimModuleSyntax only what says "type" goes', () => {
  const flags = { verbatimModuleSyntax: true }
  const compilerOptions = { target: 'esnext', module: 'esnext', ...flags }
  for (const source of lines`
import A, { B, type C } from 'a'; import * as D from 'd'; import {} from 'e'; let f: A<B>
import { type A } from 'a'; import type { B } from 'b'; import type C from 'c'
export { type A } from 'a'; export type { B } from 'b'; export { C } from 'c'
`) {
    const [{ code }] = ask('erase', [{ source, lang: 'ts', ...flags }])
    const { outputText } = ts.transpileModule(source, { compilerOptions })
    assert.equal(essenceOf(code), essenceOf(outputText))
  }
})

test('each statement stays on its line, with any line ends', () => {
  const source = 'import type {\n  A,\n} from "a"\ninterface B {\n}\nconst c: {\n} = d as B\ne()\n'
  const expected = '\n\n\n\n\nconst c\n = d\ne()\n'
  assert.equal(askOne('erase', source).code, expected)
  assert.equal(askOne('erase', source.replaceAll('\n', '\r\n')).code.replaceAll('\r', ''), expected)
})

test('what no browser could run is an error that names it', () => {
  for (const [source, message, culprit] of [
    ['class A { @b c; @d e }', /Decorators/, '@b'],
    ['class A { accessor [b()] }', /accessor/, 'b()'],
    ['a; export = b', /CommonJS/, 'export = b'],
    ['import a = require("a"); a()', /CommonJS/, 'import a = require("a");'],
    ['namespace A { let b; export { b } }', /namespace/, 'export { b }'],
    ['class A extends B { constructor(private c) { if (c) super() } }', /super/, 'private c'],
  ]) {
    const { error, start, end } = askOne('erase', source)
    assert.match(error, message)
    assert.equal(source.slice(start, end), culprit)
  }
})

test('the imports and exports are those of the JavaScript', () => {
  const { code, exports } = askOne('erase', `
    import 'a'
    import B from 'b'
    import { c } from "\\x63"
    export * from 'd'
    export * as e from 'e'
    export type { F } from 'f'
    export { g as 'g h', type I } from 'g'
    declare module 'j' { import 'k' }
    type L = import('l')
    export const { m, n: [o = c] } = await import(\`m\`), p = () => import(c + import.meta.url)
    export default import('q' as string)
    export { L }
  `)
  const { imports } = unitOf('a.js', code)
  assert.deepEqual(imports.map(({ kind, specifier }) => `${kind} ${specifier}`), [
    'static a', 'static c', 'static d', 'static e', 'static g', 'dynamic m', 'dynamic q',
  ])
  assert.deepEqual(exports, ['e', 'g h', 'm', 'o', 'p', 'default'])
})
