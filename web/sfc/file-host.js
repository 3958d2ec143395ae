// A graph's host for the disk, or for a caller's file system. It knows packages and tsconfig.json.
import { placesInFolder, placesOfPackage } from '../graph/packages.js'
import {
  flagsOf, parseLoosely, placesByConfig, projectOf, projectsAround,
} from '../graph/tsconfig.js'
import { escapePath, isBare, unescapePath, withoutQuery } from '../graph/urls.js'

/** @import { Host, Purpose } from '../graph/host.js' */

/**
 * @typedef {object} FileSystem
 * @property {(path: string) => boolean} fileExists
 * @property {(path: string) => string | undefined} readFile
 * @property {(path: string) => string} [realpath]
 */

const nodeFs = globalThis.process?.getBuiltinModule?.('node:fs')

/** @param {string} path */
export const isRelative = path => !/^([a-z]:)?[\\/]/i.test(path)

/**
 * A relative path leads from the working folder. Unlike Node's function, this one is in pages too.
 * @param {string} path
 */
export function toUrl(path) {
  const start = isRelative(path) ? `${globalThis.process?.cwd?.() ?? ''}/`.replace('//', '/') : ''
  const escaped = escapePath((start + path).replaceAll('\\', '/'))
  return new URL(escaped.replace(/^[a-z]:/i, '/$&'), 'file:///').href
}

/**
 * With forward slashes.
 * @param {string} url
 */
export const toPath = url =>
  unescapePath(withoutQuery(url).replace(/^file:(\/\/\/(?=[a-z]:)|\/\/(?=\/))?/i, ''))

const MAX_KEPT_FILES = 2000
/** Two writes within one tick of a file system's clock look like one. */
const COARSEST_CLOCK_MS = 2000
/** @type {Map<string, { changed: number, text: string }>} */
const contents = new Map()

/** @param {string} path */
function statusOfFile(path) {
  try {
    const status = nodeFs.statSync(path, { throwIfNoEntry: false })
    return status?.isFile() ? status : undefined
  } catch (error) {
    if (/** @type {{ code?: string }} */ (error).code === 'ENOTDIR') return undefined
    throw error
  }
}

/** @param {string} path */
function readFromDisk(path) {
  const changed = statusOfFile(path)?.ctimeMs
  if (changed === undefined) return undefined
  const kept = contents.get(path)
  if (kept?.changed === changed) return kept.text
  const text = nodeFs.readFileSync(path, 'utf8')
  if (contents.size > MAX_KEPT_FILES) contents.clear()
  if (Date.now() - changed > COARSEST_CLOCK_MS) contents.set(path, { changed, text })
  return text
}

/**
 * Absent outside Node. Its `readFile` gives nothing for a missing file.
 * @type {FileSystem | undefined}
 */
export const disk = nodeFs && {
  fileExists: path => Boolean(statusOfFile(path)),
  readFile: readFromDisk,
  realpath: nodeFs.realpathSync.native,
}

/** @type {<T>(work: (key: string) => T) => (key: string) => T} */
function remembering(work) {
  const results = new Map()
  return key => (results.has(key) ? results : results.set(key, work(key))).get(key)
}

/**
 * A changed file is always read anew. What tsconfig.json and package.json say is kept for as long
 * as the host.
 * @param {FileSystem} [fs]
 * @satisfies {(fs?: FileSystem) => Host}
 */
export const createFileHost = (fs = /** @type {FileSystem} */ (disk)) => {
  /** @param {string} url */
  const exists = url => url.startsWith('file:') && fs.fileExists(toPath(url))

  /** @param {string} url */
  function read(url) {
    const isThere = fs === disk ? url.startsWith('file:') : exists(url)
    const text = isThere ? fs.readFile(toPath(url)) : undefined
    return text === undefined ? undefined : { text }
  }

  const folders = {
    readJson: remembering((url) => {
      const file = read(url)
      try {
        return file && parseLoosely(file.text)
      } catch (cause) {
        throw new SyntaxError(`${toPath(url)} is not valid JSON. ${cause}`, { cause })
      }
    }),
    realUrl: remembering(url => (fs.realpath ? toUrl(fs.realpath(toPath(url))) : url)),
  }
  const projectsIn = remembering(folder => projectsAround(folders, folder))
  const projectFor = (/** @type {string} */ url) =>
    projectOf(projectsIn(url.slice(0, url.lastIndexOf('/') + 1)), url)

  return {
    read,
    exists,
    projectFor,
    /** @type {(url: string) => Uint8Array | undefined} */
    readBytes: url =>
      (fs === disk && exists(url) ? nodeFs.readFileSync(toPath(url)) : undefined),

    /** @type {(name: string, importer: string, purpose: Purpose) => string[]} */
    locate(name, importer, purpose) {
      if (!isBare(name)) return placesInFolder(folders, name.replace(/\/?$/, '/'), purpose)
      const project = projectFor(withoutQuery(importer))
      const { aliased = [], based = [] } = project ? placesByConfig(project, name) : {}
      return [...aliased, ...based, ...placesOfPackage(folders, name, importer, purpose)]
    },

    /** @param {string} url */
    optionsFor(url) {
      const project = projectFor(withoutQuery(url))
      return project ? flagsOf(project) : {}
    },
  }
}
