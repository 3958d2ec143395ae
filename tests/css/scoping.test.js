// Where the official compiler loses a selector or its scope, and we do not.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as official from '@vue/compiler-sfc'
import postcss from 'postcss'
import * as vuewasm from 'vuewasm/sfc'
import { makeCase } from './campaign.js'
import { compareStyle, outcome } from './compare.js'
import { KINDS, hasVueSyntax, kindOf } from './intended.js'
import { quietly } from './quietly.js'

// By the kinds of intended.js, in their order. "@@" is the attribute, and "@s" that of a slot.
const RIGHT = [
  [
    ['.t :deep(b, i) {}', '.t@@ b, .t@@ i {}'],
    [':deep(> b, i::before) u, p {}', '@@ > b u,@@ i::before u, p@@ {}'],
    [':is(a :deep(b, i)) {}', ':is(a@@ b, a@@ i) {}'],
    ['a :slotted(b, i) {}', 'a b@s, a i@s {}'],
    [':global(html, body) {}', 'html,body {}'],
    ['a :deep(b, i) :deep(u, s) {}', 'a@@ b u, a@@ b s, a@@ i u, a@@ i s {}'],
  ],
  [
    [':global(.night) .label {}', '.night .label@@ {}'],
    ['.ignored :global( body ).night > a:hover {}', 'body.night > a@@:hover {}'],
    [':global(a):hover {}', 'a:hover {}'],
    [':global(a) > * b, :global(a) :focus {}', 'a > * b@@,a @@:focus {}'],
    [':global(a) :global(b) c :global(d) {}', 'a b c@@ d {}'],
    [':global(.night) :deep(b), :global(a) :slotted(b) {}', '.night @@ b,a b@s {}'],
    ['a { :global(.night) & {} }', 'a { .night &@@ {} }'],
  ],
  [
    ['a :deep(b :deep(c)) {}', 'a@@ b c {}'],
    ['a :deep(b) ::v-deep c >>> d {}', 'a@@ b c d {}'],
    ['a:not(:global(.b)) {}', 'a@@:not(.b) {}'],
    [':not(:deep(a), b) c {}', ':not( a, b) c@@ {}'],
    [':has(:deep(a), b):has(:deep(c), d) e {}',
      ':has(@@ a):has( c) e, :has(@@ a):has(d) e, :has(b):has(@@ c) e, :has(b):has(d) e@@ {}'],
  ],
  [
    ['.sheet { :deep(.cell) {} }', '.sheet { &@@ .cell {} }'],
    ['a { > :deep(b) {} ::v-deep c {} }', 'a { &@@> b {} &@@ c {} }'],
    ['a { @media print { :deep(b) {} } }', 'a@@ { @media print { &@@ b {} } }'],
  ],
  [
    [':is(:has(a, :deep(b)) c, d) {}', ':is(:has(a) c@@, :has(@@ b) c, d@@) {}'],
    ['p :is(:deep(a), b) {}', 'p@@ :is( a, b@@) {}'],
    ['p :is(:deep(a), b) c {}', 'p@@ :is( a) c, p :is(b) c@@ {}'],
  ],
  [
    [':is(a >>> b, c):hover {}', ':is(a@@ b):hover, :is(c@@):hover {}'],
  ],
  [
    ['c, a :deep(b) { top: 0; d {} }', 'c { &@@ { top: 0 } d@@ {} }a@@ b { top: 0; d {} }'],
    ['a :deep(b), c { @media print { d {} } }',
      'c@@ { @media print { d@@ {} } }a@@ b { @media print { d {} } }'],
    [':is(:deep(a)) { b {} }', ':is(@@ a) { b {} }'],
    ['a >>> b { c {} }', 'a@@ b { c {} }'],
    [':deep(a) { b :deep(c) { d {} } }', '@@ a { b c { d {} } }'],
  ],
  [
    [':is(:deep) :global(a) {}', 'a {}'],
  ],
  [
    [':deep(a) { * {} }', '@@ a { * {} }'],
    ['* { a {} }', '* { a@@ {} }'],
  ],
]

const compact = css => css.replaceAll('[data-v-7ba5]', '@@').replaceAll('[data-v-7ba5-s]', '@s')
  .replace(/\s+/g, ' ')

Object.keys(KINDS).forEach((kind, index) => test(`differs on purpose: ${kind}`, () => {
  for (const [source, right] of RIGHT[index]) {
    assert.equal(compact(outcome(vuewasm, { source })), right)
    assert.notEqual(compact(outcome(official, { source })), right)
    const kinds = []
    postcss.parse(source).walkRules(rule => void kinds.push(kindOf(rule)))
    assert.ok(kinds.includes(kind), source)
  }
}))

test('a nested :deep() has no & where its parent is not the component\'s own', () => {
  for (const source of [':global(a) { :deep(b) {} }', 'a { :deep(b) & {} * :deep(c) {} }']) {
    assert.equal(outcome(vuewasm, { source }), outcome(official, { source }))
  }
})

test('a selector may have any number of :global()', () => {
  const { code } = quietly(vuewasm, { source: `${':global(a) b '.repeat(50000)}{}` })
  assert.equal(compact(code), `${'a b@@ '.repeat(50000)}{}`)
})

test('lists multiply only so far', () => {
  const errorsOf = count => quietly(vuewasm, { source: `${':deep(a, b)'.repeat(count)}{}` }).errors
  assert.deepEqual(errorsOf(8), [])
  assert.match(errorsOf(10000)[0].message, /too many lists/)
})

test('the judge excuses only the selector, not the rest of its sheet', () => {
  const input = { source: 'a :deep(b, i) { top: 0 } c {}' }
  const spoiling = (right, wrong) => ({
    compileStyle(options) {
      const result = vuewasm.compileStyle(options)
      return { ...result, code: result.code.replace(right, wrong) }
    },
  })
  assert.equal(compareStyle(input), undefined)
  assert.ok(compareStyle(input, spoiling('c[data-v-7ba5]', 'c')))
  assert.ok(compareStyle(input, spoiling('top: 0', '')))
})

test('random selectors lose no name, keep none of Vue\'s syntax, and are all scoped', () => {
  const namesIn = text => new Set(text.match(/[.#](?:foo|x-y|é|_1)/g))
  let count = 0
  for (let index = 0; count < 1000; index++) {
    const selector = /^\s*([^@{};/"']+)\{/.exec(makeCase(2, index).source)?.[1]
    const { code } = quietly(vuewasm, { source: `${selector}{}` })
    if (!selector || !code || selector.startsWith('--')) continue
    count++
    const { selectors } = postcss.parse(code).first
    assert.ok(!selectors.some(hasVueSyntax), code)
    if (selector.includes('global(')) continue
    assert.deepEqual(namesIn(code), namesIn(selector), selector)
    assert.ok(selectors.every(each => each.includes('[data-v-7ba5')), code)
  }
})
