// `compileStyle`: `v-bind()`, trimming, scoping and CSS modules, of plain CSS.
import { compileSheet, findImports } from '../graph/styles/compiler.js'
import { compileModule } from '../graph/styles/modules.js'
import { errorToThrow } from './errors.js'
import { toPath, toUrl } from './file-host.js'
import { readerOf, toRelativePath } from './files.js'
import { chainMaps, createMap } from './maps.js'
import { currentCompiler, shortId } from './module.js'

/** @import { Reply } from '../core/bridge.js' */
/** @import { ModuleRequest } from '../graph/styles/compiler.js' */
/** @import { RawSourceMap } from './maps.js' */

/**
 * @typedef {object} SFCStyleCompileOptions
 * @property {string} source
 * @property {string} filename
 * @property {string} id with or without "data-v-"
 * @property {boolean} [scoped]
 * @property {boolean} [trim] true by default
 * @property {boolean} [isProd]
 * @property {RawSourceMap} [inMap] of `source`: the result's map leads on through it
 * @property {RawSourceMap} [map] an older name of `inMap`
 * @property {Record<string, unknown>} [postcssOptions] with `map` in it, the result has a map
 * @property {string} [preprocessLang] an error, unless it names plain CSS
 * @property {unknown[]} [postcssPlugins] an error, unless empty
 * @property {boolean} [modules] it is a CSS module
 * @property {import('../graph/styles/modules.js').CSSModulesOptions} [modulesOptions]
 *
 * @typedef {import('./errors.js').FileError & { file: string, line: number, column: number }}
 *   StyleError The last three are as PostCSS has them.
 *
 * @typedef {object} SFCStyleCompileResults
 * @property {string} code empty after an error
 * @property {RawSourceMap | undefined} map
 * @property {(StyleError | Error)[]} errors
 * @property {undefined} rawResult
 * @property {Record<string, string>} [modules] what each name of a CSS module stands for
 * @property {Set<string>} dependencies the modules that it composes
 */

const PREPROCESSORS = new Map(Object.entries({
  sass: 'Sass', scss: 'Sass', less: 'Less', styl: 'Stylus', stylus: 'Stylus',
}))

/**
 * What the options ask for that needs another tool.
 * @param {SFCStyleCompileOptions} options
 */
function foreignFeature({ preprocessLang = '', postcssPlugins, postcssOptions }) {
  const { syntax, parser, stringifier } = postcssOptions ?? {}
  if (postcssPlugins?.length) return 'PostCSS plugins'
  if (syntax || parser || stringifier) return 'a PostCSS syntax'
  return PREPROCESSORS.get(preprocessLang)
}

/** @type {(errors: Error[], code?: string, map?: RawSourceMap) => SFCStyleCompileResults} */
const resultOf = (errors, code = '', map) =>
  ({ code, map, errors, rawResult: undefined, dependencies: new Set() })

/** @type {(options: SFCStyleCompileOptions, mappings: string) => RawSourceMap} */
function mapOf({ source, filename = '', ...options }, mappings) {
  const earlier = options.inMap ?? options.map
  // The code takes the place of its source, so the way from one to the other is the bare name.
  const file = filename.split(/[\\/]/).at(-1) ?? ''
  const map = createMap(file, source, mappings)
  return { ...earlier ? chainMaps(map, earlier) : map, file }
}

/** @param {SFCStyleCompileOptions} options */
const isMapped = ({ inMap, map, postcssOptions }) => Boolean(inMap || map || postcssOptions?.map)

/** @type {(options: SFCStyleCompileOptions, module?: ModuleRequest) => Reply} */
function compileOrThrow(options, module) {
  const { source, filename, id, scoped, trim = true, isProd } = options
  const request = { id: shortId(id), isScoped: !!scoped, isDev: !isProd, isUntrimmed: !trim }
  const reply =
    compileSheet(currentCompiler(), source, { ...request, module, isMapped: isMapped(options) })
  for (const diagnostic of reply.diagnostics) {
    const error = errorToThrow(diagnostic, { url: filename, text: source })
    if (error.code) throw error
    console.warn(`[Vue warn] ${error.message}`)
  }
  return reply
}

/**
 * @param {SFCStyleCompileOptions} options
 * @param {Map<string, ReturnType<typeof compileModule> | undefined>} others gets the modules that
 *   it composes, by path and in the order of their rules
 */
function compileWithComposed(options, others) {
  const { source, filename = '', modulesOptions = {} } = options
  const composed = new Map()
  for (const { kind, specifier } of findImports(currentCompiler(), source)) {
    // The compiler reports a class that it lacks, as of a missing file or in a cycle.
    const file = kind === 'composes' &&
      readerOf({ filename })({ specifier, importer: filename, purpose: 'style' })
    if (!file || 'refusal' in file) continue
    if (!others.has(file.url)) {
      others.set(file.url, undefined)
      const given = { ...options, source: file.text, filename: file.url }
      const other = compileWithComposed(given, others)
      others.delete(file.url)
      others.set(file.url, other)
    }
    composed.set(specifier, others.get(file.url)?.classes ?? {})
  }
  const url = toUrl(filename)
  const file = { css: source, path: toRelativePath(url), filename: toPath(url) }
  return compileModule(module => compileOrThrow(options, module), file, modulesOptions, composed)
}

/** @type {(options: SFCStyleCompileOptions) => SFCStyleCompileResults} */
function compileCss(options) {
  /** @type {Parameters<typeof compileWithComposed>[1]} */
  const others = new Map()
  const module = options.modules ? compileWithComposed(options, others) : undefined
  const { css, mappings } = module?.reply ?? compileOrThrow(options)
  const before = [...others.values()].map(other => `${other?.reply.css}\n`).join('')
  const lines = ';'.repeat(before.split('\n').length - 1)
  const map = isMapped(options) ? mapOf(options, lines + mappings) : undefined
  const result = { ...resultOf([], before + css, map), dependencies: new Set(others.keys()) }
  return module ? { ...result, modules: module.exports } : result
}

/**
 * Compiles the content of a `<style>` block. What is wrong with it is in `errors`, not thrown.
 * @param {SFCStyleCompileOptions} options
 * @returns {SFCStyleCompileResults}
 */
export function compileStyle(options) {
  const feature = foreignFeature(options)
  if (feature) {
    const message = `vuewasm does not run ${feature}. Use that tool first, and pass plain CSS.`
    return resultOf([new Error(message)])
  }
  for (const name of /** @type {const} */ (['id', 'source'])) {
    if (typeof options[name] === 'string') continue
    throw new TypeError(`vuewasm: compileStyle needs the option ${name}. It must be a string.`)
  }
  try {
    return compileCss(options)
  } catch (error) {
    // A RangeError is that of a limit.
    if (error instanceof SyntaxError || error instanceof RangeError) return resultOf([error])
    throw error
  }
}

/** @type {(options: SFCStyleCompileOptions) => Promise<SFCStyleCompileResults>} */
export const compileStyleAsync = async options => compileStyle(options)
