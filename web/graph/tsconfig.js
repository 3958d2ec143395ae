// What tsconfig.json and jsconfig.json say of aliases and of the meaning of code.
import { escapeGlob, globToRegExp } from './glob.js'
import { foldersAbove, matchKey, placesOfPackage } from './packages.js'
import { escapePath, isBare, unescapePath } from './urls.js'

/** @import { Folders } from './packages.js' */

/**
 * @typedef {object} Config With what it extends. Its paths have become URLs.
 * @property {Record<string, any>} options
 * @property {string} [baseUrl]
 * @property {string} [pathsFolder] of the file that has `paths`
 * @property {RegExp[]} [include] for unescaped URLs
 * @property {RegExp[]} [exclude]
 * @property {RegExp[]} [files]
 *
 * @typedef {Config & { folder: string }} Project
 */

const STRING_OR_EXTRA = /("(?:[^"\\]|\\.)*")|\/\/.*|\/\*[^]*?\*\//g
const STRING_OR_LAST_COMMA = /("(?:[^"\\]|\\.)*")|,(?=\s*[\]}])/g

/**
 * JSON that may have comments, and commas after last members.
 * @param {string} text
 */
export const parseLoosely = text =>
  JSON.parse(text.replace(STRING_OR_EXTRA, '$1').replace(STRING_OR_LAST_COMMA, '$1').trim() || '{}')

/** @type {(path: string, folder: string, top: string) => string} */
function urlOf(path, folder, top) {
  const rest = path.replace(/^\$\{configDir\}/, '.')
  return new URL(escapePath(rest.replaceAll('\\', '/')), rest === path ? folder : top).href
}

/** @type {(pattern: string, folder: string, top: string) => RegExp} */
function matcherOf(pattern, folder, top) {
  const glob = escapeGlob(unescapePath(urlOf(pattern, folder, top))).replace(/\\([*?])/g, '$1')
  return globToRegExp(`${glob.replace(/\/$/, '')}{,/**}`)
}

/** @type {(folders: Folders, specifier: string, from: string) => string | undefined} */
function findExtended(folders, specifier, from) {
  const places = [specifier, `${specifier}.json`, `${specifier}/tsconfig.json`].flatMap(name =>
    (isBare(name) ? placesOfPackage(folders, name, from, 'asset') : urlOf(name, from, from)))
  return places.find(url => url.endsWith('.json') && folders.readJson(url))
}

/** @type {(folders: Folders, url: string, top: string, above?: string[]) => Config} */
function readConfig(folders, url, top, above = []) {
  const { extends: bases = [], compilerOptions = {}, ...json } = folders.readJson(url) ?? {}
  /** @type {Config} */
  let config = { options: {} }
  for (const base of [bases].flat().map(specifier => findExtended(folders, specifier, url))) {
    if (!base || above.includes(base)) continue
    const inherited = readConfig(folders, base, top, [...above, url])
    config = { ...config, ...inherited, options: { ...config.options, ...inherited.options } }
  }
  Object.assign(config.options, compilerOptions)
  if (compilerOptions.paths) config.pathsFolder = new URL('.', url).href
  if (compilerOptions.baseUrl) config.baseUrl = urlOf(`${compilerOptions.baseUrl}/.`, url, top)
  for (const list of /** @type {const} */ (['include', 'exclude', 'files'])) {
    /** @type {string[] | undefined} */
    const patterns = json[list]
    if (patterns) config[list] = patterns.map(pattern => matcherOf(pattern, url, top))
  }
  return config
}

/**
 * The projects that a configuration refers to, the last first, and then itself.
 * @type {(folders: Folders, url: string, seen?: Set<string>) => Project[]}
 */
function readProjects(folders, url, seen = new Set()) {
  const json = !seen.has(url) && folders.readJson(url)
  if (!json) return []
  seen.add(url)
  const folder = new URL('.', url).href
  /** @type {{ path: string }[]} */
  const references = json.references ?? []
  const referred = references
    .map(({ path }) => (path.endsWith('.json') ? path : path.replace(/\/?$/, '/tsconfig.json')))
    .map(path => readProjects(folders, urlOf(path, url, url), seen))
  return [...referred.reverse().flat(), { ...readConfig(folders, url, folder), folder }]
}

/**
 * Those of the nearest configuration.
 * @type {(folders: Folders, file: string) => Project[]}
 */
export function projectsAround(folders, file) {
  for (const folder of foldersAbove(file)) {
    const url = [`${folder}tsconfig.json`, `${folder}jsconfig.json`].find(folders.readJson)
    if (url) return readProjects(folders, url)
  }
  return []
}

/**
 * The project that holds a file. Many list no .vue files; then the best guess is one with aliases.
 * @type {(projects: Project[], file: string) => Project | undefined}
 */
export function projectOf(projects, file) {
  if (projects.length < 2) return projects[0]
  const path = unescapePath(file)
  const isAmong = (/** @type {RegExp[]} */ list = []) => list.some(pattern => pattern.test(path))
  const holder = projects.find(({ include, exclude, files, folder }) => isAmong(files) ||
    ((include || files ? isAmong(include) : file.startsWith(folder)) && !isAmong(exclude)))
  return holder ?? projects.findLast(({ options }) => options.paths) ?? projects.at(-1)
}

/**
 * Where `paths` and `baseUrl` lead a bare specifier.
 * @type {(project: Project, specifier: string) => { aliased: string[], based: string[] }}
 */
export function placesByConfig({ options, baseUrl, pathsFolder = '', folder }, specifier) {
  const [targets = [], star = ''] = matchKey(options.paths ?? {}, specifier) ?? []
  return {
    aliased: targets.map((/** @type {string} */ path) =>
      urlOf(path.replace('*', () => star), baseUrl ?? pathsFolder, folder)),
    based: baseUrl ? [urlOf(specifier, baseUrl, folder)] : [],
  }
}

/**
 * The options that change what TypeScript's syntax means.
 * @param {Project} project
 */
export const flagsOf = ({ options }) => ({
  verbatimModuleSyntax: Boolean(options.verbatimModuleSyntax),
  useDefineForClassFields:
    Boolean(options.useDefineForClassFields ?? /^es(next|202[2-9]|20[3-9])/i.test(options.target)),
})
