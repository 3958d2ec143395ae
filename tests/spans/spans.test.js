// The option `spans`: each piece of a template leads to its own code.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { compile } from 'vuewasm'
import { extra, suite } from '../support/cases.js'

const CLIENT = { mode: 'module', hoistStatic: true, cacheHandlers: true, dev: false }
const SERVER = { mode: 'module', ssr: true }
const INLINE = { ...CLIENT, inline: true, bindingMetadata: { a: 'setup-ref' } }
const QUIET = { onError() {}, onWarn() {} }

// Each span as its kind, its piece of the template and its code, on one line.
function spansOf(template, options) {
  const { code, preamble, spans } = compile(template, { ...options, spans: true })
  return spans.map(({ kind, start, end, codeStart, codeEnd }) => [
    kind, template.slice(start, end),
    (preamble + code).slice(codeStart, codeEnd).replace(/\n */g, ' '),
  ])
}

// A row is a template, a piece of it, and all the code that this leads to. "…" stands for any text.
function follows(options, rows) {
  for (const [template, piece, ...expected] of rows) {
    test(`${piece} in ${template.slice(0, 60)}`, () => {
      const found = spansOf(template, options)
        .filter(span => span[1] === piece).map(span => span[2])
      const shortened = found.map((code, at) => {
        const [head, tail] = expected[at]?.split('…') ?? []
        const fits = tail !== undefined && code.startsWith(head) && code.endsWith(tail)
        return fits ? expected[at] : code
      })
      assert.deepEqual(shortened, expected)
    })
  }
}

const list = `<ul>${'<li id="é">a "😀"</li>'.repeat(5)}<li title="t">{{ 'last' }}</li></ul>`

describe('on the client', () => follows(CLIENT, [
  ['<p>😀<b :id="a">x</b></p>', '<b :id="a">x</b>',
    '_createElementVNode("b", { id: _ctx.a }, "x", 8, _hoisted_1)'],
  ['<p>😀 {{ a + b }}</p>', '{{ a + b }}', '_toDisplayString(_ctx.a + _ctx.b)'],
  ['<p>😀 {{ a + b }}</p>', 'b', '_ctx.b'],
  ['<p>😀 {{ a + b }}</p>', '😀 ', '"😀 "'],
  ['<p><b/> <i/></p>', ' ', '" "', '_createTextVNode(" ", -1)'],
  ['<p id="a">{{ b }}</p>', 'id="a"', 'id: "a"'],
  ['<p style="top: 0" :id="a"/>', 'style="top: 0"', 'style: {"top":"0"}'],
  ['<p :class="a" class="b"/>', 'class="b"', '"b"'],
  ['<p v-bind="a" v-on="b"/>', 'v-on="b"', '_toHandlers(_ctx.b, true)'],
  ['<p @click.stop="a++"/>', '@click.stop="a++"', 'onClick: _cache[0]…["stop"]))'],
  ['<input v-model="a">', 'v-model="a"',
    '"onUpdate:modelValue": …$event))', '[_vModelText, _ctx.a]'],
  ['<p v-show="a"/>', 'v-show="a"', '[_vShow, _ctx.a]'],
  ['<p v-for="a in b"/>', 'v-for="a in b"', '_renderList(_ctx.b, (a) => {…})'],
  ['<p v-if="a"/><b v-else/>', 'v-if="a"', '_ctx.a'],
  ['<p v-if="a"/><b v-else/>', 'v-else', '(_openBlock(), _createElementBlock("b", _hoisted_2))'],
  ['<p><b v-once/></p>', 'v-once', '_cache[0] || (…_cache[0] )'],
  ['<p v-memo="[a]"/>', 'v-memo="[a]"', '_withMemo([_ctx.a], …, _cache, 0)'],
  ['<C><template #a="b">{{ b }}</template></C>', '#a="b"', '_withCtx((b) => […])'],
  ['<C><h3>x</h3></C>', '<h3>x</h3>', '_createElementVNode("h3", null, "x", -1)'],
  ['<slot name="a"/>', '<slot name="a"/>', '_renderSlot(_ctx.$slots, "a")'],
  ['<component :is="a"/>', ':is="a"', '_resolveDynamicComponent(_ctx.a)'],
  [list, `<li title="t">{{ 'last' }}</li>`, String.raw`<li title=\"t\">last</li>`],
  [list, 'title="t"', String.raw` title=\"t\"`],
  [list, "{{ 'last' }}", 'last'],
]))

describe('inline, where hoisted code is in the preamble', () => follows(INLINE, [
  ['<p id="é">{{ a }}</p>', 'id="é"', 'id: "é"'],
  ['<p id="é">{{ a }}</p>', 'a', 'a.value'],
]))

describe('on the server', () => follows(SERVER, [
  ['<div>`$<b id="a">😀</b></div>', '<b id="a">😀</b>', '<b id="a">😀</b>'],
  ['<div>`$<b id="a">x</b></div>', '`$', '\\`\\$'],
  ['<div><b id="a">x</b></div>', 'id="a"', ' id="a"'],
  ['<div><b :id="a"/></div>', ':id="a"', '_ssrRenderAttr("id", _ctx.a)'],
  ['<div><b :class="a" class="b"/></div>', 'class="b"', '"b"'],
  ['<div>{{ a }}<!--c--></div>', '{{ a }}', '_ssrInterpolate(_ctx.a)'],
  ['<div>{{ a }}<!--c--></div>', '<!--c-->', '<!--c-->'],
  ['<i/><ul><li v-for="a in b"/></ul>', '<ul><li v-for="a in b"/></ul>', '<ul>…</ul>'],
  ['<ul><li v-for="a in b"/></ul>', 'v-for="a in b"', '_ssrRenderList(_ctx.b, (a) => {…})'],
  ['<i/><C><b/></C>', '<b/>', '<b${_scopeId}></b>', '_createVNode("b")'],
  ['<i/><C/>', '<C/>', '_ssrRenderComponent(_component_C, null, null, _parent)'],
]))

test('each span says what it is', () => {
  const kinds = spansOf('<p a :b="c">d<!--e-->{{ f }}</p>', {})
    .map(([kind, piece]) => [piece, kind])
  assert.deepEqual(Object.fromEntries(kinds), {
    '<p a :b="c">d<!--e-->{{ f }}</p>': 'element', 'a': 'attribute', ':b="c"': 'directive',
    'c': 'expression', 'd': 'text', '<!--e-->': 'comment', '{{ f }}': 'interpolation',
    'f': 'expression',
  })
})

test('spans change no code and no map, lie inside both texts, and never cross', () => {
  for (const { template } of [...extra, ...suite ?? []]) {
    for (const mode of [CLIENT, SERVER]) {
      const options = { ...mode, ...QUIET, sourceMap: true }
      const { spans, code, map } = compile(template, { ...options, spans: true })
      const plain = compile(template, options)
      assert.deepEqual([code, map], [plain.code, plain.map], template)
      const openEnds = [code.length]
      spans.sort((a, b) => a.codeStart - b.codeStart || b.codeEnd - a.codeEnd)
      for (const span of spans) {
        while (openEnds.length > 1 && openEnds.at(-1) <= span.codeStart) openEnds.pop()
        assert.ok(span.codeStart <= span.codeEnd && span.codeEnd <= openEnds.at(-1), template)
        assert.ok(span.start < span.end && span.end <= template.length, template)
        openEnds.push(span.codeEnd)
      }
    }
  }
})
