// The parts of the loader that few pages need. Each is a file beside it, and is fetched on demand.

/**
 * @typedef {typeof import('./hot/index.js')} HotChunk
 * @typedef {boolean | HotChunk} HotOption the module itself serves a page that cannot fetch it
 */

const LOCAL_HOST = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/

/** @param {string} url */
export const isLocal = url => LOCAL_HOST.test(new URL(url).hostname)

/** @param {URL} url */
const importChunk = url => import(/* @vite-ignore */ /* webpackIgnore: true */ url.href)

/**
 * A page works without it.
 * @type {(option: HotOption) => Promise<HotChunk | undefined>}
 */
export async function importHot(option) {
  if (option !== true) return option || undefined
  try {
    return await importChunk(new URL('./vuewasm.loader.hot.js', import.meta.url))
  } catch {
    console.warn('[vuewasm] For hot updates, put vuewasm.loader.hot.js beside the loader.')
    return undefined
  }
}

/** @returns {Promise<typeof import('./workers/index.js')>} */
export async function importWorkers() {
  try {
    return await importChunk(new URL('./vuewasm.loader.workers.js', import.meta.url))
  } catch (cause) {
    throw new Error('For workers, put vuewasm.loader.workers.js beside the loader.', { cause })
  }
}
