// Finds, fetches and links all that a module imports.
import { define, defineValues } from './definitions.js'
import { errorOfImport } from './errors.js'
import { isBare } from './import-map.js'
import { preload } from './libraries.js'
import { createModule, link, run } from './modules.js'
import { showError } from './overlay.js'
import { createProject } from './project.js'

/** @import { SourceFile } from './errors.js' */
/** @import { Definition, Module, Namespace } from './modules.js' */

/**
 * @typedef {import('./project.js').AllOptions & {
 *   env?: Record<string, unknown>, overlay?: boolean }} LoaderOptions
 *   `env` has more members for `import.meta.env`. `overlay` shows errors on the page, which by
 *   default goes with `dev`.
 * @typedef {Pick<Module, 'source' | 'isTyped'>} Importer
 */

/** @type {(url: string, nonce: string, integrity?: string) => Promise<Definition>} */
async function importLibrary(url, nonce, integrity) {
  if (integrity && !await preload(url, nonce, integrity)) {
    throw new Error(`${url} cannot be fetched, or does not match its integrity.`)
  }
  try {
    return defineValues({ url, text: '' }, await import(/* @vite-ignore */ url))
  } catch (cause) {
    throw new Error(`The browser cannot import ${url}. ${cause}`, { cause })
  }
}

function refuseGlob() {
  throw new Error('import.meta.glob is not supported: a file server does not list its files.')
}

/** @param {LoaderOptions} options */
export function createFullLoader(options) {
  const project = createProject(options)
  /** @type {Importer} */
  const page = { source: { url: project.base, text: '' }, isTyped: true }
  /** @type {Map<string, Promise<Module>>} by the URL that an import names */
  const imported = new Map()
  /** @type {Map<string, Promise<Module>>} by the URL of the file that was found for it */
  const defined = new Map()
  /** @type {Map<string, HTMLElement>} by the import that failed */
  const panels = new Map()
  /** @type {Record<string, unknown> | undefined} */
  let env

  /** @type {(specifier: string, importer: string) => string} */
  function resolve(specifier, importer) {
    const url = project.importMap.resolve(specifier, importer)
    if (url) return url
    throw new Error(`"${specifier}" is not in the import map. Add it there, or start it with "./".`)
  }

  /** @param {Module} module */
  async function addContext(module) {
    const { url } = module.source
    const isDev = await project.tools.isDev
    env ??= {
      BASE_URL: new URL('.', project.base).pathname,
      MODE: isDev ? 'development' : 'production',
      DEV: isDev,
      PROD: !isDev,
      SSR: false,
      ...options.env,
    }
    /** @param {string} specifier */
    const resolveHere = specifier => resolve(specifier, url)
    module.context = {
      /** @param {unknown} specifier */
      import: async specifier => importFrom(module, `${specifier}`),
      meta: { url, env, glob: refuseGlob, resolve: resolveHere },
    }
    return module
  }

  /** @type {(source: SourceFile, language?: string) => Promise<Module>} */
  const moduleOf = async (source, language) =>
    addContext(createModule(await define(project, source, language)))

  /** @type {(url: string, importer: Importer) => Promise<Module>} */
  async function findAnew(url, { source, isTyped = false }) {
    const kind = project.kindOf(url, source.url)
    if (kind === 'library') {
      return createModule(await importLibrary(url, project.nonce, project.integrity(url)))
    }
    if (kind === 'asset') {
      const address = project.files.addressOf(url.replace(/\?url(?=#|$)/, ''))
      return createModule(defineValues({ url, text: '' }, { default: address }))
    }
    const file = await project.files.require(project.candidates(url, isTyped))
    return once(defined, file.url, () => moduleOf(file))
  }

  /** @type {(specifier: string, importer: Importer) => Promise<Module>} */
  async function find(specifier, importer) {
    const url = resolve(specifier, importer.source.url)
    return once(imported, url, () => findAnew(url, importer))
  }

  /** @type {(module: Module, graph: Set<Module>) => Promise<void>} */
  async function gather(module, graph) {
    if (graph.has(module)) return
    graph.add(module)
    if (module.isLinked) return
    await Promise.all(module.imports.map(async ([specifier]) => {
      try {
        const dependency = await find(specifier, module)
        module.dependencies.set(specifier, dependency)
        await gather(dependency, graph)
      } catch (error) {
        throw errorOfImport(error, module.source, specifier)
      }
    }))
  }

  /** @param {Promise<Module>} found */
  async function prepare(found) {
    const [module, graph] = [await found, new Set()]
    await gather(module, graph)
    await link(graph)
    return module
  }

  /** @type {(error: unknown, subject: string) => Promise<void>} */
  async function show(error, subject) {
    if (!(options.overlay ?? await project.tools.isDev)) return
    panels.get(subject)?.remove()
    panels.set(subject, showError(error))
  }

  /** @type {(importer: Importer, specifier: string, found?: Promise<Module>) => Promise<Module>} */
  async function prepareImport(importer, specifier, found = find(specifier, importer)) {
    const subject = `${importer.source.url} ${specifier}`
    try {
      const module = await prepare(found)
      panels.get(subject)?.remove()
      return module
    } catch (thrown) {
      const error = importer === page ? thrown : errorOfImport(thrown, importer.source, specifier)
      project.files.forget()
      await show(error, subject)
      throw error
    }
  }

  /** @type {(importer: Importer, specifier: string) => Promise<Namespace>} */
  const importFrom = (importer, specifier) => prepareImport(importer, specifier).then(run)

  /** @param {string | URL} url here a bare name that the import map lacks is a relative one */
  function asSpecifier(url) {
    const isRelative = isBare(`${url}`) && !project.importMap.resolve(`${url}`, project.base)
    return isRelative && /\.\w+($|\?)/.test(`${url}`) ? `./${url}` : `${url}`
  }

  return {
    /** @param {string | URL} url */
    load: url => importFrom(page, asSpecifier(url)),
    /** @param {string} url */
    prepareFile: url => prepareImport(page, url),
    /** @param {SourceFile} source */
    prepareInline: source => prepareImport(page, source.url, moduleOf(source, 'ts')),
    show,
    dispose() {
      project.dispose()
      for (const panel of panels.values()) panel.remove()
    },
  }
}

/**
 * What has failed is not kept, so that it can be tried again.
 * @type {(modules: Map<string, Promise<Module>>, url: string, create: () => Promise<Module>) =>
 *   Promise<Module>}
 */
function once(modules, url, create) {
  let module = modules.get(url)
  if (!module) {
    modules.set(url, module = create())
    module.catch(() => modules.delete(url))
  }
  return module
}
