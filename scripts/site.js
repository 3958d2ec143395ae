// Writes the static site: the playground at index.html, with the examples beside it.

import { cp, readdir, rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

/** @import { BuildOptions } from 'esbuild' */

/** @param {string} path */
const inProject = path => fileURLToPath(new URL(`../${path}`, import.meta.url))

export const SITE = inProject('site')

/** @typedef {'development' | 'production'} Mode */

/**
 * The previews run on the development builds, whose warnings say what a template got wrong.
 * @param {Mode} mode
 * @param {boolean} [hasVapor]
 */
function vueFor(mode, hasVapor) {
  const start = hasVapor ? 'vue-3.6/dist/vue.runtime-with-vapor' : 'vue/dist/vue.runtime'
  return inProject(`node_modules/${start}.esm-browser${mode === 'production' ? '.prod' : ''}.js`)
}

/**
 * A file of one of Vue's packages, in the version that another package depends on.
 * @param {string} user
 * @param {string} name
 * @param {string} build
 */
function buildOf(user, name, build) {
  const require = createRequire(inProject(`node_modules/${user}/package.json`))
  return require.resolve(`@vue/${name}/dist/${name}.${build}.js`)
}

/** A frame's script is no module. It is handed the compiler, and never looks for it. */
const IN_FRAME = { define: { 'import.meta.url': '"about:blank"' } }

/**
 * The official compiler's browser builds can neither prefix identifiers nor compile for the
 * server, so the comparison bundles its Node builds.
 * @param {string} output
 * @param {string} frame
 * @param {string} user see `buildOf`
 * @param {Mode} mode
 * @returns {BuildOptions}
 */
function officialCompiler(output, frame, user, mode) {
  const alias = Object.fromEntries(['compiler-core', 'compiler-dom', 'shared'].map((name) => {
    return [`@vue/${name}`, buildOf(user, name, mode === 'production' ? 'cjs.prod' : 'cjs')]
  }))
  return { entryPoints: { [output]: `frames/${frame}` }, alias, ...IN_FRAME }
}

/**
 * @param {string} output
 * @param {string} user see `buildOf`
 * @returns {BuildOptions}
 */
function officialComponentCompiler(output, user) {
  const alias = { '@vue/compiler-sfc': buildOf(user, 'compiler-sfc', 'esm-browser') }
  return { entryPoints: { [output]: 'frames/official-sfc.js' }, alias, ...IN_FRAME }
}

/**
 * What a project may import, as modules that share the one Vue of the page.
 * @param {Mode} mode
 * @returns {BuildOptions}
 */
function libraries(mode) {
  const others = ['router-in-memory', 'router-in-hash', 'pinia']
  return {
    entryPoints: {
      'vue': vueFor(mode),
      'vue-with-vapor': vueFor(mode, true),
      ...Object.fromEntries(others.map(name => [name, `libraries/${name}.js`])),
    },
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
  { entryPoints: { preview: 'frames/preview.js' }, alias: { vue: vueFor('development') } },
  { entryPoints: { mount: 'frames/mount.js' }, globalName: 'Playground', minify: false },
  officialCompiler('official.development', 'official.js', 'vue', 'development'),
  officialCompiler('official.production', 'official.js', 'vue', 'production'),
  officialComponentCompiler('official.sfc', 'vue'),
  { entryPoints: ['frames/project-preview.js', 'frames/project-page.js', 'frames/zip-page.js'] },
  libraries('development'),
  libraries('production'),
  {
    entryPoints: { 'vapor/preview': 'frames/preview-vapor.js' },
    alias: { vue: vueFor('development', true) },
  },
  { entryPoints: { 'vapor/vue.global': vueFor('production', true) }, globalName: 'Vue' },
  officialCompiler('vapor/official', 'official-vapor.js', '@vue/compiler-vapor', 'development'),
  officialComponentCompiler('vapor/official.sfc', 'vue-3.6'),
]

/** The files that the examples load from `../vendor/`. */
async function vendorFiles() {
  const ours = (await readdir(inProject('wasm/dist')))
    .filter(name => /^vuewasm\..*\.js$|^(runtime|loader)\.wasm$/.test(name))
  return [
    'node_modules/vue/dist/vue.runtime.global.prod.js',
    'node_modules/vue/dist/vue.runtime.esm-browser.prod.js',
    'node_modules/vue-3.6/dist/vue.runtime-with-vapor.esm-browser.prod.js',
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
