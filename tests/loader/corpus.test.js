// loader.wasm on real files, in Node. The reference is what sfc.wasm makes of them.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { babelParse } from '@vue/compiler-sfc'
import { decodeHTML } from 'entities'
import { compileFile } from 'vuewasm/sfc'
import { createCompiler } from '../../web/core/bridge.js'
import { compileUnit } from '../../web/core/unit.js'
import { readerOf } from '../../web/sfc/files.js'
import { components, typescriptFiles } from '../support/components.js'
import { gzippedSize } from '../support/sizes.js'

const read = name => readFileSync(new URL(import.meta.resolve(`vuewasm/${name}`)))
const compiler = createCompiler(new WebAssembly.Module(read('loader.wasm')), decodeHTML)

const link = (source, filename) => compileUnit(compiler, source, {
  filename, dev: false, linkable: true, host: { read: readerOf({ filename }) },
})

const QUIET_PRODUCTION = { isProd: true, onError() {}, onWarn() {} }
const STRIDE = Number(process.env.STRIDE ?? 7)

// Every word of the module is kept, in order, but for its imports and exports.
function checkWords(js, code) {
  const { body } = babelParse(js, { sourceType: 'module' }).program
  const kept = body.filter(({ type, declaration }) => declaration || !/^(Im|Ex)port/.test(type))
  const locals = body.flatMap(({ type, specifiers }) =>
    (type === 'ImportDeclaration' ? specifiers.map(({ local }) => local.name) : []))
  const replaced = new Set(['import', ...locals])
  const words = code.match(/[\w$]+/g)
  let at = 0
  for (const { start, end } of kept.map(statement => statement.declaration ?? statement)) {
    for (const word of js.slice(start, end).match(/[\w$]+/g) ?? []) {
      if (!replaced.has(word)) assert.ok((at = words.indexOf(word, at) + 1), `"${word}" is lost.`)
    }
  }
}

test('real files become scripts with the same code and imports', () => {
  let linked = 0
  const files = [...components, ...typescriptFiles].filter((_, index) => index % STRIDE === 0)
  for (const { filename, source } of files.filter(({ id }) => !id.endsWith('.d.ts'))) {
    const { js, imports } = compileFile(source, { filename, ...QUIET_PRODUCTION })
    // The loader makes no strings of static HTML.
    if (!js || js.includes('_createStaticVNode')) continue
    const { code, linkage } = link(source, filename)
    assert.doesNotThrow(() => new Function(code), filename)
    assert.doesNotThrow(() => checkWords(js, code), filename)
    assert.deepEqual([...new Set(linkage.imports.map(([name]) => name))], imports)
    if (filename.endsWith('.ts')) assert.equal(code.split('\n').length, js.split('\n').length + 1)
    linked++
  }
  assert.ok(linked > files.length / 3, `Only ${linked} of ${files.length} were linked.`)
})

test('the loader and its module are at most 130 KB gzipped', () => {
  const size = gzippedSize(read('loader')) + gzippedSize(read('loader.wasm'))
  assert.ok(size <= 130_000, `They are ${size} bytes.`)
})
