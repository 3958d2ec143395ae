// Writes the single-file forms of the package to wasm/dist/, or to the folder given.

import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { embed } from '../web/page/embedding.js'

/** @import { BuildOptions } from 'esbuild' */

const root = fileURLToPath(new URL('..', import.meta.url))
const dist = join(root, 'wasm/dist')
const folder = process.argv[2] ?? dist

/** The oldest browsers of docs/no-build.md. eslint.config.js holds their libraries. */
const target = ['chrome93', 'firefox115', 'safari15']

/**
 * @param {string} name of the file to write
 * @param {string} contents the entry module, which imports from web/
 * @param {BuildOptions} options
 */
async function bundle(name, contents, options) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(root, 'web') },
    bundle: true,
    minify: true,
    target,
    // All of them have `\p{…}`, though not for the latest Unicode.
    supported: { 'regexp-unicode-property-escapes': true },
    // Otherwise a lookbehind would become a call of `RegExp`, and fail only when it runs.
    logOverride: { 'unsupported-regexp': 'error' },
    ...options,
    write: false,
  })
  // Here the modules lie beside the script.
  writeFileSync(join(folder, name), outputFiles[0].text.replaceAll('../wasm/dist/', './'))
}

/** @param {string} module */
const embedded = module => JSON.stringify(embed(readFileSync(join(dist, module))))

/**
 * A module as JavaScript that declares `instantiate(imports)`. That is slow, so it is kept.
 * @param {string} module
 */
function translated(module) {
  const [input, tool] = [join(dist, module), join(root, 'node_modules/binaryen/bin/wasm2js')]
  const flags =
    ['--emscripten', '-Oz', '--enable-bulk-memory', '--enable-bulk-memory-opt', '--enable-sign-ext']
  const hash = createHash('sha1').update(`${flags}`)
  for (const path of [input, tool]) hash.update(readFileSync(path))
  const kept = join(root, `.cache/wasm2js/${hash.digest('hex')}.js`)
  if (!existsSync(kept)) {
    const draft = `${kept}.${process.pid}`
    mkdirSync(join(kept, '..'), { recursive: true })
    execFileSync(process.execPath, [tool, ...flags, input, '-o', draft])
    renameSync(draft, kept)
  }
  return readFileSync(kept, 'utf8')
}

/** @type {(name: string, contents: string) => Promise<void>} */
const script = (name, contents) => bundle(name, contents, { format: 'iife' })

/** @type {(name: string, entry: string, options?: BuildOptions) => Promise<void>} */
const module = (name, entry, options) =>
  bundle(name, `export * from './${entry}'`, { format: 'esm', ...options })

const lean = embedded('runtime.wasm')
await Promise.all([
  module('vuewasm.js', 'index.js'),
  module('vuewasm.runtime.js', 'runtime.js'),
  module('vuewasm.register.js', 'register.js',
    { external: ['vue'], define: { EMBEDDED_MODULE: lean } }),
  script('vuewasm.global.js', `import { start } from './global.js'; start(${lean})`),
  module('vuewasm.csp.runtime.js', 'csp.js'),
  script('vuewasm.csp.js', `import { createInterpreter } from './interpreter/index.js'
    import { exposeEmbedded } from './page/script.js'
    exposeEmbedded(${embedded('csp.wasm')}, createInterpreter)`),
  script('vuewasm.portable.js',
    `import { start } from './portable.js'; ${translated('csp.wasm')}; start(instantiate)`),
])
