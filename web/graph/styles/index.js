// Finishes a style as Vite does: its language, `@import`, `url()`, PostCSS where a host has it, a
// CSS module's names, and last a component's `v-bind()` and scope.
import { placeIn, toError } from '../../core/diagnostic.js'
import { isLasting } from '../settings.js'
import { pathIn, unescapePath, withoutQuery } from '../urls.js'
import { compileSheet, findImports } from './compiler.js'
import { inline, quote } from './inline.js'
import { compileModule } from './modules.js'
import { errorInSheet, isWhole, locate, readFile, readSheets, spanOf, translate } from './sheets.js'

/** @import { Compiler, Reply } from '../../core/bridge.js' */
/** @import { Diagnostic, SourceFile, Span } from '../../core/diagnostic.js' */
/** @import { Style } from '../../core/unit.js' */
/** @import { Context } from '../context.js' */
/** @import { Steps } from '../steps.js' */
/** @import { StyleRequest } from './compiler.js' */
/** @import { Piece } from './inline.js' */
/** @import { Classes } from './modules.js' */
/** @import { Sheet, Written } from './sheets.js' */

/**
 * @typedef {Pick<Context, 'settings' | 'root' | 'read' | 'resolve' | 'addressOf' | 'translate'>
 *   & { compiler: Compiler }} StyleContext
 *
 * @typedef {object} Job One style, with the modules that it composes.
 * @property {StyleContext} context
 * @property {StyleRequest} request
 * @property {string[]} head the imports of whole URLs
 * @property {string[]} bodies the finished sheets, a composed one before those that need it
 * @property {Map<string, Classes | undefined>} composed by URL; nothing while it is being made
 * @property {Diagnostic[]} warnings
 */

const textOf = (/** @type {Piece[]} */ pieces) => pieces.map(({ text }) => text).join('')

/** @type {(job: Job, reason: string, sheet: Sheet, span: Span) => void} */
const warn = (job, reason, sheet, span) =>
  void job.warnings.push({ reason, isWarning: true, ...placeIn(sheet.source, span) })

/**
 * Gives each `url()` its address, unless it is one of `finished`.
 * @type {(job: Job, pieces: Piece[], finished?: Set<string>) => Steps<void>}
 */
function* rebase({ context }, pieces, finished) {
  for (const piece of pieces) {
    const { sheet, record, text } = piece
    if (record?.kind !== 'url' || finished?.has(text)) continue
    // Neither a fragment nor `url(var(--a))` names a file.
    if (isWhole(record.specifier) || /^(#|[\w-]+\()/.test(record.specifier)) continue
    try {
      piece.text = `url(${quote(yield context.addressOf(record.specifier, sheet.source.url))})`
    } catch (error) {
      throw errorInSheet(error, sheet, spanOf(sheet, record))
    }
  }
}

/**
 * The pieces after the language "css-plugins", which is a project's PostCSS.
 * @type {(job: Job, root: Sheet, pieces: Piece[]) => Steps<Piece[]>}
 */
function* applyPlugins(job, root, pieces) {
  const text = textOf(pieces)
  const css = yield* translate(job.context, root, 'css-plugins', text)
  if (css === undefined || css === text) return pieces
  const imports = findImports(job.context.compiler, css)
  const result = inline({ ...root, css, imports }, new Map())
  job.head.push(...result.head)
  yield* rebase(job, result.pieces, new Set(pieces.map(piece => piece.text)))
  return result.pieces
}

/** @type {(job: Job, sheet: Sheet) => void} */
function warnOfLateImports(job, sheet) {
  for (const record of sheet.imports.filter(({ kind }) => kind === 'late import')) {
    warn(job, 'An @import after a rule has no effect. Move it up.', sheet, spanOf(sheet, record))
  }
}

/** @type {(context: StyleContext, pieces: Piece[]) => void} */
function refuseForeignRules({ settings, root }, pieces) {
  // Some packages ship such rules by mistake, and their users cannot remove them.
  const isOfPackage = (/** @type {string} */ url) =>
    url.includes('/node_modules/') || isLasting(settings, root, url)
  for (const { sheet, record } of pieces) {
    if (record?.kind === 'foreign' && !isOfPackage(sheet.source.url)) {
      const reason = `${record.specifier} needs Tailwind or its like, which does not run here. \
With Tailwind 4 installed, use \`vuewasm vendor\`, \`site\` or \`build\`. Tailwind 3 works only in \
\`vuewasm build\`.`
      throw errorInSheet(reason, sheet, spanOf(sheet, record))
    }
  }
}

/**
 * Throws a reply's error and keeps its warnings, each at its place in the file that it is from.
 * @type {(job: Job, pieces: Piece[], reply: Reply) => Reply}
 */
function checked(job, pieces, reply) {
  let [index, passed] = [0, 0]
  for (const { reason, code, loc } of reply.diagnostics) {
    const [from, to] = [loc?.start.offset ?? 0, loc?.end.offset ?? 0]
    if (from < passed) [index, passed] = [0, 0]
    while (pieces[index + 1] && passed + pieces[index].text.length <= from) {
      passed += pieces[index++].text.length
    }
    const { sheet, start, text, record } = pieces[index]
    const end = start + Math.min(to - passed, text.length)
    const span = spanOf(sheet, record ?? { start: start + from - passed, end })
    if (code) throw errorInSheet(toError({ reason, code }), sheet, span)
    warn(job, reason, sheet, span)
  }
  return reply
}

/**
 * Makes the modules that a sheet composes, and gives their classes by specifier.
 * @type {(job: Job, pieces: Piece[]) => Steps<Map<string, Classes>>}
 */
function* compose(job, pieces) {
  const composed = new Map()
  for (const { sheet, record } of pieces) {
    if (record?.kind !== 'composes') continue
    /** @type {[Written, Span]} */
    const importer = [sheet, spanOf(sheet, record)]
    const url = yield* locate(job.context, record.specifier, importer)
    if (!job.composed.has(url)) {
      job.composed.set(url, undefined)
      const module = yield* build(job, yield* readFile(job.context, url, importer), true)
      job.composed.set(url, module?.classes)
    }
    const classes = job.composed.get(url)
    if (!classes) throw errorInSheet('These modules compose each other.', ...importer)
    composed.set(record.specifier, classes)
  }
  return composed
}

/**
 * Adds a sheet to the job.
 * @type {(job: Job, written: Written, isModule: boolean) =>
 *   Steps<{ classes: Classes, exports: Classes } | undefined>}
 */
function* build(job, written, isModule) {
  const { context, request } = job
  const [root, sheets] = yield* readSheets(context, written)
  for (const sheet of [root, ...sheets.values()]) warnOfLateImports(job, sheet)
  const inlined = inline(root, sheets)
  job.head.push(...inlined.head)
  yield* rebase(job, inlined.pieces)
  const pieces = yield* applyPlugins(job, root, inlined.pieces)
  refuseForeignRules(context, pieces)
  const css = textOf(pieces)
  /** @param {StyleRequest['module']} [module] */
  const compile = module =>
    checked(job, pieces, compileSheet(context.compiler, css, { ...request, module }))
  if (!isModule) return void job.bodies.push(request.id === undefined ? css : compile().css)
  const { url } = written.source
  const filename = unescapePath(withoutQuery(url).replace(/^file:\/\//, ''))
  const file = { css: root.css, path: pathIn(url, context.root), filename }
  const composed = yield* compose(job, pieces)
  const result = compileModule(compile, file, context.settings.cssModules ?? {}, composed)
  job.bodies.push(result.reply.css)
  return result
}

/**
 * @param {Pick<Style, 'content' | 'lang'> & Partial<Style>} style a block, or a whole file
 * @param {SourceFile & { id?: string, isDev?: boolean }} owner that file. A component has an `id`.
 * @param {StyleContext} context
 * @returns {Steps<{ css: string, exports?: Classes, warnings: Diagnostic[] }>} `css` starts with a
 *   line for each `@import` of a whole URL, and has no other.
 */
export function* buildStyle(style, { url, text, id, isDev }, context) {
  if (style.css !== undefined) return { css: style.css, warnings: [] }
  const { content, lang, src, span = [0, 0], isScoped } = style
  const isModule = style.module !== undefined
  const request = { id, isDev, isScoped, isUntrimmed: id === undefined }
  /** @type {Job} */
  const job = { context, request, head: [], bodies: [], composed: new Map(), warnings: [] }
  /** @type {Written} */
  let written = { source: { url, text }, start: span[0], content, lang }
  if (src) {
    const location = yield* locate(context, src, [written, span])
    written = yield* readFile(context, location, [written, span], lang)
  }
  const result = yield* build(job, written, isModule)
  const css = job.head.join('') + job.bodies.join('\n')
  return { css, exports: result?.exports, warnings: job.warnings }
}
