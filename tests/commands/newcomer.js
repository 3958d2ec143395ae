// The packed package, installed outside the checkout: all three commands on what today's create-vue
// writes, and `vendor` alone for a page that a server renders with Element Plus.
import assert from 'node:assert/strict'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { installCreated, npm } from '../support/apps.js'
import { launchBrowser } from '../support/browser.js'
import { root } from '../support/cache.js'
import { findIn, runNode, runVite, scratch, serveSite, succeeds, writeFiles } from './support.js'
import { findDifferences, visit } from './visit.js'

const packed = npm(root, 'pack', '--silent', '--pack-destination', scratch)
const tarball = join(scratch, `${packed}`.trim())
const vuewasm = (folder, command) =>
  succeeds(runNode(folder, ['node_modules/.bin/vuewasm', command]))
const browser = await launchBrowser()

async function visitPages(folder, label) {
  const server = await serveSite(folder, { fallback: 'index.html' })
  const results = []
  for (const path of ['', 'about']) {
    const screenshot = join(root, `build/apps/created-${path}-${label}.png`)
    results.push(await visit(browser, server.url + path, {}, screenshot))
  }
  server.close()
  return results
}

async function tryCreated() {
  const folder = join(scratch, 'created')
  cpSync(installCreated(), folder, { recursive: true, verbatimSymlinks: true })
  npm(folder, 'install', '--save-dev', tarball)
  await runVite(folder, '--outDir', '../vite')
  for (const command of ['site', 'build', 'vendor']) await vuewasm(folder, command)
  const page = readFileSync(join(folder, 'index.html'), 'utf8')
  const tags = readFileSync(join(folder, 'vendor/tags.html'), 'utf8')
  writeFiles(folder, { 'index.html': page.replace(/<script.*<\/script>/, () => tags) })
  const expected = await visitPages(join(folder, '../vite'), 'vite')
  for (const [command, output] of Object.entries({ site: 'site', build: 'dist', vendor: '.' })) {
    const results = await visitPages(join(folder, output), command)
    results.forEach((result, at) => assert.deepEqual(findDifferences(result, expected[at]), []))
    console.log(`create-vue ${command}: the same`)
  }
}

const CART = `<!doctype html>TAGS
  <div id="app"><el-button type="primary" @click="count++">{{ count }} in the cart</el-button></div>
  <script type="vuewasm">
    import { createApp, nextTick } from 'vue'
    import ElementPlus from 'element-plus'
    import 'element-plus/dist/index.css'
    createApp({ data: () => ({ count: 1 }) }).use(ElementPlus).mount('#app')
    const button = document.querySelector('button')
    button.click()
    await nextTick()
    window.found = [button.textContent, getComputedStyle(button).backgroundColor]
  </script>`

async function tryServerRendered() {
  const folder = join(scratch, 'shop')
  writeFiles(folder, { 'package.json': {}, 'views/cart.ejs': CART })
  npm(folder, 'install', tarball, 'vue@3.5.48', 'element-plus@2.11.5')
  const { stdout } = await vuewasm(folder, 'vendor')
  const tags = stdout.slice(stdout.indexOf('<script'))
  writeFiles(folder, { 'index.html': CART.replace('TAGS', () => tags) })
  const { found, problems } = await findIn(browser, folder)
  assert.deepEqual([found, problems], [['2 in the cart', 'rgb(64, 158, 255)'], []])
  console.log("A server's page has Element Plus.")
}

try {
  await tryCreated()
  await tryServerRendered()
} finally {
  await browser.close()
}
