// JavaScript and TypeScript in templates, one model-written line for each feature or fault.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import * as vuewasm from 'vuewasm'
import { randomExpression, randomParameters, randomStatements } from '../fuzz/expressions.js'
import { assertIdentical, run } from '../support/compare.js'

const INVALID_EXPRESSION = 46
const prefixed = { prefixIdentifiers: true }
const hoisted = { mode: 'module', hoistStatic: true, cacheHandlers: true }
const mapped = { ...prefixed, sourceMap: true }
const inline = {
  mode: 'module',
  inline: true,
  bindingMetadata: { a: 'setup-let', b: 'setup-maybe-ref', c: 'setup-ref', d: 'props' },
}

// In these tables, ⏎ stands for a line break.
const lines = table => table.raw[0].trim().split('\n').map(line => line.replaceAll('⏎', '\n'))
const quote = code => `"${code.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`
const asValue = code => `<p :x=${quote(code)}/>`
const asHandler = code => `<p @x=${quote(code)}/>`
const asSlot = code => `<C #default=${quote(code)}>{{ a + b + c + d }}</C>`

const validExpressions = [
  '`a${b}c${`d${a}`}$`',
  'a`\\u${b}`',
  '`\\${a}`',
  'a\u3000+\u00A0b',
  ...lines`
a.b?.c[d]?.(a)
a?.5:1
a ? b : c ? d : a
a ?? (b || c)
(-a) ** b ** ++c
a >>> b >= c << d
a in b instanceof c
typeof a + void b + delete c.d
a / b / c + /[/]\/=/gi.test(d)
0xFf + 0b1 + 0o7 + 1_000n + 1.e-2 + .5 + 010 + 09.5 + 1..a
'\x41\u{1F600}\⏎' + "it's"
a /* b */ + // c⏎ d
a <!-- b⏎
a) + (b
é + 名前 + 𠮷 + a·b
ℹ + ℘ + a‿b + a＿b + a٠ + नमस्ते
{ \u0069f() {}, \u0064o: a }
\u0061 + b.\u{63}
[a, , ...b]
{ a, b: c, [d]: 1, ...a, 'e': 1, 2: 3, class: 4, get, set, async }
{ m(p) { return p + a }, get g() { return b }, set s(p) {}, async *h() { yield await c } }
{ __proto__: a, __proto__ }
new a + new b.c(d) + new new a()()
new Date(a[b], b.c, b(a).c, ...b)
import(a, b)
this.a
Math.max(1, 2) + undefined
function (p, p) { return arguments[p] + new.target }
p => q => p + q + a
({ p, q: [r = a], ...s }, t = p, ...u) => p + q + r + s + t + u
async p => await p
async(a)
await + yield + let + of
class extends a { p = b; static #q; constructor() { super(c) } m() { return #q in this.#q } }
a = b += c ||= d.e
a = (b, c)
(a)++, --b
[a, { b, p: c }] = d
a() = 1
a as T
a as any as Foo<T>[] | undefined
a as number < b
a satisfies { p?: T; readonly [k: string]: U; m<V>(v: V): v is T }
a as { -readonly [K in keyof T as U]+?: T[K] }
a as T extends Foo<infer U extends V> ? [p: U, q?: V] : typeof import('m')
async<T extends infer U extends V ? 1 : W>
<T extends infer U extends V ? 1 : W>a
a as abstract new (...p: T[]) => T
[a] as const
<T>a
a!.b!
(a as any) = b
a<T<U>>(b)
a?.<T>(b)
a?.<<T>(p: T) => T>(b)
a<T>
a < b > c
a < b || c > (d)
[a < b, c < d]
(p: T, q?: U, ...r: V[]): W => p
<T,>(p: T) => p
async <const T extends U>(p) => p
a ? (b) : p => p
a ? (p): T => p : b
a ? p => (b) : q => q
a ? (b + 1) : p => p
a ? () => (b) : p => p : c
a ? (b) : p => (q: T): U => q
[]! = a
class<const in out T> extends a { public static override readonly p; declare readonly q = 1 }
class { static static() {} }
class<T> extends a<T> implements I { private p!: T; m(): void; m() {} }
`,
]

const invalidExpressions = [
  '`a',
  '`${}`',
  '`\\01`',
  'a?.b`c`',
  ...lines`
a +
a b
a // b
a /* b
'a
'a⏎'
'\u{110000}'
/a
/a/gg
/a/uv
1a
1__0
01n
a， b
a + 😀
a ?? b || c
-a ** b
1 = a
a + b = c
a?.b = c
([a]) = b
[...a, b] = c
a() &&= b
{ a = 1 }
{ a-b: 1 }
{ class }
{ __proto__: a, '__proto__': b }
{ get g(p) {} }
(a, )
(p, p) => 1
p⏎=> 1
p => {}()
a || () => b
await a
async (p = await a) => 1
function (p = 1) { 'use strict' }
new a?.b()
new.target
import.meta
super.a
this.#a
class { #p; #p }
class { m() { this.#p } }
class { m() { 010 } }
class { p = arguments }
class { constructor() { super() } }
a as
a as T = b
a as T < b
a as [T?, U]
a<T>.b
a(b: T)
(this: T) => 1
a ? () => (b) : p => p
a،b + 1
·a + 1
٠a + 1
\u0069f + 1
function <in T>() {}
class<out in T> {}
class { #p; m() { super.#p } }
class { public private p }
class { static public p }
class { readonly m() {} }
class { abstract p }
class { override p }
class { declare p = 1 }
class { private #p }
class { public [k: string]: T }
class { p?!: T }
class { constructor<T>() {} }
class { constructor(static p) {} }
a as { get p(q): T }
function eval() { 'use strict' }
static => { 'use strict' }
function () { '\01'; 'use strict' }
`,
]

const validHandlers = lines`
a(); b = $event;
a++⏎b--;
a(';')
(() => a); b
(function () {}) as any
(a.b as any)!
if (a) b(); else if (c) d(); else { a() }
for (let i = 0; i < a; i++) b(i);
for (const { p, q = a } of b) c(p, q);
for (a.b in c);
while (a) { continue } do b(); while (c) d();
outer: for (;;) { for (;;) break outer }
switch (a) { case (b): c(); break; default: d() }
try { a() } catch (e: any) { b(e) } finally { c() };
{ const p: T = a, [q] = b; function f() {} class K {} c(p, q, f, K) };
{ using p = a; b(p) };
async () => { for await (const p of a) return p; }
with (a) b; debugger; throw c
type T = U; interface I { p: T } enum E { P } declare const p: T; type = a
for (var p = 1 in a);
p: q: for (;;) continue p;
function f() { 'use strict' } 010;
if (a) let⏎b;
module M {} declare module 'm'; declare global {} module = global
abstract class K { abstract m(): T; abstract p }
function f({ p }?: T); function f() {}
`

const invalidHandlers = lines`
a; b c
return;
break;
p: { continue p };
p: p: ;
let p; var p;
const p;
let let;
if (a) let p;
for (let p = 1 of a);
try {};
throw⏎a;
switch (a) { default: default: };
'use strict'; with (a) b
import a from 'b';
'use strict'; 010
a; interface
p: q: continue p;
for (async of a);
for (let.p of a);
for (using p in a);
switch (a) { case 1: using p = b };
try {} catch ([p]) { var p };
type T<const U> = V;
abstract class K { abstract m() {} };
abstract class K { abstract p = 1 };
declare function f() {};
declare let p = 1;
`

const validParameters = lines`
{ a, p: b = c, ...d }
[a, , b] = c
a, b
{ a }: { a: T }
a: T, b?: U
...a: T[]
{ [d]: a }
[a]? = b
`

const invalidParameters = lines`
a.b
{ a, a }
{ a: 1 }
(a)
a, this
[a]?
`

function compareEach(title, codes, embed, errors) {
  describe(title, () => {
    for (const code of codes) {
      test(JSON.stringify(code), () => {
        const { diagnostics } = run(vuewasm, embed(code), prefixed)
        assert.deepEqual(diagnostics.map(diagnostic => diagnostic.code), errors)
        for (const options of [mapped, hoisted, inline]) assertIdentical(embed(code), options)
      })
    }
  })
}

compareEach('valid expressions', validExpressions, asValue, [])
compareEach('invalid expressions', invalidExpressions, asValue, [INVALID_EXPRESSION])
compareEach('valid handlers', validHandlers, asHandler, [])
compareEach('invalid handlers', invalidHandlers, asHandler, [INVALID_EXPRESSION])
compareEach('valid parameters', validParameters, asSlot, [])
compareEach('invalid parameters', invalidParameters, asSlot, [INVALID_EXPRESSION])

test('a sample of the grammar is identical', () => {
  let seed = 1
  const random = () => (seed = seed * 48271 % 0x7FFFFFFF) / 0x7FFFFFFF
  for (let round = 0; round < 300; round++) {
    assertIdentical(asValue(randomExpression(random)), hoisted)
    assertIdentical(asHandler(randomStatements(random)), hoisted)
    assertIdentical(asSlot(randomParameters(random)), hoisted)
  }
})

describe('scoping that the reference gets wrong', () => {
  // Each handler is written as it must come out.
  const handlers = {
    'a var read after its block': '() => { if (_ctx.a) { var p = 1 } return p }',
    'a function expression\'s own name': '_ctx.a(function f() { f() })',
    'a class expression\'s own name': '_ctx.a(class K { m() { return K } })',
    'declarations at the top of a handler': 'const { p = 1 } = _ctx.a; function f() {} f(p)',
    'declarations in a static block': '_ctx.a(class { static { let p; p++ } })',
    'a parameter property': '_ctx.a(class { constructor(private p) { p++ } })',
    'the parameter of a first statement': 'p => p; _ctx.p',
    'a method\'s parameter in its key': '_ctx.a({ [_ctx.p](p) {} })',
    'a let of a switch, outside it': '() => { switch (_ctx.p) { default: let p } _ctx.p++ }',
    'a rest target': '[, ..._ctx.a] = { ..._ctx.b } = _ctx.c',
    'a target under a non-null assertion': '[_ctx.a]! = _ctx.b',
    'a pattern as the target of a loop': 'for ([_ctx.a, { p: _ctx.b }] of _ctx.c);',
  }
  for (const [title, expected] of Object.entries(handlers)) {
    test(title, () => {
      const { code } = vuewasm.compile(asHandler(expected.replaceAll('_ctx.', '')), prefixed)
      assert.ok(code.includes(expected), code)
    })
  }

  test('a shorthand target with a default', () => {
    const { code } = vuewasm.compile(asHandler('({ a = 1 } = b)'), prefixed)
    assert.ok(code.includes('({ a: _ctx.a = 1 } = _ctx.b)'), code)
  })

  test('a target with a default, and a computed key, that may be refs', () => {
    const { code } = vuewasm.compile(asHandler('({ [b]: b = 1 } = c)'), inline)
    assert.ok(code.includes('({ [_unref(b)]: b.value = 1 } = c.value)'), code)
  })
})

describe('guesses', () => {
  // Trying both readings at each of 40 levels would never end.
  const nestings = [
    ['(p = ', ') => 1'],
    ['[a = ', '] = b'],
    ['async(a = ', ')'],
    ['<T>(a = ', ')'],
    ['a ? (b) : p => ', ''],
    ['a ? (b) : { [', ']: 1 }'],
    ['a < { [', ']: 1 }'],
  ]
  for (const [before, after] of nestings) {
    test(`${before}…${after} is not exponential`, () => {
      const nest = core => asValue(before.repeat(40) + core + after.repeat(40))
      assert.match(vuewasm.compile(nest('core'), prefixed).code, /_ctx\.core/)
      assert.throws(() => vuewasm.compile(nest('@'), prefixed), { code: INVALID_EXPRESSION })
    })
  }

  test('type arguments are found after any number of comparisons', () => {
    for (let count = 0; count < 300; count++) {
      const { code } = vuewasm.compile(asValue(`[${'a<b, '.repeat(count)}c<T>(d)]`), prefixed)
      assert.ok(code.includes(`[${'_ctx.a<_ctx.b, '.repeat(count)}_ctx.c<T>(_ctx.d)]`))
    }
  })

  test('comparisons that look like deep type arguments hide no syntax error', () => {
    const many = 'a<b, '.repeat(200)
    for (const code of [`[${many}] +`, `[${many}] + > 1`, `f(${many}c d)`, `[1 = 2, ${many}]`]) {
      assert.throws(() => vuewasm.compile(asValue(code), prefixed), { code: INVALID_EXPRESSION })
    }
    const deep = asValue(`f${'<A'.repeat(200)}${'>'.repeat(200)}()`)
    assert.throws(() => vuewasm.compile(deep, prefixed), RangeError)
  })
})

test('rare but valid JavaScript means the same in the lean module', async () => {
  const lean = await import('../../web/index.js?lean')
  await lean.init(new URL('../../wasm/dist/runtime.wasm', import.meta.url))
  for (const code of lines`
\u0061 + b.\u{63};
[[a][0], { b }.b] = c;
a <!-- b⏎c;
f() = a;
if (a) let⏎b;
`) {
    const template = asHandler(code)
    assert.equal(lean.compile(template, prefixed).code, vuewasm.compile(template, prefixed).code)
  }
})

test('an error says what is wrong', () => {
  const messages = {
    'a +': 'Unexpected end',
    'a b': 'Unexpected token at `b`',
    '{ a = 1 }': 'Unexpected token at `=`',
    '(p: T) => a b': 'Unexpected token at `b`',
    'a， b': 'Unexpected character at `，`',
    'a + /b': 'Invalid regular expression at `/b`',
    'a ?? b || c': 'Parentheses needed at `||`',
    '(p, p) => 1': 'Repeated declaration at `p`',
  }
  for (const [code, message] of Object.entries(messages)) {
    const compile = () => vuewasm.compile(asValue(code), prefixed)
    assert.throws(compile, error => error.message.includes(message), code)
  }
})
