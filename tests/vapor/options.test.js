// What the option `vapor` refuses, and its source maps and spans.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { eachMapping, TraceMap } from '@jridgewell/trace-mapping'
import { compile, generate, parse, transform } from 'vuewasm'
import { sample } from '../parity/sample.js'
import { corpus } from '../support/corpus.js'

const VAPOR = { vapor: true, onError() {}, onWarn() {} }

const LACKING = {
  mode: 'function',
  target: '3.0',
  ssr: true,
  optimizeImports: true,
  nodeTransforms: [() => {}],
  directiveTransforms: { a: () => ({ props: [] }) },
}

for (const [name, value] of Object.entries(LACKING)) {
  test(`${name} is a TypeError that names it`, () => {
    assert.throws(() => compile('<p/>', { ...VAPOR, [name]: value }),
      { name: 'TypeError', message: new RegExp(`option ${name}.* vapor`) })
  })
}

test('there is no tree', () => {
  const refusal = { name: 'TypeError', message: /vapor/ }
  assert.throws(() => compile('<p/>', VAPOR).ast, refusal)
  for (const stage of [compile, transform, generate]) {
    assert.throws(() => stage(parse('<p/>'), VAPOR), refusal)
  }
})

const linesOf = text => text.split(/\r\n|\n/)
const letters = text => text.replace(/[-[]/g, '').toLowerCase()

test('each name in a source map is at both of its places', () => {
  let count = 0
  for (const { id, template } of sample(corpus, 10)) {
    const { code, map } = compile(template, { ...VAPOR, sourceMap: true })
    assert.equal(code, compile(template, VAPOR).code, id)
    // After an entity, places are counted in the decoded text, as with vnodes.
    if (/&\w+;/.test(template)) continue
    const [written, generated] = [template, code].map(linesOf)
    eachMapping(new TraceMap(map), ({ name, originalLine, originalColumn, ...place }) => {
      if (!name) return
      const from = generated[place.generatedLine - 1].slice(place.generatedColumn)
      const to = written[originalLine - 1].slice(originalColumn)
      assert.ok(letters(to).startsWith(letters(name)), `${id}: ${name} is not at ${to}`)
      assert.match(from, /^[\w$(]/, id)
      count++
    })
  }
  assert.ok(count > 1000, `Only ${count} names were mapped.`)
})

// A template, a piece of it, and all the code that this leads to.
const SPANS = [
  ['<p>😀 {{ a + b }}</p>', 'b', '_ctx.b'],
  ['<p>😀 {{ a }}</p>', '{{ a }}', '_toDisplayString(_ctx.a)'],
  ['<p title="é"><b>x</b></p>', '<b>x</b>', '<b>x'],
  ['<p title="é" :id="a"/>', ':id="a"', '_setProp(n0, "id", _ctx.a)'],
  ['<p @click="a++"/>', '@click="a++"', '_on(n0, "click", () => (_ctx.a++))'],
  ['<p v-show="a"/>', 'v-show="a"', '_applyVShow(n0, () => (_ctx.a))'],
  ['<p v-for="a in b">{{ a.c }}</p>', 'b', '_ctx.b'],
]

for (const [template, piece, ...expected] of SPANS) {
  test(`the span of ${piece} in ${template}`, () => {
    for (const inline of [false, true]) {
      const { code, preamble, spans } = compile(template, { ...VAPOR, spans: true, inline })
      const wanted = expected.map(text => (inline ? text.replace('_ctx.', '') : text))
      const all = inline ? preamble + code : code
      const found = spans.filter(({ start, end }) => template.slice(start, end) === piece)
      assert.deepEqual(found.map(span => all.slice(span.codeStart, span.codeEnd)), wanted)
    }
  })
}

test('spans leave the code as it is, and lie within it', () => {
  for (const { id, template } of sample(corpus, 10, 1)) {
    const { code, spans } = compile(template, { ...VAPOR, spans: true })
    assert.equal(code, compile(template, VAPOR).code, id)
    assert.ok(spans.every(({ start, end, codeStart, codeEnd }) =>
      start <= end && end <= template.length && codeStart <= codeEnd && codeEnd <= code.length), id)
  }
})
