// Makes modules of a graph's nodes, and runs them in the page.
import { errorAlong, trailsFrom } from '../graph/problems.js'
import { explainLibrary, explainMissingExport, watchForCommonJs } from './advice.js'
import { importHot, importWorkers } from './chunks.js'
import { importLibrary, preloadOrThrow, ranLibraries } from './libraries.js'
import { evaluate } from './modules/evaluate.js'
import { adopt } from './modules/exports.js'
import { link } from './modules/link.js'
import { createModule } from './modules/record.js'
import { bodyOf, placeRefusal } from './scripts.js'
import { importsOf, isStatic, withImports } from './static-imports.js'

/** @import { Graph } from '../graph/graph.js' */
/** @import { Edge, GraphNode } from '../graph/nodes.js' */
/** @import { Definition, Module, Namespace } from './modules/record.js' */
/** @import { HotOption } from './chunks.js' */

/**
 * @typedef {object} RunnerOptions
 * @property {Graph} graph
 * @property {import('./host.js').PageHost} host
 * @property {import('./download.js').Server} server
 * @property {ReturnType<typeof import('./page-styles.js').createStyles>} styles
 * @property {string} nonce
 * @property {Promise<object>} env `import.meta.env`
 * @property {Promise<HotOption>} hot
 * @property {(url: string) => boolean} isWatched whether hot updates ask the server for it
 * @property {(error: unknown, subject: string) => unknown} show
 * @property {(subject: string) => void} hide
 *
 * @typedef {object} Entry An import from outside the static graph: a tag, `load` or `import()`.
 * @property {string} subject tells it from others
 * @property {() => Promise<GraphNode>} load
 * @property {GraphNode} [importer]
 * @property {string} [written] its specifier, unless that is computed
 *
 * @typedef {object} RunnerState
 * @property {Map<GraphNode, Module>} modules
 * @property {object} [env]
 * @property {import('./hot/index.js').Session} [hot]
 * @property {(entry: Entry) => Promise<Module>} prepare
 *
 * @typedef {Omit<RunnerOptions, 'env' | 'hot'> & RunnerState} Runner
 * @typedef {(error: unknown, node: GraphNode, edge?: Edge) => unknown} Placer
 */

/**
 * Gives an error of a node, or of one of its imports, the imports that lead there from `start`.
 * @type {(start: GraphNode) => Placer}
 */
const placerFrom = start => (error, node, edge) => {
  const before = trailsFrom(start, isStatic).find(trail => trail.edge.node === node)
  const last = edge ? { importer: node, edge, before } : before
  return last ? errorAlong(error, last) : error
}

let importsUnderWay = 0

/**
 * Tells libraries when lazy modules have run, since some of their styles come after those in a
 * build. See web/commands/add-style.js.
 * @type {NonNullable<Definition['onImport']>}
 */
function onImport(importing) {
  importsUnderWay++
  return importing.finally(() => {
    if (!--importsUnderWay) document.dispatchEvent(new Event('vuewasm:imported'))
  })
}

/** @type {(runner: Runner, node: GraphNode) => Definition} */
function contextOf(runner, node) {
  const [{ graph, env }, { edges }] = [runner, node]
  /** @param {unknown} specifier */
  function resolve(specifier) {
    const url = graph.locate(`${specifier}`, node.url)
    if (url) return url
    throw new TypeError(`"${specifier}" is not in the import map.`)
  }
  return {
    meta: Object.assign(Object.create(null), { url: node.url, env, resolve }),
    onImport,
    prepare: (specifier, attributes) => runner.prepare({
      subject: `${node.url} ${specifier} ${attributes?.type}`,
      load: () => graph.load(specifier, node.url, attributes),
      importer: node,
      written: edges.find(edge => edge.specifier === specifier)?.specifier,
    }),
  }
}

/** @type {(runner: Runner, url: string, report: (error: unknown) => unknown) => Definition} */
function defineLibrary({ host }, url, report) {
  /** @type {Promise<Namespace> | undefined} */
  let imported
  /** @type {(error: unknown) => Promise<never>} */
  async function explain(error) {
    const explained = await explainLibrary(host, url, error)
    throw explained ? report(explained) : error
  }
  return { importLibrary: () => (imported ??= importLibrary(url).catch(explain)) }
}

/** @type {(runner: Runner, node: GraphNode, place: Placer) => Definition} */
function define(runner, node, place) {
  const { url, kind, unit, values, styles = [] } = node
  /** @type {(error: unknown, edge?: Edge) => unknown} */
  function report(error, edge) {
    const placed = place(error, node, edge)
    // What only running brings to light, no import has been refused for.
    if (runner.modules.has(node)) runner.show(placed, url)
    return placed
  }
  if (kind === 'library') return defineLibrary(runner, url, report)
  if (kind === 'sheet') {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(styles[0])
    return { values: { default: sheet } }
  }
  const onTurn = () => runner.styles.set(url, node.styles ?? [], runner.nonce)
  if (!unit) return { values, onTurn }
  return {
    ...contextOf(runner, node),
    body: watchForCommonJs(bodyOf(node, runner.nonce), node, report),
    linkage: unit.linkage,
    imports: unit.imports,
    blame: (error, statement) =>
      report(explainMissingExport(error, importsOf(node)[statement]), node.edges[statement]),
    onTurn,
  }
}

/** @type {(runner: Runner, start: GraphNode) => GraphNode[]} */
const nodesWithoutModules = ({ modules }, start) => withImports([start], node => modules.has(node))

/**
 * Fetches what is not the graph's to fetch, so that nothing runs if that is missing.
 * @type {(runner: Runner, node: GraphNode) => Promise<unknown> | undefined}
 */
function complete(runner, node) {
  const { url, kind } = node
  if (kind === 'worker') return defineWorker(runner, node)
  if (kind !== 'library' || ranLibraries.has(url)) return undefined
  return preloadOrThrow(url, runner.nonce, runner.server.integrityOf(url))
    .catch(async error => Promise.reject(await explainLibrary(runner.host, url, error) ?? error))
}

/** @type {(runner: Runner, node: GraphNode) => Promise<void>} */
async function defineWorker(runner, node) {
  node.values = await (await importWorkers()).exportsOfWorker(runner, node)
}

/**
 * No other link can meet a module that is half made, since nothing here waits.
 * @type {(runner: Runner, start: GraphNode, place: Placer) => Promise<unknown>}
 */
function linkNew(runner, start, place) {
  const { graph, modules, hot } = runner
  const made = new Map()
  const moduleOf = (/** @type {GraphNode} */ node) => made.get(node) ?? modules.get(node)
  for (const node of nodesWithoutModules(runner, start)) {
    try {
      made.set(node, createModule(define(runner, node, place)))
    } catch (error) {
      return placeRefusal(graph, node, error).then(placed => Promise.reject(place(placed, node)))
    }
  }
  for (const [node, module] of made) {
    module.dependencies = importsOf(node).map(moduleOf)
    const namespace = node.kind === 'library' && ranLibraries.get(node.url)
    if (namespace) adopt(module, namespace)
    hot?.watch(node, module)
  }
  const declared = link(moduleOf(start))
  made.forEach((module, node) => modules.set(node, module))
  return declared
}

/** @type {(runner: Runner, start: GraphNode) => Promise<Module>} */
async function linkNode(runner, start) {
  const place = placerFrom(start)
  const nodes = nodesWithoutModules(runner, start)
  await Promise.all(nodes.map(node =>
    complete(runner, node)?.catch(error => Promise.reject(place(error, node)))))
  await linkNew(runner, start, place)
  return /** @type {Module} */ (runner.modules.get(start))
}

/**
 * So that the next attempt fetches again what may be at fault: a file, or one that it imports.
 * @type {(runner: Runner, error: any) => void}
 */
function forgetFaulty({ graph, modules }, error) {
  const node = graph.nodes.get(error?.file)
  for (const each of node ? [node, ...importsOf(node)] : []) {
    if (!modules.has(each)) graph.invalidate(each.url)
  }
}

/** @type {(runner: Runner, started: Promise<unknown>, entry: Entry) => Promise<Module>} */
async function prepare(runner, started, entry) {
  let node
  try {
    [node] = await Promise.all([entry.load(), started])
    const module = await linkNode(runner, node)
    runner.hide(entry.subject)
    runner.hot?.entries.add(entry, node)
    return module
  } catch (error) {
    if (node) forgetFaulty(runner, error)
    started.then(() => runner.hot?.entries.add(entry))
    await runner.show(error, entry.subject)
    throw error
  }
}

/** @param {RunnerOptions} options */
export function createRunner({ env, hot, ...options }) {
  /** @type {Runner} */
  const runner =
    { ...options, modules: new Map(), prepare: entry => prepare(runner, started, entry) }
  const learning = options.styles.learnPolicy(options.nonce)
  const started = Promise.all([env, hot.then(importHot), learning]).then(([variables, chunk]) => {
    runner.env = variables
    if (!chunk) return
    runner.hot = new chunk.Session(runner, { link: node => linkNode(runner, node), evaluate })
  })

  return {
    /** Gives the linked module, or rejects with an error that has its place. */
    prepare: runner.prepare,

    /** @param {Map<string, string | Blob | undefined>} files by URL */
    async update(files) {
      await started
      if (!runner.hot) throw new Error('Only a loader with the option "hot" can be updated.')
      return runner.hot.changeFiles(files)
    },

    dispose() {
      runner.host.dispose()
      started.then(() => runner.hot?.stop())
    },
  }
}
