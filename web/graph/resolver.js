// The one answer to "which file does this import mean?", for code, types, styles and pictures.
import { isForStyle, scriptCandidates, styleCandidates, typeCandidates } from './endings.js'
import { isAsset, isKnown, isStyle } from './kinds.js'
import { applyAlias, lookUp } from './settings.js'
import { all } from './steps.js'
import {
  extensionOf, flagsOf, hasFlag, isBare, pathIn, queryOf, unescapePath, urlIn, withFlag,
  withoutFlags, withoutQuery, withQueryOf,
} from './urls.js'

/** @import { Rounds } from './endings.js' */
/** @import { Host, HostFile, Purpose } from './host.js' */
/** @import { Settings } from './settings.js' */
/** @import { Awaitable, Steps } from './steps.js' */

/**
 * @typedef {{ specifier: string, importer: string, purpose: Purpose, isTyped?: boolean }} Question
 *   `isTyped` says that the importer is TypeScript.
 *
 * @typedef {object} Target
 * @property {'file' | 'asset' | 'library'} kind Only a file has been read.
 * @property {string} url after any redirect, with the import's query
 * @property {string} [location] of a file: the URL that was read
 *
 * @typedef {(url: string) => Awaitable<HostFile | undefined>} Reader
 *
 * @typedef {object} Scope
 * @property {Host} host
 * @property {Settings} settings
 * @property {string} root
 * @property {(extension: string) => boolean} [hasLanguage]
 * @property {Set<string>} [listed] the paths of the setting `files`
 * @property {Set<string>} [published] those of the setting `public`
 */

/** @param {Purpose} purpose */
const tableOf = purpose => (purpose === 'types' ? purpose : isForStyle(purpose) ? 'style' : 'code')

/**
 * Where a path that starts with "/" leads. A project under a sub-path keeps those that are its own.
 * @type {(scope: Scope, path: string, question: Question) => string}
 */
function fromRoot({ settings, root, host, listed, published }, path, { importer, purpose }) {
  const name = unescapePath(path.slice(1))
  if (published?.has(name)) return urlIn(name, new URL(settings.publicUrl ?? 'public/', root).href)
  const url = new URL(`.${path}`, root).href
  // A site has no server of its own, from which a template's picture could come.
  const isPicture = isAsset(extensionOf(url)) && settings.vendored !== 'site'
  const isAddress = purpose === 'asset' || isPicture
  const isOurs = !isAddress || (host.exists?.(url) ?? listed?.has(name) ?? true)
  return isOurs && importer.startsWith(root) ? url : new URL(path, importer).href
}

/** @type {(scope: Scope, name: string, question: Question) => string[]} */
function placesOfName({ settings, root, host }, name, { importer, purpose }) {
  const copy = lookUp(settings.resolved?.['']?.[tableOf(purpose)], name)
  const mapped = !copy && host.map?.(name, importer)
  if (mapped) return [mapped]
  const places = copy ? [urlIn(copy, root)] : host.locate?.(name, importer, purpose) ?? []
  if (purpose === 'code' || purpose === 'types') return places
  // Outside scripts a bare name is a relative one too.
  const folders = [importer, ...loadPathsOf(settings, purpose).map(path => urlIn(`${path}/`, root))]
  return [...folders.map(folder => new URL(`./${name}`, folder).href), ...places]
}

/** @type {(settings: Settings, purpose: Purpose) => string[]} */
function loadPathsOf({ preprocessors = {} }, purpose) {
  const languages = { sass: ['scss', 'sass'], less: ['less'], stylus: ['styl', 'stylus'] }
  const own = languages[/** @type {'sass'} */ (purpose)]
  return own ? [...own.flatMap(language => preprocessors[language]?.loadPaths ?? []), '.'] : []
}

/**
 * The URLs that a specifier may stand for, before any ending is tried, and without its query.
 * @type {(scope: Scope, question: Question) => string[]}
 */
function placesOf(scope, question) {
  const { settings, root, host } = scope
  const { specifier, importer, purpose } = question
  const written = withoutQuery(specifier)
  const copy = lookUp(settings.resolved?.[pathIn(importer, root)]?.[tableOf(purpose)], written)
  if (copy !== undefined) return [urlIn(copy, root)]
  const aliased = applyAlias(settings, written)
  if (aliased?.match(/^\.{0,2}\/(?!\/)/)) return [new URL(aliased.replace(/^\//, './'), root).href]
  const path = aliased ?? written
  if (isBare(path)) return placesOfName(scope, path, question)
  const isFromRoot = /^\/(?!\/)/.test(path)
  const url = isFromRoot ? fromRoot(scope, path, question) : new URL(path, importer).href
  const inFolder = purpose === 'types' && !extensionOf(url) && host.locate?.(url, importer, purpose)
  return [host.map?.(url, importer) ?? url, ...inFolder || []]
}

/** @type {(scope: Scope, extension: string) => boolean} */
const isAssetIn = ({ settings, hasLanguage }, extension) => !hasLanguage?.(extension) &&
  (isAsset(extension) || !!settings.assetExtensions?.includes(`.${extension}`))

/** @type {(scope: Scope, place: string, question: Question) => Rounds} */
function candidatesAt(scope, place, { specifier, importer, purpose, isTyped = false }) {
  const [path, extension] = [withoutQuery(place), extensionOf(place)]
  if (purpose === 'types') {
    const isLibrary = isBare(specifier) && !!scope.host.isLibrary?.(place, importer)
    // Vue's builds have no declarations beside them, and many props would ask.
    if (isLibrary && (specifier === 'vue' || /^(data|blob):/.test(place))) return []
    return typeCandidates(path, isLibrary, !!scope.host.exists)
  }
  const isWhole = isKnown(extension) || hasFlag(specifier, 'raw') ||
    Boolean(scope.hasLanguage?.(extension))
  const query = queryOf(withoutFlags(withQueryOf(place, specifier))).replace(/#.*/s, '')
  const isScript = purpose === 'code' && (!isWhole || /^m?js$/.test(extension))
  const isExact = !(isScript || isForStyle(purpose)) || scope.host.isExact?.(path + query)
  if (isExact) return [[path + query]]
  const rounds = isScript
    ? scriptCandidates(path, isTyped, scope.settings.extensions)
    : styleCandidates(path, purpose, isWhole)
  return rounds.map(round => round.map(url => url + query))
}

/**
 * With a list of the files, one request is enough. One that is not on the list is still found.
 * @type {(scope: Scope, rounds: Rounds, read: Reader) => Steps<[string, HostFile] | undefined>}
 */
function* findFirst({ listed, root, host }, rounds, read) {
  const likely = listed && rounds.flat().find(url => listed.has(pathIn(url, root)))
  const groups = host.exists ? rounds.flat().map(url => [url]) : rounds
  for (const urls of likely ? [[likely], ...groups] : groups) {
    /** @type {(HostFile | undefined)[]} */
    const files = yield all(urls.map(read))
    const index = files.findIndex(Boolean)
    if (index >= 0) return [urls[index], /** @type {HostFile} */ (files[index])]
  }
  return undefined
}

/**
 * The URL of a picture or the like, which is not read.
 * @type {(scope: Scope, specifier: string, importer: string) => string}
 */
export function resolveAsset(scope, specifier, importer) {
  const { host, listed, root } = scope
  const places = placesOf(scope, { specifier, importer, purpose: 'asset' })
  const known = places.find(url => host.exists?.(url) ?? listed?.has(pathIn(url, root)))
  return withQueryOf(known ?? places[0], specifier)
}

/** @type {(scope: Scope, question: Question) => string | undefined} */
function vendoredLibrary({ settings, root }, { specifier }) {
  if (flagsOf(specifier).length) return undefined
  const path = lookUp(settings.imports, specifier) ??
    lookUp(settings.imports, applyAlias(settings, specifier) ?? '')
  return path && new URL(path, root).href
}

/**
 * What an import of code means if no file has to be read for it.
 * @type {(scope: Scope, question: Question, places: string[]) => Target | undefined}
 */
function unreadTarget(scope, { specifier, importer }, places) {
  const place = places.find(url => scope.host.exists?.(url)) ?? places[0]
  const [url, extension] = [withQueryOf(place, specifier), extensionOf(place)]
  const isLibrary = !flagsOf(specifier).length && scope.host.isLibrary?.(url, importer)
  if (isLibrary) return { kind: 'library', url }
  if (['raw', 'worker', 'sharedworker', 'json'].some(flag => hasFlag(url, flag))) return undefined
  // A page can do nothing with the address of Sass or Tailwind as it is written.
  const isPlain = !isStyle(extension) || (extension === 'css' && !scope.hasLanguage?.('css'))
  const isPublic = specifier[0] === '/' && scope.published?.has(unescapePath(specifier.slice(1)))
  const isAddress = hasFlag(url, 'url')
    ? isPlain
    : isAssetIn(scope, extension) || (isPublic && !isKnown(extension))
  return isAddress && (scope.host.exists?.(place) ?? true) ? { kind: 'asset', url } : undefined
}

/**
 * Gives nothing if there is no such file. `describeMiss` then says why.
 * @type {(scope: Scope, question: Question, read?: Reader) => Steps<Target | undefined>}
 */
export function* resolve(scope, question, read = scope.host.read) {
  const { specifier, purpose } = question
  if (purpose === 'code') {
    const url = /^(data|blob):/.test(specifier) ? specifier : vendoredLibrary(scope, question)
    if (url) return { kind: 'library', url }
  }
  const places = placesOf(scope, question)
  const unread = purpose === 'code' && places.length && unreadTarget(scope, question, places)
  if (unread) return unread
  const rounds = places.flatMap(place => candidatesAt(scope, place, question))
  const [location, file] = (yield* findFirst(scope, rounds, read)) ?? []
  if (!location) return undefined
  const moved = file?.url ?? location
  const url = queryOf(moved) ? moved : withQueryOf(moved, location)
  const fragment = queryOf(specifier).replace(/^[^#]*/, '')
  return { kind: 'file', url: flagsOf(specifier).reduce(withFlag, url) + fragment, location }
}

/**
 * The URL that a specifier stands for as it is written, as `import.meta.resolve` gives it.
 * @type {(scope: Scope, specifier: string, importer: string) => string | undefined}
 */
export function locate(scope, specifier, importer) {
  /** @type {Question} */
  const question = { specifier, importer, purpose: 'code' }
  const place = vendoredLibrary(scope, question) ?? placesOf(scope, question)[0]
  return place && withQueryOf(place, specifier)
}

/**
 * The advice for bare names that lead nowhere.
 * @type {(scope: Scope, names: string[]) => string}
 */
export function describeUnmapped({ settings, host }, names) {
  const quoted = names.map(name => `"${name}"`)
  const [subject, it] = names.length > 1
    ? [`${quoted.slice(0, -1).join(', ')} and ${quoted.at(-1)} are`, 'them']
    : [`${quoted[0]} is`, 'it']
  if (settings.vendored) {
    return `${subject} not among the prepared packages. Install ${it}, and run \
\`vuewasm ${settings.vendored}\` again.`
  }
  if (!host.map) return `${subject} not installed, and no alias leads to ${it}.`
  return `${subject} not in the import map. Add ${it} there, or start ${it} with "./".`
}

/** @type {(scope: Scope, question: Question) => string} */
export function describeMiss(scope, question) {
  const places = placesOf(scope, question)
  if (!places.length) return describeUnmapped(scope, [question.specifier])
  const [first, ...others] = candidatesAt(scope, places[0], question).flat()
  const names = others.map(url => url.slice(first.lastIndexOf('/') + 1))
  return `Cannot find ${first}${names.length ? `, nor ${names.join(', ')}` : ''}.`
}
