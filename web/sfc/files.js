// The files that `compileFile` and `compileScript` read: types, and the `src` of blocks. Callers
// know them by paths, and the resolver by URLs.
import { normalize } from '../core/text.js'
import { resolve } from '../graph/resolver.js'
import { run } from '../graph/steps.js'
import { pathBetween, unescapePath } from '../graph/urls.js'
import { createFileHost, disk, isRelative, toPath, toUrl } from './file-host.js'

/**
 * @import { SourceFile } from '../core/diagnostic.js'
 * @import { Host } from '../graph/host.js'
 * @import { FileRequest } from '../core/unit.js'
 * @import { Target } from '../graph/resolver.js'
 * @import { Settings } from '../graph/settings.js'
 * @import { FileSystem } from './file-host.js'
 */

/**
 * @typedef {ReturnType<typeof createFileHost>} FileHost
 * @typedef {{ verbatimModuleSyntax?: boolean, useDefineForClassFields?: boolean }} Flags
 *
 * @typedef {object} FileAccess
 * @property {string} filename
 * @property {FileSystem} [fs] for imported types and `src`; by default the disk
 * @property {Settings['alias']} [alias] as in Vite, ahead of tsconfig.json
 */

/** @type {WeakMap<FileSystem, Map<string, FileHost>>} */
let hosts = new WeakMap()
/** @type {Map<string, string>} where imports on the disk have led */
const found = new Map()
/** @type {Map<string, Flags>} of files on the disk */
const flags = new Map()

/**
 * To be called when a tsconfig.json or a package.json has changed, or a file has appeared.
 * @type {(filename: string) => void}
 */
export const invalidateTypeCache = () => {
  hosts = new WeakMap()
  found.clear()
  flags.clear()
}

/**
 * The official compiler needs TypeScript for aliases and packages. This one does not.
 * @type {(load: () => any) => void}
 */
export const registerTS = () => {}

/** @param {string} url */
export const toRelativePath = url =>
  unescapePath(pathBetween(toUrl('.'), url)).replace(/^\.\//, '')

/**
 * A caller who names a file by a relative path is asked for relative paths.
 * @type {(fs: FileSystem, filename: string) => FileHost}
 */
function hostOf(fs, filename) {
  const folder = fs !== disk && isRelative(filename) ? toUrl('.') : ''
  const known = hosts.get(fs) ?? new Map()
  if (known.has(folder)) return known.get(folder)
  const named = (/** @type {string} */ path) => toRelativePath(toUrl(path))
  const host = createFileHost(folder
    ? {
      fileExists: path => fs.fileExists(named(path)),
      readFile: path => fs.readFile(named(path)),
      realpath: path => fs.realpath?.(named(path)) ?? path,
    }
    : fs)
  hosts.set(fs, known.set(folder, host))
  return host
}

/** @type {(host: Host, request: FileRequest, alias: Settings['alias']) => string | undefined} */
function findUrl(host, { specifier, importer, purpose }, alias) {
  // Without an importer the specifier is a path, as that of a file of global types.
  if (!importer) return toUrl(specifier)
  const scope = { host, root: 'file:///', settings: { alias } }
  const target = run(resolve(scope, { specifier, importer: toUrl(importer), purpose }))
  return /** @type {Target | undefined} */ (target)?.url
}

/** @type {(access: FileAccess, fs: FileSystem, request: FileRequest) => SourceFile | undefined} */
function readFile({ filename, alias }, fs, request) {
  const { specifier, importer, purpose } = request
  const isKept = fs === disk && !alias && !isRelative(importer)
  const key = `${importer}\n${specifier}\n${purpose}`
  const known = isKept && found.get(key)
  const text = known ? fs.readFile(known) : undefined
  if (known && text !== undefined) return { url: known, text: normalize(text) }

  const host = hostOf(fs, filename)
  const url = findUrl(host, request, alias)
  const file = url && host.read(url)
  if (!file) return undefined
  const path = isRelative(importer || specifier) ? toRelativePath(url) : toPath(url)
  if (isKept) found.set(key, path)
  return { url: path, text: normalize(file.text) }
}

/**
 * The `read` of a unit's host.
 * @param {FileAccess} access
 */
export const readerOf = access => (/** @type {FileRequest} */ request) => {
  const { fs = disk } = access
  try {
    return fs ? readFile(access, fs, request) : { refusal: 'Pass the option `fs`.' }
  } catch (error) {
    // The compiler knows where the import is, and whether it can do without.
    return { refusal: /** @type {Error} */ (error).message }
  }
}

/** @type {(fs: FileSystem, filename: string) => Flags} */
const flagsOfFile = (fs, filename) => hostOf(fs, filename).optionsFor(toUrl(filename))

/**
 * What the file's tsconfig.json says of the meaning of its code.
 * @type {(access: FileAccess) => Flags}
 */
export function flagsFor({ filename, fs = disk }) {
  if (!fs) return {}
  const known = flags.get(filename)
  if (known && fs === disk) return known
  const own = flagsOfFile(fs, filename)
  if (fs === disk && !isRelative(filename)) flags.set(filename, own)
  return own
}
