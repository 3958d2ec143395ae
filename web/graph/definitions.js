// What a file is as a module: what Vite makes of it, as plain data.
import { errorIn, toDiagnostic, toError } from '../core/diagnostic.js'
import { compileFully } from './compile.js'
import { isScript, isStyle } from './kinds.js'
import { originalOffset } from './maps.js'
import { UNIT_SETTINGS } from './settings.js'
import { makeStandIn } from './stand-ins.js'
import { run } from './steps.js'
import { buildStyle } from './styles/index.js'
import { hasFlag, pathIn } from './urls.js'

/** @import { Diagnostic, SourceFile, Span } from '../core/diagnostic.js' */
/** @import { FileRequest, TranslationRequest, Unit, UnitOptions } from '../core/unit.js' */
/** @import { Context } from './context.js' */
/** @import { Translation } from './host.js' */
/** @import { Project } from './project.js' */

/**
 * @typedef {object} Definition
 * @property {'code' | 'values' | 'asset' | 'worker' | 'sheet' | 'library'} kind
 *   An asset's and a worker's `url` is that of its file, with the import's query. A sheet is
 *   imported `with { type: 'css' }`, and its one style is not applied.
 * @property {Unit} [unit] of code. From a cache it lacks what only tools look at.
 * @property {string} [translation] the text that `unit` was made of, if a language has made that
 * @property {Record<string, unknown>} [values] the exports of all but code, sheets and libraries
 * @property {string[]} [styles] finished CSS, to be applied when the module runs
 * @property {Record<string, StandIn>} [standIns] by their specifiers
 * @property {Diagnostic[]} [warnings]
 *
 * @typedef {{ code: string } | { value: unknown }} StandIn a module's text, or its default export
 * @typedef {{ project: Project, context: Context, source: SourceFile, language: string }} Job
 */

/**
 * @param {Job} job
 * @param {Parameters<typeof buildStyle>[0]} style
 * @param {string} [id]
 */
async function finishStyle({ project, context, source }, style, id) {
  const [compiler, { dev }] = await Promise.all([project.options.compiler(), project.unitOptions])
  return run(buildStyle(style, { ...source, id, isDev: dev }, { ...context, compiler }))
}

/** @type {(job: Job) => Promise<Definition>} */
async function defineStylesheet(job) {
  const { source: { url, text }, language: lang } = job
  const module = /\.module\.\w+$/.test(pathIn(url, job.project.root)) ? '$style' : undefined
  const { css, exports, warnings } = await finishStyle(job, { content: text, lang, module })
  if (hasFlag(url, 'sheet')) return { kind: 'sheet', styles: [css], warnings }
  if (hasFlag(url, 'inline')) return { kind: 'values', values: { default: css }, warnings }
  if (hasFlag(url, 'url')) {
    const address = `data:text/css;charset=utf-8,${css.replace(/[%#\s]/g, encodeURIComponent)}`
    return { kind: 'values', values: { default: address }, warnings }
  }
  const values = exports ? { ...exports, default: exports } : {}
  return { kind: 'values', values, styles: [css], warnings }
}

/** @type {(job: Job, lang: string, text: string, url: string) => Promise<Translation>} */
async function translate({ context }, lang, text, url) {
  const translation = await context.translate(lang, text, url)
  if (translation) return translation
  const subject = /^[jt]sx$/.test(lang) ? `JSX ("${lang}")` : `"${lang}"`
  throw new Error(`There is no compiler for ${subject}. Give one in the option "languages".`)
}

/**
 * A language sees only a block, and counts its places from there.
 * @type {(thrown: unknown, source: SourceFile, block: Span) => Error}
 */
function errorInBlock(thrown, source, block) {
  const { reason, file, loc } = toDiagnostic(thrown)
  if (file !== source.url || !loc) return errorIn(thrown, source, block)
  return errorIn(reason, source, [block[0] + loc.start.offset, block[0] + loc.end.offset])
}

/**
 * Serves the compiler, which knows files by their paths from the root. So a unit is the same
 * wherever the project is.
 * @param {Job} job
 */
function createSupplier(job) {
  const { project: { root }, context, source } = job
  const files = new Map([[pathIn(source.url, root), source]])
  const fileOf = (/** @type {string} */ path) => files.get(path) ?? source

  /** @type {(request: FileRequest) => import('./steps.js').Steps<SourceFile | undefined>} */
  function* read({ specifier, importer, purpose }) {
    const url = yield context.resolve(specifier, fileOf(importer).url, purpose)
    if (!url) return undefined
    const [path, text] = [pathIn(url, root), yield context.read(url)]
    files.set(path, { url, text })
    return { url: path, text }
  }

  return {
    fileOf,
    read: (/** @type {FileRequest} */ request) => run(read(request)),
    /** @param {TranslationRequest} request */
    async translate({ lang, content, url, span }) {
      try {
        return await translate(job, lang, content, fileOf(url).url)
      } catch (error) {
        throw errorInBlock(error, fileOf(url), span)
      }
    },
  }
}

/** @type {(job: Job) => Promise<UnitOptions>} */
async function optionsOf({ project, context, source, language }) {
  const { settings, host, root } = project
  const chosen = UNIT_SETTINGS.filter(name => name in settings).map(name => [name, settings[name]])
  const flags = host.optionsFor?.(source.url)
  const given = { ...flags, ...Object.fromEntries(chosen), ...await project.unitOptions }
  return {
    ...given,
    filename: pathIn(source.url, root),
    kind: language === 'vue' ? language : /^m?ts$/.test(language) ? 'ts' : 'js',
    standIns: true,
    customElement: language === 'vue' ? context.isElementFile(source.url) : undefined,
    // Vite does so for the sake of public files, whose addresses depend on the base.
    transformAssetUrls: { includeAbsolute: Boolean(settings.public), tags: settings.assetTags },
    compilerOptions: { isCustomElement: context.isCustomElement, ...given.compilerOptions },
  }
}

/**
 * Throws the first error, whose `diagnostics` has all of them.
 * @param {Job} job
 * @param {Partial<UnitOptions>} [overrides]
 */
export async function compileCode(job, overrides) {
  const compiler = await job.project.options.compiler()
  const [options, supplier] = [{ ...await optionsOf(job), ...overrides }, createSupplier(job)]
  let unit
  try {
    unit = await run(compileFully(compiler, job.source.text, options, supplier))
  } catch (error) {
    throw errorIn(error, job.source)
  }
  const diagnostics = unit.diagnostics
    .map(diagnostic => ({ ...diagnostic, file: supplier.fileOf(diagnostic.file ?? '').url }))
  const error = diagnostics.find(({ isWarning }) => !isWarning)
  if (error) throw Object.defineProperty(toError(error), 'diagnostics', { value: diagnostics })
  return { unit, warnings: diagnostics }
}

/** @type {(job: Job) => Promise<Definition>} */
async function defineCode(job) {
  const { unit, warnings } = await compileCode(job)
  const isOursAlone = !['css', 'css-plugins'].some(job.project.hasLanguage)
  const blocks = await Promise.all(unit.styles.map(style =>
    finishStyle(job, isOursAlone ? style : { ...style, css: undefined }, unit.id)))
  /** @type {Record<string, StandIn>} */
  const standIns = {}
  for (const record of unit.imports) {
    if (!record.standIn) continue
    const block = blocks[record.block ?? -1]
    try {
      standIns[record.standIn] = block
        ? { value: record.kind === 'css' ? block.css : block.exports }
        : { code: makeStandIn(job, record) }
    } catch (error) {
      throw errorIn(error, job.source, record.span)
    }
  }
  return {
    kind: 'code',
    unit,
    standIns,
    styles: unit.isCustomElement ? [] : blocks.map(({ css }) => css),
    warnings: [...warnings, ...blocks.flatMap(block => block.warnings ?? [])],
  }
}

/**
 * For the files that take a compiler.
 * @type {(job: Job) => Promise<Definition>}
 */
export async function defineCompiled(job) {
  const { project, source, language } = job
  if (isStyle(language)) return defineStylesheet(job)
  if (!project.hasLanguage(language)) {
    if (isScript(language) || language === 'vue') return defineCode(job)
    if (language === 'html') throw new Error('Add ?raw to import HTML as text.')
    if (language === 'cjs') throw new Error(`${source.url} is CommonJS, and not an ES module.`)
  }
  return defineTranslated(job)
}

/** @type {(job: Job) => Promise<Definition>} */
async function defineTranslated(job) {
  const { source, language } = job
  const { code, map } = await translate(job, language, source.text, source.url)
    .catch(error => Promise.reject(errorIn(error, source)))
  const isOurs = isScript(language) || language === 'vue'
  const made = { ...job, source: { ...source, text: code }, language: isOurs ? language : 'js' }
  try {
    return { ...await defineCode(made), translation: code }
  } catch (error) {
    const { reason, file, loc } = toDiagnostic(error)
    if (!map || !loc || file !== source.url) throw error
    const { line, column } = loc.start
    const offset = originalOffset(source.text, map.mappings, line - 1, column - 1)
    throw errorIn(new SyntaxError(reason), source, [offset, offset])
  }
}
