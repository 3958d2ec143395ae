import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { compile, parse } from 'vuewasm'
import * as reference from '../support/reference.js'

const faulty = '<p v-if a a>😀\n<div v-for="b"/></p></b>'

function collect(compile, template, options) {
  const seen = []
  const note = kind => ({ code, loc }) => seen.push([kind, code, loc])
  const { code } = compile(template, { ...options, onError: note('error'), onWarn: note('warn') })
  return { code, seen }
}

test('with onError, errors and warnings come in the official order, and there is code', () => {
  const ours = collect(compile, faulty)
  assert.deepEqual(ours, collect(reference.compile, faulty))
  assert.deepEqual(ours.seen.map(([, code]) => code), [2, 23, 28, 32, undefined])
})

test('without onError, the first error is thrown', () => {
  const [[, code, loc]] = collect(reference.compile, faulty).seen
  for (const run of [compile, parse]) {
    assert.throws(() => run(faulty), { name: 'SyntaxError', code, loc, message: /duplicate/ })
  }
})

test('an error in the options has no place', () => {
  assert.deepEqual(
    collect(compile, '<p/>', { cacheHandlers: true, scopeId: 'a' }).seen,
    [['error', 50, undefined], ['error', 51, undefined]])
})

test('without onWarn, a warning goes to the console, but not in production', (t) => {
  const { mock } = t.mock.method(console, 'warn', () => {})
  compile('<p><div/></p>')
  compile('<p><div/></p>', { dev: false })
  compile('<p><div/></p>', { onWarn() {} })
  assert.equal(mock.callCount(), 1)
  assert.match(mock.calls[0].arguments[0], /^\[Vue warn\] <div> cannot be a child of <p>/)
})

test('a callback may throw, or compile', () => {
  const template = '<a-b>{{ c }}</a-b></d>'
  const expected = collect(compile, template)
  const thrown = new Error('mine')
  const fail = () => {
    throw thrown
  }
  for (const options of [{ onError: fail }, { isCustomElement: fail }]) {
    assert.throws(() => compile(template, options), error => error === thrown)
  }
  const isCustomElement = () => !compile('<i/>')
  assert.deepEqual(collect(compile, template, { isCustomElement }), expected)
})

test('the tree is made once, when it is first read, and reports nothing again', (t) => {
  const options = { isCustomElement: t.mock.fn(), onError: t.mock.fn(), hoistStatic: true }
  const counts = () => [options.isCustomElement, options.onError].map(fn => fn.mock.callCount())
  const result = compile('<a-b><p id="c"/></a-b></d>', options)
  const [asked] = counts()
  options.hoistStatic = false
  compile('<other/>')
  assert.equal(result.ast, result.ast)
  assert.deepEqual(counts(), [2 * asked, 1])
  assert.deepEqual([result.ast.components, result.ast.cached.length], [['a-b'], 1])
})

test('`ast.helpers` is an array of names that also answers as the official Set does', () => {
  const options = { inline: true, mode: 'module', bindingMetadata: { a: 'setup-let' } }
  const { helpers } = compile('{{ a }}', options).ast
  assert.deepEqual(helpers, ['unref', 'toDisplayString'])
  assert.equal(helpers.size, 2)
  const { UNREF, IS_REF } = reference.development.dom
  assert.deepEqual([UNREF, 'unref', IS_REF].map(helper => helpers.has(helper)), [true, true, false])
})

test('`spans` says which code each piece of the template became', () => {
  const template = '<p id="é">{{ a }}</p>'
  const { code, spans } = compile(template, { spans: true })
  const pieces = spans.map(({ kind, start, end, codeStart, codeEnd }) =>
    [kind, template.slice(start, end), code.slice(codeStart, codeEnd)].join(' | '))
  assert.ok(pieces.includes('attribute | id="é" | id: "é"'), `${pieces}`)
  assert.ok(pieces.includes('interpolation | {{ a }} | _toDisplayString(a)'), `${pieces}`)
  assert.equal(compile(template).spans, undefined)
})

test('the manual lists every error code', () => {
  const read = path => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8')
  const codes = (read('src/request/diagnostic.h') + read('src/request/errors.h'))
    .match(/(?<=ERROR_\w+ = |X\(\w+, )\d+/g).sort((a, b) => a - b)
  const listed = read('docs/api.md').match(/(?<=^\| )\d[\d, ]*(?= \|)/gm).join(', ').split(', ')
  assert.deepEqual(listed.sort((a, b) => a - b), codes)
})
