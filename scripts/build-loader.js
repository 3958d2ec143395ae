// Writes vuewasm.loader.js, which finds loader.wasm beside it, to wasm/dist/ or the folder given.

import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const root = fileURLToPath(new URL('..', import.meta.url))
const folder = process.argv[2] ?? join(root, 'wasm/dist')

const { outputFiles } = await build({
  entryPoints: [join(root, 'web/loader/index.js')],
  format: 'esm',
  bundle: true,
  minify: true,
  target: ['chrome99', 'firefox115', 'safari16.4'],
  supported: { 'regexp-unicode-property-escapes': true },
  write: false,
})
const beside = outputFiles[0].text.replace('../../wasm/dist/loader.wasm', './loader.wasm')
await writeFile(join(folder, 'vuewasm.loader.js'), beside)
