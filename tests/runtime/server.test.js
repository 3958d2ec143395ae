// Stored templates, rendered on the server and hydrated in a page.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as Vue from 'vue'
import { createSSRApp, h } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { install } from 'vuewasm/runtime'
import { templates } from 'vuewasm/server'
import { useBrowser } from '../support/browser.js'
import { script, tags } from './support.js'

const open = useBrowser()

const OPTIONS = { delimiters: ['[[', ']]'], comments: true }

// Runs on both sides.
const page = () => ({
  template: `\ufeff<!-- note --><h1 :title="title">[[ title ]] {{ kept }} &hearts;&bigstar;</h1>\r
    <style>p {}</style>
    <card v-for="n in 2" :key="n" class="card"><template #body="{ m }">[[ n * m ]]</template></card>
    <input v-model="title"><textarea v-model="title" /><p v-show="false" v-html="'<b>b</b>'" />
    <select v-model="count"><option v-for="n in 3" :value="n">[[ n ]]</option></select>
    <ul>${'<li class="still">a</li>'.repeat(25)}</ul><own /><mixed /><heir />
    <Transition><i v-if="count">i</i></Transition>
    <button @click="if (count) count++">[[ this.count ]]</button>`,
  data: () => ({ title: '<a>', count: 1 }),
  components: {
    card: { extends: { template: '<div><slot name="body" :m="10" /></div>' } },
    own: { template: '<u>${ 1 } [[ 2 ]]</u>', compilerOptions: { delimiters: ['${', '}'] } },
    mixed: {
      mixins: [{ delimiters: ['(', ')'], compilerOptions: { whitespace: 'preserve' } }],
      template: '<s>( 1 )   [[ 2 ]]&notit &#128;&NotEqualTilde;&none;</s>',
    },
    heir: { extends: { render: () => 'inherited' }, template: '<q>own</q>' },
  },
})

const render = (component, options) =>
  renderToString(createSSRApp(component).use(templates, options))

test('the page hydrates what the server has rendered, with no mismatch', async (t) => {
  const html = await render(page(), { ...OPTIONS, onWarn() {} })
  assert.match(html, /<!-- note --><h1 title="&lt;a&gt;">&lt;a&gt; {{ kept }} ♥★<\/h1>/)
  assert.match(html, /20.*<u>1 \[\[ 2 \]\]<\/u>.*<button>1</s)
  assert.match(html, /<s>\( 1 \) 2¬it €\u2242\u0338&amp;none;<\/s><q>own</)
  assert.doesNotMatch(html, /<style/)
  const hydrate = `VueWasm.install(Vue, { ...${JSON.stringify(OPTIONS)}, onWarn() {} })
    window.button = document.querySelector('button')
    Vue.createSSRApp((${page})()).mount('#app')`
  const { page: tab, problems } = await open(t, {
    routes: {
      '/': `<!doctype html><div id="app">${html}</div>${tags('development')}${script('/a.js')}`,
      '/a.js': hydrate,
    },
  })
  await tab.click('button')
  assert.equal(await tab.evaluate('button.isConnected && button.textContent'), '2')
  assert.deepEqual(problems, [])
})

test('each app has its own options, and render functions stay', async () => {
  const components = { A: { render: () => 'a' }, B: { setup: () => () => h('b') } }
  const component = { template: '<p>{{ 1 }}[[ 2 ]]<A /><B /></p>', components }
  assert.equal(await render(component), '<p>1[[ 2 ]]a<b></b></p>')
  assert.equal(await render(component, OPTIONS), '<p>{{ 1 }}2a<b></b></p>')
})

test('a faulty expression is reported, and the rest renders', async () => {
  const lines = []
  const onError = error => lines.push(error.loc.start.line)
  for (const expression of ['a +', '/(/.test(a)']) {
    const template = `<p>\n{{ ${expression} }}b</p>`
    assert.equal(await render({ template }, { onError }), '<p>b</p>')
  }
  assert.deepEqual(lines, [2, 2])
})

test("a mixin's render function stays where there is no template", async () => {
  assert.equal(await render({ mixins: [{ render: () => 'a' }] }), 'a')
})

test('install, which the server would ignore, is refused', async () => {
  await assert.rejects(install(Vue, OPTIONS), /Use vuewasm\/server/)
})
