// What the languages do alike with the files that a stylesheet imports.
import { errorIn, offsetAt } from '../core/diagnostic.js'
import { applyAlias } from '../graph/settings.js'
import { pathBetween } from '../graph/urls.js'

/** @import { SourceFile } from '../core/diagnostic.js' */
/** @import { LanguageContext, Purpose } from '../graph/host.js' */

/** The start of an address. This text is not CSS yet, so the reader of CSS cannot list them. */
const ADDRESS = /((?<![\w-])url\(\s*['"]?|@import\s+['"](?=[^'"\n]*\.css['"]))([^'")\s]+)/g

/** Whole URLs, paths from the root, fragments, packages, variables, and calls of functions. */
const SAME_EVERYWHERE = /^([a-z][\w+.-]*:|[/#~@$]|[\w.-]*[($])/i

/** @param {string} specifier */
export const isWholeUrl = specifier => /^(https?:)?\/\//.test(specifier)

/**
 * The files of one compilation.
 * @param {SourceFile} entry
 * @param {LanguageContext} context
 */
export function createImported(entry, context) {
  const texts = new Map([[entry.url, entry.text]])

  /**
   * What a file adds to the output is then read as a part of the entry. So, as in Vite, its
   * relative addresses are made to lead from there.
   * @type {(text: string, url: string, followsImports: boolean) => string}
   */
  function rebase(text, url, followsImports) {
    const folder = pathBetween(entry.url, new URL('.', url).href)
    return folder === './' ? text : text.replace(ADDRESS, (whole, start, address) => {
      const stays = SAME_EVERYWHERE.test(address) || applyAlias(context.settings, address) ||
        (followsImports && start.startsWith('@'))
      return stays ? whole : start + folder + address
    })
  }

  /**
   * @param {string} url of a file that exists
   * @param {boolean} [followsImports] the language itself inlines the CSS that the file imports
   */
  async function read(url, followsImports = false) {
    const text = await context.read(url) ?? ''
    if (url !== entry.url) texts.set(url, text)
    return rebase(text, url, followsImports)
  }

  return {
    read,

    /** @type {(specifier: string, importer: string, purpose: Purpose) => Promise<SourceFile>} */
    async require(specifier, importer, purpose) {
      const url = await context.resolve(specifier, importer, purpose)
      if (!url) throw new Error(`Cannot find the stylesheet "${specifier}".`)
      return { url, text: await read(url, purpose === 'style') }
    },

    /**
     * An error in one of the files. Lines and columns count from 1.
     * @type {(reason: string, url?: string, line?: number, column?: number) => Error}
     */
    errorAt(reason, url = entry.url, line, column = 1) {
      const text = texts.get(url)
      if (text === undefined || !line) return errorIn(reason, entry)
      const offset = offsetAt(text, line, column)
      return errorIn(reason, { url, text }, [offset, offset])
    },

    /**
     * An error at the first place where one of the files mentions a word.
     * @type {(reason: string, word?: string) => Error}
     */
    errorAbout(reason, word) {
      for (const [url, text] of texts) {
        const start = word ? text.indexOf(word) : -1
        if (start >= 0) return errorIn(reason, { url, text }, [start, start + `${word}`.length])
      }
      return errorIn(reason, entry)
    },
  }
}

/**
 * A language's own options among the settings, without those that the graph applies.
 * @type {(context: LanguageContext, lang: string) => Record<string, any>}
 */
export const optionsOf = ({ settings }, lang) =>
  ({ ...settings.preprocessors?.[lang], additionalData: undefined, loadPaths: [] })
