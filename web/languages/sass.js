// Sass, by the project's own `sass`.
import { extensionOf } from '../graph/urls.js'
import { createImported, optionsOf } from './imported.js'

/** @import { Importer, Logger, Syntax } from 'sass' */
/** @import { Language } from '../graph/host.js' */

/** @type {Record<string, Syntax>} */
const SYNTAXES = { scss: 'scss', sass: 'indented', css: 'css' }

/**
 * Libraries are full of what Sass has deprecated, and those who run the page can change none of it.
 * @type {Logger}
 */
const logger = {
  warn(message, { deprecation }) {
    if (!deprecation) console.warn(`[sass] ${message}`)
  },
}

/**
 * @param {Pick<typeof import('sass'), 'compileStringAsync'>} sass
 * @returns {Language}
 */
export const createSass = sass => async (text, url, context) => {
  const imported = createImported({ url, text }, context)

  /** @type {Importer<'async'>} */
  const importer = {
    async canonicalize(specifier, { containingUrl } = Object()) {
      // Sass first offers an import as a neighbour's URL, and then as it is written.
      if (containingUrl === null) return null
      const found = await context.resolve(specifier, containingUrl?.href ?? url, 'sass')
      return found ? new URL(found) : null
    },
    load: async file => ({
      contents: await imported.read(file.href),
      syntax: SYNTAXES[extensionOf(file.href)] ?? 'scss',
      sourceMapUrl: file,
    }),
  }

  // A block is not its file, which it may import, so its URL differs.
  const entry = new URL('#entry', url)
  /** @param {string} [source] */
  const fileOf = source => (source === entry.href ? url : source)
  try {
    const { css, sourceMap } = await sass.compileStringAsync(text, {
      ...optionsOf(context, context.lang),
      url: entry,
      syntax: SYNTAXES[context.lang],
      importer,
      importers: [importer],
      logger,
      charset: false,
      sourceMap: true,
    })
    const { sources = [], mappings = '' } = sourceMap ?? {}
    return { code: css, map: { sources: sources.map(source => `${fileOf(source)}`), mappings } }
  } catch (error) {
    const { sassMessage, span } = /** @type {import('sass').Exception} */ (error)
    if (!span) throw error
    const { line, column } = span.start
    throw imported.errorAt(sassMessage, fileOf(span.url?.href), line + 1, column + 1)
  }
}
