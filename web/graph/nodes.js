// One node of a graph: reading and defining it, and finding the nodes that it imports.
import { normalize } from '../core/text.js'
import { createContext, readerInto } from './context.js'
import { defineCompiled } from './definitions.js'
import { defineJson } from './json.js'
import { isScript, mediaTypeOf } from './kinds.js'
import { describeMiss, locate, resolve } from './resolver.js'
import { run } from './steps.js'
import { extensionOf, hasFlag, queryOf, withFlag, withoutFlags } from './urls.js'

/** @import { SourceFile, Span } from '../core/diagnostic.js' */
/** @import { Reads } from './context.js' */
/** @import { Definition, StandIn } from './definitions.js' */
/** @import { HostFile } from './host.js' */
/** @import { Project } from './project.js' */
/** @import { Target } from './resolver.js' */

/**
 * @typedef {object} Edge
 * @property {string} specifier as the code has it
 * @property {boolean} isDynamic
 * @property {Span} [span] in the importer's source
 * @property {Record<string, string>} [attributes]
 * @property {Origin} [origin] if there is nothing to resolve
 * @property {GraphNode} [node] once it is resolved
 * @property {unknown} [error] if it cannot be
 * @property {boolean} [isUnmapped] the error is that a bare name leads nowhere
 *
 * @typedef {object} Content All of it is replaced when a node is made anew.
 * @property {SourceFile} source that spans count in
 * @property {Edge[]} edges of `unit.imports`, in that order
 * @property {Reads} reads its file, all else that it was made of, and what its imports missed
 * @property {string[]} [listed] the project's files, if it has asked for them
 * @property {boolean} [isVerified] as its file is
 * @property {unknown} [error] why it could not be made
 *
 * @typedef {object} Identity
 * @property {string} url with its query. One URL is one node for as long as the graph lives.
 * @property {Origin} origin
 * @property {Set<GraphNode>} importers
 * @property {number} version counts the times that it was made
 *
 * @typedef {Target | ({ kind: 'text', url: string, language: string } & HostFile) |
 *   { kind: 'value', url: string, value: unknown }} Origin
 * @typedef {Identity & Content & Partial<Definition>} GraphNode
 */

/** @type {(origin: Origin) => GraphNode} */
export const createNode = origin => ({
  url: origin.url,
  origin,
  importers: new Set(),
  version: 0,
  source: { url: origin.url, text: '' },
  edges: [],
  reads: new Map(),
})

/**
 * A file keeps its kind through a redirect.
 * @param {Origin} origin
 */
export function languageOf(origin) {
  if (origin.kind === 'text') return origin.language
  if (hasFlag(origin.url, 'json')) return 'json'
  return extensionOf(('location' in origin && origin.location) || origin.url)
}

/** @type {(value: unknown) => Definition} */
const defineValue = value => ({ kind: 'values', values: { default: value } })

/** @type {(project: Project, url: string, reads: Reads) => Promise<Definition>} */
async function defineAsset(project, url, reads) {
  const plugin = /^\?(component|react|init)\b/.exec(queryOf(url))
  if (plugin) throw new Error(`"${plugin[0]}" needs a plugin of Vite's, and is not supported.`)
  if (!hasFlag(url, 'inline')) return { kind: 'asset', values: { default: project.addressOf(url) } }
  const location = withoutFlags(url)
  const bytes = await project.host.readBytes?.(location)
  if (!bytes) throw new Error(`Cannot find ${location}.`)
  const base64 = btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''))
  reads.set(location, new TextDecoder().decode(bytes))
  return defineValue(`data:${mediaTypeOf(extensionOf(url))};base64,${base64}`)
}

/** @type {(project: Project, origin: Origin, content: Content) => Promise<Definition>} */
async function define(project, origin, content) {
  const { url } = origin
  if (origin.kind === 'library') return { kind: 'library' }
  if (origin.kind === 'value') return defineValue(origin.value)
  if (origin.kind === 'asset') return defineAsset(project, url, content.reads)
  const location = (origin.kind === 'file' && origin.location) || url
  const file = origin.kind === 'text' ? origin : await readerInto(project, content.reads)(location)
  if (!file) throw new Error(`Cannot find ${location}.`)
  content.source = { url, text: normalize(file.text) }
  content.isVerified = file.isVerified
  if (hasFlag(url, 'raw')) return defineValue(file.text)
  if (hasFlag(url, 'worker') || hasFlag(url, 'sharedworker')) return { kind: 'worker' }
  return defineFile(project, languageOf(origin), content)
}

/** @type {(project: Project, language: string, content: Content) => Promise<Definition>} */
async function defineFile(project, language, content) {
  const { source, isVerified } = content
  if (language === 'json' && !project.hasLanguage(language)) return defineJson(source)
  const job = { project, context: createContext(project, content.reads), source, language }
  const { cache } = project.host
  project.options.onOpen?.(source)
  try {
    return await (cache && !isVerified ? cache.recall(job, defineCompiled) : defineCompiled(job))
  } finally {
    content.listed = /** @type {string[]} */ (job.context.notes.facts.get('list ')?.[2])
  }
}

/** @type {(record: import('../core/unit.js').ImportRecord) => Edge} */
const edgeOf = ({ kind, specifier, standIn, span, attributes }) => (standIn
  ? { specifier: standIn, isDynamic: false, span }
  : { specifier, isDynamic: kind !== 'static', span, attributes })

/**
 * Never throws: a failure is the content's `error`.
 * @type {(project: Project, origin: Origin) => Promise<Content & Partial<Definition>>}
 */
export async function makeContent(project, origin) {
  /** @type {Content} */
  const content = { source: { url: origin.url, text: '' }, edges: [], reads: new Map() }
  try {
    const definition = await define(project, origin, content)
    const { unit, translation } = definition
    if (translation !== undefined) content.source = { url: origin.url, text: translation }
    return { ...content, ...definition, edges: unit?.imports.map(edgeOf) ?? [] }
  } catch (error) {
    return { ...content, error }
  }
}

/**
 * An import's attributes, as a query of its specifier.
 * @type {(specifier: string, attributes?: Record<string, string>) => string}
 */
function withAttributes(specifier, { type, ...others } = {}) {
  const [unknown] = Object.keys(others)
  if (unknown !== undefined) throw new SyntaxError(`There is no import attribute "${unknown}".`)
  const extension = extensionOf(specifier)
  if (type === undefined || (type === 'json' && extension === type)) return specifier
  if (type === 'text') return withFlag(specifier, 'raw')
  if (type !== 'css' && type !== 'json') throw new TypeError(`There is no module type "${type}".`)
  if (isScript(extension) || /^(vue|json)$/.test(extension)) {
    throw new TypeError(`"${specifier}" is not of the type "${type}".`)
  }
  return withFlag(specifier, type === 'css' ? 'sheet' : type)
}

/** @type {(importer: GraphNode, specifier: string, standIn: StandIn) => Origin} */
function originOfStandIn(importer, specifier, standIn) {
  const url = withFlag(importer.url, `stand-in=${encodeURIComponent(specifier)}`)
  return 'code' in standIn
    ? { kind: 'text', url, language: 'js', text: standIn.code, isVerified: importer.isVerified }
    : { kind: 'value', url, value: standIn.value }
}

/** @type {(project: Project, importer: GraphNode, edge: Edge) => Promise<Origin>} */
export async function findOrigin(project, importer, edge) {
  const { standIns = {}, unit, url, reads } = importer
  if (Object.hasOwn(standIns, edge.specifier)) {
    return originOfStandIn(importer, edge.specifier, standIns[edge.specifier])
  }
  const specifier = withAttributes(edge.specifier, edge.attributes)
  if (/^(virtual|node):/.test(specifier) && locate(project, specifier, url) === specifier) {
    const kind = specifier.startsWith('node') ? 'a module of Node' : "made by a plugin of Vite's"
    throw new Error(`"${specifier}" is ${kind}, which a page does not have.`)
  }
  /** @type {import('./resolver.js').Question} */
  const question = { specifier, importer: url, purpose: 'code', isTyped: unit?.isTyped ?? true }
  const target = await run(resolve(project, question, async (location) => {
    const file = await project.read(location)
    if (!file) reads.set(location, undefined)
    return file
  }))
  if (target) project.options.onResolve?.(question, target)
  if (target) return target
  edge.isUnmapped = !locate(project, specifier, url)
  throw new Error(describeMiss(project, question))
}
