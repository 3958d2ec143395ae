// Reads a style and all that it imports, and turns each into CSS.
import { errorIn, errorOfImport, placeIn, toDiagnostic, toError } from '../../core/diagnostic.js'
import { isStyle } from '../kinds.js'
import { all, run } from '../steps.js'
import { extensionOf } from '../urls.js'
import { findImports } from './compiler.js'

/** @import { SourceFile, Span } from '../../core/diagnostic.js' */
/** @import { StyleImport } from '../../core/unit.js' */
/** @import { Steps } from '../steps.js' */
/** @import { StyleContext } from './index.js' */

/**
 * @typedef {object} Written A file, or a block of one, as its author wrote it.
 * @property {SourceFile} source
 * @property {number} start of `content` in the source
 * @property {string} content
 * @property {string} lang
 * @property {[Written, Span]} [importer] the first, with the place of its import
 *
 * @typedef {Written & { css: string, imports: StyleImport[], targets: Map<StyleImport, string> }}
 *   Sheet `imports` are those of `css`. `targets` has the URL for each that is to be inlined.
 */

/** @param {string} address */
export const isWhole = address => /^([a-z][\w+.-]*:|\/\/)/i.test(address)

/**
 * The place of a piece of a sheet's CSS, or of its specifier. What a language has made is looked
 * for in its input.
 * @type {(sheet: Sheet, piece: { start: number, end: number, specifier?: string }) => Span}
 */
export function spanOf({ start: shift, content, css }, { start, end, specifier }) {
  const inset = specifier ? css.slice(start, end).indexOf(specifier) : -1
  if (specifier && inset > 0) [start, end] = [start + inset, start + inset + specifier.length]
  const at = css === content ? start : content.indexOf(css.slice(start, end))
  return at < 0 ? [shift, shift] : [shift + at, shift + at + end - start]
}

/**
 * An error in a sheet, with the imports that lead there.
 * @type {(thrown: unknown, sheet: Written, span?: Span) => Error}
 */
export function errorInSheet(thrown, sheet, span) {
  let error = errorIn(thrown, sheet.source, span)
  for (let step = sheet.importer; step; step = step[0].importer) {
    error = errorOfImport(error, step[0].source, step[1])
  }
  return error
}

/**
 * Gives nothing if there is no such language. `text` ends with what the author wrote, or else is
 * what another language has made of that.
 * @type {(context: StyleContext, written: Written, lang: string, text: string) =>
 *   Steps<string | undefined>}
 */
export function* translate(context, written, lang, text) {
  const { source, start, content } = written
  try {
    return (yield context.translate(lang, text, source.url))?.code
  } catch (thrown) {
    const diagnostic = toDiagnostic(thrown)
    const { file, loc } = diagnostic
    if (file !== source.url || !loc) throw errorInSheet(thrown, written, [start, start])
    const [from, to] = text.endsWith(content)
      ? [loc.start, loc.end].map(({ offset }) => Math.max(offset - text.length + content.length, 0))
      : [content.indexOf(loc.source), content.indexOf(loc.source) + loc.source.length]
    const place = placeIn(source, from < 0 ? [start, start] : [start + from, start + to])
    const { cause } = /** @type {Error} */ (thrown)
    throw errorInSheet(toError({ ...diagnostic, ...place }, cause), written)
  }
}

/** @type {(context: StyleContext, written: Written) => Steps<Sheet>} */
function* toCss(context, written) {
  const { content, lang } = written
  const added = context.settings.preprocessors?.[lang]?.additionalData
  let css = yield* translate(context, written, lang, added ? `${added}\n${content}` : content)
  if (css === undefined && !/^(p|post)?css$/.test(lang)) {
    const reason = `There is no compiler for "${lang}". Run \`vuewasm vendor\` with its package \
installed, or give one in the option "languages".`
    throw errorInSheet(reason, written, [written.start, written.start])
  }
  let imports = findImports(context.compiler, css ??= content)
  // Tailwind is the language of CSS, and also sees what other languages leave for it.
  if (lang !== 'css' && imports.some(({ kind }) => kind === 'foreign')) {
    css = (yield* translate(context, written, 'css', css)) ?? css
    imports = findImports(context.compiler, css)
  }
  return { ...written, css, imports, targets: new Map() }
}

/**
 * @type {(context: StyleContext, specifier: string, importer: [Written, Span]) => Steps<string>}
 */
export function* locate(context, specifier, [written, span]) {
  try {
    const url = yield context.resolve(specifier, written.source.url, 'style')
    if (url) return url
    throw new Error(`Cannot find the stylesheet "${specifier}".`)
  } catch (error) {
    throw errorInSheet(error, written, span)
  }
}

/**
 * `lang` is for a file whose extension does not tell.
 * @type {(context: StyleContext, url: string, importer: [Written, Span], lang?: string) =>
 *   Steps<Written>}
 */
export function* readFile(context, url, importer, lang = 'css') {
  const [content, extension] = [yield context.read(url), extensionOf(url)]
  const source = { url, text: content }
  return { source, start: 0, content, lang: isStyle(extension) ? extension : lang, importer }
}

/**
 * Gives the first sheet, and the imported ones by their URLs. Each level is fetched at once.
 * @type {(context: StyleContext, written: Written) => Steps<[Sheet, Map<string, Sheet>]>}
 */
export function* readSheets(context, written) {
  const root = yield* toCss(context, written)
  const [sheets, seen] = [new Map(), new Set()]

  /** @type {(sheet: Sheet, record: StyleImport) => Steps<Sheet[]>} */
  function* follow(sheet, record) {
    /** @type {[Written, Span]} */
    const importer = [sheet, spanOf(sheet, record)]
    const url = yield* locate(context, record.specifier, importer)
    sheet.targets.set(record, url)
    if (seen.has(url)) return []
    seen.add(url)
    sheets.set(url, yield* toCss(context, yield* readFile(context, url, importer)))
    return [sheets.get(url)]
  }

  for (let level = [root]; level.length;) {
    const next = level.flatMap(sheet => sheet.imports
      .filter(({ kind, specifier }) => kind === 'import' && !isWhole(specifier))
      .map(record => run(follow(sheet, record))))
    level = (yield all(next)).flat()
  }
  return [root, sheets]
}
