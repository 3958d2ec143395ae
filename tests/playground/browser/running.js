// One project gives one result: in the list of problems, the preview, the page and the zip.
import assert from 'node:assert/strict'
import { readFile } from 'node:fs/promises'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { unzipSync } from 'fflate'
import { PROJECT_SAMPLES } from '../../../playground/state/project-samples.js'
import { serve, watchProblems } from '../../support/browser.js'
import { PICTURE } from '../picture.js'
import { download, eventually, lists, open, replaceText, selection, shows } from '../support.js'

const sample = title => PROJECT_SAMPLES.find(item => item.title === title).state

// Serves the zip under a sub-path, and gives the address of its page and its files.
async function serveZip(t, page) {
  const zip = unzipSync(await readFile(await download(t, page, 'Download zip')))
  const routes = Object.fromEntries(Object.entries(zip).map(([name, body]) => {
    return [`/sub/${encodeURI(name)}`, body]
  }))
  const server = await serve({ routes })
  t.after(server.close)
  return { address: `${server.url}/sub/index.html`, routes }
}

async function newPage(t, beside) {
  const page = await beside.context().browser().newPage()
  t.after(() => page.close())
  return page
}

// Makes the same check of the preview, of the page on the disk, and of the zip on a file server.
async function checkEverywhere(t, project, check) {
  const { page, preview, runErrors } = await open(t, project, { run: true })
  await shows(page.locator('#file-summary'), /No problems/)
  await check(preview)
  assert.equal(await runErrors.textContent(), '')
  const file = pathToFileURL(await download(t, page, 'Download page')).href
  const other = await newPage(t, page)
  const problems = watchProblems(other)
  for (const address of [file, (await serveZip(t, page)).address]) {
    await other.goto(address)
    await check(other)
  }
  assert.deepEqual(problems, [])
}

for (const isProd of [false, true]) {
  test(`a router and a store work everywhere, ${isProd ? 'in' : 'out of'} production`, (t) => {
    return checkEverywhere(t, { ...sample('A router and a store'), isProd }, async (frame) => {
      await frame.getByRole('button', { name: 'Add Tea' }).click()
      await frame.getByRole('link', { name: 'Basket (1)' }).click()
      await shows(frame.locator('#app'), /1 × Tea/)
    })
  })
}

test('Vapor and vnodes work together everywhere', (t) => {
  return checkEverywhere(t, { ...sample('Vapor components'), isProd: true }, async (frame) => {
    await frame.getByRole('button').click()
    await shows(frame.locator('p'), /^★★$/)
  })
})

test('a root that awaits, an alias, a glob and pictures work everywhere', (t) => {
  const picture = PICTURE.toString('base64url')
  const files = {
    'App.vue': `<script setup lang="ts">
      import type { Props } from '@/types'
      const { on } = defineProps<Props>()
      const [word] = Object.values(import.meta.glob('./words/*.ts', { import: 'default' }))
      const text = await word()
      </script>
      <template>
        <p>{{ on }} 你好 {{ text }}</p><img src="@/a b.png"><img src="/logo.png">
      </template>
      <style scoped>p { color: rgb(1, 2, 3) }</style>`,
    'types.ts': 'export interface Props { on?: boolean }',
    'words/one.ts': 'export default "</script>"',
    'a b.png': picture,
    'public/logo.png': picture,
  }
  return checkEverywhere(t, { files, isProd: true }, async (frame) => {
    await shows(frame.locator('p'), /^false 你好 <\/script>$/)
    assert.equal(await frame.locator('p').evaluate(p => getComputedStyle(p).color), 'rgb(1, 2, 3)')
    const widths = () => frame.locator('img').evaluateAll(all => all.map(img => img.naturalWidth))
    await eventually(async () => assert.deepEqual(await widths(), [1, 1]))
  })
})

test('a worker runs in the zip, and the preview says that it does not there', async (t) => {
  const files = {
    'main.js': 'import Echo from "./echo.js?worker"\n'
      + 'new Echo().onmessage = ({ data }) => document.body.append(data)',
    'echo.js': 'postMessage("heard")',
  }
  const { page, runErrors } = await open(t, { files, isProd: true }, { run: true })
  await shows(runErrors, /A worker runs in the zip/)
  const other = await newPage(t, page)
  await other.goto((await serveZip(t, page)).address)
  await shows(other.locator('body'), /heard$/)
})

test('a zip that cannot run says why', async (t) => {
  const files = { 'App.vue': '<script setup>import "./a.js"</script>', 'a.js': '' }
  const { page } = await open(t, { files, isProd: true })
  await shows(page.locator('#file-summary'), /No problems/)
  const { address, routes } = await serveZip(t, page)
  const other = await newPage(t, page)
  const names = ['src/a.js', 'vendor/vue.js', 'vendor/loader.wasm', 'vendor/vuewasm.loader.js']
  for (const name of names) {
    const body = routes[`/sub/${name}`]
    delete routes[`/sub/${name}`]
    await other.goto(address)
    const cause = RegExp(name.replace(/.*(?=\.wasm)/, ''))
    await eventually(async () => assert.match(await other.innerText('body'), cause))
    routes[`/sub/${name}`] = body
  }
  await other.route('file:///index.html', route => route.fulfill({
    contentType: 'text/html', body: Buffer.from(routes['/sub/index.html']),
  }))
  await other.goto('file:///index.html')
  await shows(other.getByRole('alert'), /cannot read its files from the disk/)
})

test('an error at run time leads to its file, and an unused file stops nothing', async (t) => {
  const files = {
    'App.vue': '<script setup>import { fail } from "./a"</script>'
      + '<template><button @click="fail">a</button><button @click="null.b">b</button></template>',
    'a.ts': '// a\nexport const fail = (): void => { throw Error("mine") }',
    'unused.ts': 'import "./missing"',
  }
  const { page, source, preview, runErrors } = await open(t, { files }, { run: true })
  await page.locator('#file-problems').getByText('unused.ts:1:9').click()
  await eventually(async () => assert.equal(await selection(page), './missing'))
  for (const name of ['a', 'b']) await preview.getByRole('button', { name }).click()
  await shows(runErrors, /Error: mine a\.ts:2:1.*TypeError.* App\.vue$/)
  await runErrors.getByText('Error: mine').click()
  await replaceText(source('a.ts'), 'export { fail } from "vue"')
  await lists(runErrors.locator('i'), ['a.ts:1:23'])
})

const MAIN = 'import { createApp } from "vue"\nimport App from "./App.vue"\n'
  + 'createApp(App).mount("#app")'

for (const [kind, attribute, others] of [['vnodes', '', { 'main.js': MAIN }], ['Vapor', 'vapor']]) {
  test(`the preview keeps its state while a template or a style is typed: ${kind}`, async (t) => {
    const App = (text, colour = 'blue', start = 0) => `<script setup ${attribute}>
      import { ref } from 'vue'
      import { step } from './step'
      const count = ref(${start})</script>
      <template><button @click="count += step">${text} {{ count }}</button></template>
      <style>button { color: ${colour} }</style>`
    const files = { 'App.vue': App('a', 'red'), 'step.js': 'export const step = 1', ...others }
    const { source, preview, runErrors, tab } = await open(t, { files }, { run: true })
    const button = preview.getByRole('button')
    await button.click()
    await replaceText(source('App.vue'), App('{{'))
    await shows(runErrors, /Fix App\.vue first/)
    await replaceText(source('App.vue'), App('b'))
    await shows(button, /^b 1$/)
    assert.equal(await button.evaluate(button => getComputedStyle(button).color), 'rgb(0, 0, 255)')
    await replaceText(source('App.vue'), App('{{ count.a.b }}'))
    await shows(runErrors, /TypeError/)
    await replaceText(source('App.vue'), App('c'))
    await shows(button, kind === 'Vapor' ? /^c 0$/ : /^c 1$/)
    await replaceText(source('App.vue'), App('b', 'blue', 'null.a'))
    await shows(runErrors, /TypeError/)
    await replaceText(source('App.vue'), App('b', 'blue', 10))
    await shows(button, /^b 10$/)
    await button.click()
    await tab('step.js').click()
    await replaceText(source('step.js'), 'export const step = 5')
    await shows(button, /^b 10$/)
    await button.click()
    await shows(button, /^b 15$/)
    assert.equal(await runErrors.textContent(), '')
  })
}
