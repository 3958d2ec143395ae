// The files that a component imports types from. A changed file is always read anew. Where an
// import leads is remembered, for the disk and by TypeScript, until `invalidateTypeCache`.
import { FILE_DECLARATIONS, FILE_FOUND, FILE_NONE, FILE_REFUSED } from '../generated/convention.js'
import { fileImports } from './files-host.js'
import {
  forgetProjects, normalize, resolveRelative, resolveWithTypeScript,
} from './files-resolve.js'

/**
 * @import { FileAnswer } from './files-host.js'
 * @import { FileSystem, TypeScript } from './files-resolve.js'
 */

const nodeFs = globalThis.process?.getBuiltinModule?.('node:fs')

/** @type {FileSystem | undefined} */
const disk = nodeFs && {
  fileExists: path => nodeFs.existsSync(path) && nodeFs.statSync(path).isFile(),
  readFile: path => nodeFs.readFileSync(path, 'utf8'),
  realpath: nodeFs.realpathSync.native,
}

/**
 * What was found on the disk, by the importer and the specifier.
 * @type {Map<string, string>}
 */
const resolved = new Map()
/** @type {Map<string, { changed: number, bytes: Uint8Array }>} */
const contents = new Map()
const MAX_KEPT_FILES = 2000
/** Two writes within one tick of a file system's clock look like one. */
const COARSEST_CLOCK_MS = 2000
const encoder = new TextEncoder()

/** @type {TypeScript | undefined} */
let typescript
/** @type {(() => TypeScript) | undefined} */
let loadRegistered

/**
 * Gives the TypeScript that resolves aliases and packages. It is loaded when first needed.
 * @param {() => any} load
 */
export function registerTS(load) {
  loadRegistered = load
  typescript = undefined
  invalidateTypeCache('')
}

/**
 * To be called when a file has changed, appeared or gone.
 * @type {(filename: string) => void}
 */
export const invalidateTypeCache = () => {
  forgetProjects()
  resolved.clear()
}

/**
 * The project's own, or else one that is installed beside this package.
 * @param {string} importer
 * @returns {TypeScript | undefined}
 */
function loadInstalled(importer) {
  if (!nodeFs) return undefined
  const { createRequire } = process.getBuiltinModule('node:module')
  for (const from of [process.getBuiltinModule('node:path').resolve(importer), import.meta.url]) {
    try {
      return createRequire(from)('typescript')
    } catch (error) {
      if (/** @type {{ code?: string }} */ (error).code !== 'MODULE_NOT_FOUND') throw error
    }
  }
}

/** @type {(path: string, fs: FileSystem) => FileAnswer} */
function read(path, fs) {
  const declarations = /\.[cm]?[jt]sx?$/.test(path) ? path : path.replace(/\.\w+$/, '.d$&.ts')
  const isDescribed = declarations !== path && fs.fileExists(declarations)
  const text = fs.readFile(isDescribed ? declarations : path)
  return { status: isDescribed ? FILE_DECLARATIONS : FILE_FOUND, path, text }
}

/** @type {(importer: string, specifier: string, fs: FileSystem) => FileAnswer} */
function find(importer, specifier, fs) {
  if (!importer) {
    const path = normalize(specifier)
    return fs.fileExists(path) ? read(path, fs) : { status: FILE_NONE }
  }
  const isRelative = specifier.startsWith('.')
  let path = isRelative ? resolveRelative(importer, specifier, fs) : undefined
  if (!path) {
    typescript ??= loadRegistered ? loadRegistered() : loadInstalled(importer)
    if (!typescript && !isRelative) {
      const text = 'Aliases and packages need TypeScript: install it, or call registerTS.'
      return { status: FILE_REFUSED, text }
    }
    path = typescript && resolveWithTypeScript(importer, specifier, fs, typescript)
  }
  return path ? read(path, fs) : { status: FILE_NONE }
}

/**
 * Nothing if the file has gone.
 * @param {string} path
 */
function bytesOf(path) {
  const status = nodeFs.statSync(path, { throwIfNoEntry: false })
  if (!status) return undefined
  const kept = contents.get(path)
  if (kept?.changed === status.ctimeMs) return kept.bytes
  const bytes = encoder.encode(nodeFs.readFileSync(path, 'utf8'))
  if (contents.size > MAX_KEPT_FILES) contents.clear()
  const isSettled = Date.now() - status.ctimeMs > COARSEST_CLOCK_MS
  if (isSettled) contents.set(path, { changed: status.ctimeMs, bytes })
  return bytes
}

/** @type {(importer: string, specifier: string, fs: FileSystem) => FileAnswer} */
function findOnDisk(importer, specifier, fs) {
  const key = `${importer}\n${specifier}`
  const path = resolved.get(key)
  const text = path && bytesOf(path)
  if (text) return { status: FILE_FOUND, path, text }
  const answer = find(importer, specifier, fs)
  if (answer.status === FILE_FOUND) resolved.set(key, /** @type {string} */ (answer.path))
  return answer
}

/**
 * The imports for a request's `host`.
 * @param {FileSystem} [fs] the disk, if there is one
 */
export const filesFrom = (fs = disk) => fileImports((importer, specifier) => {
  if (!fs) return { status: FILE_REFUSED, text: 'Pass the option `fs`.' }
  try {
    return (fs === disk ? findOnDisk : find)(importer, specifier, fs)
  } catch (error) {
    // The compiler knows where the import is, and whether it can do without.
    return { status: FILE_REFUSED, text: /** @type {Error} */ (error).message }
  }
})
