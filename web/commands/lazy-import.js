// The one function that `vuewasm build` adds to a site. Its text is copied, so it stands alone.

/**
 * Imports a chunk once its stylesheets apply, and meanwhile fetches the chunks that it needs.
 * @param {string} path
 * @param {string[]} needs
 */
export async function lazyImport(path, needs) {
  await Promise.all([...needs, path].map((name) => {
    const { href } = new URL(name, import.meta.url)
    const isSheet = name.endsWith('.css')
    /** @type {(HTMLLinkElement & { loading?: Promise<unknown> })[]} */
    const [known, link = document.createElement('link')] =
      [...document.querySelectorAll('link')].filter(each => each.href === href).slice(0, 1)
    if (known) return known.loading
    const nonce = /** @type {HTMLElement | null} */ (document.querySelector('[nonce]'))?.nonce ?? ''
    document.head.append(Object.assign(link, { rel: isSheet ? 'stylesheet' : 'modulepreload', href, nonce }))
    if (!isSheet) return undefined
    return (link.loading = new Promise((resolve, reject) => {
      link.onload = resolve
      link.onerror = () => {
        link.remove()
        reject(new Error(`Cannot load ${href}`))
      }
    }))
  }))
  const chunk = await import(path)
  // Vue and its router tell a module from a component by this tag.
  return chunk.$module ? Object.defineProperty(chunk.$module, Symbol.toStringTag, { value: 'Module' }) : chunk
}
