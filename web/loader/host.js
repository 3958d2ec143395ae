// A graph's host in a page: files come from memory or from a server, and names from import maps.
import { isKnown, mediaTypeOf } from '../graph/kinds.js'
import { extensionOf, withoutQuery } from '../graph/urls.js'
import { download } from './download.js'
import { preload } from './libraries.js'

/**
 * @typedef {object} FileOptions
 * @property {Record<string, string | Blob>} [files] by their paths from `base`. Other files under
 *   `base` are then missing, unless `fetch` is given too.
 * @property {import('./download.js').Server['fetch']} [fetch] in place of the page's own
 *
 * @typedef {object} Page
 * @property {string} base
 * @property {string} nonce
 * @property {import('./import-map.js').ImportMap} importMap
 * @property {(extension: string) => boolean} hasLanguage
 *
 * @typedef {ReturnType<typeof createPageHost>} PageHost
 */

/** @param {string} url a whole one */
const originOf = url => url.split('/', 3).join('/')

/**
 * What is left to the browser: JavaScript that the import map names, or that is on another origin.
 * @type {(page: Page, url: string, importer: string) => boolean}
 */
function isLibrary({ base, importMap, hasLanguage }, url, importer) {
  const extension = extensionOf(url)
  if (!/^m?js$/.test(extension) && (isKnown(extension) || hasLanguage(extension))) return false
  return importMap.isLibrary(url) || url === import.meta.url ||
    [base, importer].every(own => originOf(own) !== originOf(url))
}

/**
 * The files of the option `files`.
 * @type {(files: FileOptions['files'], base: string) => Map<string, string | Blob>}
 */
const byUrl = (files = {}, base) =>
  new Map(Object.entries(files).map(([path, content]) => [new URL(path, base).href, content]))

/**
 * @param {Page} page
 * @param {import('./download.js').Server} server
 * @param {FileOptions['files']} files
 */
export function createPageHost(page, server, files) {
  const inMemory = byUrl(files, page.base)
  const folder = files && !server.fetch && new URL('.', page.base).href
  /** @type {Map<string, string>} */
  const objectUrls = new Map()

  /** @param {string} url */
  async function read(url) {
    const content = inMemory.get(withoutQuery(url))
    if (typeof content === 'string') return { text: content, content }
    if (content) return { text: await content.text(), content }
    if (folder && url.startsWith(folder)) return undefined
    // Another origin need not let us see that a library has no declarations.
    const isGuess = /\.d\.m?ts$/.test(url) && originOf(url) !== originOf(page.base)
    return download(server, url).catch(error => (isGuess ? undefined : Promise.reject(error)))
  }

  return {
    read,
    inMemory,
    list: files && (() => [...inMemory.keys()]),
    map: page.importMap.resolve,
    isLibrary: isLibrary.bind(undefined, page),
    isExact: (/** @type {string} */ url) => Boolean(server.integrityOf(url)),

    /** @param {string} url */
    async readBytes(url) {
      const file = await read(url)
      if (!file || 'bytes' in file) return file?.bytes
      return new Uint8Array(await new Blob([file.content]).arrayBuffer())
    },

    /** @param {string} url */
    preload(url) {
      if (url.startsWith('http')) preload(url, page.nonce, server.integrityOf(url))
    },

    /** @param {string} url */
    addressOf(url) {
      const path = withoutQuery(url)
      const content = inMemory.get(path)
      if (content === undefined) return url
      const blob = new Blob([content], { type: mediaTypeOf(extensionOf(url)) })
      if (!objectUrls.has(path)) objectUrls.set(path, URL.createObjectURL(blob))
      return objectUrls.get(path) + new URL(url).hash
    },

    dispose: () => objectUrls.forEach(url => URL.revokeObjectURL(url)),
  }
}
