// What `compileFile` makes of one file, with everything that the panes show of it.

import { compileFile } from 'vuewasm/sfc'
import { once } from '../analysis/compilation.js'
import { fileSystem, ROOT } from './file-system.js'
import { ALIAS } from './site.js'
import { moduleSpans, styleSpans } from './spans.js'

/** @import { BindingMetadata } from 'vuewasm' */
/** @import { Span } from '../analysis/spans.js' */
/** @import { Project } from '../state/project.js' */

/**
 * @typedef {'js' | 'css' | 'ssr'} ResultKind
 * @typedef {{ code: string, spans: () => Span[] }} Result
 * @typedef {Record<ResultKind, () => Result> & { bindings?: BindingMetadata }} CompiledFile
 *   with no bindings after an error
 */

/** @returns {Result} */
const nothing = () => ({ code: '', spans: () => [] })

/**
 * A mistake leaves no result. The survey lists it.
 * @param {Project} project
 * @param {string} name
 * @param {{ ssr?: boolean, sourceMap?: boolean }} [options]
 */
function run({ files, isProd }, name, options) {
  try {
    return compileFile(files[name], {
      filename: ROOT + name, isProd, fs: fileSystem(files), alias: ALIAS, onWarn() {}, ...options,
    })
  } catch {
    return undefined
  }
}

/**
 * @param {Project} project
 * @param {string} name of a .vue, .ts or .js file
 * @returns {CompiledFile}
 */
function compileModule(project, name) {
  const result = run(project, name)
  const css = result?.css ?? ''
  /** @param {boolean} ssr */
  const script = ssr => once(() => ({
    code: (ssr ? run(project, name, { ssr }) : result)?.js ?? '',
    spans: once(() => {
      const mapped = run(project, name, { ssr, sourceMap: true })
      return mapped ? moduleSpans(project, name, mapped, ssr) : []
    }),
  }))
  return {
    js: script(false),
    ssr: script(true),
    css: once(() => ({ code: css, spans: once(() => styleSpans(project.files[name], css)) })),
    bindings: result?.bindings,
  }
}

/**
 * @param {Project} project
 * @param {string} name
 * @returns {CompiledFile}
 */
export function compileOne(project, name) {
  if (/\.(vue|m?[jt]s)$/.test(name)) return compileModule(project, name)
  const code = name.endsWith('.css') ? project.files[name] : ''
  return { js: nothing, ssr: nothing, css: () => ({ ...nothing(), code }), bindings: {} }
}
