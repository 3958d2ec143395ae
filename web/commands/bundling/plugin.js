// Serves esbuild from the graph: the graph says what a file is and imports, and esbuild follows the
// JavaScript of packages by itself.
import { readFileSync } from 'node:fs'
import { basename, dirname, parse } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { queryOf } from '../../graph/urls.js'
import { createConstants } from './constants.js'
import { shortDigest } from '../files.js'
import { moduleOfNode } from './modules.js'
import { ABSENT, createPackageResolver, NATIVE, takesWholeExports } from './resolution.js'

/** @import { OnLoadArgs, OnLoadResult, OnResolveArgs, OnResolveResult } from 'esbuild' */
/** @import { Plugin, PluginBuild } from 'esbuild' */
/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Bundle, Workshop } from './bundler.js' */
/** @import { Writer } from './modules.js' */

/**
 * @typedef {Workshop & { bundle: Bundle, writer: Writer, styles: Map<string, string> }} Job
 * @typedef {Promise<OnResolveResult | undefined>} Resolving
 */

/** In a module that wraps another, the name of that other. */
const WRAPPED = 'wrapped:'

/** A package's script needs the graph only if it names files beside it. */
const NAMES_FILES = /new URL\(\s*['"`][^)]*import\.meta\.url|import\.meta\.glob/

/**
 * @type {(job: Job, namespace: string, target: OnResolveResult | undefined, ending?: string) =>
 *   OnResolveResult | undefined}
 */
function wrap({ sources }, namespace, target, ending = '') {
  if (!target?.path || target.external) return target
  const place = sources.pathOf(pathToFileURL(target.path).href) + (target.suffix ?? '')
  const path = `${shortDigest(place)}/${parse(target.path).name}${ending}`
  return { path, namespace, pluginData: target }
}

/**
 * @type {(job: Job, build: PluginBuild) => (args: OnResolveArgs, insists: boolean) => Resolving}
 */
function createResolver(job, build) {
  const { project, sources, bundle, styles } = job
  const inPackages = createPackageResolver(project, build)

  /** @type {(node: GraphNode, args: OnResolveArgs, insists: boolean) => Resolving} */
  async function resolveNode({ url, kind }, args, insists) {
    if (!url.startsWith('file:')) return { path: args.path, external: true }
    if (kind !== 'library') return { path: fileURLToPath(url), suffix: queryOf(url) }
    const { path, pluginData: { node: importer } = {} } = args
    if (/^([./]|file:)/.test(path)) return inPackages({ ...args, path: fileURLToPath(url) }, true)
    if (!importer || !takesWholeExports(project, importer, path)) return inPackages(args, insists)
    // esbuild gives that to a file that ends so.
    return wrap(job, 'whole', await inPackages(args, true), '.mjs')
  }

  return async (args, insists) => {
    const { path, pluginData } = args
    if (path === WRAPPED) return pluginData
    if (path.startsWith('made:')) return { path: path.slice('made:'.length), namespace: 'made' }
    if (styles.has(path)) return { path: path.slice('style:'.length), namespace: 'style' }
    const target = bundle.targets?.get(path)
    if (target) {
      const { target: name, folder } = target
      return inPackages({ ...args, path: name, resolveDir: folder, kind: 'import-statement' }, true)
    }
    /** @type {GraphNode | undefined} */
    const importer = pluginData?.node
    const node = importer?.edges.find(({ specifier }) => specifier === path)?.node ??
      sources.graph.nodes.get(path)
    return node ? resolveNode(node, args, insists) : inPackages(args, insists)
  }
}

/** @type {(job: Job) => (args: OnLoadArgs) => Promise<OnLoadResult | undefined>} */
function createFileLoader({ project, sources, writer, bundle }) {
  const { insertObjects } = createConstants(project)

  /** @type {(code: string, path: string) => Promise<string>} */
  async function adjust(code, path) {
    const names = bundle.reassigned?.get(path)
    const loosened = names && code.replace(/\bconst(?=\s+([\w$]+))/g,
      (word, name) => (names.includes(name) ? 'let  ' : word))
    return insertObjects(loosened ?? code, basename(path))
  }

  return async ({ path, suffix }) => {
    const url = pathToFileURL(path).href + suffix
    const isOfPackage = !suffix && (sources.graph.nodes.get(url)?.kind ?? 'library') === 'library'
    if (isOfPackage && path.endsWith('.json')) return undefined
    const script = isOfPackage && /\.[cm]?js$/.test(path) ? readFileSync(path, 'utf8') : undefined
    if (script !== undefined && !NAMES_FILES.test(script)) {
      const contents = await adjust(script, path)
      return contents === script ? undefined : { contents }
    }
    const node = await sources.load(url)
    const contents = await adjust(await moduleOfNode(node, writer), path)
    return { contents, loader: 'js', resolveDir: dirname(path), pluginData: { node } }
  }
}

/** @type {(job: Job) => Record<string, (args: OnLoadArgs) => any>} */
function loadersByNamespace(job) {
  const { project: { root }, bundle: { modules, applyStyle, wrapLazy }, styles } = job
  return {
    file: createFileLoader(job),
    [ABSENT]: () => ({ contents: 'module.exports = {}' }),
    made: ({ path }) =>
      ({ contents: modules[path].text, resolveDir: modules[path].folder ?? root }),
    style: ({ path }) =>
      ({ contents: applyStyle(`${styles.get(`style:${path}`)}`, `style:${path}`) }),
    lazy: ({ pluginData }) => ({ contents: wrapLazy?.(WRAPPED), pluginData }),
    whole: ({ pluginData }) =>
      ({ contents: `export * from "${WRAPPED}";export { default } from "${WRAPPED}"`, pluginData }),
  }
}

/** @type {(job: Job) => Plugin} */
export const graphPlugin = job => ({
  name: 'vuewasm',
  setup(build) {
    const resolve = createResolver(job, build)
    build.onResolve({ filter: /^/ }, async (args) => {
      if (args.pluginData === NATIVE) return undefined
      const isLazy = Boolean(job.bundle.wrapLazy) && args.kind === 'dynamic-import'
      const result = await resolve(args, isLazy)
      return isLazy ? wrap(job, 'lazy', result) : result
    })
    for (const [namespace, load] of Object.entries(loadersByNamespace(job))) {
      build.onLoad({ filter: /^/, namespace }, load)
    }
  },
})
