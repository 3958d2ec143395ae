import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { root } from '../../support/cache.js'
import { directory, SUB_PATH } from '../support.js'

const script = join(root, 'scripts/serve.js')
const site = join(directory, SUB_PATH)
const onPort = PORT => ({ env: { ...process.env, PORT }, encoding: 'utf8' })

test('the server prints its address, and serves the site and nothing beside it', async (t) => {
  await writeFile(join(site, '../beside.txt'), 'not part of the site')
  const server = spawn(process.execPath, [script, site], onPort('0'))
  t.after(() => server.kill())
  const url = String((await once(server.stdout, 'data'))[0]).trim()
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/)
  assert.match(await (await fetch(url)).text(), /vuewasm playground/)
  const module = await fetch(`${url}assets/compiler.wasm`)
  assert.equal(module.headers.get('content-type'), 'application/wasm')
  assert.ok(WebAssembly.validate(await module.arrayBuffer()))
  const statuses = {
    'vendor/vue.runtime.global.prod.js': 200,
    'vendor/vue.runtime.esm-browser.prod.js': 200,
    'vendor': 302,
    'missing': 404,
    '%': 404,
    '..%2Fbeside.txt': 404,
  }
  for (const [path, status] of Object.entries(statuses)) {
    assert.equal((await fetch(url + path, { method: 'HEAD', redirect: 'manual' })).status, status)
  }
  const second = spawnSync(process.execPath, [script, site], onPort(new URL(url).port))
  assert.equal(second.status, 1)
  assert.match(second.stderr, /already in use.*Set PORT/)
})

test('a bad port or a missing site is a clear error', () => {
  assert.match(spawnSync(process.execPath, [script, site], onPort('x')).stderr, /PORT must be/)
  assert.match(spawnSync(process.execPath, [script, directory], onPort('0')).stderr, /no site/)
})
