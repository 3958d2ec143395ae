// Each template runs twice on Vue 3.0.11: compiled by us, and by that version's own compiler.
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { compile } from 'vuewasm'
import { importMap, useBrowser } from '../support/browser.js'

const oldCompiler = createRequire(import.meta.resolve('vue-3.0'))('@vue/compiler-dom')
const open = useBrowser()

const components = {
  Panel: `<section><header><slot name="head" :size="2">no head</slot></header><slot/></section>`,
  Relay: `<Panel><template #head="p"><slot name="head" v-bind="p"/></template><slot/></Panel>`,
  Field: `<button @click="$emit('update:modelValue', modelValue + '!')">{{ modelValue }}</button>`,
}

const templates = {
  'text and static trees': `<div><p>static <b>tree</b></p>{{ text }} &amp; {{ n + 1 }}</div>`,
  'stringified trees': `<div>${'<i class="s">x</i>'.repeat(12)}{{ n }}</div>`,
  'several roots': `<p>{{ n }}</p>text<p>static</p>`,
  'v-if': `
    <p v-if="n === 0">zero</p>
    <template v-else-if="n === 1"><b>{{ text }}</b><i>one</i></template>
    <Panel v-else>{{ n }}</Panel>
    <u v-if="on" v-bind="attrs"/>`,
  'v-for': `
    <li v-for="(item, index) in list" :key="item" ref="rows">{{ index }} {{ item }}</li>
    <template v-for="(value, key) of attrs" :key="key"><b>{{ key }}</b>{{ value }}</template>
    <i v-for="count in 3">{{ count + n }}</i>`,
  'v-bind': `
    <p class="a" :class="[text, { on }]" style="top: 0" :style="[{ order: n }]" :title="text"/>
    <p :class="{ on }" :style="{ order: n }"/><p :[text]="n"/><p v-bind="attrs"/>
    <p id="x" v-bind="attrs" :class="list"/><svg :view-box.camel="'0 0 1 ' + n"/>`,
  'v-on': `
    <div @click="log.push('outer')">
      <button @click.stop.prevent="log.push($event.type)"/><button @click.once="note"/>
      <button @[event]="note"/><button v-on="{ click: note }"/><button @click.ctrl="note"/>
      <input @keyup.enter="log.push('enter'); n++" @keyup.esc="note">
    </div>{{ log }}`,
  'v-model': `
    <input v-model.trim="text"><input type="checkbox" v-model="on">
    <input :type="type" v-model="text">
    <input type="radio" value="c" v-model="text"><textarea v-model.lazy="text"/>
    <select v-model="text"><option v-for="item in list">{{ item }}</option></select>
    <Field v-model="text"/>{{ text }} {{ on }}`,
  'v-show, v-html, v-text, v-once, v-pre, v-cloak': `
    <p v-show="on"/><p v-html="'<b>' + n + '</b>'"/><p v-text="list"/>
    <p v-once>{{ n }}</p><p v-pre :a="b">{{ n }}</p><p v-cloak>{{ n }}</p>`,
  'custom directives': `<p v-mark:a.b="n"/><p v-mark:[text]>static</p><Panel v-mark="text"/>`,
  'slots': `
    <Panel/><Panel :class="{ on }">{{ n }}<b>static</b></Panel>
    <Panel><template #head="{ size }">{{ size * n }}</template></Panel>
    <Panel><template v-if="on" #head>on</template><template v-else #default>off</template></Panel>
    <Panel><template v-for="name in ['head', 'default']" #[name]>{{ name + n }}</template></Panel>
    <Relay v-for="item in list">
      <template #head="{ size }">{{ item + size }}</template>{{ n }}
    </Relay>`,
  'built-in components': `
    <component :is="on ? 'Panel' : 'p'">{{ n }}</component>
    <KeepAlive><Panel v-if="on"/><Field v-else :modelValue="text"/></KeepAlive>
    <Transition :css="false"><p v-if="on">{{ n }}</p></Transition>
    <Suspense><Panel>{{ n }}</Panel></Suspense>
    <Teleport to="#far"><p>{{ n }}</p></Teleport>`,
}

// Runs in the page. Gives the DOM after mounting, and after each round of changes and events.
async function record(codes) {
  const Vue = await import('vue')
  async function load(code, scopeId) {
    if (!scopeId) {
      // `_rc` gives `with (_ctx)` the proxy that it needs.
      const render = new Function('Vue', code)(Vue)
      return { render: Object.assign(render, { _rc: code.includes('with (_ctx)') }) }
    }
    const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }))
    return { render: (await import(url)).render, __scopeId: scopeId }
  }
  const state = Vue.reactive({
    n: 0, on: true, text: 'a', list: ['a', 'b'], attrs: { id: 'i', class: ['k'] }, log: [],
    type: 'text', event: 'click',
  })
  const methods = { note: event => state.log.push(`noted ${event.type}`) }
  const app = Vue.createApp({ ...await load(...codes.Root), data: () => state, methods })
  app.directive('mark', (element, { value, arg, modifiers }) => {
    element.title = JSON.stringify([value, arg, modifiers])
  })
  for (const name of ['Panel', 'Relay', 'Field']) {
    app.component(name, { ...await load(...codes[name]), props: ['modelValue'] })
  }

  const all = selector => [...document.querySelectorAll(selector)]
  const frames = []
  async function snapshot() {
    await Vue.nextTick()
    const fields = all('input, select, textarea').map(field => [field.value, field.checked])
    frames.push(document.body.innerHTML + JSON.stringify(fields))
  }
  document.body.innerHTML = '<div id="app"></div><div id="far"></div>'
  app.mount('#app')
  await snapshot()
  for (const text of ['b', 'c']) {
    Object.assign(state, { n: state.n + 1, on: !state.on, text, list: [text + 1, ...state.list] })
    state.attrs.class.push(text)
    await snapshot()
    for (const target of all('button, input')) {
      target.click()
      if (target.type === 'text') target.value = ` typed-${text} `
      target.dispatchEvent(new Event('input'))
      target.dispatchEvent(new KeyboardEvent('keyup', { key: 'Enter' }))
      await snapshot()
    }
  }
  app.unmount()
  return frames
}

function compileAll(compile, Root, options) {
  return Object.fromEntries(Object.entries({ Root, ...components }).map(([name, template]) => {
    const scopeId = options.mode === 'module' ? `data-v-${name.toLowerCase()}` : undefined
    return [name, [compile(template, { ...options, scopeId }).code, scopeId]]
  }))
}

const ourCompile = (template, options) => compile(template, { ...options, target: '3.0' })
const routes = {
  '/': `<!doctype html>${importMap('/node_modules/vue-3.0/dist/vue.runtime.esm-browser.js')}`,
}

for (const [name, options] of Object.entries({
  'the defaults': {},
  'prefixing and caching': { prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true },
  'modules with scope ids': { mode: 'module', hoistStatic: true, cacheHandlers: true },
})) {
  test(`Vue 3.0.11 renders and updates the same DOM, with ${name}`, async (t) => {
    const { page, problems } = await open(t, { routes })
    for (const [topic, template] of Object.entries(templates)) {
      await t.test(topic, async () => {
        problems.length = 0
        const recordWith = compile => page.evaluate(record, compileAll(compile, template, options))
        const expected = await recordWith(oldCompiler.compile)
        const actual = await recordWith(ourCompile)
        assert.notEqual(expected[0], expected.at(-1))
        assert.deepEqual(actual, expected)
        assert.deepEqual(problems, [])
      })
    }
  })
}
