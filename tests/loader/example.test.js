// The example project, and what Chromium's debugger makes of a component.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { generatedPositionFor, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import { useBrowser } from '../support/browser.js'
import { root } from '../support/cache.js'
import { LOADER, VUE, VUE_DEV } from './support.js'

const open = useBrowser()

const read = path => readFileSync(join(root, path))

const siteWith = vue => ({
  directory: join(root, 'playground'),
  path: '/examples/project/',
  routes: {
    '/vendor/vue.runtime.esm-browser.prod.js': read(vue),
    '/vendor/vuewasm.loader.js': read(LOADER),
    '/vendor/vuewasm.loader.hot.js': read('wasm/dist/vuewasm.loader.hot.js'),
    '/vendor/loader.wasm': read('wasm/dist/loader.wasm'),
    '/assets/icon.svg': read('playground/icon.svg'),
  },
})

async function addBook(page) {
  await page.getByLabel('Title').fill('Emma')
  await page.getByRole('button', { name: 'Add' }).click()
}

test('the example project works', async (t) => {
  const { page, problems } = await open(t, siteWith(VUE))
  await addBook(page)
  const row = page.locator('li', { hasText: 'Emma' })
  await row.getByRole('button').click()
  await row.getByText('20%').waitFor()
  await page.getByRole('button', { name: 'Show totals' }).click()
  await page.getByText('1 of 4 books finished, 630 pages read.').waitFor()
  assert.deepEqual(problems, [])
})

test('in development, a breakpoint in a .vue file is hit', async (t) => {
  const { page, problems } = await open(t, siteWith(VUE_DEV))
  await page.getByLabel('Title').waitFor()
  const session = await page.context().newCDPSession(page)
  const scripts = []
  session.on('Debugger.scriptParsed', script => scripts.push(script))
  await session.send('Debugger.enable')
  const { scriptId, url, sourceMapURL } = scripts.find(({ url }) => url.endsWith('/BookForm.vue'))
  const map = new TraceMap(await (await fetch(sourceMapURL)).text())
  const lines = `${read('playground/examples/project/src/components/BookForm.vue')}`.split('\n')
  assert.deepEqual([map.sources, map.sourcesContent], [[url], [lines.join('\n')]])

  const line = lines.indexOf("  title.value = ''") + 1
  const generated = generatedPositionFor(map, { source: url, line, column: 2 })
  const location = { scriptId, lineNumber: generated.line - 1, columnNumber: generated.column }
  await session.send('Debugger.setBreakpoint', { location })
  const paused = new Promise(resolve => session.once('Debugger.paused', resolve))
  const adding = addBook(page)
  const [frame] = (await paused).callFrames
  await session.send('Debugger.resume')
  await adding

  const stop = { line: frame.location.lineNumber + 1, column: frame.location.columnNumber }
  assert.deepEqual([frame.functionName, originalPositionFor(map, stop).line], ['add', line])
  assert.deepEqual(problems, [])
})
