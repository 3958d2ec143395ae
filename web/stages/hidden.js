// Half of a tree's objects are the code of its nodes, and few transforms look at that. So a
// `codegenNode` starts as a getter. The module has one export and may have returned by the time one
// is read, so the getter runs it again. It gets the same replies, and no transform runs twice.

/**
 * @import { Request } from '../bridge.js'
 * @import { Mirror } from './mirror.js'
 */

export const HIDDEN = Symbol()

/** Not a WeakMap, which would keep each tree alive until a full collection. */
const REVEAL = Symbol()

/** @type {(node: object, name: string, value: unknown) => void} */
export function showField(node, name, value) {
  Object.defineProperty(node, name, { value, writable: true, enumerable: true, configurable: true })
}

/** @type {(node: any, name: string) => void} */
function reveal(node, name) {
  // Such a field stays unset if the node has lost its code.
  showField(node, name, undefined)
  node[REVEAL]()
}

/**
 * All nodes share the two functions, which keeps them in the engine's fast form.
 * @type {(name: string) => PropertyDescriptor & ThisType<any>}
 */
const accessor = name => ({
  enumerable: true,
  configurable: true,
  get() {
    reveal(this, name)
    return this[name]
  },
  set(value) {
    reveal(this, name)
    this[name] = value
  },
})

/** @type {Record<string, PropertyDescriptor>} */
const accessors = {}

/** @type {(node: object, name: string, revealAll: () => void) => void} */
export function hideField(node, name, revealAll) {
  Object.defineProperty(node, REVEAL, { value: revealAll, configurable: true })
  Object.defineProperty(node, name, (accessors[name] ??= accessor(name)))
}

/**
 * Gives the module these replies, whatever it says. What it says after them goes to `host`: all of
 * it if the walk is over, and else one message.
 * @param {(host: Request['host']) => unknown} rerun
 * @param {Mirror} mirror
 * @param {(number | string)[][]} replies
 * @param {boolean} isOver
 * @param {NonNullable<Request['host']>} host
 */
export function replay(rerun, mirror, replies, isOver, host) {
  let turn = 0
  try {
    rerun({
      ...host,
      ask(memory, address, length) {
        mirror.reply = replies[turn] ?? []
        if (turn++ < replies.length) return mirror.replySize()
        const size = host.ask(memory, address, length)
        if (isOver) return size
        throw HIDDEN
      },
    })
  } catch (thrown) {
    if (thrown !== HIDDEN) throw thrown
  }
}
