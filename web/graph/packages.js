// Where a package's name leads, by its package.json. Only hosts that can look at once use this.
import { isForStyle } from './endings.js'

/** @import { Purpose } from './host.js' */

/**
 * @typedef {object} Folders
 * @property {(url: string) => any} readJson nothing for a missing file
 * @property {(url: string) => string} realUrl without the symbolic links of pnpm's layout
 *
 * @typedef {{ folder: string, manifest: Record<string, any> }} Package
 */

/** What each purpose looks for in package.json, as conditions and as fields. */
const WISHES = {
  code: ['browser', 'module', 'jsnext:main', 'main'],
  types: ['types', 'typings', 'main'],
  style: ['style', 'main'],
  sass: ['sass', 'style', 'main'],
  less: ['less', 'style', 'main'],
  stylus: ['stylus', 'style', 'main'],
}

/** The TypeScript whose syntax the compiler reads, with two digits for each part. */
const TYPESCRIPT = 509

const COMPARISON = /([<>]?)(=?)\s*(\d+)(?:\.(\d+))?[.\d]*/g

/** @param {string} range such as ">=4.2 <5 || *" */
const hasOurTypeScript = range => range.split('||').some(part =>
  [...part.matchAll(COMPARISON)].every(([, sign, equals, major, minor]) => {
    const difference = TYPESCRIPT - 100 * +major - +(minor ?? 0)
    return difference ? sign === (difference < 0 ? '<' : '>') : !sign || equals
  }))

/**
 * The folder that holds a file, and then each one above it.
 * @param {string} url
 */
export function* foldersAbove(url) {
  for (let folder = new URL('.', url).href, last; folder !== last;) {
    yield last = folder
    folder = new URL('..', folder).href
  }
}

/**
 * The value of the key that is the name, or else of the key with a "*" that fits it best, and what
 * that "*" stands for. So `exports`, `imports`, `typesVersions` and tsconfig's `paths` are read.
 * @type {(table: Record<string, any>, name: string) => [value: any, star: string] | undefined}
 */
export function matchKey(table, name) {
  if (Object.hasOwn(table, name)) return [table[name], '']
  const [best] = Object.keys(table).map(key => key.split('*'))
    .filter(([start, end]) => end !== undefined && name.startsWith(start) &&
      name.slice(start.length).endsWith(end))
    .sort((a, b) => b[0].length - a[0].length || b[1].length - a[1].length)
  return best && [table[best.join('*')], name.slice(best[0].length, name.length - best[1].length)]
}

/** @type {(target: unknown, wishes: string[]) => string[]} */
function targetsOf(target, wishes) {
  if (typeof target === 'string') return [target]
  if (Array.isArray(target)) return target.flatMap(each => targetsOf(each, wishes))
  return Object.entries(target ?? {}).flatMap(([key, value]) => {
    const [condition, range = ''] = key.split('@')
    const holds = [...wishes, 'import', 'default'].includes(condition) && hasOurTypeScript(range)
    return holds ? targetsOf(value, wishes) : []
  })
}

/** @type {(table: Record<string, any>, name: string, wishes: string[]) => string[]} */
function pathsInTable(table, name, wishes) {
  const [target, star = ''] = matchKey(table, name) ?? []
  return targetsOf(target, wishes).map(path => path.replaceAll('*', () => star))
}

/** @param {Purpose} purpose */
const wishesOf = purpose => WISHES[/** @type {keyof WISHES} */ (purpose)] ?? WISHES.code

/**
 * The places of a package's part, as they were found before there were `exports`.
 * @type {(folders: Folders, found: Package, part: string, purpose: Purpose) => string[]}
 */
function placesByFields(folders, { folder, manifest }, part, purpose) {
  const fields = wishesOf(purpose).map(field => manifest[field])
  const paths = part ? [part] : [...fields.filter(path => typeof path === 'string'), 'index']
  const versions = Object.entries(purpose === 'types' ? manifest.typesVersions ?? {} : {})
  const [, table = {}] = versions.find(([range]) => hasOurTypeScript(range)) ?? []
  const places = paths
    .flatMap(path => [...pathsInTable(table, path.replace(/^\.\//, ''), []), path])
    .map(path => new URL(`./${path}`, folder).href)
  return part ? [...places, ...placesInFolder(folders, `${folder}${part}/`, purpose)] : places
}

/**
 * What a folder's own package.json says, if it has one.
 * @type {(folders: Folders, folder: string, purpose: Purpose) => string[]}
 */
export function placesInFolder(folders, folder, purpose) {
  const manifest = folders.readJson(`${folder}package.json`)
  return manifest ? placesByFields(folders, { folder, manifest }, '', purpose) : []
}

/** @type {(folders: Folders, found: Package, part: string, purpose: Purpose) => string[]} */
function placesInPackage(folders, found, part, purpose) {
  const { exports } = found.manifest
  const table = Object.keys(Object(exports))[0]?.startsWith('.') ? exports : { '.': exports }
  const exported = pathsInTable(table, part ? `./${part}` : '.', wishesOf(purpose))
    .map(path => new URL(path, found.folder).href)
  if (exports && purpose === 'code') return exported
  // TypeScript may be set to ignore `exports`, and so are most compilers of styles.
  const places = [...exported, ...placesByFields(folders, found, part, purpose)]
  return isForStyle(purpose) ? places.filter(url => !/\.[cm]?js$/.test(url)) : places
}

/** @type {(folders: Folders, importer: string) => Package | undefined} */
function packageAround(folders, importer) {
  for (const folder of foldersAbove(importer)) {
    const manifest = folders.readJson(`${folder}package.json`)
    if (manifest) return { folder, manifest }
  }
  return undefined
}

/** @type {(folders: Folders, name: string, importer: string) => Package | undefined} */
function findInstalled({ readJson, realUrl }, name, importer) {
  for (const folder of foldersAbove(importer)) {
    const url = `${folder}node_modules/${name}/package.json`
    const manifest = readJson(url)
    if (manifest) return { folder: new URL('.', realUrl(url)).href, manifest }
  }
  return undefined
}

/**
 * The URLs that a bare specifier may stand for, with or without their endings.
 * @type {(folders: Folders, specifier: string, importer: string, purpose: Purpose) => string[]}
 */
export function placesOfPackage(folders, specifier, importer, purpose) {
  const own = packageAround(folders, importer)
  if (specifier.startsWith('#')) {
    const paths = pathsInTable(own?.manifest.imports ?? {}, specifier, wishesOf(purpose))
    return paths.flatMap(path => (/^[.#]/.test(path)
      ? new URL(path, own?.folder).href
      : placesOfPackage(folders, path, importer, purpose)))
  }
  const [, name, part] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/s.exec(specifier) ?? []
  if (!name) return []
  const isOwn = own?.manifest.name === name && own.manifest.exports
  const found = [isOwn ? own : findInstalled(folders, name, importer)]
  const inTypes = `@types/${name.replace(/^@(.*)\//, '$1__')}`
  if (purpose === 'types') found.push(findInstalled(folders, inTypes, importer))
  const places = found.flatMap(each => (each ? placesInPackage(folders, each, part, purpose) : []))
  if (places.length || purpose !== 'types') return places
  // Types need no package.json.
  return [...foldersAbove(importer)].map(folder => `${folder}node_modules/${specifier}`)
}
