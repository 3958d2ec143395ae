/**
 * Copies arrays and plain objects. What is shared stays shared, and what is circular stays so, for
 * the module to refuse.
 * @param {any[]} nodes
 * @returns {any[]}
 */
export function deepCopy(nodes) {
  /** @type {Map<any, any>} */
  const copies = new Map([[nodes, [...nodes]]])
  for (const copy of copies.values()) {
    for (const key of Array.isArray(copy) ? copy.keys() : Object.keys(copy)) {
      const value = copy[key]
      // `ast` is Babel's tree, if the official parser made the node.
      if (typeof value !== 'object' || !value || key === 'ast') continue
      const isArray = Array.isArray(value)
      if (!isArray && Object.getPrototypeOf(value) !== Object.prototype) continue
      copy[key] = copies.get(value) ?? (isArray ? [...value] : { ...value })
      copies.set(value, copy[key])
    }
  }
  return copies.get(nodes)
}
