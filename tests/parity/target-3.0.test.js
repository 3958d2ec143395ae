import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { compile } from 'vuewasm'
import { corpus } from '../support/corpus.js'
import { development, helperName } from '../support/reference.js'

const require = createRequire(import.meta.url)
const hello = require('../cases/hello-3.0.json')
const oldVue = require('vue-3.0')
const helpers = Object.getOwnPropertySymbols(development.dom.helperNameMap).map(helperName)
const helperUse = new RegExp(`(?<![\\w$.])_(${helpers.join('|')})\\b`, 'g')

test('the worked example comes out to the byte', () => {
  assert.equal(compile(hello.template, hello.options).code, hello.code)
})

for (const options of [
  {},
  { prefixIdentifiers: true, hoistStatic: true, dev: false },
  { mode: 'module', hoistStatic: true, cacheHandlers: true, scopeId: 'data-v-7ba5' },
]) {
  test(`the corpus uses only what Vue 3.0.11 exports: ${JSON.stringify(options)}`, () => {
    const allUsed = new Set()
    for (const { id, template } of corpus.filter(({ template }) => !template.includes('v-memo'))) {
      const { code } = compile(template, { ...options, target: '3.0', onError() {}, onWarn() {} })
      for (const name of new Set(Array.from(code.matchAll(helperUse), match => match[1]))) {
        assert.ok(name in oldVue, `${id} uses ${name}`)
        assert.match(code, new RegExp(`\\b${name}(:| as) _${name}\\b`), `${id} lacks ${name}`)
        allUsed.add(name)
      }
    }
    assert.ok(allUsed.size > 20)
  })
}

test('optimizeBindings is the old name of optimizeImports', () => {
  const codeWith = options => compile(hello.template, { ...hello.options, ...options }).code
  assert.equal(codeWith({ optimizeBindings: true }), codeWith({ optimizeImports: true }))
  assert.notEqual(codeWith({ optimizeBindings: true }), hello.code)
})

test('v-memo, .attr and SSR are errors that name the cause', () => {
  assert.throws(() => compile('<p :a.attr="b"/>', { target: '3.0' }), /\.attr/)
  assert.throws(() => compile('<p v-memo="[a]"/>', { target: '3.0' }), /v-memo/)
  assert.throws(() => compile('<p/>', { target: '3.0', ssr: true }), /ssr/i)
})
