// Inside `setup`, the official code takes `<fruit v-for="fruit in …">` for the loop's variable.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as Vue from 'vue'
import * as Server from 'vue/server-renderer'
import { compile } from 'vuewasm'

const setup = {
  fruit: { props: ['name'], render: ({ name }) => Vue.h('b', name) },
  Each: { render: ({ $slots }) => $slots.default({ fruit: 'fig' }) },
  vMark: { getSSRProps: ({ value }) => ({ id: value }) },
}
setup.ui = { fruit: setup.fruit }

const CASES = {
  '<fruit v-for="fruit in [`fig`, `plum`]" :name="fruit"/>': '<b>fig</b><b>plum</b>',
  '<p v-for="ui in [`fig`]"><ui.fruit :name="ui"/></p>': '<p><b>fig</b></p>',
  '<Each v-slot="{ fruit }"><fruit :name="fruit"/></Each>': '<b>fig</b>',
  '<i v-for="vMark in [`fig`]" v-mark="vMark"/>': '<i id="fig"></i>',
}

async function render(template, binding, ssr) {
  const bindingMetadata = Object.fromEntries(Object.keys(setup).map(name => [name, binding]))
  const { preamble, code } = compile(template,
    { prefixIdentifiers: true, inline: true, bindingMetadata, ssr })
  const require = name => (name === 'vue' ? Vue : Server)
  const made = new Function('Vue', 'require', ...Object.keys(setup), preamble + code)(
    Vue, require, ...Object.values(setup))
  const app = Vue.createSSRApp({ [ssr ? 'ssrRender' : 'render']: made })
  return (await Server.renderToString(app)).replace(/<!--.-->/g, '')
}

for (const [template, html] of Object.entries(CASES)) {
  test(`a variable hides no component or directive: ${template}`, async () => {
    for (const binding of ['setup-const', 'setup-maybe-ref']) {
      for (const ssr of [false, true]) assert.equal(await render(template, binding, ssr), html)
    }
  })
}
