// `compileTemplate`: a component's template, with its asset URLs as imports.
import * as C from '../generated/convention.js'
import { readTree } from '../core/tree.js'
import { errorToList } from './errors.js'
import { chainMaps, createMap } from './maps.js'
import { run, shortId } from './module.js'
import { toHtml } from './preprocess.js'
import { templateRequest } from './template-request.js'
import { sourceOfTree } from './tree.js'

/**
 * @import { CompilerError, Report } from '../core/diagnostic.js'
 * @import { CompilerOptions } from '../core/options.js'
 * @import { RootNode } from '../core/tree.js'
 * @import { FileError } from './errors.js'
 * @import { RawSourceMap } from './maps.js'
 */

/**
 * @typedef {import('./template-request.js').TemplateSettings & {
 *   source: string, filename: string, id: string, ast?: { source?: string }, scoped?: boolean,
 *   ssrCssVars?: string[], inMap?: RawSourceMap } &
 *   import('./preprocess.js').PreprocessOptions} SFCTemplateCompileOptions
 *
 * @typedef {{ code: string, preamble?: string, source: string, tips: string[], multiRoot?: boolean,
 *   errors: (string | FileError | Error)[], map?: RawSourceMap, readonly ast?: RootNode }}
 *   SFCTemplateCompileResults
 */

/**
 * Moves an error from a block's content to the file that `inMap` leads to.
 * @type {(error: Report | CompilerError, content: string, file: string) => void}
 */
function moveToFile(error, content, file) {
  const { loc } = error
  const shift = file.indexOf(content)
  if (!loc || shift < 0) return
  const before = file.slice(0, shift).split('\n')
  // A transform's error has the very place of its node.
  error.loc = { ...loc, start: { ...loc.start }, end: { ...loc.end } }
  for (const position of [error.loc.start, error.loc.end]) {
    if (position.line === 1) position.column += before[before.length - 1].length
    position.line += before.length - 1
    position.offset += shift
  }
}

/** @type {(options: SFCTemplateCompileOptions, text: string) => ReturnType<templateRequest>} */
function requestFor(options, text) {
  const id = shortId(options.id ?? '')
  const scopeId = options.scoped ? `data-v-${id}` : undefined
  const request = templateRequest(options, { scopeId, sourceMap: true },
    host => run(C.TASK_TEMPLATE, text, { ...request, host }))
  request.options[C.SETTING_ID] = id
  // As in the official compiler: its function then has parameters for `$slots` and the like.
  if (options.vapor && !options.ssr) request.options[C.OPTION_BINDINGS] = true
  request.options[C.SETTING_WHOLE_FILE] = !!options.ast
  request.options[C.SETTING_CSS_VARIABLE] = options.ssrCssVars?.map(String)
  return request
}

/** @type {(options: SFCTemplateCompileOptions) => SFCTemplateCompileResults} */
function compileTranslated(options) {
  const { source, filename } = options
  let html
  try {
    html = toHtml(source, filename, options)
  } catch (error) {
    const errors = [/** @type {Error} */ (error)]
    return { code: 'export default function render() {}', source, tips: [], errors }
  }
  return compileTemplate({ ...options, source: html, ast: undefined, preprocessLang: undefined })
}

/**
 * @param {SFCTemplateCompileOptions} options
 * @returns {SFCTemplateCompileResults}
 */
export function compileTemplate(options) {
  const { source, filename = 'template.vue.html', ast, preprocessLang, compilerOptions } = options
  if (preprocessLang) return compileTranslated({ ...options, filename })
  const text = (ast && sourceOfTree(ast)) ?? source
  const inMap = ast ? undefined : options.inMap
  const file = inMap?.sourcesContent?.[0]

  /** @type {Pick<SFCTemplateCompileResults, 'tips' | 'errors'>} */
  const { tips, errors } = { tips: [], errors: [] }
  /** @type {(diagnostic: Report | CompilerError, isError: boolean) => void} */
  function report(diagnostic, isError) {
    if (file) moveToFile(diagnostic, source, file)
    const error = errorToList(diagnostic, { url: filename, text: file ?? text })
    if (isError) errors.push(error)
    else tips.push(`${error.message}\n${error.frame}`)
    compilerOptions?.[isError ? 'onError' : 'onWarn']?.(error)
  }

  /** @type {CompilerOptions} For transforms. */
  const reporting = { onError: error => report(error, true), onWarn: tip => report(tip, false) }
  const given = { ...options, compilerOptions: { ...compilerOptions, ...reporting } }
  const request = requestFor(given, text)
  const reply = run(C.TASK_TEMPLATE, text, request)
  for (const diagnostic of reply.diagnostics) report(diagnostic, !!diagnostic.code)

  const isMapped = request.options[C.OPTION_SOURCE_MAP]
  const map = isMapped ? createMap(filename, text, reply.mappings, reply.names) : undefined
  /** @type {RootNode | undefined} */
  let tree
  return {
    code: reply.code,
    preamble: reply.preamble,
    multiRoot: options.vapor ? reply.summary === 'true' : undefined,
    source,
    errors,
    tips,
    map: map && inMap ? chainMaps(map, inMap) : map,
    get ast() {
      if (options.vapor && !options.ssr) return undefined
      if (request.tree) return request.tree()
      return (tree ??= readTree(run(C.TASK_TRANSFORMED_TREE, text, request).tree, text))
    },
  }
}
