import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { relative } from 'node:path'
import { test } from 'node:test'
import { fileURLToPath } from 'node:url'
import { serve } from '../support/browser.js'

const leanUrl = new URL(import.meta.resolve('vuewasm/runtime.wasm'))
const bytes = readFileSync(leanUrl)

let copies = 0
const freshCopy = () => import(`${import.meta.resolve('vuewasm')}?${copies++}`)

function assertLean({ compile }) {
  assert.match(compile('<p>{{ a }}</p>').code, /_toDisplayString\(a\)/)
  assert.throws(() => compile('', { ssr: true }), /lean runtime.wasm/)
}

const assertFull = ({ compile }) => assert.match(compile('', { ssr: true }).code, /ssrRender/)

async function server(t, routes) {
  const { url, close } = await serve({ routes })
  t.after(close)
  return url
}

test('Node needs no init, and init needs no source', async () => {
  assertFull(await freshCopy())
  const vuewasm = await freshCopy()
  assert.equal(await vuewasm.init(), undefined)
  assertFull(vuewasm)
})

const SOURCES = {
  'a file URL': () => leanUrl,
  'a file URL as a string': () => leanUrl.href,
  'an absolute path': () => fileURLToPath(leanUrl),
  'a relative path': () => relative('.', fileURLToPath(leanUrl)),
  'an address served with any type': async t => `${await server(t, { '/a.bin': bytes })}/a.bin`,
  'a Response': () => new Response(bytes),
  'a Buffer': () => bytes,
  'an ArrayBuffer': () => Uint8Array.from(bytes).buffer,
  'a Module': () => new WebAssembly.Module(bytes),
  'a promise of a Module': () => WebAssembly.compile(bytes),
}

for (const [name, source] of Object.entries(SOURCES)) {
  test(`init takes ${name}`, async (t) => {
    const vuewasm = await freshCopy()
    await vuewasm.init(source(t))
    assertLean(vuewasm)
  })
}

test('a source replaces the module, and no source keeps it', async () => {
  const vuewasm = await freshCopy()
  const earlier = vuewasm.compile('<p/>')
  await Promise.all([vuewasm.init(new WebAssembly.Module(bytes)), vuewasm.init()])
  await vuewasm.init()
  assertLean(vuewasm)
  assert.equal(earlier.ast.children[0].tag, 'p')
})

test('init without a source does not undo one that finished sooner', async () => {
  const vuewasm = await freshCopy()
  await Promise.all([vuewasm.init(), vuewasm.init(new WebAssembly.Module(bytes))])
  assertLean(vuewasm)
})

test('a failed init says why, and leaves the module as it was', async (t) => {
  const vuewasm = await freshCopy()
  await vuewasm.init(bytes)
  await assert.rejects(vuewasm.init(`${await server(t)}/none.wasm`), /none.wasm: 404/)
  const page = `${await server(t, { '/a.wasm': '<!doctype html>' })}/a.wasm`
  await assert.rejects(vuewasm.init(page), /a.wasm is not WebAssembly/)
  await assert.rejects(vuewasm.init('none.wasm'), { code: 'ENOENT' })
  await assert.rejects(vuewasm.init(Buffer.from('<html>')), WebAssembly.CompileError)
  await assert.rejects(vuewasm.init(import.meta.resolve('vuewasm/cli.wasm')), /is neither/)
  assertLean(vuewasm)
})

test('where files cannot be read, transforms need init with sfc.wasm, and say so', async (t) => {
  const { init, compile, parse, transform } = await freshCopy()
  const large = readFileSync(new URL(import.meta.resolve('vuewasm/sfc.wasm')))
  const options = { nodeTransforms: [node => void (node.tag &&= 'b')] }
  await init(bytes)
  t.mock.method(process, 'getBuiltinModule', () => undefined)
  const refusal = { name: 'TypeError', message: /vuewasm\/sfc.wasm/ }
  assert.throws(() => compile('<p/>', options), refusal)
  assert.throws(() => transform({ type: 0, children: [] }), refusal)
  await init(large)
  assert.match(compile(parse('<p/>'), options).code, /"b"/)
})

test('the lean module names what it lacks', async () => {
  const { init, compile, parse } = await freshCopy()
  await init(bytes)
  const options = {
    mode: 'module', optimizeImports: true, ssr: true, sourceMap: true, bindingMetadata: {},
    inline: true, isTS: true, expressionPlugins: ['typescript'], target: '3.0', slotted: false,
  }
  const refusal = name => ({ name: 'TypeError', message: RegExp(`${name}.*Use compiler.wasm`) })
  for (const [name, value] of Object.entries(options)) {
    assert.throws(() => compile('<p/>', { [name]: value }), refusal(name))
  }
  assert.throws(() => parse('<p/>'), refusal('parse'))
  assert.throws(() => compile('<p/>').ast, refusal('ast'))
  assert.throws(() => compile('&Aopf;'), /needs a page to decode &Aopf;/)
  assert.match(compile('&copy;').code, /©/)
  assert.match(compile('{{ a&&bc }}').code, /a&&bc/)
})
