import assert from 'node:assert/strict'
import { test } from 'node:test'
import { randomExpression } from '../fuzz/expressions.js'
import { createDice } from '../fuzz/random.js'
import { describeFinding, runCampaign } from './campaign.js'
import { evaluate, interpret, traces } from './compare.js'

// What the grammar does not write, or writes seldom.
const PROGRAMS = [
  '[010, 09, 0.1e-1, 0XFFn, "\\101\\\n", `\\u{41}\\``]',
  '[tag`\\unicode`, [1, 2].map(() => tag`a`).reduce((one, two) => one === two)]',
  '[1, 2].map(() => { const r = /a/g; return [r.test("aa"), r.lastIndex] })',
  '[({ __proto__: list }).length, { ["__proto__"]: 1 }, { "__proto__": 1 }, { __proto__() {} }]',
  '({ [Symbol.iterator]: () => 1, [Symbol()]() {}, 1e21: 1, 2n: 2 })',
  '[, c = undefined] = "ab"',
  '(function () { "use strict"; log(this); frozen.p = 2 })()',
  '(function () { "use strict"; x = 1 })()',
  '(function () { "use strict"; { function f() {} } return typeof f })()',
  '(function f() { "use strict"; f = 1 })()',
  '(function f(n) { f = 0; return n ? n * f(n - 1) : 1 })(4)',
  '(function (p, p) { return [p, typeof this] }).call(1, 2, 3)',
  '(function () { return (() => [this, arguments[0]])() }).call(o, 1)',
  '(() => { { let f = 1; { function f() {} } log(f) } return typeof f })()',
  '(() => { done: { break done; log(1) } outer: inner: for (a of list) continue outer })()',
  '(() => { with (list) { return [typeof keys, length] } })()',
  '(async () => { for await (const each of [later(1), 2]) log(each) })()',
  '[typeof missing, delete missing, delete a, (x = 1, delete x), typeof x]',
  '[(o?.who)(1), (o.who)(2), (0, o.who)(3), (c?.p).q]',
  '[c?.p.q.r(log(1)), delete c?.p.q, o.n?.()]',
  'new (() => {})', 'new ({ m() {} }).m', 'new (async function () {})',
  'log()++', 'log() = 1',
  '[$\\u0061, é, 名前]',
  `1${' + a'.repeat(3000)}`,
  `${'c ? 1 : '.repeat(1000)}2`,
]

const INVALID = [
  '/(/', '/a/gg', 'a ?? b || c', '-1 ** 2', '08n', '1_', 'a，b', '(p, p) => 1', '"\\u{110000}"',
  '`\\u`', '() => { let p; var p }', '() => { break }', '() => { const p }', 'a?.b = 1',
  '({ p = 1 })', '({ __proto__: 1, __proto__: 2 })', '() => await 1', 'a?.b`c`', 'super.p',
]

for (const program of [...PROGRAMS, ...INVALID]) {
  test(program.slice(0, 70), async () => {
    const [expected, actual] = await traces(program)
    assert.equal(expected[0] === 'SyntaxError', INVALID.includes(program))
    assert.deepEqual(actual, expected)
  })
}

test('what it does not run is an error before anything runs', () => {
  const programs = ['class {}', 'function* () {}', '{ async *m() {} }', '{ m() { super.m() } }']
  for (const program of programs) {
    assert.match(interpret(`return () => (${program})`).message, /^Not supported without eval/)
  }
})

test('import()', async () => {
  assert.equal((await interpret('return import("node:assert/strict")')()).default, assert)
})

test('random programs do what they do on the engine', async () => {
  const { findings, finished } = await runCampaign(1, 600)
  assert.deepEqual(findings.map(describeFinding), [])
  assert.ok(finished > 300)
})

test("it takes what the engine takes of the parser's grammar", () => {
  let taken = 0
  for (let index = 0; index < 2000; index++) {
    const body = `return (${randomExpression(createDice(1, index).random)}\n)`
    const ours = interpret(body)
    if (/^Not supported/.test(ours.message)) continue
    assert.equal(typeof ours, typeof evaluate(body), `${body}\n${ours}`)
    if (typeof ours === 'function') taken++
  }
  assert.ok(taken > 1000)
})
