import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { useBrowser } from '../support/browser.js'
import { root } from '../support/cache.js'
import { scratch, success } from './support.js'

const open = useBrowser()
const read = path => readFileSync(join(root, path), 'utf8')

test('the example holds what the command in its template writes', (t) => {
  const component = read('playground/examples/precompiled/order.vue')
  const args = component.match(/^ +vuewasm ([^]*?)\s+-->/m)[1].split(/[\s\\]+/)
  const folder = scratch(t, { 'order.vue': component })
  assert.deepEqual(folder.run(...args), success(''))
  assert.equal(read('playground/examples/precompiled/order.js'), folder.read('order.js'))
})

test("the example runs under script-src 'self'", async (t) => {
  const vue = 'vue.runtime.esm-browser.prod.js'
  const { page, problems } = await open(t, {
    path: '/examples/precompiled/',
    directory: join(root, 'playground'),
    routes: {
      [`/vendor/${vue}`]: read(`node_modules/vue/dist/${vue}`),
      '/assets/icon.svg': read('playground/icon.svg'),
    },
    headers: { 'content-security-policy': "script-src 'self'" },
  })
  const status = () => page.getByRole('status').textContent()
  assert.equal(await status(), 'Total: €10')
  await page.getByLabel('Cake').fill('3')
  assert.equal(await status(), 'Total: €18')
  await page.getByRole('button').click()
  assert.equal(await status(), 'Nothing ordered.')
  assert.deepEqual(problems, [])
})
