// One run of esbuild on a project: for a page, for its libraries, or for a worker.
import { join, parse } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { offsetAt, placeIn, toError } from '../../core/diagnostic.js'
import { hasFlag, withoutFlags } from '../../graph/urls.js'
import { createConstants } from './constants.js'
import { isFile, readText, shortDigest } from '../files.js'
import { note } from '../report.js'
import { graphPlugin } from './plugin.js'

/** @import { BuildOptions, Message, Metafile } from 'esbuild' */
/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Assets } from './assets.js' */
/** @import { Project } from '../project/project.js' */
/** @import { Sources } from '../sources.js' */

/**
 * @typedef {{ project: Project, sources: Sources, assets: Assets }} Workshop
 *
 * @typedef {object} Bundle
 * @property {BuildOptions} options
 * @property {Record<string, { text: string, folder?: string }>} modules
 *   Made-up modules, imported as "made:name". They import nodes by URL, and packages from `folder`.
 * @property {Map<string, { target: string, folder: string }>} [targets]
 *   Made-up names for imports of packages, each as seen from a folder.
 * @property {(css: string, name: string) => string} applyStyle the code for a stylesheet
 * @property {Map<string, string[]>} [reassigned] constants that code assigns to, by its file
 * @property {boolean} [isMovable] addresses are found from the script's own
 * @property {(target: string) => string} [wrapLazy]
 *   The text of a module that `import()` gets in place of its target.
 *
 * @typedef {object} Result
 * @property {Map<string, string>} files by name
 * @property {Metafile} metafile
 * @property {Map<string, string>} styles by the names of the inputs that stand for them
 */

/** @type {(project: Project, own: BuildOptions) => BuildOptions} */
function optionsOf(project, own) {
  const { root, config, settings: { dev } } = project
  const { conditions = [], extensions = ['.mjs', '.js', '.mts', '.ts', '.json'] } =
    config.resolve ?? {}
  return {
    absWorkingDir: root,
    outdir: root,
    write: false,
    bundle: true,
    metafile: true,
    format: 'esm',
    target: 'es2022',
    charset: 'utf8',
    minify: !dev,
    logLevel: 'silent',
    tsconfigRaw: {},
    conditions: ['module', dev ? 'development' : 'production', ...conditions],
    resolveExtensions: extensions,
    ...own,
    define: { ...createConstants(project).define, ...own.define },
  }
}

/**
 * A worker is one file, which runs as a module and as a classic script.
 * @type {(workshop: Workshop, outer: Bundle, node: GraphNode) => Promise<string>}
 */
async function bundleWorker(workshop, { modules, isMovable }, { url }) {
  const { project, sources, assets } = workshop
  const text = `import ${JSON.stringify((await sources.load(withoutFlags(url))).url)}`
  if (modules.worker?.text === text) return 'location.href'
  const isModule = project.config.worker?.format === 'es' && hasFlag(url, 'url')
  const { files } = await runBundler(workshop, {
    modules: { worker: { text } },
    applyStyle: () => '',
    isMovable,
    options: {
      entryPoints: { worker: 'made:worker' },
      ...!isModule && { format: 'iife', define: { 'import.meta.url': 'self.location.href' } },
    },
  })
  const address = assets.add(parse(fileURLToPath(url)).name, `${files.get('worker.js')}`, '.js')
  return assets.inScript(address, isMovable)
}

/**
 * esbuild's place is in compiled code. Of a component, the same text is looked for in the source.
 * @type {(root: string, message: Message) => unknown}
 */
function errorOfMessage(root, { text: reason, location, detail }) {
  if (detail instanceof Error) return detail
  const path = join(root, location?.file.replace(/\?.*/, '') ?? '')
  if (!location || !isFile(path)) return toError({ reason })
  const source = { url: pathToFileURL(path).href, text: readText(path) }
  const { line, column, length, lineText } = location
  const start = path.endsWith('.vue')
    ? source.text.indexOf(lineText.slice(column, column + length))
    : offsetAt(source.text, line, column + 1)
  return toError({ reason, ...placeIn(source, start < 0 ? undefined : [start, start + length]) })
}

/**
 * Such an assignment fails only when it is reached, and Vite lets it pass. esbuild refuses it.
 * @type {(root: string, messages: Message[]) => Map<string, string[]>}
 */
function findReassigned(root, messages) {
  const found = new Map()
  for (const { text, location } of messages) {
    const [, name] = /^Cannot assign to "(.*)" because it is a constant/.exec(text) ?? []
    if (!name || !location) continue
    note(`${location.file} assigns to the constant ${name}, which has become a variable.`)
    const path = join(root, location.file)
    found.set(path, [...found.get(path) ?? [], name])
  }
  return found
}

/** @type {(workshop: Workshop, bundle: Bundle) => Promise<Result>} */
export async function runBundler(workshop, bundle) {
  const { project, sources, assets } = workshop
  /** @type {Result['styles']} */
  const styles = new Map()
  /** @type {import('./modules.js').Writer} */
  const writer = {
    value: value => assets.inScript(value, bundle.isMovable),
    worker: node => bundleWorker(workshop, bundle, node),
    style(css, owner) {
      // esbuild's hashes cover the names of inputs, so through this one they cover the CSS.
      const name = `style:${shortDigest(sources.pathOf(owner) + css)}`
      styles.set(name, css)
      return name
    },
  }
  const plugins = [graphPlugin({ ...workshop, bundle, writer, styles })]
  try {
    const options = { ...optionsOf(project, bundle.options), plugins }
    const { outputFiles = [], metafile } = await build(options)
    const files = new Map(outputFiles.map(({ path, text }) => [parse(path).base, text]))
    return { files, styles, metafile: /** @type {Metafile} */ (metafile) }
  } catch (failure) {
    /** @type {Message[] | undefined} */
    const messages = Object(failure).errors
    if (!messages) throw failure
    const reassigned = !bundle.reassigned && findReassigned(project.root, messages)
    if (reassigned && reassigned.size) return runBundler(workshop, { ...bundle, reassigned })
    throw new AggregateError(messages.map(message => errorOfMessage(project.root, message)))
  }
}

/**
 * What `start` imports statically, each after its own imports, and itself last.
 * @type {(graph: Metafile['inputs' | 'outputs'], start: string, skipped?: string[]) => string[]}
 */
export function inOrderOfRunning(graph, start, skipped = []) {
  const [order, seen] = [/** @type {string[]} */ ([]), new Set([start, ...skipped])]
  for (const stack = [{ name: start, next: 0 }]; stack.length;) {
    const top = stack[stack.length - 1]
    const { path, kind } = graph[top.name].imports[top.next++] ?? {}
    if (path === undefined) {
      order.push(`${stack.pop()?.name}`)
    } else if (kind !== 'dynamic-import' && graph[path] && !seen.has(path)) {
      seen.add(path)
      stack.push({ name: path, next: 0 })
    }
  }
  return order
}
