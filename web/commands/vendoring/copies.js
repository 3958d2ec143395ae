// The files that a page has to read. The project's own stay at their paths. Those of packages and
// from outside the project are copied, and the settings say which imports lead to them.
import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isForStyle } from '../../graph/endings.js'
import { applyAlias } from '../../graph/settings.js'
import { isBare, unescapePath, withoutQuery } from '../../graph/urls.js'
import { lastingName } from '../bundling/assets.js'
import {
  digest, findPackage, isFile, isHidden, isInside, listFiles, packageAround, packageNameOf,
  pathFrom,
} from '../files.js'
import { pageOf } from '../pages.js'

/** @import { Question, Target } from '../../graph/resolver.js' */
/** @import { Settings } from '../../graph/settings.js' */
/** @import { Output } from '../output.js' */
/** @import { Project } from '../project/project.js' */

/**
 * @typedef {[question: Question, target: Target]} Answer
 * @typedef {Question & { from: string, to: string }} Link an import between two files on the disk
 * @typedef {Map<string, string>} Places the paths in the site of files, and of packages
 */

/** In the folder that a command writes, the files whose names change when they do. */
export const LASTING = 'lib/'

const PREPROCESSED = /\.(s[ac]ss|less|styl)$/

/** @type {(project: Project, path: string) => boolean} */
const isOwn = ({ root }, path) => isInside(root, path) && !packageAround(path)

/**
 * With one file of a package's Sass come all, for later edits to use.
 * @type {(folder: string, paths: string[]) => { name: string, files: Output }}
 */
function copyPackage(folder, paths) {
  const others = paths.some(path => PREPROCESSED.test(path))
    ? listFiles(folder, folder).files.filter(name => PREPROCESSED.test(name))
    : []
  const names = [...new Set([...paths.map(path => pathFrom(folder, path)), ...others])].sort()
  const files = new Map(names.map(name => [name, readFileSync(join(folder, name))]))
  const contents = [...files].map(([name, content]) => name + digest(content)).join()
  return { name: LASTING + lastingName(basename(folder), contents, '/'), files }
}

/** @type {(project: Project, paths: string[], folder: string, output: Output) => Places} */
function placeFiles({ root }, paths, folder, output) {
  const places = new Map()
  for (const owner of new Set(paths.flatMap(path => packageAround(path) ?? []))) {
    const members = paths.filter(path => packageAround(path) === owner)
    const { name, files } = copyPackage(owner, members)
    for (const [file, content] of files) output.set(name + file, content)
    for (const path of [owner, ...members]) places.set(path, folder + name + pathFrom(owner, path))
  }
  for (const path of paths.filter(each => !places.has(each))) {
    const way = pathFrom(root, path)
    const copy = way.replace(/^(\.\.\/)+/, ups => `outside/${ups.length / '../'.length}/`)
    if (copy !== way) output.set(copy, readFileSync(path))
    places.set(path, copy === way ? way : folder + copy)
  }
  return places
}

/**
 * For which importers a page has to be told of a link. For none, if it finds the file itself.
 * @type {(project: Project, link: Link) => 'any' | 'this' | undefined}
 */
function audienceOf(project, { specifier, purpose, from, to }) {
  if (specifier.startsWith('file:')) return undefined
  if (!isOwn(project, from)) {
    const staysInPackage = packageAround(from) && packageAround(from) === packageAround(to)
    return staysInPackage && specifier.startsWith('.') ? undefined : 'this'
  }
  const isName = isBare(specifier) && !applyAlias(project.settings, withoutQuery(specifier))
  if (!isOwn(project, to)) return isName ? 'any' : 'this'
  // Outside scripts a name is also that of a neighbour.
  return isName && (purpose === 'code' || purpose === 'types') ? 'any' : undefined
}

/** @type {(project: Project, links: Link[], places: Places) => Settings['resolved']} */
function describeLinks(project, links, places) {
  /** @type {NonNullable<Settings['resolved']>} */
  const resolved = {}
  for (const link of links) {
    const audience = audienceOf(project, link)
    if (!audience) continue
    const { specifier, purpose, from, to } = link
    const importer = places.get(from) ?? pageOf(pathFrom(project.root, from))
    const kind = purpose === 'types' ? purpose : isForStyle(purpose) ? 'style' : 'code'
    const table = ((resolved[audience === 'any' ? '' : importer] ??= {})[kind] ??= {})
    table[withoutQuery(specifier)] = `${places.get(to)}`
    const name = packageNameOf(specifier)
    const copy = kind === 'style' && places.get(`${findPackage(project.root, name)}`)
    if (copy) table[`${name}/`] = copy
  }
  return resolved
}

/**
 * Whether a file is named by the address that it has as a public one.
 * @type {(publicDir: string | undefined, specifier: string, path: string) => boolean}
 */
const isPublic = (publicDir, specifier, path) =>
  Boolean(publicDir) && path === join(`${publicDir}`, unescapePath(withoutQuery(specifier)))

/** @type {(project: Project, answers: Answer[]) => Link[]} */
const linksOf = ({ publicDir }, answers) => answers
  .filter(([, { kind, url }]) => kind !== 'library' && url.startsWith('file:'))
  .map(([question, { url }]) =>
    ({ ...question, from: fileURLToPath(question.importer), to: fileURLToPath(url) }))
  .filter(({ specifier, to }) => isFile(to) && !isPublic(publicDir, specifier, to))
  .sort((a, b) => (a.from + a.specifier < b.from + b.specifier ? -1 : 1))

/**
 * @param {Project} project
 * @param {Answer[]} answers that the graph has given
 * @param {string} folder of the copies, from the root of the site
 */
export function planCopies(project, answers, folder) {
  const links = linksOf(project, answers)
  const paths = [...new Set(links.map(({ to }) => to))]
  /** @type {Output} by paths in the folder */
  const output = new Map()
  const places = placeFiles(project, paths, folder, output)
  const hidden = links.find(({ to }) => isHidden(`${places.get(to)}`))
  if (hidden) {
    throw new Error(`${pathFrom('.', hidden.to)} is imported, and a dotfile is never published. ` +
      'Rename it, or use `vuewasm build`.')
  }
  return {
    output,
    resolved: describeLinks(project, links, places),
    own: paths.filter(path => isOwn(project, path)).map(path => `${places.get(path)}`),
    copied: paths.filter(path => !isOwn(project, path)).map(path => `${places.get(path)}`),
    placeOf: (/** @type {string} */ url) => places.get(fileURLToPath(url)),
  }
}
