// The two script tags in a browser that has WebAssembly turned off.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { script, vendorRoutes } from '../runtime/support.js'
import { useBrowser } from '../support/browser.js'

const openWithout = useBrowser(['--js-flags=--jitless'])
const openWith = useBrowser()

const APP = "Vue.createApp({ data: () => ({ n: 1 }) }).mount('#app')"
const pageOf = (file, attributes = '') => `<!doctype html>
  <div id="app"><button @click="n++">{{ n }}</button></div>
  ${script('/lib/vue.runtime.global.prod.js', attributes)}${script(`/lib/${file}`, attributes)}
  ${script('/app.js', attributes)}`

async function visit(open, t, body, { policy = '', routes } = {}) {
  const { page, problems, url } = await open(t, {
    routes: { ...vendorRoutes('/lib/'), '/': '', '/page': body, '/app.js': APP, ...routes },
    headers: { 'content-security-policy': policy },
  })
  const [errors, fetched] = [[], []]
  page.on('pageerror', error => errors.push(error.message))
  page.on('request', request => fetched.push(request.url().split('/').pop()))
  await page.goto(`${url}/page`)
  return { page, problems, errors, fetched }
}

const STRICT = `script-src 'nonce-abc' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; \
trusted-types vue vuewasm`

const WORKING = {
  'the two tags': [pageOf('vuewasm.global.js')],
  'the two tags, with a nonce': [pageOf('vuewasm.global.js', 'nonce="abc"'), { policy: STRICT }],
  'vuewasm.csp.js': [pageOf('vuewasm.csp.js'), { policy: "script-src 'self' 'wasm-unsafe-eval'" }],
}

for (const [name, given] of Object.entries(WORKING)) {
  test(`${name}: the portable file takes over`, async (t) => {
    const { page, problems } = await visit(openWithout, t, ...given)
    assert.equal(await page.evaluate('typeof WebAssembly'), 'undefined')
    await page.click('button')
    assert.equal(await page.textContent('button'), '2')
    assert.deepEqual(problems, [])
  })
}

test('nobody else downloads it', async (t) => {
  const { page, fetched } = await visit(openWith, t, pageOf('vuewasm.global.js'))
  assert.equal(await page.textContent('button'), '1')
  assert.deepEqual(fetched.filter(name => name.startsWith('vuewasm')), ['vuewasm.global.js'])
})

const MODULE = `<script type="module">
  import * as Vue from '/lib/vue.runtime.esm-browser.prod.js'
  import { install } from '/lib/vuewasm.runtime.js'
  await install(Vue)
</script>`

const FAILING = {
  'the file is missing': [
    pageOf('vuewasm.global.js'),
    { routes: { '/lib/vuewasm.portable.js': { status: 404, body: '' } } },
  ],
  'the tag is deferred': [pageOf('vuewasm.global.js', 'defer')],
  'the page has modules': [MODULE],
}

for (const [name, given] of Object.entries(FAILING)) {
  test(`if ${name}, one error names it`, async (t) => {
    const { page, errors } = await visit(openWithout, t, ...given)
    if (!errors.length) await page.waitForEvent('pageerror')
    assert.equal(errors.length, 1)
    assert.match(errors[0], /vuewasm\.portable\.js/)
  })
}
