import assert from 'node:assert/strict'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { publint } from 'publint'
import { build } from 'vite'
import { useBrowser } from '../support/browser.js'
import { root } from '../support/cache.js'
import * as reference from '../support/reference.js'
import { gitUrl, install, pack, run } from './install.js'

const template = '<p>{{ a }}</p>'
const { code } = reference.compile(template)
const print = `process.stdout.write(compile('${template}').code)`

const open = useBrowser()
const { tarball, files } = await pack()
const [packed, cloned] =
  await Promise.all([install('packed', tarball), gitUrl().then(url => install('cloned', url))])

for (const [origin, folder] of Object.entries({ 'npm pack': packed, 'a git URL': cloned })) {
  test(`from ${origin}: import`, async () => {
    const script = `import { compile } from 'vuewasm'; ${print}`
    const output = await run(folder, 'node', '--input-type=module', '-e', script)
    assert.deepEqual(output, { stdout: code, stderr: '' })
  })

  test(`from ${origin}: the command`, async () => {
    writeFileSync(join(folder, 'page.html'), template)
    const output = await run(folder, 'node_modules/.bin/vuewasm', 'page.html')
    const stdout = `${reference.compile(template, { mode: 'module' }).code}\n`
    assert.deepEqual(output, { stdout, stderr: '' })
  })
}

test('both hold the same files, no sources or tests, and esbuild as the one dependency', () => {
  const list = folder => readdirSync(join(folder, 'node_modules'), { recursive: true })
    .filter(path => !/^@?vue\//.test(path)).sort()
  assert.deepEqual(list(cloned), list(packed))
  assert.deepEqual(readdirSync(join(packed, 'node_modules')).filter(name => name[0] !== '.'),
    ['@esbuild', '@vue', 'esbuild', 'vue', 'vuewasm'])
  assert.ok(files.includes('LICENSE'))
  assert.deepEqual(files.filter(path => /\.[ch]$|\.test\.js$/.test(path)), [])
})

test('require', { skip: !process.features.require_module }, async () => {
  const script = `const { compile } = require('vuewasm'); ${print}`
  assert.equal((await run(packed, 'node', '--input-type=commonjs', '-e', script)).stdout, code)
})

test('a plain module script, which needs init, and a module worker', async (t) => {
  const { page, problems } = await open(t, { directory: packed, path: '/plain.html' })
  assert.equal(await page.locator('pre').textContent(), code)
  assert.match(await page.title(), /call `await init\(\)`/)
  const fromWorker = await page.evaluate(() => new Promise((resolve, reject) => {
    const worker = new Worker('worker.js', { type: 'module' })
    worker.onmessage = event => resolve(event.data)
    worker.onerror = event => reject(new Error(event.message))
  }))
  assert.deepEqual([fromWorker, problems], [code, []])
})

test('a Vite build with no configuration', async (t) => {
  const warn = t.mock.method(console, 'warn')
  await build({ root: packed, logLevel: 'warn' })
  const { page, problems } = await open(t, { directory: join(packed, 'dist') })
  assert.equal(await page.locator('pre').textContent(), code)
  assert.deepEqual([warn.mock.callCount(), problems], [0, []])
})

test('the declarations suit a strict consumer', async () => {
  const flags = '--strict --noEmit --module nodenext --target es2022 --skipDefaultLibCheck'
  const tsc = join(root, 'node_modules/.bin/tsc')
  const { stdout } = await run(packed, tsc, ...flags.split(' '), 'types.ts').catch(error => error)
  assert.equal(stdout, '')
})

test('publint', async () => {
  const bytes = Uint8Array.from(readFileSync(tarball)).buffer
  const { messages } = await publint({ pack: { tarball: bytes }, level: 'warning' })
  assert.deepEqual(messages, [])
})
