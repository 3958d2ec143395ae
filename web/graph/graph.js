// Resolves, loads and invalidates the files of a project. It knows no DOM and no Node, and runs none
// of them: the loader, the commands and the playground each do their own thing with its nodes.
import { createContext } from './context.js'
import { compileCode, languageOf } from './definitions.js'
import { createNode, findOrigin, makeContent } from './nodes.js'
import { errorAlong, failureOf, firstError, trailsFrom } from './problems.js'
import { locate } from './resolver.js'
import { withoutFlags } from './urls.js'

/** @import { Compiler } from '../core/bridge.js' */
/** @import { SourceFile } from '../core/diagnostic.js' */
/** @import { UnitOptions } from '../core/unit.js' */
/** @import { Host, HostFile, Language } from './host.js' */
/** @import { Edge, GraphNode, Origin } from './nodes.js' */
/** @import { Question, Reader, Scope, Target } from './resolver.js' */
/** @import { Settings } from './settings.js' */
/** @import { Awaitable } from './steps.js' */

/**
 * @typedef {object} GraphOptions
 * @property {Host} host
 * @property {string} root the URL of the project's folder, which ends in "/"
 * @property {() => Awaitable<Compiler>} compiler is called only when something has to be compiled
 * @property {Settings} [settings]
 * @property {Awaitable<Partial<UnitOptions>>} [unit] for every file: `dev`, `linkable` and so on
 * @property {Record<string, Language>} [languages] ahead of those of the settings
 * @property {(tag: string) => unknown} [isCustomElement] besides those of the settings
 * @property {boolean} [isPage] a computed import is then resolved as it runs, and not from the list
 * @property {(question: Question, target: Target) => void} [onResolve] hears of every answer
 * @property {(warning: import('../core/diagnostic.js').Diagnostic) => void} [onWarn]
 *
 * @typedef {Scope & ReturnType<typeof createProject>} Project what the parts of one graph share
 * @typedef {ReturnType<typeof createGraph>} Graph
 * @typedef {import('./nodes.js').GraphNode} Node
 */

/** @param {GraphOptions} options */
function createProject(options) {
  const { host, root, settings = {}, languages = {} } = options
  /** @type {Map<string, Awaitable<HostFile | undefined>>} */
  const files = new Map()

  /** @type {Reader} */
  function read(url) {
    if (files.has(url)) return files.get(url)
    const reading = host.read(url)
    files.set(url, reading)
    if (reading instanceof Promise) {
      // Once it is here, a file is given at once, which spares the compiler a second attempt.
      const isCurrent = () => files.get(url) === reading
      reading.then(file => isCurrent() && files.set(url, file), () => isCurrent() && files.delete(url))
    }
    return reading
  }

  return {
    options, host, root, settings, read,
    listed: settings.files && new Set(settings.files),
    published: settings.public && new Set(settings.public),
    forget: (/** @type {string} */ url) => files.delete(url),
    unitOptions: async () => await options.unit ?? {},
    addressOf: (/** @type {string} */ url) => host.addressOf?.(withoutFlags(url)) ?? withoutFlags(url),
    hasLanguage: (/** @type {string} */ name) =>
      Object.hasOwn(languages, name) || Object.hasOwn(settings.languages ?? {}, name),
  }
}

const CONTENT = ['kind', 'unit', 'translation', 'values', 'styles', 'standIns', 'warnings', 'error']
const NO_CONTENT = Object.fromEntries(CONTENT.map(name => [name, undefined]))

/**
 * Keeps one node for each URL, and does each piece of work once, however many ask for it.
 * @param {Project} project
 */
function createStore(project) {
  /** @type {Map<string, GraphNode>} */
  const nodes = new Map()
  /** @type {WeakMap<GraphNode | Edge, Promise<void>>} */
  const work = new WeakMap()

  /** @param {Origin} origin */
  function nodeOf(origin) {
    const node = nodes.get(origin.url) ?? createNode(origin)
    const isMadeUp = origin.kind === 'text' || origin.kind === 'value'
    if (isMadeUp && JSON.stringify(origin) !== JSON.stringify(node.origin)) work.delete(node)
    if (origin.kind === 'library' && !nodes.has(origin.url)) project.host.preload?.(origin.url)
    nodes.set(origin.url, Object.assign(node, { origin }))
    return node
  }

  /**
   * What was started before an invalidation ends as what was started after it.
   * @type {<T>(subject: GraphNode | Edge, make: () => Promise<T>, keep: (result: T) => void) =>
   *   Promise<void>}
   */
  function once(subject, make, keep) {
    /** @type {Promise<void>} */
    const mine = work.get(subject) ?? make().then(result =>
      (work.get(subject) === mine ? keep(result) : once(subject, make, keep)))
    work.set(subject, mine)
    return mine
  }

  /** @param {GraphNode} node */
  function make(node) {
    if (node.error) [...node.reads.keys()].forEach(project.forget)
    if (node.error) work.delete(node)
    return once(node, () => makeContent(project, node.origin), (content) => {
      for (const edge of node.edges) edge.node?.importers.delete(node)
      Object.assign(node, NO_CONTENT, content).version++
      content.warnings?.forEach(warning => project.options.onWarn?.(warning))
    })
  }

  /** @type {(importer: GraphNode, edge: Edge) => Promise<void>} */
  function connect(importer, edge) {
    if (edge.error) importer.reads.forEach((text, url) => text ?? project.forget(url))
    if (edge.error) work.delete(edge)
    const find = () => findOrigin(project, importer, edge)
      .then(origin => ({ node: nodeOf(origin), error: undefined }), error => ({ node: undefined, error }))
    return once(edge, find, (result) => {
      Object.assign(edge, result)
      if (importer.version) edge.node?.importers.add(importer)
    })
  }

  return { nodes, work, nodeOf, make, connect }
}

/**
 * Loads all that `start` leads to, side by side. What failed before is tried again.
 * @type {(store: ReturnType<typeof createStore>, start: GraphNode, follows: (edge: Edge) => boolean) =>
 *   Promise<import('./problems.js').Trail[]>}
 */
async function gather(store, start, follows) {
  /** @type {Map<GraphNode, Edge[]>} */
  const visited = new Map()
  /** @type {Promise<void>[]} */
  const pending = []

  /** @type {(importer: GraphNode, edge: Edge) => Promise<void>} */
  async function follow(importer, edge) {
    await store.connect(importer, edge)
    const { node } = edge
    if (!node || visited.has(node)) return
    visited.set(node, [])
    await store.make(node)
    visited.set(node, node.edges)
    for (const next of node.edges.filter(follows)) pending.push(follow(node, next))
  }

  for (const edge of start.edges) pending.push(follow(start, edge))
  while (pending.length) await Promise.all(pending.splice(0))
  // Another load may have made a node anew in the meantime, with imports that are not yet here.
  const isWhole = [...visited].every(([node, edges]) => node.edges === edges || node.error)
  return isWhole ? trailsFrom(start, follows) : gather(store, start, follows)
}

/** @param {Edge} edge */
const isStatic = edge => !edge.isDynamic

/** @param {GraphOptions} options */
export function createGraph(options) {
  const project = createProject(options)
  const store = createStore(project)

  /**
   * A node outside the graph, from which imports start.
   * @type {(importer: string, edges: Omit<Edge, 'isDynamic'>[]) => GraphNode}
   */
  function startAt(importer, edges) {
    const { source, unit, standIns } = store.nodes.get(importer) ?? {}
    const start = createNode({ kind: 'library', url: importer })
    return { ...start, ...source && { source, unit, standIns }, edges: edges.map(edge => ({ ...edge, isDynamic: false })) }
  }

  /** @param {GraphNode} start */
  async function loadFrom(start) {
    const failed = (await gather(store, start, isStatic)).filter(failureOf)
    if (failed.length) throw firstError(project, failed)
    return /** @type {GraphNode} */ (start.edges[0].node)
  }

  return {
    root: project.root,
    settings: project.settings,
    /** @type {ReadonlyMap<string, GraphNode>} */
    nodes: store.nodes,

    /**
     * The node of an import, with all that it imports statically. Rejects with a `DiagnosticError`.
     * @type {(specifier: string, importer?: string, attributes?: Record<string, string>) =>
     *   Promise<GraphNode>}
     */
    async load(specifier, importer = project.root, attributes) {
      const { edges = [] } = store.nodes.get(importer) ?? {}
      const { span } = edges.find(edge => edge.isDynamic && edge.specifier === specifier) ?? {}
      const start = startAt(importer, [{ specifier, span, attributes }])
      try {
        return await loadFrom(start)
      } finally {
        const known = store.nodes.get(importer)
        if (known) start.edges[0].node?.importers.add(known)
        // So a file that appears later is noticed.
        for (const url of start.reads.keys()) known ? known.reads.set(url, undefined) : project.forget(url)
      }
    },

    /**
     * The same for a text that is no file, such as that of a tag.
     * @type {(source: SourceFile, language: string) => Promise<GraphNode>}
     */
    loadText({ url, text }, language) {
      const start = startAt(project.root, [{ specifier: url }])
      start.edges[0].node = store.nodeOf({ kind: 'text', url, text, language })
      store.work.set(start.edges[0], Promise.resolve())
      return loadFrom(start)
    },

    /**
     * Loads all that the entries import, dynamically too. No failure stops it or rejects.
     * @param {string[]} specifiers
     */
    async crawl(specifiers, importer = project.root) {
      const start = startAt(importer, specifiers.map(specifier => ({ specifier })))
      const trails = await gather(store, start, () => true)
      for (const url of start.reads.keys()) project.forget(url)
      return {
        entries: start.edges.map(({ node }) => node),
        nodes: trails.flatMap(({ edge }) => edge.node ?? []),
        errors: trails.filter(failureOf).map(trail => errorAlong(failureOf(trail), trail)),
      }
    },

    /**
     * Says that a file has changed, appeared or gone. The next load makes the nodes anew that have
     * read it or missed it, and these are the result. Their importers stay as they are.
     * @param {string} url
     */
    invalidate(url) {
      project.forget(url)
      const affected = [...store.nodes.values()].filter(({ reads }) => reads.has(url))
      for (const node of affected) {
        store.work.delete(node)
        // Without this file, an import may mean another.
        for (const { edges } of node.importers) {
          edges.filter(edge => edge.node === node).forEach(edge => store.work.delete(edge))
        }
      }
      return affected
    },

    /**
     * A node's code with other options, such as a map that only an error needs.
     * @type {(node: GraphNode, overrides: Partial<UnitOptions>) =>
     *   Promise<import('../core/unit.js').Unit>}
     */
    async recompile({ url, origin, source }, overrides) {
      const language = origin.kind === 'text' ? origin.language : languageOf(url)
      const job = { project, context: createContext(project, new Map()), source, language }
      return (await compileCode(job, overrides))[0]
    },

    /** As `import.meta.resolve`, but it gives nothing for a bare name that leads nowhere. */
    locate: (/** @type {string} */ specifier, importer = project.root) =>
      locate(project, specifier, importer),

    /** Reads a file once, until it is invalidated. */
    read: project.read,
  }
}
