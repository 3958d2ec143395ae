// What any file compiles to. A unit is plain data that survives JSON, and making one runs nothing.
// src/module/unit.h is the other half.
import * as C from '../generated/convention.js'
import { readBindings } from './bindings.js'
import { inFile } from './diagnostic.js'
import { Lookups } from './lookups.js'
import { normalize } from './text.js'

/** @import { Compiler, Reply, Request } from './bridge.js' */
/** @import { Diagnostic, SourceFile, Span } from './diagnostic.js' */
/** @import { BindingMetadata, CompilerOptions } from './options.js' */

/**
 * @typedef {object} Unit
 *   Its spans count in the text without a BOM and carriage returns, as `normalize` gives it.
 * @property {'done' | 'failed' | 'incomplete'} status
 *   Unless it is done, only `diagnostics`, `reads` and `needs` hold.
 * @property {string} code an ES module, or a script of src/module/linkable.h. A sheet has none: it
 *   is the one item of `styles`.
 * @property {string} mappings from `code` to the text; empty without the option `sourceMap`
 * @property {ImportRecord[]} imports
 *   One for each statement of `code` that imports or re-exports, in their order; then the rest.
 * @property {boolean} isTyped whether the script is TypeScript
 * @property {Linkage} [linkage] with the option `linkable`
 * @property {string} id of scoped styles, `v-bind()` and hot updates, without "data-v-"
 * @property {Style[]} styles
 * @property {boolean} isCustomElement the styles are the component's own, and not the page's
 * @property {Block[]} customBlocks
 * @property {BindingMetadata} bindings
 * @property {string} [scriptHash] with the option `hot`. While it stays the same, a component keeps
 *   its state, and needs only the `render` of its new default export.
 * @property {Read[]} reads every file that the host was asked for, found or not
 * @property {Need[]} needs what the host has answered with 'later'
 * @property {Diagnostic[]} diagnostics
 *
 * @typedef {object} Linkage as src/module/linkable.h describes it
 * @property {[exported: string, getter: number][]} locals
 * @property {[exported: string, statement: number, imported?: string][]} forwards
 * @property {number[]} stars
 * @property {boolean} [hasTopLevelAwait]
 */

/**
 * @typedef {object} ImportRecord
 * @property {ImportKind} kind
 * @property {string} specifier In a pattern, `*` stands for each part that is computed.
 * @property {Span} [span] of the specifier in the text, unless the compiler has added the import
 * @property {string[]} [names] that a statement takes; a namespace is none
 * @property {Record<string, string>} [attributes] of `with { … }`
 * @property {boolean} [isPattern] of a dynamic import or a URL: `./pages/${name}.vue`
 * @property {string[]} [patterns] of a glob; the first is also its `specifier`
 * @property {Record<string, any>} [options] of a glob
 * @property {number} [block] of 'classes' and 'css': an index in `styles`
 * @property {string} [standIn] With the option `standIns`, `code` imports a value from this
 *   specifier, and the host makes that module. So no code is edited after it is compiled, and a
 *   unit does not depend on which files there are. The module's default export, `it`, is used so:
 *
 *       glob                import.meta.glob(…)             it(…)
 *       dynamic, a pattern  import(`./${a}.js`, options)    it(`./${a}.js`, options)
 *       url, worker         new URL(path, import.meta.url)  new URL(it(path), import.meta.url)
 *       classes             <style module>                  it: the block's names of classes
 *       css                 a custom element's <style>      it: the block's finished CSS
 *
 * @typedef {'static' | 'dynamic' | 'glob' | 'url' | 'worker' | 'classes' | 'css'} ImportKind
 *   A 'worker' is a 'url' that is given straight to `new Worker` or `new SharedWorker`.
 */

/**
 * @typedef {object} Block
 * @property {string} type its tag
 * @property {Record<string, string | true>} attrs
 * @property {string} content
 * @property {Span} span of `content`
 *
 * @typedef {object} Style
 * @property {string} lang 'css' if the block names none
 * @property {boolean} isScoped
 * @property {string} [module] the name under which a CSS module is known, such as '$style'
 * @property {string} [src]
 * @property {Span} span of the block's content, or of the value of `src`
 * @property {string} content
 * @property {StyleImport[]} imports of `content`, if that is CSS
 * @property {string} [css] the finished sheet. Absent if the host has to make it: for `src`,
 *   another language, a module or `imports`.
 *
 * @typedef {object} StyleImport
 * @property {'url' | 'import' | 'late import' | 'charset' | 'foreign' | 'composes' | 'unclosed'}
 *   kind
 * @property {string} specifier
 * @property {number} start in `content`
 * @property {number} end
 * @property {string} [layer]
 * @property {string} [supports]
 * @property {string} [media]
 */

/**
 * @typedef {object} FileRequest
 * @property {'types' | 'template' | 'style'} purpose the last two are for a block's `src`
 * @property {string} specifier
 * @property {string} importer the option `filename`, or the `url` of an earlier answer
 *
 * @typedef {object} TranslationRequest
 * @property {'template' | 'script' | 'style'} purpose gives HTML, JavaScript or CSS
 * @property {string} lang
 * @property {string} content
 * @property {string} url of the file that holds it
 * @property {Span} span of `content` in that file
 *
 * @typedef {FileRequest & { url?: string }} Read
 * @typedef {FileRequest | TranslationRequest} Need
 *
 * @typedef {object} UnitHost
 *   It answers at once. After 'later' the compiler goes on to find all else that it lacks; the host
 *   gets those, and compiles again.
 * @property {(request: FileRequest) => SourceFile | { refusal: string } | 'later' | undefined}
 *   [read] Nothing means that there is no such file. A refusal says why it cannot be read.
 * @property {(request: TranslationRequest) => { code: string } | 'later' | undefined} [translate]
 *   Nothing means that it has no such language.
 */

/**
 * @typedef {object} AutoImport
 * @property {string} from
 * @property {string} [name] the export: by default 'default', and '*' for the namespace
 * @property {string[]} [sideEffects] imported with it, such as a component's stylesheet
 *
 * @typedef {object} UnitOptions
 * @property {string} filename a path or a URL
 * @property {'vue' | 'ts' | 'js' | 'css'} [kind] but for 'css', `filename` tells by default
 * @property {UnitHost} [host]
 * @property {boolean} [dev] by default true
 * @property {boolean} [ssr]
 * @property {boolean} [sourceMap]
 * @property {boolean} [linkable]
 * @property {boolean} [standIns] see `ImportRecord`
 * @property {boolean} [hot] keeps `render` apart from `setup`, and sets `__hmrId` and `scriptHash`
 * @property {boolean} [firstError] reports nothing after it
 * @property {string} [id] by default a hash of `filename`
 * @property {boolean} [customElement] by default, whether `filename` ends in .ce.vue
 * @property {Record<string, string>} [define] code for a free name or a path, such as
 *   `import.meta.env.MODE`. The longest that matches wins.
 * @property {Record<string, AutoImport>} [autoImports] for free names in scripts
 * @property {boolean} [autoImportsInTemplates] and for those of templates
 * @property {Record<string, AutoImport>} [components] by name in PascalCase
 * @property {Record<string, AutoImport>} [directives] likewise, without the "v"
 * @property {boolean} [verbatimModuleSyntax]
 * @property {boolean} [useDefineForClassFields] by default true
 * @property {Pick<CompilerOptions, 'whitespace' | 'comments' | 'delimiters' | 'isCustomElement'
 *   | 'hoistStatic' | 'cacheHandlers'>} [compilerOptions] for the template
 * @property {{ includeAbsolute?: boolean }} [transformAssetUrls]
 */

/** @type {Record<number, Unit['status']>} */
const STATUSES =
  { [C.UNIT_DONE]: 'done', [C.UNIT_FAILED]: 'failed', [C.UNIT_INCOMPLETE]: 'incomplete' }

/**
 * The request for a template in a module.
 * @type {(options: UnitOptions) => Request}
 */
export function moduleRequest(options) {
  const { dev = true, compilerOptions = {} } = options
  const { comments = dev, delimiters, isCustomElement } = compilerOptions
  const given = Array(C.SETTING_COUNT)
  given[C.OPTION_MODULE_MODE] = given[C.OPTION_PREFIX_IDENTIFIERS] = true
  given[C.OPTION_ASSET_URLS] = true
  given[C.OPTION_DEV] = dev
  given[C.OPTION_SSR] = options.ssr
  given[C.OPTION_SOURCE_MAP] = options.sourceMap
  given[C.OPTION_HOIST_STATIC] = compilerOptions.hoistStatic ?? true
  given[C.OPTION_CACHE_HANDLERS] = compilerOptions.cacheHandlers ?? true
  given[C.OPTION_COMMENTS] = comments
  given[C.OPTION_PRESERVE_WHITESPACE] = compilerOptions.whitespace === 'preserve'
  given[C.OPTION_CUSTOM_ELEMENTS] = !!isCustomElement
  given[C.SETTING_OPEN_DELIMITER] = delimiters?.[0]
  given[C.SETTING_CLOSE_DELIMITER] = delimiters?.[1]
  given[C.SETTING_ABSOLUTE_ASSETS] = options.transformAssetUrls?.includeAbsolute
  given[C.SETTING_FILENAME] = options.filename
  return { task: C.TASK_UNIT, options: given, isCustomElement, host: undefined }
}

/**
 * Makes such a request one for a whole unit.
 * @type {(request: Request, options: UnitOptions) => Lookups}
 */
export function askForUnit(request, options) {
  const { customElement, define, autoImports } = options
  const given = request.options
  request.task = C.TASK_UNIT
  given[C.OPTION_FIRST_ERROR] = options.firstError
  given[C.SETTING_KIND] = options.kind
  given[C.SETTING_ID] = options.id
  given[C.SETTING_CUSTOM_ELEMENT] = customElement
  given[C.SETTING_NO_CUSTOM_ELEMENT] = customElement === false
  given[C.SETTING_VERBATIM_IMPORTS] = options.verbatimModuleSyntax
  given[C.SETTING_ASSIGN_FIELDS] = options.useDefineForClassFields === false
  given[C.SETTING_LINKABLE] = options.linkable
  given[C.SETTING_STAND_INS] = options.standIns
  given[C.SETTING_HOT] = options.hot
  given[C.SETTING_DEFINE] = define && Object.entries(define).map(pair => pair.join('='))
  given[C.SETTING_AUTO_IMPORTS] = !!autoImports
  given[C.SETTING_AUTO_IMPORTS_IN_TEMPLATES] = options.autoImportsInTemplates
  given[C.SETTING_AUTO_ASSETS] = !!(options.components || options.directives)
  const lookups = new Lookups(options)
  request.host = request.host ? { ...request.host, ...lookups.imports } : lookups.imports
  return lookups
}

/** @type {(json: string, text: string) => Pick<Unit, 'styles' | 'customBlocks'>} */
export function readBlocks(json, text) {
  const { styles = [], customBlocks = [] } = JSON.parse(json || '{}')
  for (const style of styles) style.content = style.src ? '' : text.slice(...style.span)
  /** @type {(block: any) => Block} */
  const readCustom = ({ type, attributes, start, end }) => ({
    type,
    attrs: Object.fromEntries(attributes
      .map((/** @type {string[]} */ [name, value]) => [name, value || true])),
    content: text.slice(start.offset, end.offset),
    span: [start.offset, end.offset],
  })
  return { styles, customBlocks: customBlocks.map(readCustom) }
}

/** @type {(reply: Reply, source: SourceFile, lookups: Lookups) => Unit} */
function readUnit(reply, source, { reads, needs }) {
  const [status, isTyped, isCustomElement, id, scriptHash] = JSON.parse(reply.summary)
  return {
    status: STATUSES[status],
    code: reply.code,
    mappings: reply.mappings,
    imports: JSON.parse(reply.imports || '[]'),
    isTyped: !!isTyped,
    ...reply.linkage && { linkage: JSON.parse(reply.linkage) },
    id,
    ...readBlocks(reply.blocks, source.text),
    isCustomElement: !!isCustomElement,
    bindings: readBindings(reply.bindings),
    ...scriptHash && { scriptHash },
    reads,
    needs,
    diagnostics: Array.from(reply.diagnostics, report => inFile(report, source)),
  }
}

/**
 * Throws only for wrong options, a limit, or what the host throws.
 * @type {(compiler: Compiler, text: string, options: UnitOptions) => Unit}
 */
export function compileUnit(compiler, text, options) {
  const request = moduleRequest(options)
  const lookups = askForUnit(request, options)
  const source = { url: options.filename, text: normalize(text) }
  const reply = compiler(source.text, request)
  if (!reply) throw new TypeError('vuewasm: this module lacks one of the options. Use sfc.wasm.')
  return readUnit(reply, source, lookups)
}
