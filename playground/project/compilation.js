// One run of the compiler on each file of a project, with everything that the panes show.

import { compileFile, invalidateTypeCache } from 'vuewasm/sfc'
import { inSourceOrder, once, toProblem } from '../analysis/compilation.js'
import { messageOf } from '../panes/dom.js'
import { fileSystem, ROOT } from './file-system.js'
import { moduleSpans, styleSpans } from './spans.js'

/** @import { BindingMetadata } from 'vuewasm' */
/** @import { Problem } from '../analysis/compilation.js' */
/** @import { Span } from '../analysis/spans.js' */
/** @import { Project } from '../state/project.js' */

/**
 * @typedef {'js' | 'css' | 'ssr'} ResultKind
 * @typedef {{ code: string, spans: () => Span[] }} Result
 * @typedef {Record<ResultKind, () => Result>
 *   & { problems: Problem[], bindings?: BindingMetadata }} CompiledFile no bindings after an error
 * @typedef {ReturnType<typeof compileProject>} ProjectCompilation
 */

/** @returns {Result} */
const nothing = () => ({ code: '', spans: () => [] })

/**
 * Never throws: a limit is a problem too, and leaves no result.
 * @param {Project} project
 * @param {string} name
 * @param {{ ssr?: boolean, sourceMap?: boolean }} [options]
 */
function run({ files, isProd }, name, options) {
  /** @type {Problem[]} */
  const problems = []
  /** @type {(severity: Problem['severity']) => (diagnostic: any) => void} */
  const collect = severity => (diagnostic) => {
    const file = diagnostic.filename?.slice(ROOT.length) ?? name
    // The list shows the place itself, and the editor stands for the frame.
    const [message] = diagnostic.message.split(`\n\n${ROOT}`)
    problems.push({ ...toProblem(severity, diagnostic), message, file })
  }
  try {
    const result = compileFile(files[name], {
      filename: ROOT + name, isProd, fs: fileSystem(files), ...options,
      onError: collect('error'), onWarn: collect('warning'),
    })
    return { result, problems }
  } catch (error) {
    collect('error')(error)
    return { result: undefined, problems }
  }
}

/**
 * @param {Project} project
 * @param {string} name of a .vue, .ts or .js file
 * @returns {CompiledFile}
 */
function compileModule(project, name) {
  const { result, problems } = run(project, name)
  const css = result?.css ?? ''
  /** @param {boolean} ssr */
  const script = ssr => once(() => ({
    code: (ssr ? run(project, name, { ssr }).result : result)?.js ?? '',
    spans: once(() => {
      const mapped = run(project, name, { ssr, sourceMap: true }).result
      return mapped?.js ? moduleSpans(project, name, mapped, ssr) : []
    }),
  }))
  return {
    problems,
    js: script(false),
    ssr: script(true),
    css: once(() => ({ code: css, spans: once(() => styleSpans(project.files[name], css)) })),
    bindings: result?.js ? result.bindings : undefined,
  }
}

/**
 * The loader takes a stylesheet or JSON as it is.
 * @param {string} name
 * @param {string} text
 * @returns {CompiledFile}
 */
function passThrough(name, text) {
  const file = { problems: [], js: nothing, ssr: nothing, css: nothing, bindings: {} }
  if (name.endsWith('.css')) return { ...file, css: () => ({ ...nothing(), code: text }) }
  try {
    if (name.endsWith('.json')) JSON.parse(text)
    return file
  } catch (error) {
    return { ...file, problems: [{ severity: 'error', message: messageOf(error), file: name }] }
  }
}

/** @param {Project} project */
export function compileProject(project) {
  const names = Object.keys(project.files)
  for (const name of names) invalidateTypeCache(ROOT + name)
  const compiled = Object.fromEntries(Object.entries(project.files).map(([name, text]) => {
    const isModule = /\.(vue|m?[jt]s)$/.test(name)
    return [name, isModule ? compileModule(project, name) : passThrough(name, text)]
  }))
  // A mistake in a file of types is met again by each file that imports it.
  const all = Object.values(compiled).flatMap(file => file.problems)
  const distinct = [...new Map(all.map(problem => [JSON.stringify(problem), problem])).values()]
  const problems = names.flatMap(name => inSourceOrder(distinct.filter(item => item.file === name)))
  return { project, compiled, problems }
}
