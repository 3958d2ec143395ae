// Each excuse holds for the difference that it names, and for no fault planted beside that.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as vuewasm from 'vuewasm'
import { judge } from './judge.js'

const options = { prefixIdentifiers: true, hoistStatic: true }

// Each has `<b class="x">{{ a + b }}</b>` too, for the faults to spoil.
const INTENDED = [
  ['the reference throws', '<template v-if="a"><i v-once>x</i></template>'],
  ['the reference throws', '<template v-if="a"><i v-once>x</i></template>', { mode: 'module' }],
  ['the reference throws', '<p><template #a/></p>'],
  ['the reference throws', '<p :1c/>', { mode: 'module' }],
  ['a mended fault', '<input v-model="c(d).e">', { vapor: true }],
  ['a constant that we do not fold', `<div>${'<p :id="1 + 1"/>'.repeat(5)}</div>`],
  ['scoping', '<p @a="a(function f() { f() })"/>'],
  ['scoping', '{{ [c[(p: T) => { const q: T = p }], d] = e }}'],
  ['a place for error 62', '<p v-html="a"><a v-show/></p>', { ssr: true }],
  ['only Babel rejects it', '{{ a ? () => ({ b, c: { b } }) : p => p }}'],
  ['only Babel rejects it', '{{ a ? (1) ? (b, b) : p => p : c }}'],
]

const FAULTS = {
  'no code': () => '',
  'garbage': () => '}}} garbage',
  'garbage at the end': code => `${code} }}} garbage`,
  'a missing bracket': code => code.replace('_ctx.b)', '_ctx.b'),
  'an empty render function': () => 'return function render(_ctx, _cache) { return null }',
  'no prefixes': code => code.replaceAll('_ctx.', ''),
  'one prefix missing': code => code.replace('_ctx.a + ', 'a + '),
  'a renamed name': code => code.replace('_ctx.b)', '_ctx.z)'),
  'two names swapped': code => code.replace('_ctx.a + _ctx.b', '_ctx.b + _ctx.a'),
  'a throw': code => code.replace(/render\(.*\{/i, '$& throw 1;'),
  'an unknown helper': code => code.replace(/(_toDisplayString|_ssrInterpolate)\(/, '_x('),
}

const withFault = spoil => ({
  compile(template, given) {
    const result = vuewasm.compile(template, given)
    return { preamble: result.preamble, code: spoil(result.code) }
  },
})

const caseOf = (template, more) =>
  ({ template: `${template}<b class="x">{{ a + b }}</b>`, options: { ...options, ...more } })

function assertFault(input, compiler, name) {
  const [verdict] = judge([input], compiler)
  assert.ok(verdict?.diff, `${name} passed as: ${verdict?.excuse}`)
}

for (const [excuse, template, more] of [[undefined, ''], ...INTENDED]) {
  test(`${excuse ?? 'identical'}: ${template.slice(0, 50)}`, () => {
    const input = caseOf(template, more)
    assert.deepEqual(judge([input]), [excuse && { excuse }])
    for (const [name, spoil] of Object.entries(FAULTS)) assertFault(input, withFault(spoil), name)
  })
}

test('an unfolded constant must render the same', () => {
  const input = caseOf(`<div>${'<p :id="1 + 1">x</p>'.repeat(5)}</div>`)
  for (const [right, wrong] of [['1 + 1', '1 + 2'], ['"x"', '"y"'], ['"p"', '"p", null, "p"']]) {
    assertFault(input, withFault(code => code.replace(right, wrong)), wrong)
  }
})

test('a variable must not get a prefix, even beside a real difference in scoping', () => {
  const input = caseOf('<p @a="a(function f(g) { f(g + 1) })"/>')
  assertFault(input, withFault(code => code.replace('g + 1', '_ctx.g + 1')), 'a prefix')
})

test('an invalid expression is no excuse for the rest of the code', () => {
  const invalid = caseOf('{{ (c: d = 1) }}')
  assert.deepEqual(judge([invalid]), [{ excuse: 'only Babel accepts it' }])
  for (const name of ['no code', 'garbage', 'a renamed name', 'two names swapped', 'a throw']) {
    assertFault(invalid, withFault(FAULTS[name]), name)
  }
})

test('what the reference reported before it threw must be reported', () => {
  const silent = { compile: (text, given) => vuewasm.compile(text, { ...given, onError() {} }) }
  assertFault(caseOf('<p v-else/><template v-if="a"><i v-once/></template>'), silent, 'silence')
})
