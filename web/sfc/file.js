// `compileFile`: a whole file in one call.
import * as C from '../generated/convention.js'
import { readBindings } from '../core/bindings.js'
import { normalize } from '../core/text.js'
import { askForUnit, compileUnit, moduleRequest, readBlocks } from '../core/unit.js'
import { errorToThrow } from './errors.js'
import { flagsFor, readerOf } from './files.js'
import { lazyMembers } from './lazy.js'
import { createMap } from './maps.js'
import { currentCompiler, run, shortId } from './module.js'
import { templateRequest } from './template-request.js'

/**
 * @import { Reply } from '../core/bridge.js'
 * @import { Position, Report } from '../core/diagnostic.js'
 * @import { BindingMetadata, CompilerOptions } from '../core/options.js'
 * @import { FileError } from './errors.js'
 */

/**
 * @typedef {object} FileOptions
 * @property {string} filename ends in .vue, .ts or .js
 * @property {string} [id] of scoped styles and `v-bind()`; by default a hash of `filename`
 * @property {boolean} [isProd]
 * @property {boolean} [ssr]
 * @property {boolean} [sourceMap]
 * @property {boolean} [customElement] by default, whether `filename` ends in .ce.vue
 * @property {import('./file-host.js').FileSystem} [fs] for imported types and `src`
 * @property {import('../graph/settings.js').Settings['alias']} [alias] for the same
 * @property {CompilerOptions} [compilerOptions]
 * @property {import('./template-request.js').TemplateSettings['transformAssetUrls']}
 *   [transformAssetUrls]
 * @property {(error: FileError) => void} [onError] without it, the first error is thrown
 * @property {(warning: FileError) => void} [onWarn]
 *
 * @typedef {object} CompiledFile
 * @property {string} js an ES module; empty after an error
 * @property {string} css
 * @property {import('./maps.js').RawSourceMap | undefined} map of `js`
 * @property {string[]} imports what `js` imports or re-exports from, each once
 * @property {string[]} dynamicImports the same for `import()` of a string
 * @property {string[]} dependencies the files that were read: for types, and by a block's `src`
 * @property {import('../core/unit.js').Block[]} customBlocks
 * @property {BindingMetadata} bindings
 */

/**
 * The module reads a file without its BOM and carriage returns. This moves errors back to the file
 * as it was given, where lines and columns are the same and offsets are not.
 * @param {string} source
 * @returns {(report: Report) => void}
 */
function createMover(source) {
  const starts = [+source.startsWith('\ufeff')]
  for (const end of source.matchAll(/\r\n?|\n/g)) starts.push(end.index + end[0].length)
  /** @param {Position} position */
  const move = position => (position.offset = starts[position.line - 1] + position.column - 1)
  return ({ loc, source: other }) => {
    if (loc && !other) loc.source = source.slice(move(loc.start), move(loc.end))
  }
}

/** @type {(found: Iterable<Report>, source: string, options: FileOptions) => void} */
function deliver(found, source, { filename, compilerOptions, ...handlers }) {
  const { onError = compilerOptions?.onError, onWarn = compilerOptions?.onWarn } = handlers
  const move = /^\ufeff|\r/.test(source) ? createMover(source) : undefined
  for (const diagnostic of found) {
    move?.(diagnostic)
    const error = errorToThrow(diagnostic, { url: filename, text: source })
    if (error.code && !onError) throw error
    if (error.code) onError?.(error)
    else if (onWarn) onWarn(error)
    else console.warn(`[Vue warn] ${error.message}`)
  }
}

/** @param {FileOptions} options */
function customRequest(options) {
  const request = templateRequest(options, { sourceMap: options.sourceMap })
  if (request.options[C.OPTION_MODULE_MODE] && !request.options[C.OPTION_INLINE]) return request
  throw new TypeError('vuewasm: compileFile sets mode and inline itself. Remove them.')
}

/** @param {FileOptions} options */
function requestFor(options) {
  if (typeof options?.filename !== 'string') {
    throw new TypeError('vuewasm: compileFile needs the option filename, such as "App.vue".')
  }
  const { filename, id, onError, compilerOptions } = options
  const { verbatimModuleSyntax, useDefineForClassFields } = flagsFor(options)
  const given = {
    filename,
    id: id && shortId(id),
    dev: !options.isProd,
    ssr: options.ssr,
    sourceMap: options.sourceMap,
    customElement: options.customElement,
    firstError: !onError && !compilerOptions?.onError,
    host: { read: readerOf(options) },
    verbatimModuleSyntax,
    useDefineForClassFields,
  }
  const isCustom = compilerOptions || options.transformAssetUrls !== undefined
  const request = isCustom ? customRequest(options) : moduleRequest(given)
  const { reads } = askForUnit(request, given)
  request.options[C.SETTING_JOINS_STYLES] = request.options[C.SETTING_ONLY_CODE] = true
  return { request, reads }
}

/**
 * What the members of a result that few callers read are made of.
 * @typedef {{ reply: Reply, imports?: import('../core/unit.js').ImportRecord[] }} Remains
 */

/** @type {(remains: Remains, kind: string) => string[]} */
function specifiersOf(remains, kind) {
  const { code } = remains.reply
  remains.imports ??= compileUnit(currentCompiler(), code, { filename: '.js' }).imports
  const chosen = remains.imports.filter(record => record.kind === kind && !record.isPattern)
  return [...new Set(chosen.map(({ specifier }) => specifier))]
}

/** @type {(reply: Reply, reads: import('../core/unit.js').Read[]) => string[]} */
function dependenciesOf(reply, reads) {
  if (!reads.length) return []
  const paths = JSON.parse(reply.summary).at(-1)
  for (const { purpose, url } of reads) {
    if (purpose !== 'types' && url && !paths.includes(url)) paths.push(url)
  }
  return paths
}

const withDetails = lazyMembers({
  imports: (/** @type {Remains} */ remains) => specifiersOf(remains, 'static'),
  dynamicImports: remains => specifiersOf(remains, 'dynamic'),
  bindings: ({ reply }) => readBindings(reply.bindings),
})

/**
 * Compiles a .vue, .ts or .js file to what a browser runs.
 * @param {string} source
 * @param {FileOptions} options
 * @returns {CompiledFile}
 */
export function compileFile(source, options) {
  const { request, reads } = requestFor(options)
  const text = typeof source === 'string' ? normalize(source) : source
  const reply = run(C.TASK_UNIT, text, request)
  if (reply.diagnosticCount) deliver(reply.diagnostics, source, options)
  const isMapped = request.options[C.OPTION_SOURCE_MAP] &&
    JSON.parse(reply.summary)[0] === C.UNIT_DONE
  const map = isMapped ? createMap(options.filename, source, reply.mappings) : undefined
  const dependencies = dependenciesOf(reply, reads)
  const customBlocks = reply.blocks ? readBlocks(reply.blocks, text).customBlocks : []
  return withDetails({ js: reply.code, css: reply.css, map, dependencies, customBlocks }, { reply })
}
