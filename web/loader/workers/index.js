// The page's side of workers, in vuewasm.loader.workers.js. Every worker starts as thread.js, and
// asks the page for its compiled modules over a channel that its address names.
import { hasFlag, withoutFlags, withoutQuery } from '../../graph/urls.js'
import { scriptOf } from '../scripts.js'
import { importsOf, withImports } from '../static-imports.js'
import { exportsOf } from './launch.js'

/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Definition, Namespace } from '../modules/record.js' */
/** @import { Runner } from '../runner.js' */

/**
 * @typedef {Pick<Definition, 'linkage' | 'imports' | 'values'> & { url: string,
 *   dependencies: string[], script?: string, isLibrary?: boolean, worker?: Launch }} Description
 *   A node, as far as a message can carry it.
 * @typedef {{ id: string, specifier?: string, importer?: string,
 *   attributes?: Record<string, string> }} Question With no specifier, it asks for the entry.
 * @typedef {{ id: string, modules?: Description[], env?: object, error?: string }} Answer
 *   The first module is the one that was asked for.
 * @typedef {import('./launch.js').Launch} Launch
 */

const THREAD = new URL('./vuewasm.loader.thread.js', import.meta.url)

/** @type {Promise<string> | undefined} */
let threadAddress

/** A worker's script must be on the page's origin, which a loader from a CDN is not. */
async function findThread() {
  // No channel leads to the workers of such a page.
  if (origin === 'null') throw new Error('A sandboxed page, or one from disk, cannot have workers.')
  if (THREAD.origin === origin) return THREAD.href
  const response = await fetch(THREAD)
  if (!response.ok) throw new Error(`Cannot find ${THREAD}.`)
  return URL.createObjectURL(new Blob([await response.text()], { type: 'text/javascript' }))
}

/** @param {string} text */
const hashOf = text => [...text]
  .reduce((hash, character) => Math.imul(hash ^ character.charCodeAt(0), 0x01000193), 1) >>> 0

/** @type {(runner: Runner, node: GraphNode) => Promise<Description>} */
async function describe(runner, node) {
  const { url, kind, unit, values } = node
  const common = { url, dependencies: importsOf(node).map(each => each.url) }
  if (kind === 'worker') return { ...common, worker: await launchOf(runner, node) }
  const { linkage, imports } = unit ?? {}
  if (unit) return { ...common, script: scriptOf(node), linkage, imports }
  if (kind !== 'library') return { ...common, values }
  if (!runner.server.integrityOf(url)) return { ...common, isLibrary: true }
  throw new Error(`A worker cannot check the integrity of ${url}.`)
}

/** @type {(runner: Runner, entry: string, question: Question) => Promise<Answer>} */
async function answer(runner, entry, { id, specifier = entry, importer, attributes }) {
  try {
    const nodes = await load(runner, specifier, importer, attributes)
    const modules = await Promise.all(nodes.map(node => describe(runner, node)))
    return { id, modules, env: JSON.parse(JSON.stringify(runner.env)) }
  } catch (error) {
    return { id, error: /** @type {Error} */ (error).message }
  }
}

/**
 * The node of an import, and then all that it needs.
 * @type {(runner: Runner, ...request: Parameters<Runner['graph']['load']>) => Promise<GraphNode[]>}
 */
async function load({ graph, hot }, ...request) {
  const nodes = withImports([await graph.load(...request)]).reverse()
  hot?.pin(nodes)
  return nodes
}

/** @type {Set<string>} */
const channels = new Set()

/**
 * The same code has the same address in every tab, so that a shared worker is shared.
 * @type {(runner: Runner, node: GraphNode) => Promise<Launch>}
 */
async function launchOf(runner, { url }) {
  const entry = withoutFlags(url)
  const texts = (await load(runner, entry)).map(({ source }) => source.text)
  const name = `${withoutQuery(entry)}-${hashOf(JSON.stringify([entry, texts, runner.env]))}`
  if (!channels.has(name)) {
    channels.add(name)
    const channel = new BroadcastChannel(name)
    channel.onmessage = async ({ data }) =>
      data.modules || data.error || channel.postMessage(await answer(runner, entry, data))
  }
  const address = `${await (threadAddress ??= findThread())}#${encodeURIComponent(name)}`
  return { address, isShared: hasFlag(url, 'sharedworker'), isAddress: hasFlag(url, 'url') }
}

/** @type {(runner: Runner, node: GraphNode) => Promise<Namespace>} */
export const exportsOfWorker = async (runner, node) => exportsOf(await launchOf(runner, node))
