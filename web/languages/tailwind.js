// Tailwind 4, by the project's own `tailwindcss`. It is the language of plain CSS.
import { escapeGlob, globToRegExp } from '../graph/glob.js'
import { isAsset, isStyle } from '../graph/kinds.js'
import { extensionOf, isBare, pathIn } from '../graph/urls.js'
import { findCandidates, findVariables } from './candidates.js'
import { createImported } from './imported.js'
import { MapBuilder } from './map-builder.js'

/** @import { Language, LanguageContext } from '../graph/host.js' */

/**
 * @typedef {Awaited<ReturnType<typeof import('tailwindcss').compile>>} Sheet
 * @typedef {{ base: string, pattern: string, negated: boolean }} Source `base` is a file's URL.
 *
 * @typedef {object} Outside What Tailwind needs, and a page cannot fetch.
 * @property {(specifier: string, importer: string, context: LanguageContext) => Promise<any>} load
 *   the module of a `@plugin` or a `@config`
 * @property {(sources: Source[], listed: string[]) => string[]} scan
 *   the candidates in the files that are not listed, such as a package's
 */

/** Without any of these, there is nothing for it to do. */
const DIRECTIVE =
  /@(import|reference|theme|variant|config|plugin|apply|tailwind)|theme\(|--[\w-]+\(/

/** The bits of Tailwind's `Features`. An `@import` alone is left to the graph. */
const [IMPORTS, UTILITIES] = [2, 16]

/** @param {string} url */
function isScanned(url) {
  const extension = extensionOf(url)
  const isOtherStyle = isStyle(extension) && extension !== 'css'
  return !isOtherStyle && !isAsset(extension) && !/[.-]lock\b|\.(log|map|wasm|zip)$/.test(url)
}

/**
 * Whether a file is one of those that the sheet's classes are looked for in.
 * @type {(sources: Source[]) => (url: string) => boolean}
 */
export function matcherOf(sources) {
  const patterns = sources.map(({ base, pattern, negated = false }) => {
    const [folder] = /^(\.{1,2}(\/|$))*/.exec(pattern) ?? ['']
    const start = escapeGlob(pathIn(new URL(folder || '.', base).href, ''))
    const glob = (start + pattern.slice(folder.length)).replace(/\/$/, '')
    return { negated, pattern: globToRegExp(`${glob}{,/**}`) }
  })
  return url => isScanned(url) &&
    patterns.findLast(({ pattern }) => pattern.test(pathIn(url, '')))?.negated === false
}

/** @type {(text: string, url: string) => string[]} */
export const candidatesIn = (text, url) =>
  (extensionOf(url) === 'css' ? findVariables(text) : findCandidates(text))

/** @type {(sheet: Sheet, context: LanguageContext, outside: Outside) => Promise<string[]>} */
async function scan(sheet, context, outside) {
  // Tailwind 4.0 calls them `globs`.
  const { root, sources = Object(sheet).globs } = sheet
  const detected = root === 'none' ? [] : [root ?? { base: context.root, pattern: '.' }]
  const all = [...detected.map(source => ({ ...source, negated: false })), ...sources]
  const listed = await context.list()
  if (!listed) throw new Error('Tailwind needs the setting "files", to find the classes in them.')
  const own = await Promise.all(listed.filter(matcherOf(all))
    .map(async url => candidatesIn(await context.read(url) ?? '', url)))
  return [...new Set([...own.flat(), ...outside.scan(all, listed)])]
}

/** @param {Sheet} sheet */
function mapOf(sheet) {
  const map = new MapBuilder()
  // Tailwind 4.0 makes none.
  for (const { generatedPosition, originalPosition } of sheet.buildSourceMap?.().mappings ?? []) {
    const source = originalPosition?.source.url
    if (source) map.addMapping({ generated: generatedPosition, original: originalPosition, source })
  }
  return map.toJSON()
}

/**
 * Most of Tailwind's errors have no place, but quote the class or the name that is at fault.
 * @type {(error: any, imported: ReturnType<typeof createImported>) => Error}
 */
function locate(error, imported) {
  if (error.file) return error
  const [, url, line, column, reason] = /^(.+?):(\d+):(\d+): ([^]*)/.exec(error.message) ?? []
  if (reason) return imported.errorAt(reason, url, +line, +column)
  return imported.errorAbout(error.message, /[`"]([^`"]+)[`"]/.exec(error.message)?.[1])
}

/**
 * A name for a plugin's module that holds wherever the project lies.
 * @type {(specifier: string, importer: string, root: string) => string}
 */
export const keyOf = (specifier, importer, root) =>
  (isBare(specifier) ? specifier : pathIn(new URL(specifier, importer).href, root))

/**
 * For a page: what Node has found.
 * @type {(candidates: string[], modules: Record<string, () => any>) => Outside}
 */
export const preparedOutside = (candidates, modules) => ({
  scan: () => candidates,
  async load(specifier, importer, { root, settings }) {
    const module = modules[keyOf(specifier, importer, root)]?.()
    if (module) return module.default ?? module
    throw new Error(`"${specifier}" is not prepared. Run \`vuewasm ${settings.vendored}\` again.`)
  },
})

/**
 * @param {Pick<typeof import('tailwindcss'), 'compile'>} tailwind
 * @param {Outside} outside
 * @returns {Language}
 */
export const createTailwind = (tailwind, outside) => async (text, url, context) => {
  if (!DIRECTIVE.test(text)) return text
  const imported = createImported({ url, text }, context)
  try {
    // Tailwind only hands a `base` back to us, so it is the file's URL.
    const sheet = await tailwind.compile(text, {
      base: url,
      from: url,
      async loadStylesheet(specifier, importer) {
        const file = await imported.require(specifier, importer, 'style')
        return { path: file.url, base: file.url, content: file.text }
      },
      loadModule: async (specifier, base) =>
        ({ path: specifier, base, module: await outside.load(specifier, base, context) }),
    })
    if (!(sheet.features & ~IMPORTS)) return text
    const code = sheet.build(sheet.features & UTILITIES ? await scan(sheet, context, outside) : [])
    return { code, map: mapOf(sheet) }
  } catch (error) {
    throw locate(error, imported)
  }
}
