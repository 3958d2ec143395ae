// How the compiler gets into a page.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { embed, extract } from '../../web/page/embedding.js'
import { importMap, useBrowser } from '../support/browser.js'
import { root } from '../support/cache.js'
import { GLOBAL, VUE, read, script, vendorRoutes } from './support.js'

const open = useBrowser()

function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'vuewasm-'))
  t.after(() => rmSync(folder, { recursive: true }))
  return folder
}

test('the global script is synchronous, from file:// and in any character set', async (t) => {
  const file = join(temporaryFolder(t), 'index.html')
  const scripts = [VUE.production, GLOBAL].map(path => script(pathToFileURL(join(root, path))))
  writeFileSync(file, `<meta charset="shift_jis"><p id="app">{{ 6 * 7 }}</p>${scripts.join('')}
    <script>
      Vue.createApp({}).mount('#app')
      window.seen = [app.textContent, Vue.compile === VueWasm.compile, Vue.isRuntimeOnly()]
    </script>`)
  const { page, problems } = await open(t, { routes: { '/': '' } })
  await page.goto(pathToFileURL(file).href)
  assert.deepEqual(await page.evaluate('seen'), ['42', true, false])
  assert.deepEqual(problems, [])
})

test('it says that Vue is not loaded, and can be installed later', async (t) => {
  const { page, problems } = await open(t, {
    routes: {
      '/': `<p id="app">{{ 1 }}</p>${script(GLOBAL)}${script(VUE.production)}
        <script>VueWasm.install(Vue); Vue.createApp({}).mount('#app')</script>`,
    },
  })
  assert.equal(problems.length, 1)
  assert.match(problems[0], /Vue is not loaded/)
  assert.equal(await page.textContent('#app'), '1')
})

test('install finds its module, or takes one', async (t) => {
  const routes = { '/': importMap(), '/moved.bin': read('wasm/dist/runtime.wasm') }
  const { page } = await open(t, { routes })
  const render = wasm => page.evaluate(async (wasm) => {
    const [Vue, { install }] = await Promise.all([import('vue'), import('vuewasm/runtime')])
    const compile = await install(Vue, { wasm, delimiters: ['[[', ']]'] })
    const components = { compiled: { render: compile('[[ 2 ]]') } }
    const element = document.createElement('p')
    Vue.createApp({ template: '[[ 1 ]]<compiled />', components }).mount(element)
    return element.innerHTML
  }, wasm)
  assert.equal(await render(), '12')
  assert.equal(await render('/moved.bin'), '12')
  await assert.rejects(render('/CSP/absent.wasm'), /absent\.wasm: 404/)
})

test('init and install make nothing synchronously, which older Chrome refuses', async (t) => {
  const { page } = await open(t, { routes: { '/': importMap() } })
  const results = await page.evaluate(async () => {
    const refuse = { construct() { throw new RangeError('larger than 4KB') } }
    for (const name of ['Module', 'Instance']) {
      WebAssembly[name] = new Proxy(WebAssembly[name], refuse)
    }
    const [Vue, { install }, whole] =
      await Promise.all([import('vue'), import('vuewasm/runtime'), import('/wasm/dist/vuewasm.js')])
    await whole.init()
    return [(await install(Vue))('<p>{{ a }}</p>')({ a: 1 }).children, whole.compile('a').code]
  })
  assert.equal(results[0], '1')
  assert.match(results[1], /return "a"/)
})

test('install works in a worker, which has no document', async (t) => {
  const worker = `import * as Vue from '/node_modules/vue/dist/vue.runtime.esm-browser.prod.js'
    import { install } from '/web/runtime.js'
    const compile = await install(Vue)
    const { children } = compile('<p>{{ a }}</p>')({ a: 1 }, [])
    postMessage([children, await install({}).catch(String)])`
  const { page } = await open(t, { routes: { '/': '', '/worker.js': worker } })
  const [text, refusal] = await page.evaluate(() => new Promise((resolve, reject) => {
    const onmessage = ({ data }) => resolve(data)
    Object.assign(new Worker('/worker.js', { type: 'module' }), { onmessage, onerror: reject })
  }))
  assert.equal(text, '1')
  assert.match(refusal, /Vue is not loaded/)
})

test('each page in the docs runs', async (t) => {
  const samples = [...`${read('docs/no-build.md')}`.matchAll(/```html\n([^]*?)```/g)]
  assert.equal(samples.length, 5)
  for (const [, sample] of samples) {
    const routes = {
      ...vendorRoutes('/'), '/': '', '/sample': `<!doctype html>${sample}`,
      '/app.js': sample.match(/<!-- (.*) -->/)?.[1],
    }
    const { page, problems, url } = await open(t, { routes })
    const logs = []
    page.on('console', message => logs.push(message.text()))
    await page.goto(`${url}/sample`)
    assert.equal(await page.textContent('[data-v-app]'), '1 + 1 = 2')
    assert.deepEqual(logs, sample.match(/(?<=console\.log.* \/\/ ).*/g) ?? [])
    assert.deepEqual(problems, [])
  }
})

test("the docs' sample for the server runs", () => {
  const [, sample, output] =
    `${read('docs/no-build.md')}`.match(/```js\n(import { createSSRApp[^]*?) \/\/ (.*)\n```/)
  const flags = ['--input-type=module', '-e', sample]
  assert.equal(`${execFileSync(process.execPath, flags, { cwd: root })}`, `${output}\n`)
})

test('any bytes survive embedding, as printable ASCII', () => {
  const every = Uint8Array.from({ length: 1000 }, (_, index) => index * 7)
  const halfOfPair = Uint8Array.of(0x28)
  const module = new Uint8Array(read('wasm/dist/runtime.wasm'))
  for (const bytes of [new Uint8Array(), every, halfOfPair, module]) {
    const embedded = embed(bytes)
    assert.doesNotMatch(embedded.data + embedded.code + embedded.variables, /[^ -~]/)
    assert.deepEqual(extract(embedded), bytes)
  }
})

test('building again gives the bundles that are in wasm/dist/', (t) => {
  const folder = temporaryFolder(t)
  execFileSync(process.execPath, [join(root, 'scripts/build-global.js'), folder])
  for (const name of readdirSync(folder)) {
    assert.ok(readFileSync(join(folder, name)).equals(read(`wasm/dist/${name}`)), name)
  }
})
