import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { test } from 'node:test'
import { useBrowser } from '../support/browser.js'
import { GLOBAL, VUE, read, script, tags } from './support.js'

const open = useBrowser()

// Two templates, an uncommon entity, and text that would end a script in an HTML file.
const APP = `Vue.createApp({
  components: { child: { template: '<i>&hearts;{{ "</' + 'script><!--" }}</i>' } },
  template: '<p>{{ 3*3 }}</p><child />',
}).mount('#app')`
const RENDERED = '<p>9</p><i>♥&lt;/script&gt;&lt;!--</i>'

const MODULE = `import * as Vue from '/node_modules/vue/dist/vue.runtime.esm-browser.prod.js'
  import { install } from '/wasm/dist/vuewasm.runtime.js'
  await install(Vue)
  ${APP}`

const LOADER = `for (const src of ${JSON.stringify([VUE.production, GLOBAL, '/app.js'])}) {
  document.head.append(Object.assign(document.createElement('script'), { src, async: false }))
}`

const hash = content => `sha256-${createHash('sha256').update(content).digest('base64')}`
const classic = attributes => tags('production', attributes) + script('/app.js', attributes)
const NONCE = 'nonce="abc"'
const TRUSTED = "require-trusted-types-for 'script'"
const STRICT = "script-src 'nonce-abc' 'wasm-unsafe-eval'"

const files = { [VUE.production]: read(VUE.production), [GLOBAL]: read(GLOBAL), '/app.js': APP }
const hashes = Object.values(files).map(content => `'${hash(content)}'`).join(' ')
const withIntegrity = Object.entries(files)
  .map(([path, content]) => script(path, `integrity="${hash(content)}"`)).join('')

// The listener comes from outside the page, so that it needs no place in the policy.
async function visit(t, policy, scripts, { header = 'content-security-policy', routes } = {}) {
  const body = `<!doctype html><div id="app"></div>${scripts}`
  const { page, problems, url } = await open(t, {
    routes: {
      ...files, '/': '', '/module.js': MODULE, ...routes,
      '/page': { body, headers: { [header]: policy } },
    },
  })
  const errors = []
  page.on('pageerror', error => errors.push(error.message))
  await page.addInitScript(() => {
    window.violations = []
    addEventListener('securitypolicyviolation', event => window.violations.push(event.blockedURI))
  })
  await page.goto(`${url}/page`)
  const violations = () =>
    page.evaluate(() => new Promise(resolve => setTimeout(resolve, 50, window.violations)))
  return { page, problems, errors, violations }
}

async function assertRenders(page) {
  await page.locator('#app i').waitFor()
  assert.equal(await page.innerHTML('#app'), RENDERED)
}

const WORKING = {
  'a nonce': [STRICT, classic(NONCE)],
  'a nonce, as a module': [STRICT, script('/module.js', `type="module" ${NONCE}`)],
  'a nonce on another script only': [
    `${STRICT} 'self'`, `<script ${NONCE}></script>${classic()}`,
  ],
  'a nonce, report only': [
    `${STRICT}; report-to none`, classic(NONCE), { header: 'content-security-policy-report-only' },
  ],
  "'strict-dynamic' and a nonce": [
    `${STRICT} 'strict-dynamic'`, `<script ${NONCE}>${LOADER}</script>`,
  ],
  "'strict-dynamic' and a loader's hash": [
    `script-src '${hash(LOADER)}' 'strict-dynamic' 'wasm-unsafe-eval'`,
    `<script>${LOADER}</script>`,
  ],
  "'strict-dynamic' and integrity": [
    `script-src ${hashes} 'strict-dynamic' 'wasm-unsafe-eval'`, withIntegrity,
  ],
  'Trusted Types and a nonce': [`${STRICT}; ${TRUSTED}; trusted-types vue vuewasm`, classic(NONCE)],
  'Trusted Types and eval': [TRUSTED, classic()],
  "'trusted-types-eval'": [
    `script-src 'self' 'trusted-types-eval' 'wasm-unsafe-eval'; ${TRUSTED}`, classic(),
  ],
  'a second copy, under a list of Trusted Types policies': [
    `${STRICT}; ${TRUSTED}; trusted-types vue vuewasm`,
    `${tags('production', NONCE)}<script ${NONCE}>Vue.compile('&hearts;')</script>
    ${script(GLOBAL, NONCE)}${script('/app.js', NONCE)}`,
  ],
  "'unsafe-eval', as a module": [
    "script-src 'self' 'unsafe-eval'", `<script type="text/x-template"></script>
    ${script('/module.js', 'type="module"')}`,
  ],
  'a given way to evaluate': [
    "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'", tags() + script('/own.js'),
    { routes: { '/own.js': `VueWasm.install(Vue, { evaluate: 'script' }); ${APP}` } },
  ],
  "'unsafe-eval' and a hashed inline script": [
    `script-src 'self' 'unsafe-eval' '${hash('0')}'`, `<script>0</script>${classic()}`,
  ],
  'a given nonce': [
    `${STRICT} 'self'`, tags() + script('/own.js'),
    { routes: { '/own.js': `VueWasm.install(Vue, { nonce: 'abc' }); ${APP}` } },
  ],
}

for (const [name, given] of Object.entries(WORKING)) {
  test(`no violation with ${name}`, async (t) => {
    const { page, problems, violations } = await visit(t, ...given)
    await assertRenders(page)
    assert.deepEqual(await violations(), [])
    assert.deepEqual(problems, [])
    assert.equal(await page.locator('html > script').count(), 0)
  })
}

test('a wrong guess costs one violation, and the page works', async (t) => {
  const { page, violations } = await visit(t, "script-src 'self' 'unsafe-eval'", withIntegrity)
  await assertRenders(page)
  assert.deepEqual(await violations(), ['inline'])
})

test('a list of Trusted Types policies that is not enforced', async (t) => {
  const { page, errors, violations } = await visit(t, 'trusted-types vue', classic())
  await assertRenders(page)
  assert.deepEqual([errors, await violations()], [[], ['trusted-types-policy']])
})

test("a faulty expression is none of the window's errors", async (t) => {
  const listen = `window.seen = 0
    addEventListener('error', (event) => { seen++; event.stopImmediatePropagation() }, true)`
  const faulty = `Vue.compile('{{ /(/ }}', { onError: error => document.title = error.message })`
  const scripts = `<script ${NONCE}>${listen}</script>${tags('production', NONCE)}
    <script ${NONCE}>${faulty}</script>${script('/app.js', NONCE)}`
  const { page, problems } = await visit(t, `${STRICT}; ${TRUSTED}; frame-src 'none'`, scripts)
  await assertRenders(page)
  assert.match(await page.title(), /regular expression.*line 1, column 4/)
  assert.deepEqual(await page.evaluate('[seen, document.documentElement.children.length]'), [0, 2])
  assert.deepEqual(problems, [])
})

test('a sandboxed page, which has no frame to try code in, outlives a faulty one', async (t) => {
  const scripts = `<script ${NONCE}>
    addEventListener('error', event => event.stopImmediatePropagation(), true)
    </script>${tags('production', NONCE)}
    <script ${NONCE}>Vue.compile('{{ /(/ }}', { onError() {} })</script>${script('/app.js', NONCE)}`
  const { page } = await visit(t, `${STRICT}; sandbox allow-scripts`, scripts)
  await assertRenders(page)
})

// WebKit asks the policy when it makes an instance.
const AS_WEBKIT = `WebAssembly.Instance = WebAssembly.instantiate = function () {
  throw new WebAssembly.CompileError("Refused to create a WebAssembly object because 'unsafe-eval'")
}`

const REFUSING = {
  'no way to run code': [
    "script-src 'self' 'wasm-unsafe-eval'", classic(), /Add a nonce.*vuewasm\.csp\.js/,
  ],
  "'trusted-types-eval' where Trusted Types are not required": [
    "script-src 'self' 'trusted-types-eval' 'wasm-unsafe-eval'", classic(), /Add a nonce/,
  ],
  'no WebAssembly': ["script-src 'nonce-abc'", classic(NONCE), /wasm-unsafe-eval.*portable\.js/],
  'no WebAssembly, as a module': [
    "script-src 'self'", script('/module.js', 'type="module"'), /Add 'wasm-unsafe-eval'/,
  ],
  'no Trusted Types policy for us': [
    `${STRICT}; ${TRUSTED}; trusted-types vue`, classic(NONCE), /Add vuewasm to trusted-types/,
  ],
}

for (const [name, [policy, scripts, advice]] of Object.entries(REFUSING)) {
  test(`one clear error with ${name}`, async (t) => {
    const { page, errors, violations } = await visit(t, policy, scripts)
    if (!errors.length) await page.waitForEvent('pageerror')
    assert.notDeepEqual(await violations(), [])
    assert.equal(errors.length, 1)
    assert.match(errors[0], advice)
    assert.match(errors[0], /precompile/)
  })
}

for (const scripts of [classic(), script('/module.js', 'type="module"')]) {
  test('the advice is the same if only the instance is refused', async (t) => {
    const { page, errors } = await visit(t, '', `<script>${AS_WEBKIT}</script>${scripts}`)
    if (!errors.length) await page.waitForEvent('pageerror')
    assert.match(errors[0], /Add 'wasm-unsafe-eval'/)
  })
}
