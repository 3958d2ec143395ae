// Resolves, loads and invalidates the files of a project. It knows no DOM and no Node, and runs no
// file: the loader, the commands and the playground each do their own thing with its nodes.
import { createContext } from './context.js'
import { compileCode } from './definitions.js'
import { createNode, languageOf } from './nodes.js'
import { errorAlong, failureOf, firstError, trailsFrom } from './problems.js'
import { createProject } from './project.js'
import { locate, resolve } from './resolver.js'
import { run } from './steps.js'
import { Store } from './store.js'

/** @import { SourceFile } from '../core/diagnostic.js' */
/** @import { UnitOptions } from '../core/unit.js' */
/** @import { Edge, GraphNode } from './nodes.js' */

/** @typedef {import('./project.js').GraphOptions} GraphOptions */

/** @param {Edge} edge */
const isStatic = edge => !edge.isDynamic

export class Graph {
  #project
  #store

  /** @param {GraphOptions} options */
  constructor(options) {
    this.#project = createProject(options)
    this.#store = new Store(this.#project)
    this.root = options.root
    this.settings = this.#project.settings
    /** @type {ReadonlyMap<string, GraphNode>} */
    this.nodes = this.#store.nodes
    /** Reads a file once, until it is invalidated. */
    this.read = this.#project.read
  }

  /**
   * Follows imports as if the importer had them, from a node that is outside the graph.
   * @param {string} importer
   * @param {Omit<Edge, 'isDynamic'>[]} imports
   * @param {(edge: Edge) => boolean} follows
   */
  async #gather(importer, imports, follows) {
    const known = this.nodes.get(importer)
    const edges = /** @type {Edge[]} */ (imports.map(edge => ({ ...edge, isDynamic: false })))
    const start = { ...known ?? createNode({ kind: 'library', url: importer }), edges }
    await this.#store.gather(start, follows)
    for (const { node } of edges) if (known) node?.importers.add(known)
    // No edge remembers that these failed, so the next attempt would not know to look again.
    if (edges.some(edge => edge.error)) this.#store.forgetMissing(start)
    const trails = trailsFrom(start, follows)
    const nodes = trails.flatMap(({ edge }) => edge.node ?? [])
    this.#project.host.cache?.noteImports(this.#project, nodes)
    return { entries: edges.map(({ node }) => node), nodes, failed: trails.filter(failureOf) }
  }

  /**
   * @param {string} importer
   * @param {Omit<Edge, 'isDynamic'>} edge
   */
  async #load(importer, edge) {
    const { entries, failed } = await this.#gather(importer, [edge], isStatic)
    if (failed.length) throw firstError(this.#project, failed)
    return /** @type {GraphNode} */ (entries[0])
  }

  /**
   * The node of an import, with all that it imports statically. Rejects with a `DiagnosticError`.
   * What has failed before is tried again.
   * @param {string} specifier
   * @param {string} [importer]
   * @param {Record<string, string>} [attributes]
   */
  load(specifier, importer = this.root, attributes) {
    const written = this.nodes.get(importer)?.edges
      .find(edge => edge.isDynamic && edge.specifier === specifier)
    return this.#load(importer, { specifier, span: written?.span, attributes })
  }

  /**
   * The same for a text that is no file, such as that of a tag.
   * @param {SourceFile} source
   * @param {string} language
   */
  loadText({ url, text }, language) {
    return this.#load(this.root, { specifier: url, origin: { kind: 'text', url, text, language } })
  }

  /**
   * Loads all that the entries import, dynamically too. No failure stops it or rejects.
   * @param {string[]} specifiers
   * @param {string} [importer]
   */
  async crawl(specifiers, importer = this.root) {
    const imports = specifiers.map(specifier => ({ specifier }))
    const { entries, nodes, failed } = await this.#gather(importer, imports, () => true)
    return { entries, nodes, errors: failed.map(trail => errorAlong(failureOf(trail), trail)) }
  }

  /**
   * Reads the file of an import that is only likely, or has the host preload its library.
   * @param {string} specifier
   * @param {string} importer
   * @param {boolean} isTyped
   * @returns {Promise<SourceFile | undefined>}
   */
  async fetchEarly(specifier, importer, isTyped) {
    const project = this.#project
    const question = { specifier, importer, isTyped, purpose: /** @type {const} */ ('code') }
    const target = await run(resolve(project, question, project.read))
    if (target?.kind === 'library') project.host.preload?.(target.url)
    const file = target?.location && await project.read(target.location)
    return file && target.url === target.location ? { ...file, url: target.url } : undefined
  }

  /**
   * Says that a file has changed, appeared or gone. The next load makes the nodes anew that have
   * read it or missed it, and these are the result. Their importers stay as they are.
   * @param {string} url
   */
  invalidate(url) {
    return this.#store.invalidate(url)
  }

  /**
   * A node's unit with other options, such as a map that only an error needs.
   * @param {GraphNode} node
   * @param {Partial<UnitOptions>} overrides
   */
  async recompile({ origin, source }, overrides) {
    const project = this.#project
    const context = createContext(project, new Map())
    const job = { project, context, source, language: languageOf(origin) }
    return (await compileCode(job, overrides)).unit
  }

  /**
   * As `import.meta.resolve`, but it gives nothing for a bare name that leads nowhere.
   * @param {string} specifier
   * @param {string} [importer]
   */
  locate(specifier, importer = this.root) {
    return locate(this.#project, specifier, importer)
  }
}

/** @param {GraphOptions} options */
export const createGraph = options => new Graph(options)
