// Writes a command's folder. It replaces only what it wrote and nobody has changed since, and
// touches nothing until every new file is on the disk.
import {
  lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { digest, isFile, isInside, MANIFEST, pathFrom, readText } from './files.js'

/** @typedef {Map<string, string | Uint8Array>} Output contents, by their paths in the folder */

/** @type {(folder: string) => Map<string, string>} */
function readManifest(folder) {
  const path = join(folder, MANIFEST)
  if (!isFile(path)) return new Map()
  try {
    const entries = Object.entries(JSON.parse(readText(path)).files)
    return new Map(entries.filter(([name]) => isInside(folder, join(folder, name))))
  } catch {
    throw new Error(`${pathFrom('.', path)} is damaged, so it is not known what may be replaced. ` +
      'Move that folder away, or name another with --out-dir.')
  }
}

/**
 * The digest of what is at a path now; '' if a folder, a link or a file is in the way.
 * @type {(folder: string, name: string) => string | undefined}
 */
function digestOnDisk(folder, name) {
  let path = folder
  const parts = name.split('/')
  for (const [index, part] of parts.entries()) {
    path = join(path, part)
    const found = lstatSync(path, { throwIfNoEntry: false })
    if (!found) return undefined
    if (!(index < parts.length - 1 ? found.isDirectory() : found.isFile())) return ''
  }
  return digest(readFileSync(path))
}

/** @type {(folder: string, names: string[], written: Map<string, string>) => Error} */
function conflictError(folder, names, written) {
  const lines = names.map(name => `  ${pathFrom('.', join(folder, name))} ` +
    (written.has(name) ? 'was changed since vuewasm wrote it' : 'was not written by vuewasm'))
  return new Error(['Nothing was written, because these files would be lost:', ...lines,
    'Move or delete them, or name another folder with --out-dir.'].join('\n'))
}

/** @type {(folder: string, name: string) => void} */
function remove(folder, name) {
  rmSync(join(folder, name))
  for (let path = dirname(name); path !== '.'; path = dirname(path)) {
    if (readdirSync(join(folder, path)).length) break
    rmdirSync(join(folder, path))
  }
}

/**
 * Pages and settings come after the files that they name, so a visitor meets no missing one.
 * @type {(name: string) => number}
 */
const turnOf = name => (name === MANIFEST ? 2 : Number(/(\.html|settings\.json)$/.test(name)))

/** @type {(folder: string, files: Output) => void} */
function replaceFiles(folder, files) {
  mkdirSync(folder, { recursive: true })
  const drafts = mkdtempSync(join(folder, '.draft-'))
  try {
    const names = [...files.keys()].sort((a, b) => turnOf(a) - turnOf(b))
    names.forEach((name, index) => {
      const folders = name.split('/').map((_, end, parts) => parts.slice(0, end).join('/'))
      const clash = folders.find(path => files.has(path))
      if (clash) throw new Error(`${clash} would have to be both a file and a folder.`)
      writeFileSync(join(drafts, `${index}`), files.get(name) ?? '')
      mkdirSync(dirname(join(folder, name)), { recursive: true })
    })
    names.forEach((name, index) => renameSync(join(drafts, `${index}`), join(folder, name)))
  } finally {
    rmSync(drafts, { recursive: true })
  }
}

/**
 * @param {string} folder
 * @param {Output} output
 * @returns {string[]} files of an earlier run that are not needed, but stay since they were changed
 */
export function writeOutput(folder, output) {
  const written = readManifest(folder)
  const digests = new Map([...output].map(([name, content]) => [name, digest(content)]))
  const present = new Map([...new Set([...digests.keys(), ...written.keys()])]
    .map(name => [name, digestOnDisk(folder, name)]))
  /** @param {string} name */
  const isOthers = name => ![undefined, written.get(name)].includes(present.get(name))

  const changes = new Map([...output].filter(([name]) => present.get(name) !== digests.get(name)))
  const conflicts = [...changes.keys()].filter(isOthers)
  if (conflicts.length) throw conflictError(folder, conflicts, written)

  changes.set(MANIFEST, `${JSON.stringify({ files: Object.fromEntries(digests) }, null, 1)}\n`)
  replaceFiles(folder, changes)
  const unneeded = [...written.keys()].filter(name => !output.has(name) && present.get(name))
  for (const name of unneeded) if (!isOthers(name)) remove(folder, name)
  return unneeded.filter(isOthers)
}
