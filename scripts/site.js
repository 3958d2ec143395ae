// Writes the static site: the playground at index.html, with the examples beside it.

import { cp, readdir, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

/** @import { BuildOptions } from 'esbuild' */

/** @param {string} path */
const inProject = path => fileURLToPath(new URL(`../${path}`, import.meta.url))

export const SITE = inProject('site')

/** The previews run on this build, whose warnings say what a template got wrong. */
const DEVELOPMENT_VUE = inProject('node_modules/vue/dist/vue.runtime.esm-browser.js')

/** A frame's script is no module. It is handed the compiler, and never looks for it. */
const IN_FRAME = { define: { 'import.meta.url': '"about:blank"' } }

/**
 * The official compiler's browser builds can neither prefix identifiers nor compile for the
 * server, so the comparison bundles its Node builds.
 * @param {'development' | 'production'} mode
 * @returns {BuildOptions}
 */
function officialCompiler(mode) {
  const suffix = mode === 'production' ? 'cjs.prod.js' : 'cjs.js'
  const alias = Object.fromEntries(['compiler-core', 'compiler-dom', 'shared'].map((name) => {
    return [`@vue/${name}`, inProject(`node_modules/@vue/${name}/dist/${name}.${suffix}`)]
  }))
  return { entryPoints: { [`official.${mode}`]: 'frames/official.js' }, alias, ...IN_FRAME }
}

/**
 * What a project may import, as modules that share the one Vue of the page.
 * @param {'development' | 'production'} mode
 * @returns {BuildOptions}
 */
function libraries(mode) {
  const isProd = mode === 'production'
  const vue = isProd ? DEVELOPMENT_VUE.replace(/js$/, 'prod.js') : DEVELOPMENT_VUE
  const others = ['router-in-memory', 'router-in-hash', 'pinia']
  return {
    entryPoints: { vue, ...Object.fromEntries(others.map(name => [name, `libraries/${name}.js`])) },
    entryNames: `${mode}/[name]`,
    format: 'esm',
    external: ['vue'],
    alias: { '@vue/devtools-api': './libraries/no-devtools.js' },
    define: { 'process.env.NODE_ENV': `"${mode}"`, '__VUE_PROD_DEVTOOLS__': 'false' },
  }
}

/** @type {BuildOptions[]} */
const BUNDLES = [
  { entryPoints: { main: 'main.js', style: 'styles/style.css' }, format: 'esm', splitting: true },
  { entryPoints: { preview: 'frames/preview.js' }, alias: { vue: DEVELOPMENT_VUE } },
  { entryPoints: { mount: 'frames/mount.js' }, globalName: 'Playground', minify: false },
  officialCompiler('development'),
  officialCompiler('production'),
  {
    entryPoints: { 'official.sfc': 'frames/official-sfc.js' },
    alias: {
      '@vue/compiler-sfc':
        inProject('node_modules/@vue/compiler-sfc/dist/compiler-sfc.esm-browser.js'),
    },
    ...IN_FRAME,
  },
  { entryPoints: ['frames/project-preview.js', 'frames/project-page.js', 'frames/zip-page.js'] },
  libraries('development'),
  libraries('production'),
]

/** The files that the examples load from `../vendor/`. */
async function vendorFiles() {
  const ours = (await readdir(inProject('wasm/dist')))
    .filter(name => /^vuewasm\..*\.js$|^(runtime|loader)\.wasm$/.test(name))
  return [
    'node_modules/vue/dist/vue.runtime.global.prod.js',
    'node_modules/vue/dist/vue.runtime.esm-browser.prod.js',
    ...ours.map(name => `wasm/dist/${name}`),
  ]
}

/**
 * Adds the site's files to a folder, which need not exist.
 * @param {string} folder an absolute path
 */
export async function buildSite(folder) {
  await Promise.all(BUNDLES.map(options => build({
    absWorkingDir: inProject('playground'),
    outdir: join(folder, 'assets'),
    bundle: true,
    minify: true,
    target: 'es2022',
    logLevel: 'warning',
    ...options,
  })))
  const copies = [
    ['playground/index.html', 'index.html'],
    ['playground/icon.svg', 'assets/icon.svg'],
    ['playground/examples', 'examples'],
    ['wasm/dist/compiler.wasm', 'assets/compiler.wasm'],
    ['wasm/dist/sfc.wasm', 'assets/sfc.wasm'],
    ...(await vendorFiles()).map(path => [path, `vendor/${basename(path)}`]),
  ]
  for (const [from, to] of copies) await cp(inProject(from), join(folder, to), { recursive: true })
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await rm(SITE, { recursive: true, force: true })
  await buildSite(SITE)
  console.log(`Wrote ${SITE}`)
}
