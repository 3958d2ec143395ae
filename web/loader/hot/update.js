// Brings a running page up to date with its graph, once files have been invalidated there.
import { withImports } from '../static-imports.js'
import { planUpdate } from './plan.js'

/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Module } from '../modules/record.js' */
/** @import { Session } from './index.js' */
/** @import { Instance } from './instances.js' */
/** @import { Step } from './plan.js' */

/** @type {(session: Session, node: GraphNode) => Module} */
const moduleOf = ({ runner }, node) => /** @type {Module} */ (runner.modules.get(node))

/** @type {(session: Session, nodes: Iterable<GraphNode>) => Instance[]} */
const instancesOf = (session, nodes) =>
  [...nodes].flatMap(node => session.instances.get(moduleOf(session, node)) ?? [])

/** @param {Session} session */
const arrangeStyles = ({ cascade, entries }) =>
  cascade.arrange(entries.inUse().entries.flatMap(({ node }) => node ?? []))

/**
 * Runs the new versions of modules. If that fails, the old ones stay.
 * @type {(session: Session, steps: Step[]) => Promise<void>}
 */
async function replace(session, steps) {
  const { runner: { modules }, tools, entries } = session
  const before = new Map(modules)
  // Importers first, so that a cycle is entered where the page enters it.
  const nodes = steps.map(({ instance }) => instance.node).reverse()
  const restarted = steps.filter(({ isRestarted }) => isRestarted).map(({ instance }) => instance)
  for (const node of nodes) modules.delete(node)
  try {
    for (const node of nodes) await tools.link(node)
    for (const instance of restarted) await instance.dispose()
    // A script that runs again makes its own imports again.
    entries.drop(({ importer }) => restarted.some(({ node }) => node === importer))
    for (const node of nodes) await tools.evaluate(moduleOf(session, node))
  } catch (error) {
    for (const node of withImports(nodes)) modules.delete(node)
    before.forEach((module, node) => modules.set(node, module))
    throw error
  }
}

/**
 * Lets Vue and those that have accepted the new versions take them up.
 * @type {(session: Session, steps: Step[]) => Promise<void>}
 */
async function announce(session, steps) {
  for (const { instance, isRestarted, listeners } of steps) {
    const namespace = await session.tools.evaluate(moduleOf(session, instance.node))
    if (instance.isComponent) session.components.update(namespace.default, isRestarted)
    const wasInvalidated = instance.isInvalidated
    for (const listener of listeners) listener(namespace)
    // The old version's listener speaks for the new one.
    const [successor] = instancesOf(session, [instance.node])
    if (instance.isInvalidated && !wasInvalidated) successor.isInvalidated = true
  }
}

/**
 * Takes away the modules that nothing imports any more.
 * @param {Session} session
 */
function prune(session) {
  const { entries, nodes } = session.entries.inUse()
  session.entries.drop(entry => !entries.includes(entry))
  const unused = [...session.runner.modules.keys()].filter(node => !nodes.has(node))
  for (const instance of instancesOf(session, unused)) instance.prune()
  for (const node of unused) session.runner.modules.delete(node)
}

/** @param {Session} session */
async function hasChangedWorker({ pinned, runner }) {
  for (const [node, version] of pinned) {
    if (node.origin.kind === 'file') await runner.graph.load(node.url)
    if (node.version !== version) return true
  }
  return false
}

/**
 * Rejects for a mistake, after which the page goes on as it was.
 * @param {Session} session
 * @param {boolean} [isRetry] for modules that have called `invalidate`, and go to their importers
 * @returns {Promise<boolean>} false if only a reload can show the changes
 */
export async function update(session, isRetry) {
  if (await hasChangedWorker(session) || !await session.entries.reload()) return false
  const { entries, nodes } = session.entries.inUse()
  const steps = planUpdate(instancesOf(session, nodes), entries)
  // What has thrown has left the page half done.
  const hasThrown = session.components.hasThrown ||
    [...nodes].some(node => moduleOf(session, node)?.failure)
  if (!steps || (steps.length && hasThrown)) return false
  arrangeStyles(session)
  await replace(session, steps)
  await announce(session, steps)
  prune(session)
  arrangeStyles(session)
  if (steps.some(({ instance }) => instance.isComponent)) await session.components.rendered()
  const hasMore = instancesOf(session, nodes).some(({ isInvalidated }) => isInvalidated)
  return !hasMore || (!isRetry && update(session, true))
}
