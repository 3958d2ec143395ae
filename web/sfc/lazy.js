// Members that look ordinary, and are worked out when they are first read.

const STATE = Symbol('state')

/**
 * Gives a function that adds such members to an object. One getter serves all objects: V8 keeps a
 * getter in its old generation, so one that closed over a result would carry that result through
 * every minor collection.
 * @template State
 * @template {Record<string, unknown>} Members
 * @param {{ [Name in keyof Members]: (state: State) => Members[Name] } &
 *   Record<string, (state: State) => unknown>} computers
 * @returns {<Base extends object>(object: Base, state: State) => Base & Members}
 */
export function lazyMembers(computers) {
  const kind = { enumerable: true, configurable: true }
  const members = Object.entries(computers).map(([name, compute]) => {
    /** @type {(this: any, value: unknown) => void} */
    function set(value) {
      Reflect.defineProperty(this, name, { ...kind, writable: true, value })
    }
    /** @this {any} */
    function get() {
      const value = compute(this[STATE])
      set.call(this, value)
      return value
    }
    return /** @type {const} */ ([name, { ...kind, get, set }])
  })
  return (object, state) => {
    Object.defineProperty(object, STATE, { value: state })
    for (const [name, descriptor] of members) Object.defineProperty(object, name, descriptor)
    return /** @type {any} */ (object)
  }
}
