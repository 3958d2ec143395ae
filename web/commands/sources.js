// The graph of a project on the disk. It ends at packages, whose JavaScript is esbuild's to follow.
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { toError } from '../core/diagnostic.js'
import { createGraph } from '../graph/graph.js'
import { isAsset } from '../graph/kinds.js'
import {
  extensionOf, isBare, pathIn, urlIn, withFlag, withoutFlags, withoutQuery,
} from '../graph/urls.js'
import { createFileHost } from '../sfc/file-host.js'
import { currentCompiler } from '../sfc/module.js'
import { findPackage, isInPackage, isInside, packageNameOf } from './files.js'
import { refuseFaults } from './refusals.js'
import { note } from './report.js'

/** @import { GraphOptions } from '../graph/graph.js' */
/** @import { Host } from '../graph/host.js' */
/** @import { GraphNode } from '../graph/nodes.js' */
/** @import { Assets } from './bundling/assets.js' */
/** @import { Project } from './project/project.js' */
/** @typedef {ReturnType<typeof createSources>} Sources */

/** The importer of a file that is to be loaded though it is in a package. */
const DIRECTLY = 'file:///'

/** @type {(project: Project, specifier: string) => boolean} */
function isExternal({ config: { build = {} } }, specifier) {
  const { external = [] } = { ...build.rollupOptions, ...build.rolldownOptions }
  return [external].flat().some(rule =>
    (typeof rule === 'function' ? rule(specifier) : rule.test?.(specifier) ?? rule === specifier))
}

/** @param {string} url */
function unlessSecret(url) {
  if (!/\/\.env(\.[^/]*)?$/.test(url)) return url
  throw new Error('A .env file is never published. Use import.meta.env.VITE_NAME.')
}

/**
 * Finds the scripts of packages only roughly: it is enough to know that they are such.
 * @param {Project} project
 * @param {ReturnType<typeof createFileHost>} disk
 */
function createLocator(project, disk) {
  /** @type {Set<string>} also of packages that are linked, and so not in node_modules */
  const placesInPackages = new Set()
  /** @type {Map<string, string[]>} */
  const known = new Map()

  /** @type {(name: string, importer: string) => string[]} */
  function locate(name, importer) {
    if (isExternal(project, name)) return [`external:${name}`]
    const places = disk.locate(name, importer, 'code')
    const from = dirname(fileURLToPath(importer))
    const folder = isBare(name) && findPackage(from, packageNameOf(name))
    if (!folder) return places
    const inPackage = places.filter(url => isInside(folder, fileURLToPath(url)))
    for (const url of inPackage) placesInPackages.add(url)
    return inPackage.length ? inPackage : [urlIn(`node_modules/${name}`, project.rootUrl)]
  }

  return {
    /** @type {typeof locate} */
    locateCode(name, importer) {
      const key = `${name} ${dirname(withoutQuery(importer))}`
      return known.get(key) ?? known.set(key, locate(name, importer)).get(key) ?? []
    },
    isOfPackage: (/** @type {string} */ url) => placesInPackages.has(url) || isInPackage(url),
  }
}

/** @type {(project: Project, texts: Map<string, string>, assets: Assets) => Host} */
function createHost(project, texts, assets) {
  const disk = createFileHost()
  const { locateCode, isOfPackage } = createLocator(project, disk)
  const { public: published = [], publicUrl } = project.settings
  const urls = [...project.files, ...published.map(name => publicUrl + name)]
    .map(path => urlIn(path, project.rootUrl))
  return {
    ...disk,
    list: () => urls,
    addressOf: assets.addressOf,
    exists: url => texts.has(url) || disk.exists(url),
    read: url => (texts.has(url) ? { text: `${texts.get(url)}` } : disk.read(unlessSecret(url))),
    locate: (name, importer, purpose) =>
      (purpose === 'code' ? locateCode(name, importer) : disk.locate(name, importer, purpose)),
    isLibrary: (url, importer) => /^(https?|external):/.test(url) ||
      (importer !== DIRECTLY && isOfPackage(url) && !isAsset(extensionOf(url))),
  }
}

/**
 * All that the specifiers lead to, through dynamic imports and workers too.
 * @param {import('../graph/graph.js').Graph} graph
 * @param {string[]} specifiers
 * @param {string} [importer]
 */
async function crawlWithWorkers(graph, specifiers, importer) {
  const { entries, nodes, errors } = await graph.crawl(specifiers, importer)
  const reached = new Set(nodes)
  for (const { kind, url } of reached) {
    if (kind !== 'worker') continue
    const inner = await graph.crawl([withoutFlags(url)], DIRECTLY)
    inner.nodes.forEach(node => reached.add(node))
    errors.push(...inner.errors)
  }
  return { entries, nodes: [...reached], errors }
}

/**
 * @param {Project} project
 * @param {Assets} assets
 * @param {Pick<GraphOptions, 'languages' | 'onResolve'>} options
 */
export function createSources(project, assets, options) {
  const { rootUrl, settings, sourcemap } = project
  /** @type {Map<string, string>} */
  const texts = new Map()
  const graph = createGraph({
    ...options,
    root: rootUrl,
    settings,
    host: createHost(project, texts, assets),
    compiler: currentCompiler,
    unit: { dev: settings.dev, sourceMap: sourcemap },
    onWarn(warning) {
      if (!isInPackage(warning.file ?? '')) note(toError(warning).message.replaceAll(rootUrl, ''))
    },
  })

  const crawl = crawlWithWorkers.bind(undefined, graph)

  /** Throws what has failed. @type {typeof crawl} */
  async function require(specifiers, importer) {
    const result = await crawl(specifiers, importer)
    refuseFaults(project, result.nodes, result.errors)
    return result
  }

  return {
    graph, crawl, require,
    pathOf: (/** @type {string} */ url) => pathIn(url, rootUrl),

    /**
     * Makes a file of a text, such as a page's own script.
     * @type {(url: string, text: string) => void}
     */
    add: (url, text) => void texts.set(url, text),

    /**
     * One file, wherever it is. A package's imports that are not found are left to esbuild.
     * @type {(url: string) => Promise<GraphNode>}
     */
    async load(url) {
      const known = graph.nodes.get(url)
      if (known?.kind && known.kind !== 'library') return known
      // The URL itself is that of a library, with nothing in it.
      const own = known || isInPackage(url) ? withFlag(url, 'source') : url
      const { entries: [node], nodes, errors } = await crawl([own], DIRECTLY)
      if (!node || nodes.some(({ error }) => error)) refuseFaults(project, [], errors)
      return /** @type {GraphNode} */ (node)
    },
  }
}
