// Fills the page's cache: compiles the files as a first visitor would have to.
import { readFileSync } from 'node:fs'
import { transform } from 'esbuild'
import { startModuleNow } from '../../core/start.js'
import { readEntries, writeEntries } from '../../graph/cache.js'
import { fillCache } from '../../graph/filling.js'
import { pathIn } from '../../graph/urls.js'
import { createFileHost } from '../../sfc/file-host.js'

/** @import { Language } from '../../graph/host.js' */
/** @import { Settings } from '../../graph/settings.js' */
/** @import { Output } from '../output.js' */

const PAGES_COMPILER = new URL('../../../wasm/dist/loader.wasm', import.meta.url)

/** What the files are said to be under, in place of a folder of this machine. */
const SOMEWHERE = 'https://site.invalid/root/'

/**
 * The loader finds the imports of other sites by their form, so those lines stay as they are.
 * @param {string} css
 */
async function minify(css) {
  const [imports = ''] = /^(@import .*\n)*/.exec(css) ?? []
  const { code } = await transform(css.slice(imports.length), { loader: 'css', minify: true })
  return imports + code
}

/**
 * @param {object} site
 * @param {string} site.rootUrl of the project, which has the files that `written` lacks
 * @param {Output} site.written by paths from the root
 * @param {Settings} site.settings as the page will get them
 * @param {Record<string, Language>} site.languages
 * @param {string[]} entries
 * @param {string[]} others
 * @returns {Promise<string[]>} the contents of the files of the setting `units`
 */
export async function compileUnits({ rootUrl, written, settings, languages }, entries, others) {
  const disk = createFileHost()
  const compiler = startModuleNow(readFileSync(PAGES_COMPILER))
  const used = Object.entries(languages).filter(([lang]) => settings.languages?.[lang])
  /** @param {string} url */
  function read(url) {
    const path = pathIn(url, rootUrl)
    const content = written.get(path)
    if (content !== undefined) return { text: `${content}` }
    return settings.files?.includes(path) ? disk.read(url) : undefined
  }
  const { first, rest } = await fillCache({
    root: rootUrl,
    host: { read },
    settings: JSON.parse(JSON.stringify(settings)),
    compiler: () => compiler,
    languages: Object.fromEntries(used),
  }, entries, others)
  return Promise.all([first, rest].map(async (json) => {
    const entries = readEntries(json, SOMEWHERE)
    for (const { definition } of settings.dev ? [] : entries.values()) {
      definition.styles &&= await Promise.all(definition.styles.map(minify))
    }
    return writeEntries(entries, SOMEWHERE)
  }))
}
