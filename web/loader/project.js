// What the parts of one loader share: where its files are, its compiler and its styles.
import { prepareTools } from './compiler.js'
import { createFiles, extensionOf, hasQuery, scriptCandidates } from './files.js'
import { PAGE_URL, readImportMap } from './import-map.js'
import { integrityOf } from './integrity.js'
import { isAsset, isBuiltIn, isStyle } from './languages.js'
import { preload } from './libraries.js'
import { createStyles } from './styles.js'
import { findNonce } from './trust.js'

/** @import { SourceFile } from './errors.js' */

/**
 * @typedef {object} ProjectOptions
 * @property {string | URL} [base] of `load`, `files` and `imports`; by default, the page's
 * @property {import('./import-map.js').Imports} [imports] in addition to the page's import map
 * @property {import('./languages.js').Languages} [languages]
 * @property {string} [nonce] by default, that of the page's own scripts
 *
 * @typedef {ProjectOptions & import('./files.js').FileOptions &
 *   import('./compiler.js').CompilerOptions} AllOptions
 * @typedef {ReturnType<typeof createProject>} Project
 */

/** The static imports of a script, as far as a pattern can guess them. */
const LIKELY_IMPORT =
  /^[ \t]*(?:import|export)\b(?! type )(?:[\w$\s,*{}]{1,999}from)? ?['"](.+?)['"]/gm

/** @type {(source: SourceFile) => boolean} */
const looksTyped = ({ url, text }) => /ts$/.test(extensionOf(url)) || /\slang=.?ts/.test(text)

/** @param {AllOptions} options */
export function createProject(options) {
  const base = new URL(options.base ?? PAGE_URL, PAGE_URL).href
  const importMap = readImportMap(options.imports, base)
  /** @param {string} url */
  const integrity = url => integrityOf(importMap, url)
  const files = createFiles(options, base, integrity)
  const styles = createStyles()
  const { languages = {}, nonce = findNonce() } = options
  const tools = prepareTools(importMap.resolve('vue', base), nonce, options)
  /** @type {WeakSet<SourceFile>} */
  const scanned = new WeakSet()

  /** @param {string} url whether it names a file that is not JavaScript */
  function needsUs(url) {
    const extension = extensionOf(url)
    if (hasQuery(url, 'raw') || hasQuery(url, 'url')) return true
    return !/^m?js$/.test(extension) && (isBuiltIn(extension) || isStyle(extension) ||
      isAsset(extension) || Object.hasOwn(languages, extension))
  }

  /**
   * A library is left to the browser, an asset is only an address, and a file is read.
   * @type {(url: string, importer: string) => 'library' | 'asset' | 'file'}
   */
  function kindOf(url, importer) {
    if (/^(data|blob):/.test(url) || url === import.meta.url) return 'library'
    if (needsUs(url)) {
      const extension = extensionOf(url)
      const isRead = hasQuery(url, 'raw') || Object.hasOwn(languages, extension)
      return hasQuery(url, 'url') || (isAsset(extension) && !isRead) ? 'asset' : 'file'
    }
    const isElsewhere = ![base, importer].some(own => new URL(own).origin === new URL(url).origin)
    return isElsewhere || importMap.isLibrary(url) ? 'library' : 'file'
  }

  /** @type {(url: string, isTyped: boolean) => string[][]} */
  const candidates = (url, isTyped) =>
    (needsUs(url) || integrity(url) ? [[url]] : scriptCandidates(url, isTyped))

  /**
   * Fetches what a file seems to import, while it cannot yet be compiled. Any fault is left for the
   * real import to find.
   * @param {SourceFile | undefined} source
   */
  function readAhead(source) {
    if (!source || scanned.has(source) || hasQuery(source.url, 'raw')) return
    scanned.add(source)
    for (const [, specifier] of source.text.matchAll(LIKELY_IMPORT)) {
      fetchEarly(specifier, source).catch(() => {})
    }
  }

  /** @type {(specifier: string, source: SourceFile) => Promise<void>} */
  async function fetchEarly(specifier, source) {
    const url = importMap.resolve(specifier, source.url)
    const kind = url && kindOf(url, source.url)
    if (url && kind === 'file') readAhead(await files.find(candidates(url, looksTyped(source))))
    if (url?.startsWith('http') && kind === 'library') preload(url, nonce, integrity(url))
  }

  return {
    base, importMap, files, languages, nonce, tools, needsUs, kindOf, candidates, readAhead,
    integrity,
    /** @param {import('./styles.js').Stylesheet} stylesheet */
    addStyle: stylesheet => styles.add(stylesheet, nonce),
    dispose() {
      styles.dispose()
      files.dispose()
    },
  }
}
