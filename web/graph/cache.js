// Keeps what files were compiled to. An entry holds while its text and the options are the same,
// and while every question that was asked to make it still has the same answer.
import { hashOf } from './hash.js'
import { isLasting } from './settings.js'
import { pathIn } from './urls.js'

/** @import { Context, Fact } from './context.js' */
/** @import { Definition, Job } from './definitions.js' */
/** @import { GraphNode } from './nodes.js' */
/** @import { Project } from './project.js' */

/**
 * @typedef {object} Entry
 * @property {string} key a hash of the text and the options
 * @property {Fact[]} facts with a hash in place of each long answer
 * @property {Definition} definition
 * @property {Needs} [needs]
 *
 * @typedef {{ files: string[], libraries: string[], modules: string[] }} Needs
 *   The URLs that a module and its static imports took last time. `modules` are its stand-ins.
 * @typedef {Map<string, Entry>} Entries by a node's URL, the last used last
 */

/** @type {WeakMap<Project, Promise<string>>} */
const fingerprints = new WeakMap()

/**
 * Leaves out the settings that differ between the place of a site's making and that of its use.
 * @param {Project} project
 */
async function fingerprint({ settings, options, unitOptions }) {
  const { root, base, env, units, ...rest } = settings
  const languages = Object.keys({ ...settings.languages, ...options.languages })
  const chosen = Object.entries(await unitOptions).filter(([, value]) => value)
  return hashOf(JSON.stringify([rest, languages.sort(), chosen.sort()]))
}

/** @param {Job} job */
async function keyOf({ project, source, language }) {
  if (!fingerprints.has(project)) fingerprints.set(project, fingerprint(project))
  return `${await fingerprints.get(project)} ${language} ${hashOf(source.text)}`
}

/** @type {(project: Project, question: string, answer: any) => unknown} */
function digest({ root }, question, answer) {
  if (answer === undefined) return null
  if (question === 'list') return hashOf(`${[...answer].map(url => pathIn(url, root))}`)
  return question === 'read' ? hashOf(answer) : answer
}

/** @type {(job: Job, entry: Entry) => Promise<boolean>} */
async function stillHolds({ project, context }, { facts }) {
  const checks = facts.map(async ([question, details, answer]) =>
    digest(project, question, await Reflect.apply(context[question], context, details)) === answer)
  return (await Promise.all(checks).catch(() => [false])).every(Boolean)
}

/** @type {(project: Project, context: Context) => Fact[]} */
const factsOf = (project, { notes, settings, root }) => [...notes.facts.values()]
  .filter(([question, [url], answer]) =>
    !isLasting(settings, root, question === 'read' ? url : `${question === 'resolve' && answer}`))
  .map(([question, details, answer]) => [question, details, digest(project, question, answer)])

/**
 * Without what a page has no use for.
 * @type {(definition: Definition) => Definition}
 */
function slimmed(definition) {
  if (!definition.unit) return definition
  const { bindings, customBlocks, styles, reads, needs, diagnostics, ...unit } = definition.unit
  return { ...definition, unit: /** @type {any} */ (unit) }
}

/** @type {(project: Project, node: GraphNode) => Needs} */
function needsOf({ settings, root }, { reads, edges }) {
  const origins = edges.flatMap(({ node, isDynamic }) => (node && !isDynamic ? node.origin : []))
  const changeable = [...reads.keys()].filter(url => !isLasting(settings, root, url))
  const imported = origins.flatMap(origin => ('location' in origin && origin.location) || [])
  return {
    files: [...changeable, ...imported].sort(),
    libraries: origins.filter(({ kind }) => kind === 'library').map(({ url }) => url),
    modules: origins.filter(({ kind }) => kind === 'text').map(({ url }) => url),
  }
}

export class Cache {
  /** @type {Promise<Entries>[]} the cache's own, and then those that came with the site */
  #shelves
  #unopened
  #onChange
  /** @type {Set<string>} the files that others have needed, whose entries are on their shelves */
  #expected = new Set()
  #noted = new WeakSet()
  /** @type {Entries} the cache's own, once they are here */
  entries = new Map()

  /**
   * @param {Promise<Entries>} [stored]
   * @param {(() => Promise<Entries>)[]} [shipped] The first is opened at once, and each of the
   *   others when those before it lack a file.
   * @param {() => void} [onChange] hears that `entries` are worth storing
   */
  constructor(stored = Promise.resolve(new Map()), shipped = [], onChange) {
    const own = stored.then(entries => (this.entries = entries))
    this.#shelves = [own, ...shipped.slice(0, 1).map(open => open())]
    this.#unopened = shipped.slice(1)
    this.#onChange = onChange
  }

  /**
   * The entries for a URL, each with its shelf.
   * @param {string} url
   * @param {boolean} mayOpen whether to go on to shelves that are not yet open
   */
  async* #entriesOf(url, mayOpen) {
    for (const [index, opening] of this.#shelves.entries()) {
      const shelf = await opening
      const entry = shelf.get(url)
      if (entry) yield { entry, shelf }
      if (entry && index) return
      const open = mayOpen && index === this.#shelves.length - 1 && this.#unopened.shift()
      if (open) this.#shelves.push(open())
    }
  }

  /**
   * A file's definition from an entry that holds, or else from `define`.
   * @param {Job} job
   * @param {(job: Job) => Promise<Definition>} define
   */
  async recall(job, define) {
    const { project, context, source: { url } } = job
    const key = await keyOf(job)
    for await (const { entry, shelf } of this.#entriesOf(url, true)) {
      if (entry.key !== key || !await stillHolds(job, entry)) continue
      shelf.delete(url)
      shelf.set(url, entry)
      return entry.definition
    }
    context.notes.facts.clear()
    const definition = await define(job)
    this.entries.delete(url)
    if (context.notes.isRepeatable) {
      const facts = factsOf(project, context)
      this.entries.set(url, { key, facts, definition: slimmed(definition) })
    }
    return definition
  }

  /**
   * Notes what these nodes have needed, for `readAhead`.
   * @param {Project} project
   * @param {GraphNode[]} nodes
   */
  noteImports(project, nodes) {
    let isChanged = false
    for (const node of nodes) {
      const entry = this.entries.get(node.url)
      if (!entry || this.#noted.has(node.edges)) continue
      this.#noted.add(node.edges)
      const needs = needsOf(project, node)
      isChanged ||= JSON.stringify(needs) !== JSON.stringify(entry.needs)
      entry.needs = needs
    }
    if (isChanged) this.#onChange?.()
  }

  /**
   * Asks at once for all that a file has led to before, so that one round trip checks it all.
   * @param {Project} project
   * @param {string} url
   */
  async readAhead(project, url, isExpected = this.#expected.has(url)) {
    for await (const { entry: { needs } } of this.#entriesOf(url, !isExpected)) {
      for (const file of needs?.files ?? []) {
        this.#expected.add(file)
        project.read(file)
      }
      for (const library of needs?.libraries ?? []) project.host.preload?.(library)
      for (const module of needs?.modules ?? []) this.readAhead(project, module, true)
      return
    }
  }
}

/** @type {(entries: Iterable<[string, Entry]>, root: string) => string} */
export const writeEntries = (entries, root) => JSON.stringify({ root, entries: [...entries] })

/**
 * The reverse, for a project that may since have moved to another root.
 * @type {(json: string, root: string) => Entries}
 */
export function readEntries(json, root) {
  const [, before = root] = /^\{"root":"(.*?)"/.exec(json) ?? []
  const moved = before === root
    ? json
    : json.split(before).map(part => part.replaceAll(originOf(before), originOf(root))).join(root)
  return new Map(JSON.parse(moved).entries)
}

/** @param {string} url */
const originOf = url => new URL('/', url).href
