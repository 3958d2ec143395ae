// Makes a generated function safe to call in every way that Vue's full build allows.

/** @typedef {(this: any, ...parameters: any[]) => any} RenderFunction */

/**
 * The first function to meet a cache owns it, since Vue clears `v-once` slots there by index.
 * @type {WeakMap<object, RenderFunction>}
 */
const cacheOwners = new WeakMap()

/**
 * For calls with no cache, or with one that another template has filled.
 * @param {RenderFunction} generated
 * @returns {RenderFunction}
 */
export function withOwnCache(generated) {
  /** @type {WeakMap<object, unknown[]>} */
  const spares = new WeakMap()

  /** @param {unknown} cache */
  function cacheFor(cache) {
    if (!cache || typeof cache !== 'object') return []
    if (!cacheOwners.has(cache)) cacheOwners.set(cache, generated)
    if (cacheOwners.get(cache) === generated) return cache
    if (!spares.has(cache)) spares.set(cache, [])
    return spares.get(cache)
  }

  return function render(context, cache) {
    return generated.call(this, context, cacheFor(cache))
  }
}

/**
 * `_ctx.name` means what `with (_ctx)` does only when Vue renders a component. Any other object may
 * lack a name that the page has, so a call by hand gets the code of the full build.
 * @param {RenderFunction} prefixed
 * @param {() => RenderFunction} compileScoped gives the same template under `with`
 * @returns {RenderFunction}
 */
export function forAnyContext(prefixed, compileScoped) {
  /** @type {RenderFunction | undefined} */
  let scoped
  return function render(context, cache) {
    const instance = context?._
    const isComponent = instance && instance.proxy === context && instance.type.render === render
    return (isComponent ? prefixed : (scoped ??= compileScoped())).call(this, context, cache)
  }
}
