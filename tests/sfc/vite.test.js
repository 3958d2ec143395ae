// vuewasm/sfc as the compiler of @vitejs/plugin-vue.
import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, test } from 'node:test'
import { build, createServer } from 'vite'
import * as compiler from 'vuewasm/sfc'
import { launchBrowser, watchProblems } from '../support/browser.js'
import { createProject, readFolder, viteSettings } from '../support/create-vue.js'

const { folder, remove } = createProject()
after(remove)

test('vite build gives the same files as with the official compiler', async (t) => {
  // As the command does, before the official compiler is loaded and picks its build.
  process.env.NODE_ENV = 'production'
  t.after(() => delete process.env.NODE_ENV)
  async function buildWith(options, outDir) {
    await build({ ...await viteSettings(folder, options), build: { outDir, minify: false } })
    return readFolder(join(folder, outDir))
  }
  const official = await buildWith({}, 'official')
  // The plugin keeps descriptors by file name, and those must not pass from one build to the next.
  let parsed = 0
  const parse = (...given) => (parsed++, compiler.parse(...given))
  assert.deepEqual(await buildWith({ compiler: { ...compiler, parse } }, 'ours'), official)
  assert.ok(parsed >= 10, `only ${parsed} files were parsed`)
})

test('vite dev hot-updates a template, a script and a style', { timeout: 180_000 }, async (t) => {
  const server = await createServer({
    ...await viteSettings(folder, { compiler }),
    server: { host: '127.0.0.1', port: 0, fs: { strict: false } },
    optimizeDeps: { noDiscovery: true, include: ['vue', 'vue-router', 'pinia'] },
  })
  t.after(() => server.close())
  await server.listen()
  const browser = await launchBrowser()
  t.after(() => browser.close())
  const page = await browser.newPage()
  page.setDefaultTimeout(60_000)
  const problems = watchProblems(page)
  await page.goto(server.resolvedUrls.local[0])
  await page.getByText('You did it!').waitFor()
  await page.evaluate(() => (window.isFirstLoad = true))

  const path = join(folder, 'src/components/HelloWorld.vue')
  const edit = (from, to) => writeFileSync(path, readFileSync(path, 'utf8').replace(from, to))
  edit('{{ msg }}', '{{ msg }} ({{ typeof added }})')
  await page.getByText('You did it! (undefined)').waitFor()
  problems.length = 0 // Vue has warned of the missing name.
  edit('</script>', 'const added: number = 1\n</script>')
  await page.getByText('You did it! (number)').waitFor()
  edit('font-weight: 500', 'font-weight: 900')
  await page.waitForFunction(() => getComputedStyle(document.querySelector('h1')).fontWeight > 800)

  assert.equal(await page.evaluate(() => window.isFirstLoad), true)
  assert.deepEqual(problems, [])
})
