// The files that a component imports types from. They are read anew for each compilation, so only
// TypeScript's view of the project is cached.
import { FILE_DECLARATIONS, FILE_FOUND, FILE_NONE, FILE_REFUSED } from '../generated/convention.js'
import { fileImports } from './files-host.js'
import { forgetProjects, normalize, resolveRelative, resolveWithTypeScript } from './files-resolve.js'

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
  forgetProjects()
}

/**
 * To be called when a file has changed, appeared or gone.
 * @type {(filename: string) => void}
 */
export const invalidateTypeCache = () => forgetProjects()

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
 * The imports for a request's `host`.
 * @param {FileSystem} [fs] the disk, if there is one
 */
export const filesFrom = (fs = disk) => fileImports((importer, specifier) => {
  if (!fs) return { status: FILE_REFUSED, text: 'Pass the option `fs`.' }
  try {
    return find(importer, specifier, fs)
  } catch (error) {
    // The compiler knows where the import is, and whether it can do without.
    return { status: FILE_REFUSED, text: /** @type {Error} */ (error).message }
  }
})
