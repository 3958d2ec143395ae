// loader.wasm on real files, in Node. The reference is what sfc.wasm makes of them.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { decodeHTML } from 'entities'
import { compileFile } from 'vuewasm/sfc'
import { createCompiler } from '../../web/core/bridge.js'
import { compileUnit } from '../../web/core/unit.js'
import { readerOf } from '../../web/sfc/files.js'
import { components, typescriptFiles } from '../support/components.js'
import { gzippedSize } from '../support/sizes.js'
import { assertSameModule } from './unlinked.js'

const read = name => readFileSync(new URL(import.meta.resolve(`vuewasm/${name}`)))
const compiler = createCompiler(new WebAssembly.Module(read('loader.wasm')), decodeHTML)

const link = (source, filename) => compileUnit(compiler, source, {
  filename, dev: false, linkable: true, host: { read: readerOf({ filename }) },
})

const QUIET_PRODUCTION = { isProd: true, onError() {}, onWarn() {} }
const STRIDE = Number(process.env.STRIDE ?? 7)

test('real files become scripts with the same code and imports', () => {
  let linked = 0
  const files = [...components, ...typescriptFiles].filter((_, index) => index % STRIDE === 0)
  for (const { filename, source } of files.filter(({ id }) => !id.endsWith('.d.ts'))) {
    const { js, imports } = compileFile(source, { filename, ...QUIET_PRODUCTION })
    // The loader makes no strings of static HTML.
    if (!js || js.includes('_createStaticVNode')) continue
    const unit = link(source, filename)
    // The graph names a CSS module's classes, and not the unit.
    if (unit.styles.some(({ module }) => module)) continue
    const { code } = unit
    assert.doesNotThrow(() => new Function(code), filename)
    assert.doesNotThrow(() => assertSameModule(js, unit), filename)
    const statements = unit.imports.filter(({ kind }) => kind === 'static')
    assert.deepEqual([...new Set(statements.map(({ specifier }) => specifier))], imports)
    if (filename.endsWith('.ts')) assert.equal(code.split('\n').length, js.split('\n').length + 1)
    linked++
  }
  assert.ok(linked > files.length / 3, `Only ${linked} of ${files.length} were linked.`)
})

test('the comparison sees a fault that keeps every word', () => {
  const js = `import { a, b } from 'x'; import * as c from 'y'; export * from 'z'
    export let d = a + 1, e = a => a < b; b(c, await import.meta.url);
      export default function () {}`
  const unit = link(js, 'a.js')
  assertSameModule(js, unit)
  const faults = [['+ 1', '- 1'], ['$0.a +', '$0.b +'], ['=> a <', '=> __from0$0.a <'],
    ['__all1$0.value', 'c'], ['(0,__from0$0.b)', '__from0$0.b'], ['()=>d,()=>e', '()=>e,()=>d']]
  for (const [right, wrong] of faults) {
    assert.ok(unit.code.includes(right), right)
    assert.throws(() =>
      assertSameModule(js, { ...unit, code: unit.code.replace(right, () => wrong) }))
  }
  assert.throws(() => assertSameModule(js, { ...unit, linkage: { ...unit.linkage, stars: [0] } }))
})

test('the loader and its module are at most 172 KB gzipped', () => {
  const size = gzippedSize(read('loader')) + gzippedSize(read('loader.wasm'))
  assert.ok(size <= 172_000, `They are ${size} bytes.`)
})
