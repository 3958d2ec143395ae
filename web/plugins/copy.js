/** @param {any} value */
const isPlain = value => !!value && Object.getPrototypeOf(value) === Object.prototype

/**
 * Three in four objects are parts of places, which lead nowhere.
 * @param {any} loc
 */
const copyPlace = loc => ({ ...loc, start: { ...loc.start }, end: { ...loc.end } })

/**
 * Copies arrays and plain objects. Nodes that are shared stay shared, and what is circular stays
 * so, for the module to refuse.
 * @param {any[]} nodes
 * @returns {any[]}
 */
export function deepCopy(nodes) {
  /** @type {Map<any, any>} */
  const copies = new Map([[nodes, [...nodes]]])
  /** @param {any} value */
  function copyOf(value) {
    const isArray = Array.isArray(value)
    if (!isArray && !isPlain(value)) return value
    if (!copies.has(value)) copies.set(value, isArray ? [...value] : { ...value })
    return copies.get(value)
  }
  for (const copy of copies.values()) {
    for (const key of Array.isArray(copy) ? copy.keys() : Object.keys(copy)) {
      const value = copy[key]
      // `ast` is Babel's tree, if the official parser made the node.
      if (typeof value !== 'object' || key === 'ast') continue
      const isPlace = (key === 'loc' || key === 'nameLoc') && value?.start && value.end
      copy[key] = isPlace ? copyPlace(value) : copyOf(value)
    }
  }
  return copies.get(nodes)
}
