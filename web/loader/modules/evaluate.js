// Runs linked modules in the order of ECMA-262's "Cyclic Module Records".
//
// One thing is added. The browser runs a library only asynchronously, so the walk pauses for it.
// Until the last library has run, the walk's modules are its own, and their `await`s are held.
import { adopt, namespaceOf } from './exports.js'
import { bindImports } from './imports.js'
import { isUnknown, stillToRun } from './record.js'

/** @import { Module, Namespace } from './record.js' */

let nextOrder = 0

/** @type {(failed: Module, error: unknown) => void} */
function fail(failed, error) {
  for (let stack = [failed], module; (module = stack.pop());) {
    if (module.failure) continue
    module.failure = { error }
    module.outcome?.settle()
    for (const importer of module.waiting.reverse()) stack.push(importer)
  }
}

/** @param {Module} module */
function finish(module) {
  module.order = undefined
  module.onRun?.()
  module.outcome?.settle()
}

/** @param {Module} module */
function execute(module) {
  bindImports(module)
  const step = module.steps?.next()
  if (!module.linkage.hasTopLevelAwait) return finish(module)
  /** @param {() => void} action */
  const inTurn = action => module.pause?.then(action) ?? action()
  Promise.resolve(step).then(
    () => inTurn(() => resumeImporters(module)),
    error => inTurn(() => fail(module, error)),
  )
}

/**
 * Runs those that waited only for a module that has now finished, in the order of their turns.
 * @param {Module} finished
 */
function resumeImporters(finished) {
  if (finished.failure) return
  finish(finished)
  const ready = [finished]
  for (const module of ready) {
    if (module !== finished && module.linkage.hasTopLevelAwait) continue
    for (const importer of module.waiting) {
      if (!(importer.root ?? importer).failure && !--importer.pending) ready.push(importer)
    }
  }
  for (const module of ready.slice(1).sort((a, b) => Number(a.order) - Number(b.order))) {
    try {
      if (!module.failure) execute(module)
    } catch (error) {
      fail(module, error)
    }
  }
}

/** @param {Module} module */
function throwIfFailed(module) {
  const failure = module.failure ?? module.root?.failure
  if (failure) throw failure.error
}

/**
 * Runs a module whose dependencies have had their turns, unless it has to wait for one.
 * @param {Module} module
 */
function takeTurn(module) {
  module.dependencies.forEach(throwIfFailed)
  for (const dependency of module.dependencies) {
    const awaited = dependency.root ?? dependency
    if (awaited.order === undefined) continue
    module.pending++
    awaited.waiting.push(module)
  }
  if (module.pending || module.linkage.hasTopLevelAwait) module.order = nextOrder++
  module.onTurn?.()
  if (!module.pending) execute(module)
}

/**
 * Tarjan's search for cycles, which gives each module its turn, and yields each library.
 * @param {Module} start
 * @param {Module[]} stack gets the modules whose cycles are not yet complete
 */
function* walk(start, stack) {
  /** @type {Map<Module, number>} in `stack` */
  const places = new Map()
  /** @type {{ module: Module, next: number, lowest: number }[]} */
  const path = []

  /** @param {Module} module */
  function* visit(module) {
    throwIfFailed(module)
    if (isUnknown(module)) yield module
    if (module.root || module.importLibrary) return
    const place = places.get(module)
    if (place !== undefined) return reach(place)
    places.set(module, stack.length)
    path.push({ module, next: 0, lowest: stack.push(module) - 1 })
  }

  /** @param {number} place */
  function reach(place) {
    const step = path.at(-1)
    if (step) step.lowest = Math.min(step.lowest, place)
  }

  yield* visit(start)
  for (let step; (step = path.at(-1));) {
    const { module, lowest } = step
    if (step.next < module.dependencies.length) {
      yield* visit(module.dependencies[step.next++])
      continue
    }
    takeTurn(module)
    path.pop()
    if (stack[lowest] !== module) reach(lowest)
    else for (const member of stack.splice(lowest)) member.root = module
  }
}

/**
 * Gives the function that ends the pause.
 * @param {Module[]} modules
 */
function startPause(modules) {
  const own = modules.filter(({ importLibrary }) => !importLibrary)
  let end = () => {}
  /** @type {Promise<void>} */
  const pause = new Promise(resolve => (end = resolve))
  for (const module of own) module.pause = pause
  return () => {
    for (const module of own.splice(0)) module.pause = undefined
    end()
  }
}

/** @param {Module} root */
function outcomeOf(root) {
  if (!root.outcome) {
    let settle = () => {}
    /** @type {Promise<void>} */
    const promise = new Promise((resolve, reject) => {
      settle = () => (root.failure ? reject(root.failure.error) : resolve())
    })
    root.outcome = { promise, settle }
    if (root.failure || root.order === undefined) settle()
  }
  return root.outcome.promise
}

/**
 * Runs a linked module once, after those that it imports. One that awaits holds up only its
 * importers, and one that has thrown throws the same again.
 * @type {(start: Module) => Promise<Namespace>}
 */
export async function evaluate(start) {
  const modules = stillToRun(start)
  const { pause } = modules.find(module => module.pause) ?? {}
  if (pause) return pause.then(() => evaluate(start))
  const libraries = modules.filter(isUnknown)
  const endPause = startPause(libraries.length ? modules : [])
  /** @type {Module[]} */
  const stack = []
  try {
    for (const library of walk(start, stack)) {
      const namespace = await library.importLibrary?.()
      if (isUnknown(library)) adopt(library, /** @type {Namespace} */ (namespace))
      if (!libraries.some(isUnknown)) endPause()
    }
  } catch (error) {
    for (const module of stack) Object.assign(module, { failure: { error }, root: module })
    throw error
  } finally {
    endPause()
  }
  await outcomeOf(start.root ?? start)
  return namespaceOf(start)
}
