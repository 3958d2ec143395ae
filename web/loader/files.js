// Reads a project's files, from memory or from a server, and finds those that an import means.
import { normalize } from '../core/text.js'
import { checkIntegrity } from './integrity.js'

/** @import { SourceFile } from './errors.js' */

/**
 * @typedef {object} FileOptions
 * @property {Record<string, string | Blob>} [files] by their paths from `base`. Other files under
 *   `base` are then missing, unless `fetch` is given too.
 * @property {(url: string) => Response | Promise<Response>} [fetch] in place of the page's own
 */

/** @param {string} url */
export const withoutQuery = url => url.replace(/[?#].*/, '')

/** @param {string} url */
export const extensionOf = url => /\.(\w+)$/.exec(withoutQuery(url))?.[1].toLowerCase() ?? ''

/** @type {(url: string, name: string) => boolean} */
export const hasQuery = (url, name) => url.includes('?') && new URL(url).searchParams.has(name)

/** @type {(url: string, text: string) => SourceFile} */
const sourceFile = (url, text) => ({ url, text: hasQuery(url, 'raw') ? text : normalize(text) })

/**
 * Hosts of single-page apps answer any path with their page, and others list a folder. The type
 * alone does not tell, since some servers give it to every file that they do not know.
 * @type {(response: Response, text: string, url: string) => boolean}
 */
function isPageInstead(response, text, url) {
  const extension = extensionOf(url)
  const isHtml = response.headers.get('content-type')?.includes('html') && /^\s*</.test(text)
  if (!isHtml || extension === 'html') return false
  const startsAsComponent = /^\s*<(!--|template|script|style)/.test(text)
  return extension !== 'vue' || !startsAsComponent || /<!doctype|type=.?importmap/i.test(text)
}

/**
 * The endings to try, in rounds: each round is asked for at once, and costs a round trip.
 * @type {(isTyped: boolean) => string[][]}
 */
function endings(isTyped) {
  const [likely, other] = isTyped ? ['.ts', '.js'] : ['.js', '.ts']
  return [[likely], [other, `/index${likely}`], ['.mjs', '.mts', '.json', '.vue', `/index${other}`]]
}

/**
 * The URLs that an import of a script may mean, in rounds.
 * @param {string} url
 * @param {boolean} isTyped whether the importer is TypeScript
 */
export function scriptCandidates(url, isTyped) {
  const path = withoutQuery(url)
  const query = url.slice(path.length)
  // TypeScript has its authors write the name that a file will have once it is compiled.
  if (/\.m?js$/.test(path)) return [[url], [path.replace(/js$/, 'ts') + query]]
  const stem = path.endsWith('/') ? `${path}index` : path
  const rounds = endings(isTyped).map(round => round.map(ending => stem + ending + query))
  return extensionOf(url) ? [...rounds, [url]] : rounds
}

/**
 * The same for an import of types.
 * @param {string} url
 */
export function typeCandidates(url) {
  const stem = withoutQuery(url).replace(/\.js$/, '').replace(/\/$/, '/index')
  return [[`${stem}.ts`], [`${stem}.d.ts`, `${stem}/index.ts`], [`${stem}/index.d.ts`]]
}

/** @type {(options: FileOptions, base: string) => Map<string, string | Blob>} */
const filesByUrl = ({ files = {} }, base) =>
  new Map(Object.entries(files).map(([path, content]) => [new URL(path, base).href, content]))

/**
 * @param {FileOptions} options
 * @param {string} base
 * @param {(url: string) => string | undefined} integrityOf
 */
export function createFiles(options, base, integrityOf) {
  const inMemory = filesByUrl(options, base)
  const folder = options.files && !options.fetch && new URL('.', base).href
  /** @type {Map<string, Promise<SourceFile | undefined>>} */
  const reads = new Map()
  /** @type {string[]} */
  const objectUrls = []

  /** @type {(url: string) => Promise<SourceFile | undefined>} */
  async function download(url) {
    const response = await (options.fetch ?? fetch)(url)
    // Some stores say 403 for a file that they do not have.
    if ([403, 404, 410].includes(response.status)) return undefined
    if (!response.ok) throw new Error(`The server answered ${response.status}.`)
    const bytes = await response.arrayBuffer()
    const text = new TextDecoder().decode(bytes)
    if (isPageInstead(response, text, url)) return undefined
    const integrity = integrityOf(url) ?? integrityOf(response.url)
    if (integrity) await checkIntegrity(bytes, integrity)
    return sourceFile(response.redirected ? response.url : url, text)
  }

  /** @type {(url: string) => Promise<SourceFile | undefined>} */
  async function readAnew(url) {
    const content = inMemory.get(withoutQuery(url))
    if (typeof content === 'string') return sourceFile(url, content)
    if (content) return sourceFile(url, await content.text())
    try {
      return folder && url.startsWith(folder) ? undefined : await download(url)
    } catch (cause) {
      throw new Error(`Cannot fetch ${url}. ${/** @type {Error} */ (cause)?.message}`, { cause })
    }
  }

  /** @param {string} url */
  function read(url) {
    if (!reads.has(url)) reads.set(url, readAnew(url))
    return reads.get(url)
  }

  /**
   * The first of the candidates that exists.
   * @param {string[][]} rounds
   */
  async function find(rounds) {
    for (const round of rounds) {
      const file = (await Promise.all(round.map(read))).find(Boolean)
      if (file) return file
    }
    return undefined
  }

  return {
    find,

    /** @param {string[][]} rounds as for `find`, but one of them must exist */
    async require(rounds) {
      const file = await find(rounds)
      if (file) return file
      const [first, ...others] = rounds.flat()
      const names = others.map(url => url.slice(first.lastIndexOf('/') + 1))
      throw new Error(`Cannot find ${first}${names.length ? `, nor ${names.join(', ')}` : ''}.`)
    },

    /** After a failure, so that the next attempt asks again. */
    forget: () => reads.clear(),

    /**
     * Where the browser finds a picture or the like.
     * @param {string} url
     */
    addressOf(url) {
      const content = inMemory.get(withoutQuery(url))
      if (content === undefined) return url
      const type = extensionOf(url) === 'svg' ? 'image/svg+xml' : ''
      const address = URL.createObjectURL(new Blob([content], { type }))
      objectUrls.push(address)
      return address + new URL(url).hash
    },

    dispose: () => objectUrls.splice(0).forEach(URL.revokeObjectURL),
  }
}
