// Writes the two single-file forms of the runtime to wasm/dist/, or to the folder given:
// vuewasm.global.js, with runtime.wasm inside it, and vuewasm.runtime.js, which finds it beside it.

import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { embed } from '../web/page/embedding.js'

const root = fileURLToPath(new URL('..', import.meta.url))
const dist = join(root, 'wasm/dist')
const folder = process.argv[2] ?? dist

/**
 * @param {string} contents the entry module, which imports from the project's root
 * @param {import('esbuild').Format} format
 */
async function bundle(contents, format) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    format,
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
  })
  return outputFiles[0].text
}

const embedded = JSON.stringify(embed(await readFile(join(dist, 'runtime.wasm'))))
const script = await bundle(`import { start } from './web/global.js'; start(${embedded})`, 'iife')
await writeFile(join(folder, 'vuewasm.global.js'), script)

const module = await bundle("export * from './web/runtime.js'", 'esm')
const beside = module.replace('../wasm/dist/runtime.wasm', './runtime.wasm')
await writeFile(join(folder, 'vuewasm.runtime.js'), beside)
