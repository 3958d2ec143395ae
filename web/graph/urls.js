// The parts of specifiers and URLs.

/** Vite's queries, which say what to make of a file, and mean nothing to a server. */
const FLAG = /^(raw|url|inline|no-inline|worker|sharedworker|sheet|json)$/

/** @param {string} specifier */
export const isBare = specifier => !/^(\.{0,2}\/|\.{1,2}$|[a-z][a-z\d+.-]*:)/i.test(specifier)

/** @param {string} url */
export const withoutQuery = url => url.replace(/(?!^)[?#].*/s, '')

/** @param {string} url */
export const queryOf = url => url.slice(withoutQuery(url).length)

/** @param {string} url */
export const extensionOf = url => /\.(\w+)$/.exec(withoutQuery(url))?.[1].toLowerCase() ?? ''

/** @param {string} url */
const parametersOf = url => /^\?([^#]+)/.exec(queryOf(url))?.[1].split('&') ?? []

/** @type {(url: string, name: string) => boolean} */
export const hasFlag = (url, name) => parametersOf(url).includes(name)

/** @type {(url: string, parameters: string[]) => string} */
const withParameters = (url, parameters) => withoutQuery(url) +
  (parameters.length ? `?${parameters.join('&')}` : '') + queryOf(url).replace(/^[^#]*/, '')

/** @type {(url: string, name: string) => string} */
export const withFlag = (url, name) => withParameters(url, [...parametersOf(url), name])

/**
 * Adds the query and the fragment of a specifier to the URL that it leads to.
 * @type {(url: string, specifier: string) => string}
 */
export const withQueryOf = (url, specifier) =>
  url + queryOf(specifier).replace(/^\?/, url.includes('?') ? '&' : '?')

/** @param {string} url */
export const flagsOf = url => parametersOf(url).filter(parameter => FLAG.test(parameter))

/** @param {string} url */
export const withoutFlags = url => (url.includes('?')
  ? withParameters(url, parametersOf(url).filter(parameter => !FLAG.test(parameter)))
  : url)

/**
 * A path as a relative URL.
 * @param {string} path
 */
export const escapePath = path => path.replace(/[%#?\\\s]/g, encodeURIComponent)

/**
 * The reverse. A "%" that starts no escape stands for itself, as it does for servers.
 * @param {string} url
 */
export const unescapePath = url => url.replace(/(%[\da-f]{2})+/gi,
  escapes => /** @type {string} */ (new URLSearchParams(`=${escapes}`).get('')))

/** @type {(path: string, folder: string) => string} */
export const urlIn = (path, folder) => new URL(`./${escapePath(path)}`, folder).href

/**
 * A file's path from a folder that holds it, or else its URL.
 * @type {(url: string, folder: string) => string}
 */
export const pathIn = (url, folder) => (url.startsWith(folder)
  ? unescapePath(withoutQuery(url).slice(folder.length))
  : withoutQuery(url))

/**
 * The path from one file to another on the same host, which starts with "./" or "../".
 * @type {(from: string, to: string) => string}
 */
export function pathBetween(from, to) {
  const [folders, parts] = [withoutQuery(from).split('/').slice(0, -1), to.split('/')]
  let shared = 0
  while (shared < folders.length && folders[shared] === parts[shared]) shared++
  return ('../'.repeat(folders.length - shared) || './') + parts.slice(shared).join('/')
}
