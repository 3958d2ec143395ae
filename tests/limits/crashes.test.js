// Templates on which the reference throws an internal exception or writes broken code.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import * as Vue from 'vue'
import * as serverRenderer from 'vue/server-renderer'
import * as vuewasm from 'vuewasm'
import { run } from '../support/compare.js'

const prefixed = { prefixIdentifiers: true }
const MODES = [prefixed, { ...prefixed, hoistStatic: true, cacheHandlers: true }, { ssr: true }]

async function render(code, { ssr }, data) {
  const require = name => (name === 'vue' ? Vue : serverRenderer)
  const app = Vue.createSSRApp({
    [ssr ? 'ssrRender' : 'render']: new Function('Vue', 'require', code)(Vue, require),
    data: () => data,
    components: { constructor: () => Vue.h('i') },
    directives: { constructor: { getSSRProps: () => ({ id: 'set' }) } },
  })
  return (await serverRenderer.renderToString(app)).replace(/<!--.*?-->/g, '')
}

describe('working code', () => {
  for (const [template, data, html] of [
    ['<template v-if="a"><b v-once>x</b></template>', { a: true }, '<b>x</b>'],
    ['<template v-if="a"><b v-once>x</b></template>', { a: false }, ''],
    ['<template v-if="a"><b v-once>x</b></template><p v-else/>', { a: false }, '<p></p>'],
    ['<p v-constructor/>', {}, '<p id="set"></p>'],
    ['<constructor/>', {}, '<i></i>'],
  ]) {
    test(`${template} with ${JSON.stringify(data)}`, async () => {
      for (const options of MODES) {
        assert.equal(await render(vuewasm.compile(template, options).code, options, data), html)
      }
    })
  }
})

describe('right code or a located error', () => {
  // Without markup, only an error will do.
  for (const [template, html] of [
    ['<template #a>b</template>', ''],
    ['<div><template #a>b</template></div>', '<div></div>'],
    ['<p :1c/>'],
    ['<p @click="// a;"/>', '<p></p>'],
    ['<select v-model><option>a</option></select>'],
  ]) {
    test(template, async () => {
      for (const options of MODES) {
        const { code, diagnostics, thrown } = run(vuewasm, template, options)
        assert.ifError(thrown)
        const error = diagnostics.find(({ kind }) => kind === 'error')
        if (error) assert.ok(error.loc.start.offset > 0 || error.loc.source, 'It has no place.')
        else assert.equal(await render(code, options, {}), html, JSON.stringify(options))
      }
    })
  }
})
