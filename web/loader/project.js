// Makes the graph of one loader, from its options and from what the page says.
import { toError } from '../core/diagnostic.js'
import { createGraph } from '../graph/graph.js'
import { locate } from '../graph/resolver.js'
import { isLasting } from '../graph/settings.js'
import { urlIn } from '../graph/urls.js'
import { isLocal } from './chunks.js'
import { expectCompiler, prepareVue, startCompiler } from './compiler.js'
import { download } from './download.js'
import { createForesight } from './foresight.js'
import { createPageHost } from './host.js'
import { PAGE_URL, readImportMap } from './import-map.js'
import { integrityOf } from './integrity.js'
import { readSettings } from './settings.js'
import { openCache } from './storage.js'
import { findNonce } from './trust.js'

/** @import { Settings } from '../graph/settings.js' */

/**
 * @typedef {object} OwnOptions
 * @property {string | URL} [base] of `load`, `files` and `imports`; by default, the page's
 * @property {import('./import-map.js').Imports} [imports] ahead of the page's import map
 * @property {Settings | string | URL} [settings] or the URL of their JSON
 * @property {Record<string, import('../graph/host.js').Language>} [languages]
 * @property {Record<string, unknown>} [env] more members of `import.meta.env`
 * @property {(tag: string) => unknown} [isCustomElement] by default, whether the page defines it
 * @property {Settings['customElement']} [customElement] by default, files that end in .ce.vue
 * @property {boolean} [dev] by default, whether Vue is its development build
 * @property {import('./chunks.js').HotOption} [hot] by default, with `dev` on a local address
 * @property {boolean} [cache] whether to keep compiled files in the browser's storage
 * @property {string} [nonce] by default, that of the page's own scripts
 *
 * @typedef {OwnOptions & import('./host.js').FileOptions} ProjectOptions
 */

/** @type {(options: ProjectOptions, settings: Settings, base: string, isDev: boolean) => object} */
const environmentOf = (options, settings, base, isDev) => ({
  BASE_URL: settings.base ?? new URL('.', base).pathname,
  MODE: settings.mode ?? (isDev ? 'development' : 'production'),
  DEV: isDev,
  PROD: !isDev,
  SSR: false,
  ...settings.env,
  ...options.env,
})

/**
 * A language of the options is not the one that the settings name, and that the cache knows.
 * @type {(settings: Settings, options: ProjectOptions) => Settings}
 */
function withoutReplaced(settings, { languages }) {
  if (!languages || !settings.languages) return settings
  const kept = Object.entries(settings.languages).filter(([name]) => !(name in languages))
  return { ...settings, languages: Object.fromEntries(kept) }
}

/**
 * Where the files are. Only the settings may have to be waited for.
 * @param {ProjectOptions} options
 * @param {string} base
 */
async function openSite(options, base) {
  const { languages = {}, nonce = findNonce() } = options
  const importMap = readImportMap(options.imports, base)
  /** @type {import('./download.js').Server} */
  const server = {
    fetch: options.fetch,
    marks: {},
    integrityOf: url => integrityOf(importMap, url),
    isLasting: () => false,
  }
  const found = await readSettings(options, base, url => download(server, url))
  const [settings, { root }] = [withoutReplaced(found.settings, options), found]
  server.isLasting = url => isLasting(settings, root, url)
  const hasLanguage = (/** @type {string} */ name) =>
    Object.hasOwn({ ...settings.languages, ...languages }, name)
  const host = createPageHost({ base, nonce, importMap, hasLanguage }, server, options.files)
  const vueUrl = locate({ host, settings, root }, 'vue', base)
  return { nonce, server, settings, root, host, vueUrl }
}

/** @param {ProjectOptions} options */
export const baseOf = options => new URL(options.base ?? PAGE_URL, PAGE_URL).href

/**
 * Starts at once on what every file waits for: Vue, and the compiler if it will be needed.
 * @param {ProjectOptions} options
 * @param {Awaited<ReturnType<typeof openSite>>} site
 * @param {ReturnType<typeof openCache>} storage
 * @returns {Promise<boolean>} whether to compile for development
 */
async function startTools(options, site, { save, lacks }) {
  const { server: { marks }, settings, nonce, vueUrl } = site
  const vue = prepareVue(vueUrl, nonce, () => {
    if (!marks.compilesTemplates) save()
    marks.compilesTemplates = true
  })
  if (await lacks()) expectCompiler()
  if (marks.compilesTemplates) await expectCompiler()
  const Vue = await vue
  return options.dev ?? settings.dev ?? !Vue?.createVNode?.length
}

/** @param {ProjectOptions} options */
export async function openProject(options) {
  const base = baseOf(options)
  const site = await openSite(options, base)
  const { nonce, server, settings, root, host } = site
  // Any script of the origin can write to the storage, which a policy with a nonce does not trust.
  const isStored = options.cache ?? !(options.files || options.fetch || findNonce())
  const shipped = settings.units?.map(path => urlIn(path, root)) ?? []
  const storage = openCache(root, server.marks, { isStored, shipped })
  const isDev = startTools(options, site, storage)
  const hot = isDev.then(dev => options.hot ?? (dev && isLocal(PAGE_URL)))
  const foresee = createForesight(() => graph)
  /** @type {import('../graph/graph.js').Graph} */
  const graph = createGraph({
    root, settings, isPage: true,
    host: { ...host, cache: storage.cache },
    compiler: () => startCompiler(),
    unit: isDev.then(async dev => ({ dev, hot: Boolean(await hot) })),
    languages: options.languages,
    customElement: options.customElement,
    isCustomElement: options.isCustomElement ?? (tag => customElements.get(tag)),
    async onOpen(source) {
      if (!await storage.lacks(source.url)) return
      expectCompiler()
      foresee(source)
    },
    async onWarn(warning) {
      if (await isDev) console.warn(`[vuewasm] ${toError(warning).message}`)
    },
  })
  const env = isDev.then(dev => environmentOf(options, settings, base, dev))
  return { graph, host, server, nonce, isDev, hot, env }
}
