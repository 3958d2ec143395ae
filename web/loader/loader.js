// One loader: a graph of files, what runs them, and the errors that it shows.
import { isBare } from '../graph/urls.js'
import { isLocal } from './chunks.js'
import { evaluate } from './modules/evaluate.js'
import { showError } from './overlay.js'
import { createStyles } from './page-styles.js'
import { baseOf, openProject } from './project.js'
import { createRunner } from './runner.js'

/** @import { SourceFile } from '../core/diagnostic.js' */
/** @import { Graph } from '../graph/graph.js' */
/** @import { GraphNode } from '../graph/nodes.js' */

/**
 * @typedef {import('./project.js').ProjectOptions & { overlay?: boolean }} LoaderOptions
 *   `overlay` shows errors on the page, which by default goes with `dev`.
 */

/** @param {Promise<unknown>} isWanted */
function createPanels(isWanted) {
  /** @type {Map<string, HTMLElement>} by what has failed */
  const panels = new Map()
  let isDisposed = false
  /** @param {string} subject */
  const hide = subject => panels.get(subject)?.remove()
  return {
    hide,
    /** @type {(error: unknown, subject: string) => Promise<void>} */
    async show(error, subject) {
      if (!await isWanted || isDisposed) return
      hide(subject)
      panels.set(subject, showError(error))
    },
    dispose() {
      isDisposed = true
      for (const panel of panels.values()) panel.remove()
    },
  }
}

/**
 * Here a bare name that the import map lacks is a relative one.
 * @type {(graph: Graph, url: string, base: string) => string}
 */
const asSpecifier = (graph, url, base) =>
  (isBare(url) && /\.\w+($|\?)/.test(url) && !graph.locate(url, base) ? `./${url}` : url)

/** @param {LoaderOptions} options */
export function createFullLoader(options) {
  const base = baseOf(options)
  const opening = openProject(options)
  const isDev = opening.then(project => project.isDev, () => options.dev)
  const { show, hide, dispose: disposePanels } =
    createPanels(isDev.then(dev => options.overlay ?? dev))
  const styles = createStyles()
  const hasServer = Boolean(options.fetch || !options.files)
  const started = opening.then(project => createRunner({
    ...project, styles, show, hide,
    isWatched: url => hasServer && Boolean(options.hot || isLocal(url)),
  }))
  started.catch(() => {}) // Whatever is loaded reports it.

  /** @type {(subject: string, load: (graph: Graph) => Promise<GraphNode>) => Promise<any>} */
  async function prepare(subject, load) {
    const [{ graph }, runner] = await Promise.all([opening, started])
    return runner.prepare({ subject, load: () => load(graph) })
  }

  /** @param {string} url */
  const prepareFile = url => prepare(url, graph => graph.load(asSpecifier(graph, url, base), base))

  return {
    /** @param {string | URL} url */
    load: async url => evaluate(await prepareFile(`${url}`)),
    prepareFile,
    /** @param {SourceFile} source */
    prepareInline: source => prepare(source.url, graph => graph.loadText(source, 'ts')),
    show,

    /** @param {Record<string, string | Blob | undefined>} files */
    update: async files => (await started).update(new Map(
      Object.entries(files).map(([path, content]) => [new URL(path, base).href, content]))),

    dispose() {
      styles.dispose()
      disposePanels()
      started.then(runner => runner.dispose(), () => {})
    },
  }
}
