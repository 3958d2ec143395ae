// Writes the single-file forms of the package to wasm/dist/, or to the folder given.

import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { minify } from 'terser'
import { embed } from '../web/page/embedding.js'

/** @import { BuildOptions } from 'esbuild' */

const root = fileURLToPath(new URL('..', import.meta.url))
const dist = join(root, 'wasm/dist')
const folder = process.argv[2] ?? dist

/** The oldest browsers of docs/no-build.md. eslint.config.js holds their libraries. */
const target = ['chrome93', 'firefox115', 'safari15.1']

/**
 * @param {string} contents the entry module, which imports from web/
 * @param {BuildOptions} options
 */
async function bundle(contents, options) {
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
  return outputFiles[0].text.replaceAll('../wasm/dist/', './')
}

/**
 * A module as an expression, which may also stand inside a page's <script>.
 * @param {string} module
 */
const embedded = module =>
  JSON.stringify(embed(readFileSync(join(dist, module)))).replace(/<(?=\/script|!--)/gi, '\\u003c')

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

/**
 * It is strict, as its modules are: the interpreter relies on that.
 * @param {string} contents
 */
const script = contents => bundle(contents, { format: 'iife', banner: { js: '"use strict";' } })

/**
 * A script that has a module as `EMBEDDED_MODULE`. Gzip does best if that comes last, and if a
 * second minifier, which must not see it, chooses the names.
 * @type {(module: string, contents: string) => Promise<string>}
 */
async function scriptWith(module, contents) {
  const { code } = await minify(await script(contents),
    { ecma: 2020, compress: { passes: 2 }, format: { ascii_only: true } })
  return `(EMBEDDED_MODULE=>{${code}})(${embedded(module)});\n`
}

/** @type {(entry: string, options?: BuildOptions) => Promise<string>} */
const module = (entry, options) =>
  bundle(`export * from './${entry}'`, { format: 'esm', ...options })

const files = {
  'vuewasm.js': module('index.js'),
  'vuewasm.runtime.js': module('runtime.js'),
  'vuewasm.register.js': module('register.js',
    { external: ['vue'], define: { EMBEDDED_MODULE: embedded('runtime.wasm') } }),
  'vuewasm.global.js':
    scriptWith('runtime.wasm', "import { start } from './global.js'; start(EMBEDDED_MODULE)"),
  'vuewasm.csp.runtime.js': module('csp.js'),
  'vuewasm.csp.js': scriptWith('csp.wasm', `
    import { createInterpreter } from './interpreter/index.js'
    import { exposeEmbedded } from './page/script.js'
    exposeEmbedded(EMBEDDED_MODULE, createInterpreter)`),
  'vuewasm.portable.js':
    script(`import { start } from './portable.js'; ${translated('csp.wasm')}; start(instantiate)`),
}
for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), await text)
