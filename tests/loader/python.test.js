// Hot updates on Python's file server, whose dates have steps of a second.
import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { launchBrowser } from '../support/browser.js'
import { root } from '../support/cache.js'
import { LOADER, VUE_DEV } from './support.js'

const PAGE = `<!doctype html><div id="app"></div>
  <script type="importmap">{ "imports": { "vue": "${VUE_DEV}" } }</script>
  <script type="module" src="${LOADER}"></script>
  <script type="vuewasm">
    import { createApp } from 'vue'
    import App from './App.vue'
    createApp(App).mount('#app')
  </script>`

const skip = spawnSync('python3', ['-V']).error && 'There is no python3.'

test('saves show, two in a second and an older one too', { skip, timeout: 120_000 }, async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'vuewasm-python-'))
  t.after(() => rmSync(folder, { recursive: true }))
  for (const name of ['wasm', 'node_modules']) symlinkSync(join(root, name), join(folder, name))
  writeFileSync(join(folder, 'index.html'), PAGE)
  function save(text, date) {
    writeFileSync(join(folder, 'App.vue'), `<template><input>${text}</template>`)
    utimesSync(join(folder, 'App.vue'), date, date)
  }
  save('first', new Date(2020, 1))

  const python = spawn('python3', ['-um', 'http.server', '-b', '127.0.0.1', '0'], { cwd: folder })
  t.after(() => python.kill())
  const notModified = new Promise(resolve =>
    python.stderr.on('data', line => /App\.vue.*" 304/.test(line) && resolve()))
  const [, port] = /port (\d+)/.exec(await once(python.stdout, 'data'))
  const browser = await launchBrowser()
  t.after(() => browser.close())
  const page = await browser.newPage()
  await page.goto(`http://127.0.0.1:${port}/`)
  await page.fill('input', 'kept')
  await notModified

  const now = new Date()
  for (const [text, date] of [['second', now], ['third', now], ['older', new Date(2019, 1)]]) {
    const start = performance.now()
    save(text, date)
    await page.getByText(text).waitFor()
    t.diagnostic(`"${text}" showed after ${Math.round(performance.now() - start)} ms`)
  }
  assert.equal(await page.inputValue('input'), 'kept')
})
