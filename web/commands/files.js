// Paths, and which of a project's files may be published.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'

/** In each output folder: what was written there. */
export const MANIFEST = 'vuewasm-files.json'

/** @type {(from: string, to: string) => string} */
export const pathFrom = (from, to) => relative(from, to).replaceAll(sep, '/')

/** @type {(folder: string, path: string) => boolean} */
export function isInside(folder, path) {
  const way = pathFrom(folder, path)
  return !/^\.\.(\/|$)/.test(way) && !isAbsolute(way)
}

/** @type {(path: string) => boolean} */
export const isFile = path => existsSync(path) && statSync(path).isFile()

/** @type {(path: string) => boolean} */
export const isInPackage = path => /(^|[/\\])node_modules[/\\]/.test(path)

/** @type {(path: string) => boolean} */
export const isHidden = path => /(^|\/)\.(?!\.?\/)/.test(path)

/** Without a BOM. @type {(path: string) => string} */
export const readText = path => new TextDecoder().decode(readFileSync(path))

/** @type {(content: string | Uint8Array) => string} */
export const digest = content => createHash('sha256').update(content).digest('hex').slice(0, 32)

/** For a name that lasts as long as the content. @type {typeof digest} */
export const shortDigest = content => digest(content).slice(0, 8)

/** A path as part of a URL. @type {(path: string) => string} */
export const encodePath = path => encodeURI(path).replace(/[#?]/g, encodeURIComponent)

/**
 * The files under a folder, in order, by their paths from it. Packages and our own outputs are not
 * among them. Dotfiles, and links that lead out of `root`, are `withheld`.
 * @param {string} folder
 * @param {string} root
 * @param {(path: string) => boolean} [skips] given the whole path of a folder
 */
export function listFiles(folder, root, skips = () => false) {
  /** @type {{ files: string[], withheld: string[] }} */
  const { files, withheld } = { files: [], withheld: [] }

  /** @type {(path: string, above: string[]) => void} */
  function visit(path, above) {
    for (const entry of readdirSync(join(folder, path), { withFileTypes: true })) {
      const name = path + entry.name
      const whole = join(folder, name)
      if (entry.name === 'node_modules') continue
      const real = entry.isSymbolicLink() ? existsSync(whole) && realpathSync(whole) : whole
      if (!real || above.includes(real)) continue
      const isForbidden = real !== whole && /(^|\/)\./.test(pathFrom(root, real))
      if (isHidden(entry.name) || isForbidden) withheld.push(name)
      else if (entry.isFile() || isFile(real)) files.push(name)
      else if (statSync(real).isDirectory() && !skips(whole) && !isFile(join(real, MANIFEST))) {
        visit(`${name}/`, [...above, real])
      }
    }
  }

  if (existsSync(folder)) visit('', [folder])
  return { files: files.sort(), withheld }
}

/**
 * A package's real folder, as seen from another.
 * @type {(from: string, name: string) => string | undefined}
 */
export function findPackage(from, name) {
  const folder = join(from, 'node_modules', name)
  if (isFile(join(folder, 'package.json'))) return realpathSync(folder)
  return dirname(from) === from ? undefined : findPackage(dirname(from), name)
}

/** @type {(folder: string) => Record<string, any>} */
export function readPackageJson(folder) {
  const path = join(folder, 'package.json')
  try {
    return isFile(path) ? JSON.parse(readText(path)) : {}
  } catch (cause) {
    throw new Error(`${pathFrom('.', path)}: ${Object(cause).message}`, { cause })
  }
}

/** @type {(specifier: string) => string} */
export const packageNameOf = specifier => /^(@[^/]+\/)?[^/?]*/.exec(specifier)?.[0] ?? specifier

/** The folder of the package that holds a path. @type {(path: string) => string | undefined} */
export const packageAround = path =>
  /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(path)?.[0]

/** A path as an import names it from the root. @type {(root: string, path: string) => string} */
export const specifierOf = (root, path) =>
  `/${pathFrom(root, path)}${/[/\\]$/.test(path) ? '/' : ''}`.replace('//', '/')
