// Writes vuewasm.loader.js and the parts that it fetches on demand to wasm/dist/ or the folder
// given. It finds them, and loader.wasm, beside it.

import { createHash } from 'node:crypto'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { minify } from 'terser'

const root = fileURLToPath(new URL('..', import.meta.url))
const folder = process.argv[2] ?? join(root, 'wasm/dist')

const module = await readFile(join(root, 'wasm/dist/loader.wasm'))

const BUNDLES = [
  ['vuewasm.loader.js', 'index.js', 'esm'],
  ['vuewasm.loader.hot.js', 'hot/index.js', 'esm'],
  ['vuewasm.loader.workers.js', 'workers/index.js', 'esm'],
  ['vuewasm.loader.thread.js', 'workers/thread.js', 'iife'],
]

for (const [name, entry, format] of BUNDLES) {
  const { outputFiles } = await build({
    entryPoints: [join(root, 'web/loader', entry)],
    format: /** @type {'esm' | 'iife'} */ (format),
    bundle: true,
    minify: true,
    target: ['chrome99', 'firefox115', 'safari16.4'],
    supported: { 'regexp-unicode-property-escapes': true },
    write: false,
  })
  // Terser chooses names that compress better.
  const { code = '' } = await minify(outputFiles[0].text, { ecma: 2020, module: format === 'esm' })
  const beside = code.replace('../../wasm/dist/loader.wasm', './loader.wasm')
  // What an earlier build has left in a browser's storage is of no use to this one.
  const hash = createHash('sha256').update(module).update(beside).digest('hex').slice(0, 16)
  await writeFile(join(folder, name), beside.replace('VUEWASM_BUILD', hash))
}
