import assert from 'node:assert/strict'
import { test } from 'node:test'
import { decodeLink, encodeLink } from '../../playground/state/link.js'
import { SAMPLES } from '../../playground/state/samples.js'

// People keep links. If one of these must change, the format needs a new version instead.
const BARE = {
  template: '', mode: 'module', whitespace: 'condense', target: '3.5', ssr: false,
  prefixIdentifiers: false, hoistStatic: false, cacheHandlers: false, scopeId: false, inline: false,
  dev: true, comments: true, optimizeImports: false, isTS: false, inDom: false,
  delimiters: '{{ }}', customElements: '', bindings: '', data: '{}',
}
const FULL = {
  template: '<p>[[ 你好 ]] 🎉???</p>', mode: 'function', whitespace: 'preserve', target: '3.0',
  ssr: true, prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true, scopeId: true,
  inline: true, dev: false, comments: false, optimizeImports: true, isTS: true, inDom: true,
  delimiters: '[[ ]]', customElements: 'x-*', bindings: '{"a":"data"}', data: '{"a":1}',
}
const FULL_LINK = [
  'v1.eyJ0ZW1wbGF0ZSI6IjxwPltbIOS9oOWlvSBdXSDwn46JPz8_PC9wPiIsIm1vZGUiOiJmdW5jdGlvbiIsIndoaXRlc',
  '3BhY2UiOiJwcmVzZXJ2ZSIsInRhcmdldCI6IjMuMCIsInNzciI6dHJ1ZSwicHJlZml4SWRlbnRpZmllcnMiOnRydWUsI',
  'mhvaXN0U3RhdGljIjp0cnVlLCJjYWNoZUhhbmRsZXJzIjp0cnVlLCJzY29wZUlkIjp0cnVlLCJpbmxpbmUiOnRydWUsI',
  'mRldiI6ZmFsc2UsImNvbW1lbnRzIjpmYWxzZSwib3B0aW1pemVJbXBvcnRzIjp0cnVlLCJpc1RTIjp0cnVlLCJpbkRvb',
  'SI6dHJ1ZSwiZGVsaW1pdGVycyI6IltbIF1dIiwiY3VzdG9tRWxlbWVudHMiOiJ4LSoiLCJiaW5kaW5ncyI6IntcImFcI',
  'jpcImRhdGFcIn0iLCJkYXRhIjoie1wiYVwiOjF9In0',
].join('')

const base64 = value => Buffer.from(JSON.stringify(value)).toString('base64')

test('version 1 links keep their meaning', () => {
  assert.deepEqual(decodeLink('v1.e30'), BARE)
  assert.deepEqual(decodeLink(FULL_LINK), FULL)
  assert.equal(encodeLink(BARE), 'v1.e30')
  assert.equal(encodeLink(FULL), FULL_LINK)
})

test('every example, and a large template, survives a link', () => {
  const large = { ...BARE, template: '<p>é</p>'.repeat(100_000) }
  for (const state of [...SAMPLES.map(sample => sample.state), large]) {
    assert.deepEqual(decodeLink(encodeLink(state)), state)
  }
})

test('links of the Template Explorer open, in both of its encodings', () => {
  const link = {
    src: '<p>你好???</p>\r\n<br>',
    ssr: true,
    options: { mode: 'function', hoistStatic: true, scopeId: 'scope-id', optimizeBindings: true },
  }
  const expected = {
    ...BARE, template: '<p>你好???</p>\n<br>', ssr: true, mode: 'function', hoistStatic: true,
    scopeId: true, optimizeImports: true,
  }
  assert.deepEqual(decodeLink(base64(link)), expected)
  assert.deepEqual(decodeLink(encodeURIComponent(base64(link))), expected)
  assert.deepEqual(decodeLink(encodeURIComponent(JSON.stringify(link))), expected)
  assert.deepEqual(decodeLink(base64({ src: '', options: { scopeId: null } })), BARE)
})

test('the Template Explorer\'s own bindings come with a link that uses them', () => {
  const { bindings } = decodeLink(base64({ src: '{{ setupRef }}', options: { inline: true } }))
  assert.equal(JSON.parse(bindings).setupRef, 'setup-ref')
})

test('a damaged link says what is wrong with it', () => {
  const causes = [
    [FULL_LINK.slice(0, -9), /cut short/],
    ['%%%', /cut short/],
    ['v2.e30', /format, v2,/],
    [`v1.${base64([])}`, /no settings/],
    [`v1.${base64({ mode: 'other' })}`, /mode/],
    [`v1.${base64({ template: 1 })}`, /template/],
    [base64({ options: {} }), /no template/],
    [base64(null), /no template/],
  ]
  for (const [hash, cause] of causes) assert.throws(() => decodeLink(hash), cause)
})
