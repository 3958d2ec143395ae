// What is particular to the interpreted builds. The tests of tests/runtime/ run on them too.
/* global Vue, mount */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { INTERPRETED, openVue, read, script, vendorRoutes } from '../runtime/support.js'
import { useBrowser } from '../support/browser.js'

const open = useBrowser()

// What the docs promise. A level of these is up to seven in the generated code.
const DEPTH = 100
const DEEP = {
  elements: ['<b>', '</b>'],
  loops: ['<b v-for="n in 1" v-show="n" :key="n">', '</b>'],
  slots: ['<box v-if="1">', '</box>'],
}

for (const build of Object.keys(INTERPRETED)) {
  test(`vuewasm.${build}.js`, async (t) => {
    const { page, problems } = await openVue(open, t, build)

    await t.test('holds no way to make code', () => {
      const code = read(`wasm/dist/vuewasm.${build}.js`).toString()
      assert.doesNotMatch(code, /\b(eval|Function)\(|\.eval\b/)
    })

    await t.test('a class or a generator is an error with its place', async () => {
      const found = await page.evaluate(() => ['class {}', 'function* () {}'].map((code) => {
        const lines = []
        const onError = ({ message, loc }) =>
          lines.push(loc.start.line, /without eval/.test(message))
        return [mount({ template: `<p>kept\n{{ ${code} }}</p>` }, { onError }).html, ...lines]
      }))
      assert.deepEqual(found, Array(2).fill(['<p>kept </p>', 2, true]))
    })

    await t.test('an async handler', async () => {
      const text = await page.evaluate(async () => {
        let finish
        const finished = new Promise((resolve) => { finish = resolve })
        const { element } = mount({
          template: `<p @click="async ({ type }) => {
            try { for (const n of [1, 2]) seen += await load(n) }
            catch { seen += type } finally { finish() }
          }">{{ seen }}</p>`,
          data: () => ({ seen: '' }),
          methods: { finish, load: async n => (n > 1 ? Promise.reject() : n) },
        })
        element.firstChild.click()
        await finished.then(Vue.nextTick)
        return element.textContent
      })
      assert.equal(text, '1click')
    })

    await t.test('strict code is strict', async () => {
      const html = await page.evaluate(() => mount({
        template: `<p>{{ (function () {
          'use strict'
          try { Object.freeze({}).p = 1 } catch (error) { return error.name + ' ' + typeof this }
        })() }}</p>`,
      }).html)
      assert.equal(html, '<p>TypeError undefined</p>')
    })

    await t.test('a long chain is not a depth', async () => {
      const html = await page.evaluate(() => {
        const branches =
          Array.from({ length: 2500 }, (_, n) => `<p v-else-if="n === ${n}">${n}</p>`)
        const template = `<p v-if="0" />${branches.join('')}<i>${'{{ "" }}'.repeat(2500)}</i>`
        return mount({ template, data: () => ({ n: 2499 }) }).html
      })
      assert.equal(html, '<p>2499</p><i></i>')
    })

    for (const [name, [start, end]] of Object.entries(DEEP)) {
      await t.test(`deep ${name}`, async () => {
        const template = `${start.repeat(DEPTH)}{{ 1 + 1 }}${end.repeat(DEPTH)}`
        const text = await page.evaluate((template) => {
          const components = { box: (_, { slots }) => slots.default() }
          return mount({ template, components }).element.textContent
        }, template)
        assert.equal(text, '2')
      })
    }
    assert.deepEqual(problems, [])
  })
}

test('the ES module', async (t) => {
  const routes = {
    ...vendorRoutes('/'),
    '/': `<p id="app">[[ 1 + 1 ]]</p>${script('/main.js', 'type="module"')}`,
    '/main.js': `import * as Vue from './vue.runtime.esm-browser.prod.js'
      import { install } from './vuewasm.csp.runtime.js'
      await install(Vue, { delimiters: ['[[', ']]'] })
      Vue.createApp({}).mount('#app')`,
  }
  const headers = { 'content-security-policy': INTERPRETED.csp }
  const { page, problems } = await open(t, { routes, headers })
  assert.equal(await page.textContent('[data-v-app]'), '2')
  assert.deepEqual(problems, [])
})
