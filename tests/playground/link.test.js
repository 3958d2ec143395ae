import assert from 'node:assert/strict'
import { test } from 'node:test'
import { deflateSync } from 'node:zlib'
import { decodeLink, encodeLink } from '../../playground/state/link.js'
import { PROJECT_SAMPLES } from '../../playground/state/project-samples.js'
import { SAMPLES } from '../../playground/state/samples.js'
import { BARE, FULL, FULL_LINK } from './version-1.js'

const PROJECT_LINK = 'v2.eJyrVkrLzEktVrKqVnIsKNArK01VslKyKUnNLchJLEm1e7J3wdOle2304'
  + 'QJKOko5mUn6iXolQD1KSrU6SpnFAUX5KUpWJUWlqbUAlaEc6w'

const PICTURE_LINK = 'v3.AP8-..eJyrVkrLzEktVrKqVkrUK8hLV7Iy0FFyLCjQKytNVbJSOrxSSUc'
  + 'pSa88Py3NSMnKsFZHKbM4oCg_RckqLTGnOLUWAIFfFHI'
const VAPOR_LINK = 'v3.eJyrVipLLMgvUrIqKSpNrQUAJwgFXw'

const base64 = value => Buffer.from(JSON.stringify(value)).toString('base64')

test('version 1 links keep their meaning', () => {
  assert.deepEqual(decodeLink('v1.e30'), BARE)
  assert.deepEqual(decodeLink(FULL_LINK), FULL)
  assert.deepEqual(decodeLink(`v1.${base64({ vapor: true })}`), BARE)
  assert.equal(encodeLink(BARE), 'v1.e30')
  assert.equal(encodeLink(FULL), FULL_LINK)
})

test('version 2 links keep their meaning', () => {
  const files = { 'App.vue': '<template>你好</template>', 'lib/a.ts': '' }
  assert.deepEqual(decodeLink(PROJECT_LINK), { files, isProd: true })
  assert.match(encodeLink({ files, isProd: true }), /^v2\./)
})

test('version 3 links keep their meaning', () => {
  const project = { files: { 'a.png': 'AP8-', 'App.vue': 'é', 'b.woff2': '' }, isProd: false }
  for (const [link, work] of [[PICTURE_LINK, project], [VAPOR_LINK, { ...BARE, vapor: true }]]) {
    assert.deepEqual(decodeLink(link), work)
    assert.equal(encodeLink(work), link)
  }
})

test('links of the SFC Playground open, with their switches and in both encodings', () => {
  const files = { 'App.vue': '<template>你好</template>', 'Comp.vue': '<template>b</template>' }
  const link = { ...files, 'import-map.json': '{}', 'tsconfig.json': '{}', '_version': '3.5.0' }
  const hash = deflateSync(JSON.stringify(link), { level: 9 }).toString('base64')
  assert.deepEqual(decodeLink(hash), { files, isProd: false })
  assert.deepEqual(decodeLink(`__DEV__${hash}`), { files, isProd: false })
  assert.deepEqual(decodeLink(`__PROD____SSR__${hash}`), { files, isProd: true })
  assert.deepEqual(decodeLink(base64({ 'src/App.vue': 'a' })).files, { 'App.vue': 'a' })
})

test('every example, and a large template, survives a link', () => {
  const large = { ...BARE, template: '<p>é</p>'.repeat(100_000) }
  for (const state of [...[...SAMPLES, ...PROJECT_SAMPLES].map(item => item.state), large]) {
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
  assert.deepEqual(decodeLink(base64({ src: '', vapor: true })), { ...BARE, vapor: true })
})

test('the Template Explorer\'s own bindings come with a link that uses them', () => {
  const { bindings } = decodeLink(base64({ src: '{{ setupRef }}', options: { inline: true } }))
  assert.equal(JSON.parse(bindings).setupRef, 'setup-ref')
})

test('a damaged link says what is wrong with it', () => {
  const causes = [
    [FULL_LINK.slice(0, -9), /cut short/],
    ['%%%', /cut short/],
    ['v4.e30', /format, v4,/],
    [PICTURE_LINK.slice(0, 8), /cut short/],
    [`v3.!.${base64({ files: { 'a.png': 0 } })}`, /a\.png is damaged/],
    [PROJECT_LINK.slice(0, -20), /cut short/],
    ['v2.e30', /no files/],
    [`v2.${base64({ files: { '../a.vue': '' } })}`, /plain path/],
    [`v2.${base64({ files: { 'a.vue': 1 } })}`, /must be text/],
    [base64({ 'App.vue': '', 'b.tsx': '' }), /b\.tsx must end in/],
    [`v1.${base64([])}`, /no settings/],
    [`v1.${base64({ mode: 'other' })}`, /mode/],
    [`v1.${base64({ template: 1 })}`, /template/],
    [base64({ options: {} }), /no template/],
    [base64(null), /no template/],
  ]
  for (const [hash, cause] of causes) assert.throws(() => decodeLink(hash), cause)
})
