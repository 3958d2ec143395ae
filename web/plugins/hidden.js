// Most of a tree's objects are the code of its nodes and the pieces of its expressions, and most
// transforms look at few of them. So those fields start as getters, which ask the module.

/** What stands for such a field until it is read. */
export const HIDDEN = Symbol()

/** Not a WeakMap, which would keep each tree alive until a full collection. */
const REVEAL = Symbol()

let isPeeking = false

/**
 * Runs `look` with each hidden field giving HIDDEN, which tells it from one that was deleted.
 * @type {<A, B, R>(look: (a: A, b: B) => R, a: A, b: B) => R}
 */
export function peek(look, a, b) {
  isPeeking = true
  try {
    return look(a, b)
  } finally {
    isPeeking = false
  }
}

/** @type {(node: object, name: string, value: unknown) => void} */
export function showField(node, name, value) {
  Object.defineProperty(node, name, { value, writable: true, enumerable: true, configurable: true })
}

/**
 * All nodes share the two functions, which keeps them in the engine's fast form.
 * @type {(name: string) => PropertyDescriptor & ThisType<any>}
 */
const accessor = name => ({
  enumerable: true,
  configurable: true,
  get() {
    return isPeeking ? HIDDEN : this[REVEAL](name)
  },
  set(value) {
    this[REVEAL](name)
    this[name] = value
  },
})

/** @type {Record<string, PropertyDescriptor>} */
const accessors = {}

/**
 * `reveal` must turn the field into a plain one, and give its value.
 * @type {(node: object, name: string, reveal: (name: string) => unknown) => void}
 */
export function hideField(node, name, reveal) {
  Object.defineProperty(node, REVEAL, { value: reveal, configurable: true })
  Object.defineProperty(node, name, (accessors[name] ??= accessor(name)))
}
