import assert from 'node:assert/strict'
import { test } from 'node:test'
import { cutAtAddresses, underConditions } from '../../web/loader/addresses.js'

const marked = css => cutAtAddresses(css)
  .map(piece =>
    (piece.address === undefined ? piece : `<${piece.address}|${piece.conditions ?? '-'}>`))
  .join('')

test('addresses are found in every spelling', () => {
  for (const [css, expected] of [
    [`a{b:url(a.png),URL( 'b c)' ),url("\\e9 \\""),url(d\\).png )}`,
      'a{b:<a.png|->,<b c)|->,<é"|->,<d).png|->}'],
    ['@import"a";@import url(b?c;d) print;@import \'e\'', '<a|><b?c;d| print><e|>'],
    ['a{b:image-set("a","b" 2x,"c" type("d"))}', 'a{b:image-set(<a|->,<b|-> 2x,<c|-> type("d"))}'],
    ['a{b:url("data:a,<b c=\'url(d)\'>")}', 'a{b:<data:a,<b c=\'url(d)\'>|->}'],
  ]) assert.equal(marked(css), expected)
})

test('what only looks like an address stays', () => {
  for (const css of [
    '/* url(a) @import "b"; */', '/* url(a)', 'a{content:"url(a) \\" @import \'b\';"}',
    'a{b:my-url(a)}', 'a{grid-template:"a" 10px "b" 1fr}', '.a\\"b{content:"url(a)"}', 'url(', '"',
  ]) assert.deepEqual(cutAtAddresses(css), [css])
})

test('the conditions of an import become blocks', () => {
  assert.equal(underConditions('x', ''), 'x')
  assert.equal(underConditions('x', ' layer'), '@layer {x}')
  const all = ' layer(a.b) supports((a: b(c)) or (d: e)) (width > 1px), print'
  assert.equal(underConditions('x', all),
    '@media (width > 1px), print{@supports ((a: b(c)) or (d: e)){@layer a.b{x}}}')
})
