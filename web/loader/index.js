// `vuewasm/loader`: runs .vue and .ts files in a page, with no build step.
import { createFullLoader } from './loader.js'
import { runTags } from './tags.js'

export { init } from './compiler.js'

/**
 * @typedef {import('./loader.js').LoaderOptions} LoaderOptions
 * @typedef {import('../core/diagnostic.js').DiagnosticError} LoadError
 *
 * @typedef {object} Loader
 * @property {(url: string | URL) => Promise<Record<string, any>>} load
 * @property {(files: Record<string, string | Blob | undefined>) => Promise<boolean>} update
 *   changes or removes some of its `files`. It gives false if only a new loader can show that.
 * @property {() => void} dispose takes its styles and its errors off the page
 */

/** @type {ReturnType<typeof createFullLoader> | undefined} */
let pageLoader

const getPageLoader = () => (pageLoader ??= createFullLoader({}))

/**
 * Gives a module's exports, as `import()` does. It shares its modules with the page's tags.
 * @param {string | URL} url from the page, or a name in its import map
 * @returns {Promise<Record<string, any>>}
 */
export const load = async url => getPageLoader().load(url)

/**
 * A loader with modules of its own.
 * @param {LoaderOptions} [options]
 * @returns {Loader}
 */
export function createLoader(options = {}) {
  const { load, update, dispose } = createFullLoader(options)
  return { load, update, dispose }
}

// Not at once, so that a module that imports this one can call `init` first.
if (globalThis.document) queueMicrotask(() => runTags(getPageLoader))
