// What works on Vue's full build has to work here, so these run on both.
/* global Vue, mount */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { useBrowser } from '../support/browser.js'
import { openVue } from './support.js'

const open = useBrowser()

const BODY = `
  <script type="text/x-template" id="text"><b>{{ 1 + 1 }}</b></script>
  <template id="markup"><i>{{ 2 + 2 }}</i></template>
  <div id="shorthand"><p :title>z</p></div>`

// Each runs in the page, and gives the value beside it.
const CASES = {
  'a string, a #selector and an element': [
    () => ['<u>{{ 0 }}</u>', '#text', '#markup', document.querySelector('#markup')]
      .map(template => mount({ template }).html),
    ['<u>0</u>', '<b>2</b>', '<i>4</i>', '<i>4</i>'],
  ],
  'Vue.compile': [() => mount({ render: Vue.compile('#text') }).html, '<b>2</b>'],
  "an app's options, and a component's over them": [
    () => mount({
      template: '<p>[[ 1 ]]  {{ 2 }}</p><own />',
      components: {
        own: { template: '<p>${ 3 }  [[ 4 ]]</p>', compilerOptions: { delimiters: ['${', '}'] } },
      },
    }, { delimiters: ['[[', ']]'], whitespace: 'preserve' }).html,
    '<p>1  {{ 2 }}</p><p>3  [[ 4 ]]</p>',
  ],
  'comments on request': [
    () => mount({ template: '<p><!--c--></p>' }, { comments: true }).html, '<p><!--c--></p>',
  ],
  'a defined custom element is not a component, unless isCustomElement says so': [
    () => {
      customElements.define('x-defined', class extends HTMLElement {})
      const components = { XDefined: { template: '<b>component</b>' } }
      return [{}, { isCustomElement: () => false }]
        .map(options => mount({ components, template: '<x-defined />' }, options).html)
    },
    ['<x-defined></x-defined>', '<b>component</b>'],
  ],
  'defineCustomElement': [
    async () => {
      const component = { props: ['name'], template: '<p>Hi {{ name }}<slot /></p>' }
      customElements.define('x-greeting', Vue.defineCustomElement(component))
      const { element } = mount({ template: '<x-greeting name="you" />' })
      await Vue.nextTick()
      return element.firstChild.shadowRoot.innerHTML
    },
    '<p>Hi you<slot></slot></p>',
  ],
  'page globals that start with _': [
    () => {
      Object.assign(window, { _: { upper: text => text.toUpperCase() }, _site: 'here' })
      return mount({ template: '{{ _.upper(a) }} {{ _site }}', data: () => ({ a: 'a' }) }).html
    },
    'A here',
  ],
  'an array of handlers': [
    () => {
      const calls = []
      const handlers = [() => calls.push(1), () => calls.push(2)]
      mount({ template: '<p @click="handlers" />', data: () => ({ handlers }) })
        .element.firstChild.click()
      return calls
    },
    [1, 2],
  ],
  'the same-name shorthand in the DOM': [
    () => Vue.createApp({ data: () => ({ title: 'k' }) }).mount('#shorthand').$el.outerHTML,
    '<p title="k">z</p>',
  ],
  'a var read after its block': [
    () => mount({ template: '{{ (() => { if (1) { var v = 6 } return v })() }}' }).html, '6',
  ],
  '`this` is the component': [
    () => mount({ template: '<p :id="this.a">{{ this.a }}</p>', data: () => ({ a: 'x' }) }).html,
    '<p id="x">x</p>',
  ],
  'a comment at the end of an expression': [
    async () => {
      const template = '<p @click="n++; n++ // twice\n">{{ n /* count */ }}</p>'
      const { element } = mount({ template, data: () => ({ n: 0 }) })
      element.firstChild.click()
      await Vue.nextTick()
      return element.textContent
    },
    '2',
  ],
}

for (const build of ['full', 'production', 'development', 'csp', 'portable']) {
  test(`on the ${build} build`, async (t) => {
    const { page, problems } = await openVue(open, t, build, BODY)
    for (const [name, [run, expected]] of Object.entries(CASES)) {
      await t.test(name, async () => {
        assert.deepEqual(await page.evaluate(run), expected)
        assert.deepEqual(problems.splice(0), [])
      })
    }
    await t.test('comments stay in development only', async () => {
      const html = await page.evaluate(() => mount({ template: '<p><!--c--></p>' }).html)
      assert.equal(html, build === 'development' ? '<p><!--c--></p>' : '<p></p>')
    })
  })
}
