// `compileScript` and `rewriteDefault`.
import * as C from '../generated/convention.js'
import { readBindings } from '../core/bindings.js'
import { Lookups } from '../core/lookups.js'
import { toRequest } from '../core/options.js'
import { paddingOf, sourceOf } from './edits.js'
import { errorToThrow } from './errors.js'
import { readerOf } from './files.js'
import { createMap } from './maps.js'
import { run, shortId } from './module.js'
import { toHtml } from './preprocess.js'
import { templateRequest } from './template-request.js'

/**
 * @import { Reply } from '../core/bridge.js'
 * @import { BindingMetadata } from '../core/options.js'
 * @import { SFCBlock, SFCDescriptor } from './parse.js'
 */

/**
 * @typedef {object} SFCScriptCompileOptions
 * @property {string} id of the variables of `v-bind()`, as in `compileStyle`
 * @property {boolean} [isProd]
 * @property {boolean} [sourceMap] on by default
 * @property {boolean} [inlineTemplate]
 * @property {boolean} [vapor] as if the file had that attribute
 * @property {string} [genDefaultAs] a constant to declare in place of the default export
 * @property {Partial<import('./template.js').SFCTemplateCompileOptions>} [templateOptions]
 * @property {boolean} [hoistStatic] on by default
 * @property {boolean | 'error'} [propsDestructure] on by default
 * @property {boolean | ((filename: string) => boolean)} [customElement]
 * @property {import('./file-host.js').FileSystem} [fs] for imported types; by default the disk
 * @property {string[]} [globalTypeFiles]
 * @property {unknown[]} [babelParserPlugins] has no effect
 *
 * @typedef {{ isType: boolean, imported: string, local: string, source: string,
 *   isFromSetup: boolean, isUsedInTemplate: boolean }} ImportBinding
 *
 * @typedef {{ type: 'Fingerprint', hash: number }[]} ScriptStandIn
 *   No tree, but like one it differs when more than comments do, which is how Vite sees a change.
 *
 * @typedef {SFCBlock & { bindings?: BindingMetadata, imports?: Record<string, ImportBinding>,
 *   deps?: string[], scriptAst?: ScriptStandIn, scriptSetupAst?: ScriptStandIn }} SFCScriptBlock
 */

/**
 * @param {SFCDescriptor} descriptor
 * @param {SFCScriptCompileOptions} options
 */
function requestFor({ filename, template, script, scriptSetup, slotted, vapor: isVapor }, options) {
  const { isProd, sourceMap, templateOptions, customElement, propsDestructure } = options
  const vapor = isVapor || options.vapor
  const request = templateRequest({
    ast: template?.ast, ...vapor && slotted && { slotted },
    ...templateOptions, filename, isProd, vapor,
  })
  request.options[C.OPTION_FIRST_ERROR] = true
  request.options[C.OPTION_SOURCE_MAP] = sourceMap !== false
  /** @type {() => { code: string } | undefined} */
  const translate = () => (template && templateOptions?.preprocessLang
    ? { code: toHtml(template.content, filename, templateOptions) }
    : undefined)
  const lookups = new Lookups({ host: { read: readerOf({ filename, fs: options.fs }), translate } })
  request.host = { ...request.host, ...lookups.imports }
  const isBlank = [script, scriptSetup].some(block => block && !block.src &&
    !(paddingOf(block) ? block.loc.source : block.content).trim())
  const isElement = typeof customElement === 'function' ? customElement(filename) : customElement
  request.options[C.SETTING_ID] = shortId(options.id ?? '')
  request.options[C.SETTING_KEEP_EMPTY_BLOCKS] = isBlank
  request.options[C.SETTING_INLINE_TEMPLATE] = !!options.inlineTemplate
  request.options[C.SETTING_DEFAULT_AS] = options.genDefaultAs
  request.options[C.SETTING_CUSTOM_ELEMENT] = !!isElement
  request.options[C.SETTING_KEEP_CONSTANTS] = options.hoistStatic === false
  request.options[C.SETTING_DESTRUCTURE_PLAINLY] = propsDestructure === false
  request.options[C.SETTING_DESTRUCTURE_FORBIDDEN] = propsDestructure === 'error'
  request.options[C.SETTING_GLOBAL_TYPE_FILE] = options.globalTypeFiles?.map(String)
  return request
}

/** A tool compiles a file again and again, and each warning is needed only once. */
const warned = new Set()

/**
 * Prints the warnings, and throws the error.
 * @type {(reply: Reply, filename: string, source: string) => void}
 */
function deliver({ diagnostics }, filename, source) {
  for (const diagnostic of diagnostics) {
    const key = `${filename}\n${diagnostic.reason}`
    const error = errorToThrow(diagnostic, { url: filename, text: source })
    if (error.code) throw error
    if (warned.has(key)) continue
    warned.add(key)
    console.warn(`[Vue warn] ${error.message}`)
  }
}

/** @param {[local: string, imported: string, source: string, ...flags: number[]][]} found */
function readImports(found) {
  /** @type {Record<string, ImportBinding>} */
  const imports = Object.create(null)
  for (const [local, imported, source, ...flags] of found) {
    const [isType, isFromSetup, isUsedInTemplate] = flags.map(Boolean)
    imports[local] = { isType, imported, local, source, isFromSetup, isUsedInTemplate }
  }
  return imports
}

/** @type {(block: SFCBlock | null, hash: number) => ScriptStandIn | undefined} */
const standIn = (block, hash) => (block ? [{ type: 'Fingerprint', hash }] : undefined)

/**
 * Compiles a descriptor's `<script>` and `<script setup>` to one module. Its types stay in it.
 * @param {SFCDescriptor} descriptor
 * @param {SFCScriptCompileOptions} options
 * @returns {SFCScriptBlock}
 */
export function compileScript(descriptor, options) {
  const { filename, script, scriptSetup } = descriptor
  const source = sourceOf(descriptor)
  const request = requestFor(descriptor, options)
  const reply = run(C.TASK_SCRIPT, source, request)
  deliver(reply, filename, source)
  const block = /** @type {SFCBlock} */ (scriptSetup ?? script)
  const found = JSON.parse(reply.summary)
  if (found.status === C.SCRIPT_FOREIGN) return block

  // Only a lone script keeps what `pad` has put before it.
  const padding = scriptSetup ? '' : paddingOf(block) ?? ''
  const mappings = padding.replace(/[^\n]/g, '').replaceAll('\n', ';') + reply.mappings
  const isMapped = request.options[C.OPTION_SOURCE_MAP]
  // Copying would compute the block's own map.
  const keys = /** @type {(keyof SFCBlock)[]} */ (Object.keys(block)).filter(key => key !== 'map')
  return {
    .../** @type {any} */ (Object.fromEntries(keys.map(key => [key, block[key]]))),
    content: padding + reply.code,
    map: isMapped ? createMap(filename, source, mappings) : undefined,
    bindings: readBindings(reply.bindings),
    scriptAst: standIn(script, found.fingerprints[0]),
    ...scriptSetup && {
      scriptSetupAst: standIn(scriptSetup, found.fingerprints[1]),
      imports: readImports(found.imports),
      deps: found.dependencies.length ? found.dependencies : undefined,
    },
  }
}

/**
 * Turns a module's default export into `const name = ...`.
 * @param {string} code
 * @param {string} name
 * @param {unknown[]} [parserPlugins] Babel's; only `'typescript'` has an effect
 * @returns {string}
 */
export function rewriteDefault(code, name, parserPlugins = []) {
  const request = toRequest({ isTS: parserPlugins.flat().includes('typescript') })
  request.options[C.SETTING_DEFAULT_AS] = name
  const reply = run(C.TASK_REWRITE_DEFAULT, code, request)
  deliver(reply, 'script', code)
  return reply.code
}
