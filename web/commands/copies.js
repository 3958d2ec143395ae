// The files that a page has to read. The project's own stay at their paths. Those of packages and
// from outside the project are copied, and the settings say which imports lead to them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isForStyle } from '../graph/endings.js'
import { applyAlias } from '../graph/settings.js'
import { isBare, withoutQuery } from '../graph/urls.js'
import { lastingName } from './assets.js'
import {
  digest, findPackage, isFile, isHidden, isInside, listFiles, packageNameOf, pathFrom,
} from './files.js'
import { pageOf } from './pages.js'

/** @import { Question, Target } from '../graph/resolver.js' */
/** @import { Settings } from '../graph/settings.js' */
/** @import { Output } from './output.js' */
/** @import { Project } from './project.js' */

/** @typedef {[question: Question, target: Target]} Answer */

/** @type {(path: string) => string | undefined} */
const packageAround = path => /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(path)?.[0]

/**
 * A package's copy has a lasting name. With one file of its Sass come all, for later edits to use.
 * @type {(folder: string, paths: string[]) => { name: string, files: Output }}
 */
function copyPackage(folder, paths) {
  const PREPROCESSED = /\.(s[ac]ss|less|styl)$/
  const others = paths.some(path => PREPROCESSED.test(path))
    ? listFiles(folder, folder).files.filter(name => PREPROCESSED.test(name))
    : []
  const names = [...new Set([...paths.map(path => pathFrom(folder, path)), ...others])].sort()
  const files = new Map(names.map(name => [name, readFileSync(join(folder, name))]))
  const contents = [...files].map(([name, content]) => name + digest(content)).join()
  return { name: lastingName(packageNameOf(folder.replace(/.*node_modules./, '')), contents, ''), files }
}

/**
 * Where each file and each package will be, from the root of the site.
 * @type {(project: Project, paths: string[], folder: string) => { places: Map<string, string>, output: Output }}
 */
function placeFiles({ root }, paths, folder) {
  /** @type {{ places: Map<string, string>, output: Output }} */
  const { places, output } = { places: new Map(), output: new Map() }
  for (const owner of new Set(paths.flatMap(path => packageAround(path) ?? []))) {
    const members = paths.filter(path => packageAround(path) === owner)
    const { name, files } = copyPackage(owner, members)
    for (const [file, content] of files) output.set(`lib/${name}/${file}`, content)
    for (const path of [owner, ...members]) places.set(path, `${folder}lib/${name}/${pathFrom(owner, path)}`)
  }
  for (const path of paths.filter(each => !places.has(each))) {
    const way = pathFrom(root, path)
    const copy = way.replace(/^(\.\.\/)+/, ups => `outside/${ups.length / 3}/`)
    if (copy !== way) output.set(copy, readFileSync(path))
    places.set(path, copy === way ? way : folder + copy)
  }
  return { places, output }
}

/**
 * Under which importer a page has to be told an answer: '' for any, and nothing if it finds it itself.
 * @type {(project: Project, question: Question, from: string, to: string, isOwn: (path: string) => boolean) =>
 *   'any' | 'this' | undefined}
 */
function audienceOf({ settings }, { specifier, purpose }, from, to, isOwn) {
  const aliased = applyAlias(settings, withoutQuery(specifier))
  const isName = isBare(specifier) && !aliased
  const isNeighbour = !isName || (purpose !== 'code' && purpose !== 'types')
  if (isOwn(from) && isOwn(to) && isNeighbour) return undefined
  if (isOwn(from)) return isName ? 'any' : 'this'
  const owner = packageAround(from)
  return owner && owner === packageAround(to) && specifier.startsWith('.') ? undefined : 'this'
}

/**
 * @param {Project} project
 * @param {Answer[]} answers that the graph has given
 * @param {string} folder of the copies, from the root of the site
 */
export function planCopies(project, answers, folder) {
  const { root, publicDir } = project
  const links = answers
    .filter(([{ importer }, { kind, url }]) => kind !== 'library' && `${importer}${url}`.match(/^file:.*file:/))
    .map(([question, { url }]) => ({ question, from: fileURLToPath(question.importer), to: fileURLToPath(url) }))
    .filter(({ to }) => isFile(to) && !(publicDir && isInside(publicDir, to)))
  const { places, output } = placeFiles(project, [...new Set(links.map(({ to }) => to))], folder)
  const isOwn = (/** @type {string} */ path) => isInside(root, path) && !packageAround(path)

  /** @type {NonNullable<Settings['resolved']>} */
  const resolved = {}
  for (const { question, from, to } of links) {
    if (isHidden(`${places.get(to)}`)) {
      throw new Error(`${pathFrom('.', from)} imports ${pathFrom('.', to)}, and a dotfile is never ` +
        'published. Rename it, or use `vuewasm build`.')
    }
    const audience = audienceOf(project, question, from, to, isOwn)
    const { specifier, purpose } = question
    if (!audience || specifier.startsWith('file:')) continue
    const answers = (resolved[audience === 'any' ? '' : places.get(from) ?? pageOf(pathFrom(root, from))] ??= {})
    const table = (answers[purpose === 'types' ? purpose : isForStyle(purpose) ? 'style' : 'code'] ??= {})
    table[withoutQuery(specifier)] = `${places.get(to)}`
    const owner = audience === 'any' && isForStyle(purpose) && findPackage(root, packageNameOf(specifier))
    if (owner && places.has(owner)) table[`${packageNameOf(specifier)}/`] = `${places.get(owner)}`
  }
  const read = [...places].filter(([path]) => isFile(path))
  return {
    output, resolved,
    own: read.filter(([path]) => isOwn(path)).map(([, place]) => place),
    copied: read.filter(([path]) => !isOwn(path)).map(([, place]) => place),
    placeOf: (/** @type {string} */ url) => places.get(fileURLToPath(url)),
  }
}
