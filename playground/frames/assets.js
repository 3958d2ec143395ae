// The site's own files, each fetched once.

/** @type {Map<string, ArrayBuffer>} */
const fetched = new Map()

/** @param {string} path from the page */
export async function fetchBytes(path) {
  if (!fetched.has(path)) {
    const response = await fetch(path).catch(() => undefined)
    if (!response?.ok) throw new Error(`${path} could not be loaded.`)
    fetched.set(path, await response.arrayBuffer())
  }
  return /** @type {ArrayBuffer} */ (fetched.get(path))
}

/** @param {string} path from the page */
export async function fetchText(path) {
  return new TextDecoder().decode(await fetchBytes(path))
}

/** @param {Record<string, string>} paths by any names, which the bytes keep */
export async function fetchAll(paths) {
  const entries = Object.entries(paths).map(async ([name, path]) => [name, await fetchBytes(path)])
  return Object.fromEntries(await Promise.all(entries))
}
