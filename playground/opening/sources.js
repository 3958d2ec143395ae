// Lists the files of what the visitor chose or dropped: loose files, folders and zips.

import { unzipSync } from 'fflate'

/**
 * @typedef {object} Source a file, or a folder that was not entered
 * @property {string} path
 * @property {number} size
 * @property {() => Promise<Uint8Array>} read
 */

const NOT_THE_AUTHORS = /^(\..*|node_modules|__MACOSX|package-lock\.json)$/
/** Each later file costs a pass over the zip, but only if it is read. */
const UNPACKED_AT_ONCE = 32_000_000

/**
 * @param {string} path
 * @returns {string | undefined} the part of it that is hidden or installed, such as `.env`
 */
export const unwantedPart = path => path.split('/').find(part => NOT_THE_AUTHORS.test(part))

/**
 * @param {File} file
 * @param {string} path
 * @returns {Source}
 */
function fromFile(file, path) {
  return { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) }
}

/** @param {File} file */
async function fromZip(file) {
  const zip = new Uint8Array(await file.arrayBuffer())
  /** @type {Source[]} */
  const sources = []
  let bytes = 0
  const unpacked = unzipSync(zip, {
    filter({ name, originalSize: size }) {
      const path = name.replaceAll('\\', '/').replace(/^\.?\//, '')
      /** @type {Source['read']} */
      const read = async () => {
        return unpacked[name] ?? unzipSync(zip, { filter: other => other.name === name })[name]
      }
      if (!path || path.endsWith('/')) return false
      sources.push({ path, size, read })
      return !unwantedPart(path) && (bytes += size) <= UNPACKED_AT_ONCE
    },
  })
  return sources
}

/** @param {FileSystemDirectoryEntry} folder */
async function childrenOf(folder) {
  const reader = folder.createReader()
  /** @type {FileSystemEntry[]} */
  const children = []
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))
    if (!batch.length) return children
    children.push(...batch)
  }
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Source[]>}
 */
async function fromEntry(entry) {
  const path = entry.fullPath.slice(1)
  if (unwantedPart(entry.name)) return [fromFile(new File([], entry.name), path)]
  if (entry.isFile) {
    const fileEntry = /** @type {FileSystemFileEntry} */ (entry)
    return [fromFile(await new Promise((resolve, reject) => fileEntry.file(resolve, reject)), path)]
  }
  const children = await childrenOf(/** @type {FileSystemDirectoryEntry} */ (entry))
  return (await Promise.all(children.map(fromEntry))).flat()
}

/**
 * @param {(File | FileSystemEntry)[]} chosen where a folder is an entry, or each of its files
 * @returns {Promise<Source[]>}
 */
export async function listSources(chosen) {
  const sources = await Promise.all(chosen.map((item) => {
    if (!(item instanceof File)) return fromEntry(item)
    const path = item.webkitRelativePath || item.name
    return /^[^/]*\.zip$/i.test(path) ? fromZip(item) : fromFile(item, path)
  }))
  return sources.flat()
}
