// A frame with no origin has no storage. It gets one in memory, which the playground hands on from
// frame to frame for as long as the same work is open.

import { announce } from './channel.js'

/** @typedef {Partial<Record<'localStorage' | 'sessionStorage', [string, string][]>>} Stored */

/**
 * @param {Map<string, string>} items
 * @param {() => void} onChange
 */
function createStorage(items, onChange) {
  /** @type {(key: unknown, value?: string) => true} */
  const put = (key, value) => {
    if (value === undefined) items.delete(String(key))
    else items.set(String(key), value)
    onChange()
    return true
  }
  /** @type {Storage} */
  const methods = {
    get length() {
      return items.size
    },
    key: index => [...items.keys()][index] ?? null,
    getItem: key => items.get(String(key)) ?? null,
    setItem: (key, value) => void put(key, String(value)),
    removeItem: key => void put(key),
    clear: () => items.forEach((_, key) => put(key)),
  }
  // Each item is also a property.
  return new Proxy(methods, {
    get: (_, key) => key in methods ? Reflect.get(methods, key) : items.get(String(key)),
    set: (_, key, value) => put(key, String(value)),
    deleteProperty: (_, key) => put(key),
    has: (_, key) => key in methods || items.has(String(key)),
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor(_, key) {
      const value = items.get(String(key))
      return value === undefined ? value : { value, enumerable: true, configurable: true }
    },
  })
}

/** @param {Stored} stored */
export function provideStorage(stored = {}) {
  for (const name of /** @type {const} */ (['localStorage', 'sessionStorage'])) {
    const items = new Map(stored[name])
    const value = createStorage(items, () => {
      stored[name] = [...items]
      announce({ stored })
    })
    Object.defineProperty(window, name, { value })
  }
}
