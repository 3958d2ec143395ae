// A project's page: the modules and stylesheets that it starts, and the other files that it names.
import { join } from 'node:path'
import { isStyle } from '../graph/kinds.js'
import { applyAlias } from '../graph/settings.js'
import { findImports } from '../graph/styles/compiler.js'
import {
  extensionOf, pathBetween, queryOf, unescapePath, urlIn, withoutQuery,
} from '../graph/urls.js'
import { currentCompiler } from '../sfc/module.js'
import { isFile, isInside, pathFrom, readText } from './files.js'
import { attribute, attributeOf, findTags } from './html.js'
import { note } from './report.js'

/** @import { Edit, Tag } from './html.js' */
/** @import { Project } from './project/project.js' */
/** @import { Sources } from './sources.js' */

/**
 * @typedef {object} Page
 * @property {string} name its path from the root
 * @property {string} url
 * @property {string} text with its variables filled in
 * @property {Tag[]} tags
 * @property {Entry[]} entries in order
 * @property {string} nonce that attribute of its scripts, with a space before it; or nothing
 * @property {string} start what an address in the page has before a path from the output's folder
 *
 * @typedef {{ tag: Tag, specifier: string }} Entry
 */

const ADDRESS_ATTRIBUTES = new Map(Object.entries({
  audio: ['src'], embed: ['src'], image: ['href', 'xlink:href'], img: ['src', 'srcset'],
  input: ['src'], link: ['href', 'imagesrcset'], meta: ['content'], object: ['data'],
  script: ['src'], source: ['src', 'srcset'], track: ['src'], use: ['href', 'xlink:href'],
  video: ['src', 'poster'],
}))

/** @param {Tag} tag */
export const isModuleScript = tag =>
  tag.name === 'script' && /^(module|vuewasm)$/.test(attributeOf(tag, 'type') ?? '')

/** The graph knows a page's own script as a file, whose name is the page's with such an ending. */
const INLINE_ENDING = /\.inline-\d+\.ts\b/g

/** @param {string} text with the names of such files */
export const pageOf = text => text.replace(INLINE_ENDING, '')

/** @param {string} url */
export const isInlineScript = url => pageOf(url) !== url

/**
 * How a page imports an entry. One that is in a package is a library, known by this name.
 * @type {(project: Project, url: string) => string}
 */
export const specifierInSite = ({ rootUrl }, url) =>
  pathBetween(rootUrl, url).replace(/^\.\//, '/')

/** @param {string} address */
export const isOurLoader = address => address.endsWith('vuewasm.loader.js')

/** @param {string} address */
const isElsewhere = address => /^(\w+:|\/\/|#|$)/.test(address)

/** @type {(project: Project, text: string, name: string) => string} */
function fillVariables({ settings: { env, base, mode, dev } }, text, name) {
  /** @type {Record<string, unknown>} */
  const variables = { ...env, BASE_URL: base, MODE: mode, DEV: dev, PROD: !dev }
  return text.replace(/%(\w+)%/g, (whole, key) => {
    if (Object.hasOwn(variables, key)) return `${variables[key]}`
    if (key.startsWith('VITE_')) note(`${name} has ${whole}, which no .env file defines.`)
    return whole
  })
}

/**
 * The URL of the file that an address in a page names, if there is one.
 * @type {(project: Project, page: string, address: string) =>
 *   { url: string, isPublic: boolean } | undefined}
 */
export function findAddressed({ root, rootUrl, publicDir, settings }, page, address) {
  if (isElsewhere(address)) return undefined
  const written = unescapePath(withoutQuery(address))
  const path = applyAlias(settings, written) ?? written
  const places = [
    ...publicDir && path.startsWith('/') ? [join(publicDir, path)] : [],
    path.startsWith('/') ? join(root, path) : join(root, page, '..', path),
  ]
  const found = places.find(isFile)
  if (!found) return undefined
  const isPublic = Boolean(publicDir && isInside(publicDir, found))
  return { url: urlIn(pathFrom(root, found), rootUrl) + queryOf(address), isPublic }
}

/** @type {(project: Project, sources: Sources, name: string, text: string, tag: Tag) => Entry[]} */
function entriesOf(project, sources, name, text, tag) {
  const isScript = isModuleScript(tag)
  const isSheet = tag.name === 'link' && attributeOf(tag, 'rel') === 'stylesheet' &&
    !['media', 'disabled'].some(each => tag.attributes.has(each))
  const address = attributeOf(tag, isSheet ? 'href' : 'src')
  if (isScript && address === undefined && tag.content) {
    // Blanks stand for what is before it, so that an error has its place in the page.
    const [start] = tag.content.span
    const specifier = `${urlIn(name, project.rootUrl)}.inline-${start}.ts`
    sources.add(specifier, text.slice(0, start).replace(/[^\n]/g, ' ') + tag.content.value)
    return [{ tag, specifier }]
  }
  if ((!isScript && !isSheet) || isElsewhere(address ?? '') || isOurLoader(`${address}`)) return []
  const found = findAddressed(project, name, `${address}`)
  if (found?.isPublic || (isSheet && !isStyle(extensionOf(found?.url ?? '')))) return []
  const from = address?.startsWith('/') ? project.rootUrl : urlIn(name, project.rootUrl)
  const specifier = found?.url ?? new URL(`./${address?.replace(/^\//, '')}`, from).href
  return [{ tag, specifier }]
}

/** @type {(project: Project, sources: Sources, name: string) => Page} */
export function readPage(project, sources, name) {
  const text = fillVariables(project, readText(join(project.root, name)), name)
  const tags = findTags(text)
  const { base } = project.settings
  const [nonce] = tags.flatMap(tag => (tag.name === 'script' && tag.attributes.get('nonce')) || [])
  return {
    name, text, tags,
    nonce: nonce ? ` ${text.slice(...nonce.span)}` : '',
    url: urlIn(name, project.rootUrl),
    entries: tags.flatMap(tag => entriesOf(project, sources, name, text, tag)),
    start: base.startsWith('.') ? '../'.repeat(name.split('/').length - 1) || './' : base,
  }
}

/** @type {(project: Project, sources: Sources) => Page[]} */
export function readPages(project, sources) {
  const names = project.inputs.filter(name => name.endsWith('.html'))
  if (!names.length) {
    throw new Error('There is no index.html here. Run this in the root of a project; ' +
      'a site that has its own pages needs `vuewasm vendor`.')
  }
  return names.map(name => readPage(project, sources, name))
}

/** @type {(css: string, convert: (address: string) => string) => string} */
function convertInCss(css, convert) {
  if (!/url\(|@import/.test(css)) return css
  const addresses = new Set(findImports(currentCompiler(), css).map(({ specifier }) => specifier))
  return css.replace(/(?<=["'(]\s*)[^"'()\s][^"'()]*/g,
    text => (addresses.has(text) ? convert(text) : text))
}

/**
 * The edits that point the page to where its pictures and the like will be.
 * @type {(project: Project, page: Page, publish: (url: string) => string) => Edit[]}
 */
export function addressEdits(project, page, publish) {
  /** @param {string} address */
  function convert(address) {
    const found = findAddressed(project, page.name, address)
    return found ? publish(found.url) : address
  }

  /** @type {(name: string, value: string) => string} */
  function convertAttribute(name, value) {
    if (name === 'style') return value.replace(/(?<=url\(['"]?)[^'")]+/g, convert)
    const isList = name.endsWith('srcset')
    return isList ? value.replace(/(?<=^\s*|,\s+)[^\s,]+/g, convert) : convert(value)
  }

  const others = page.tags.filter(tag => !page.entries.some(entry => entry.tag === tag))
  return others.flatMap((tag) => {
    const isPicture = tag.name !== 'meta' ||
      /image|audio|video|logo/i.test(attributeOf(tag, 'property') ?? attributeOf(tag, 'name') ?? '')
    const names = ['style', ...(isPicture && ADDRESS_ATTRIBUTES.get(tag.name)) || []]
    /** @type {Edit[]} */
    const edits = []
    for (const [name, { value, span }] of tag.attributes) {
      const converted = names.includes(name) ? convertAttribute(name, value) : value
      if (converted !== value) edits.push([span, attribute(name, converted)])
    }
    if (tag.name === 'style' && tag.content) {
      edits.push([tag.content.span, convertInCss(tag.content.value, convert)])
    }
    return edits
  })
}
