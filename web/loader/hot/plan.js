// How far a change spreads: up the importers, to those that accept it.

/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Made } from './entries.js' */
/** @import { Instance, Listener } from './instances.js' */

/**
 * @typedef {object} Step One module that must run again.
 * @property {Instance} instance
 * @property {boolean} isRestarted false for a component that needs only its new template
 * @property {Listener[]} listeners of those that accept it
 */

/** @type {(importer: Instance, node: GraphNode) => boolean} */
const takesMoreThanDefault = ({ node: { edges, unit } }, node) => edges.some((edge, index) =>
  edge.node === node && !edge.isDynamic && `${unit?.imports[index].names}` !== 'default')

/**
 * Vue replaces a component itself. Its file's other exports, importers have to get anew.
 * @type {(step: Step, importers: Instance[]) => boolean}
 */
function acceptsItself({ instance, isRestarted }, importers) {
  const { node, isComponent, isInvalidated } = instance
  if (isInvalidated) return false
  if (instance.listenersFor(node).length) return true
  const isPlain = [...node.unit?.linkage?.locals ?? [], ...node.unit?.linkage?.forwards ?? []]
    .every(([name]) => name === 'default')
  return isComponent &&
    (isPlain || !isRestarted || !importers.some(each => takesMoreThanDefault(each, node)))
}

/**
 * @param {Instance[]} running each after its imports
 * @param {Made[]} entries
 * @returns {Step[] | undefined} in the same order; nothing if a change reaches the page itself
 */
export function planUpdate(running, entries) {
  /** @type {Map<Instance, Step>} */
  const steps = new Map()
  /** @type {Step[]} */
  const queue = []
  /** @type {(instance: Instance, isRestarted: boolean) => void} */
  function add(instance, isRestarted) {
    if (steps.get(instance)?.isRestarted) return
    const step = { instance, isRestarted, listeners: [] }
    steps.set(instance, step)
    queue.push(step)
  }

  for (const instance of running) if (instance.hasChanged) add(instance, instance.hasNewScript)
  for (const step of queue) {
    const { node } = step.instance
    const askers = entries.filter(entry => entry.node === node).map(({ importer }) => importer)
    const importers = running.filter(each =>
      askers.includes(each.node) || [...each.imports.values()].includes(node))
    if (acceptsItself(step, importers)) {
      step.listeners = step.instance.listenersFor(node)
      continue
    }
    if (askers.includes(undefined)) return undefined
    for (const importer of importers.filter(each => each !== step.instance)) {
      const listeners = importer.listenersFor(node)
      step.listeners.push(...listeners)
      if (!listeners.length) add(importer, true)
    }
  }
  return running.flatMap(instance => steps.get(instance) ?? [])
}
