// `vuewasm/register` under each bundler's defaults.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { promisify } from 'node:util'
import * as esbuild from 'esbuild'
import * as vite from 'vite'
import webpack from 'webpack'
import { useBrowser } from '../support/browser.js'
import { install, pack } from './install.js'

const open = useBrowser()
const folder = join(await install('bundled', (await pack()).tarball), 'registered')

const pageWith = tag => `<!doctype html><link rel="icon" href="data:,">
  <p id="app">{{ 6 * 7 }}</p><x-sum></x-sum>${tag}`

async function assertRenders({ page, problems }) {
  assert.equal(await page.textContent('[data-v-app]'), '42 compiled')
  assert.equal(await page.textContent('x-sum b'), '3')
  // Vue asks its users to define its feature flags.
  assert.deepEqual(problems.filter(problem => !problem.startsWith('Feature flags')), [])
}

const bundleWithEsbuild = (entry, format) => esbuild.buildSync({
  entryPoints: [join(folder, entry)], bundle: true, write: false, format, logLevel: 'error',
}).outputFiles[0].text

for (const [format, type] of [['iife', ''], ['esm', 'type="module"']]) {
  test(`esbuild, ${format}`, async (t) => {
    const routes = {
      '/': pageWith(`<script ${type} src="main.js"></script>`),
      '/main.js': bundleWithEsbuild('main.js', format),
    }
    await assertRenders(await open(t, { routes }))
  })

  test(`esbuild, ${format}: the error for a missing module says what to do`, async (t) => {
    const routes = {
      '/': `<script ${type} src="main.js"></script>`,
      '/main.js': bundleWithEsbuild('fetching.js', format),
    }
    const { page } = await open(t, { routes, directory: folder })
    const messages = await page.evaluate('messages')
    assert.equal(messages.length, 2)
    for (const message of messages) assert.match(message, /Copy it .* 'vuewasm\/register'/)
  })
}

test('webpack', async (t) => {
  const path = join(folder, 'packed')
  const stats = await promisify(webpack)({
    context: folder, entry: './main.js', mode: 'production', output: { path },
    // Minifying Vue is slow, and comes after all that could drop or move our module.
    optimization: { minimize: false }, performance: false,
  })
  assert.match(stats.toString('errors-warnings'), /^webpack compiled successfully$/)
  const routes = { '/': pageWith('<script src="main.js"></script>') }
  await assertRenders(await open(t, { routes, directory: path }))
})

writeFileSync(join(folder, 'index.html'), pageWith('<script type="module" src="main.js"></script>'))

test('Vite, in development', async (t) => {
  const server = await vite.createServer({
    root: folder, logLevel: 'warn', server: { host: '127.0.0.1', port: 0 },
  })
  t.after(() => server.close())
  await server.listen()
  const visit = await open(t, { routes: { '/': '' } })
  await visit.page.goto(server.resolvedUrls.local[0])
  await assertRenders(visit)
})

// Last, since it sets NODE_ENV.
test('Vite, built', async (t) => {
  await vite.build({ root: folder, logLevel: 'warn' })
  await assertRenders(await open(t, { directory: join(folder, 'dist') }))
})
