// The one function that `vuewasm build` adds to a site. Its text is copied, so it stands alone.

/**
 * Imports a chunk once its stylesheets apply, and meanwhile fetches the chunks that it needs.
 * @param {string} path
 * @param {string[]} needs
 */
export async function lazyImport(path, needs) {
  const nonce = /** @type {HTMLElement | null} */ (document.querySelector('[nonce]'))?.nonce ?? ''
  await Promise.all([...needs, path].map((name) => {
    const { href } = new URL(name, import.meta.url)
    const isSheet = name.endsWith('.css')
    /** @type {HTMLLinkElement & { loading?: Promise<unknown> } | undefined} */
    const known = [...document.querySelectorAll('link')].find(each => each.href === href)
    if (known) return known.loading
    const rel = isSheet ? 'stylesheet' : 'modulepreload'
    const link = Object.assign(document.createElement('link'), { rel, href, nonce })
    const loading = isSheet && new Promise((resolve, reject) => {
      link.onload = resolve
      link.onerror = () => {
        link.remove()
        reject(new Error(`Cannot load ${href}`))
      }
    })
    document.head.append(Object.assign(link, { loading }))
    return loading
  }))
  const chunk = await import(path)
  // Vue and its router tell a module from a component by this tag.
  const { $module } = chunk
  return $module ? Object.defineProperty($module, Symbol.toStringTag, { value: 'Module' }) : chunk
}
