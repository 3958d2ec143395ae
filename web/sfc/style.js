// `compileStyle`: `v-bind()`, trimming and scoping of plain CSS.
import * as C from '../generated/convention.js'
import { inFile, withPlace } from './errors.js'
import { chainMaps, createMap } from './maps.js'
import { run, shortId } from './module.js'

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
 * @property {boolean} [modules] an error
 *
 * @typedef {import('./errors.js').FileError & { file: string, line: number, column: number }}
 *   StyleError The last three are as PostCSS has them.
 *
 * @typedef {object} SFCStyleCompileResults
 * @property {string} code empty after an error
 * @property {RawSourceMap | undefined} map
 * @property {(StyleError | Error)[]} errors
 * @property {undefined} rawResult
 * @property {Set<string>} dependencies always empty
 */

const PREPROCESSORS = new Map(Object.entries({
  sass: 'Sass', scss: 'Sass', less: 'Less', styl: 'Stylus', stylus: 'Stylus',
}))

/**
 * What the options ask for that needs another tool.
 * @param {SFCStyleCompileOptions} options
 */
function foreignFeature({ preprocessLang = '', modules, postcssPlugins, postcssOptions }) {
  const { syntax, parser, stringifier } = postcssOptions ?? {}
  if (modules) return 'CSS modules'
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
function requestFor({ id, scoped, trim = true, isProd, inMap, map, postcssOptions }) {
  if (typeof id !== 'string') throw new TypeError('vuewasm: compileStyle needs the option id.')
  const options = {
    [C.OPTION_DEV]: !isProd,
    [C.OPTION_SOURCE_MAP]: !!(inMap || map || postcssOptions?.map),
    [C.SETTING_ID]: shortId(id),
    [C.SETTING_SCOPED]: !!scoped,
    [C.SETTING_UNTRIMMED]: !trim,
  }
  return { options }
}

/** @type {(options: SFCStyleCompileOptions) => SFCStyleCompileResults} */
function compilePlainStyle(options) {
  const request = requestFor(options)
  const { css, mappings, diagnostics } = run(C.TASK_STYLE, options.source, request)
  for (const diagnostic of diagnostics) {
    const error = withPlace(inFile(diagnostic, options.filename, options.source))
    const { line, column } = error.loc?.start ?? {}
    if (error.code) return resultOf([Object.assign(error, { file: error.filename, line, column })])
    console.warn(`[Vue warn] ${error.message}`)
  }
  const isMapped = request.options[C.OPTION_SOURCE_MAP]
  return resultOf([], css, isMapped ? mapOf(options, mappings) : undefined)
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
  try {
    return compilePlainStyle(options)
  } catch (error) {
    if (error instanceof RangeError) return resultOf([error]) // a limit
    throw error
  }
}

/** @type {(options: SFCStyleCompileOptions) => Promise<SFCStyleCompileResults>} */
export const compileStyleAsync = async options => compileStyle(options)
