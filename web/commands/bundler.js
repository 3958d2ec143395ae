// Runs esbuild on the graph: the graph says what a file is and imports, and esbuild follows packages.
import { readFileSync } from 'node:fs'
import { basename, dirname, join, parse } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { offsetAt, placeIn, toError } from '../core/diagnostic.js'
import { hasFlag, isBare, queryOf, withoutFlags } from '../graph/urls.js'
import { createConstants } from './constants.js'
import { isFile, readText, shortDigest } from './files.js'
import { moduleOfNode } from './modules.js'
import { ABSENT, createPackageResolver, NATIVE } from './resolution.js'

/** @import { BuildOptions, Message, Metafile, OnResolveArgs, OnResolveResult, Plugin } from 'esbuild' */
/** @import { GraphNode } from '../graph/nodes.js' */
/** @import { Assets } from './assets.js' */
/** @import { Project } from './project.js' */
/** @import { Sources } from './sources.js' */

/**
 * @typedef {{ project: Project, sources: Sources, assets: Assets }} Workshop
 *
 * @typedef {object} Bundle
 * @property {Record<string, { text: string, folder?: string }>} modules
 *   Made-up modules by name, which are imported as "made:name". Packages are found from `folder`.
 * @property {{ target: string, folder: string }[]} [targets] imports, which are named "target:index"
 * @property {BuildOptions} options
 * @property {(css: string, name: string) => string} applyStyle the code that stands for a stylesheet
 * @property {boolean} [isMovable] addresses are found from the script's own
 * @property {(target: string) => string} [wrapLazy]
 *   The text of a module that `import()` gets in place of its target.
 *
 * @typedef {{ files: Map<string, string>, metafile: Metafile, styles: Map<string, string> }} Result
 *   `files` has the outputs by name, and `styles` the CSS by the names of the inputs that stand for it.
 */

/** Browsers that have been out for two and a half years. */
export const CSS_TARGET = ['chrome111', 'firefox114', 'safari16.4']

/** @type {(project: Project) => BuildOptions} */
function commonOptions({ root, config, settings: { dev } }) {
  const conditions = (config.resolve?.conditions ?? []).filter((/** @type {string} */ name) => !name.includes('|'))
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
    resolveExtensions: config.resolve?.extensions ?? ['.mjs', '.js', '.mts', '.ts', '.json'],
  }
}

/** @type {(url: string) => OnResolveResult} */
const resultOfUrl = url => ({ path: fileURLToPath(url), suffix: queryOf(url) })

/** A package's script needs the graph only if it names files beside it. */
const NAMES_FILES = /new URL\(\s*['"`][^)]*import\.meta\.url|import\.meta\.glob/

/** @type {(workshop: Workshop, bundle: Bundle, styles: Result['styles']) => Plugin['setup']} */
const resolveImports = ({ project, sources }, { wrapLazy, targets }, styles) => (build) => {
  const resolveInPackages = createPackageResolver(project, build)

  /** @type {(args: OnResolveArgs, insists?: boolean) => Promise<OnResolveResult | undefined>} */
  async function resolve(args, insists) {
    const { path, pluginData } = args
    if (path === 'target:') return pluginData
    const { target, folder = '' } = (path.startsWith('target:') && targets?.[+path.slice(7)]) || {}
    if (target) return resolveInPackages({ ...args, path: target, resolveDir: folder, kind: 'import-statement' }, true)
    if (path.startsWith('made:')) return { path: path.slice(5), namespace: 'made' }
    if (styles.has(path)) return { path: path.slice(6), namespace: 'style' }
    /** @type {GraphNode | undefined} */
    const node = sources.graph.nodes.get(path) ??
      pluginData?.edges?.find((/** @type {any} */ { specifier }) => specifier === path)?.node
    if (!node) return resolveInPackages(args, insists)
    if (/^(https?|external|data|blob):/.test(node.url)) return { path, external: true }
    if (node.kind !== 'library') return resultOfUrl(node.url)
    if (isBare(path)) return resolveInPackages(args, insists)
    return resolveInPackages({ ...args, path: fileURLToPath(node.url) }, true)
  }

  build.onResolve({ filter: /^/ }, async (args) => {
    if (args.pluginData === NATIVE) return undefined
    const isLazy = wrapLazy && args.kind === 'dynamic-import'
    const result = await resolve(args, isLazy)
    if (!isLazy || !result?.path || result.external) return result
    const place = shortDigest(sources.pathOf(pathToFileURL(result.path).href) + (result.suffix ?? ''))
    return { path: `${place}/${parse(result.path).name}`, namespace: 'lazy', pluginData: result }
  })
}

/** @type {(workshop: Workshop, bundle: Bundle, styles: Result['styles']) => Plugin['setup']} */
const loadModules = (workshop, bundle, styles) => (build) => {
  const { project: { root }, sources, assets } = workshop
  const { insertObjects } = createConstants(workshop.project)
  /** @type {import('./modules.js').Writer} */
  const writer = {
    value: value => assets.inScript(value, bundle.isMovable),
    worker: node => bundleWorker(workshop, bundle, node),
    style(css, owner) {
      const name = `style:${shortDigest(sources.pathOf(owner) + css)}`
      styles.set(name, css)
      return name
    },
  }
  /** @type {(namespace: string, load: (args: import('esbuild').OnLoadArgs) => any) => void} */
  const on = (namespace, load) => build.onLoad({ filter: /^/, namespace }, load)
  on(ABSENT, () => ({ contents: 'module.exports = {}' }))
  on('style', ({ path }) => ({ contents: bundle.applyStyle(`${styles.get(`style:${path}`)}`, `style:${path}`) }))
  on('lazy', ({ pluginData }) => ({ contents: bundle.wrapLazy?.('target:'), pluginData }))
  on('made', ({ path }) =>
    ({ contents: bundle.modules[path].text, resolveDir: bundle.modules[path].folder ?? root }))
  on('file', async ({ path, suffix }) => {
    const url = pathToFileURL(path).href + suffix
    const isOurs = (sources.graph.nodes.get(url)?.kind ?? 'library') !== 'library'
    if (!suffix && !isOurs && /\.([cm]?js|json)$/.test(path)) {
      if (path.endsWith('.json')) return undefined
      const text = readFileSync(path, 'utf8')
      if (!NAMES_FILES.test(text)) {
        const contents = await insertObjects(text, basename(path))
        return contents && { contents }
      }
    }
    const node = await sources.load(url)
    const code = await moduleOfNode(node, writer)
    const contents = await insertObjects(code, basename(path)) ?? code
    return { contents, loader: 'js', resolveDir: dirname(path), pluginData: { edges: node.edges } }
  })
}

/**
 * A worker is one file, which runs as a module and as a classic script.
 * @type {(workshop: Workshop, outer: Bundle, node: GraphNode) => Promise<string>}
 */
async function bundleWorker(workshop, outer, { url }) {
  const file = withoutFlags(url)
  if (outer.modules.worker?.text.includes(JSON.stringify(file))) return 'location.href'
  const entry = (await workshop.sources.load(file)).url
  const isModule = workshop.project.config.worker?.format === 'es' && hasFlag(url, 'url')
  const { files } = await runBundler(workshop, {
    modules: { worker: { text: `import ${JSON.stringify(entry)}` } },
    applyStyle: () => '',
    isMovable: outer.isMovable,
    options: {
      entryPoints: { worker: 'made:worker' },
      ...!isModule && { format: 'iife', define: { 'import.meta.url': 'self.location.href' } },
    },
  })
  const address = workshop.assets.add(parse(fileURLToPath(file)).name, `${files.get('worker.js')}`, '.js')
  return workshop.assets.inScript(address, outer.isMovable)
}

/**
 * esbuild's place is in compiled code. A line that is also in the source was copied from there.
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

/** @type {(workshop: Workshop, bundle: Bundle) => Promise<Result>} */
export async function runBundler(workshop, bundle) {
  const { project } = workshop
  const common = commonOptions(project)
  /** @type {Result['styles']} */
  const styles = new Map()
  const plugins = [resolveImports, loadModules]
    .map(part => ({ name: part.name, setup: part(workshop, bundle, styles) }))
  const define = { ...createConstants(project).define, ...bundle.options.define }
  try {
    const { outputFiles = [], metafile } = await build({ ...common, ...bundle.options, define, plugins })
    const files = new Map(outputFiles.map(({ path, text }) => [parse(path).base, text]))
    return { files, styles, metafile: /** @type {Metafile} */ (metafile) }
  } catch (failure) {
    /** @type {Message[] | undefined} */
    const messages = Object(failure).errors
    if (!messages) throw failure
    throw new AggregateError(messages.map(message => errorOfMessage(project.root, message)))
  }
}
