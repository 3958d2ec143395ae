// Picks a project's files out of what the visitor opens, and keeps account of the rest.

import { toBase64 } from '../state/base64.js'
import { faultOfName, freeName, isBinary, isKnownKind } from '../state/file-names.js'
import { normalizeText } from '../state/state.js'
import { unwantedPart } from './sources.js'

/** @import { Files } from '../state/project.js' */
/** @import { Source } from './sources.js' */
/** @typedef {Map<string, Set<string>>} LeftOut names, by what they are */

/** A step of Firefox's history holds 16 MB, and base64 adds a third. */
const MOST_BYTES = 8_000_000

/**
 * @param {string[]} paths
 * @param {RegExp} pattern whose first group is a folder
 */
function shallowest(paths, pattern) {
  return paths.flatMap(path => pattern.exec(path)?.[1] ?? []).sort((a, b) => a.length - b.length)[0]
}

/**
 * The folder that `@/` stands for: the one with the entry, or else the one that was chosen.
 * @param {string[]} paths
 */
function sourceFolder(paths) {
  const [first = ''] = paths
  const top = first.slice(0, first.indexOf('/') + 1)
  const chosen = paths.every(path => path.startsWith(top)) ? top : ''
  const hasEntry = paths.some(path => /^(main\.[jt]s|App\.vue)$/.test(path.slice(chosen.length)))
  return shallowest(paths, /^((?:.*\/)?src\/)main\.[jt]s$/)
    ?? (hasEntry ? chosen : shallowest(paths, /^((?:.*?\/)??src\/).*\.vue$/) ?? chosen)
}

/**
 * @param {string} path
 * @param {string} folder
 * @returns {{ name: string, isOutside?: boolean }} its name in the project, or in a message
 */
function placeOf(path, folder) {
  if (path.startsWith(folder)) return { name: path.slice(folder.length) }
  const around = folder.replace(/src\/$/, '')
  const name = path.startsWith(around) ? path.slice(around.length) : path
  if (path.startsWith(`${around}public/`)) return { name }
  return { name: name.replace(/\/.*/, '/'), isOutside: true }
}

/**
 * @param {string} name
 * @param {Source} source
 * @returns {Promise<string | undefined>} nothing if it should be text, and is not
 */
async function contentOf(name, source) {
  const bytes = await source.read()
  if (isBinary(name)) return toBase64(bytes)
  try {
    return normalizeText(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    return undefined
  }
}

/** @param {string} name */
const withPlainEnding = name => name.replace(/\.\w+$/, (ending) => {
  return isBinary(name) ? ending : ending.toLowerCase().replace(/^\.htm$/, '.html')
})

/**
 * @param {Source[]} sources
 * @param {(name: string, fault: string) => void} leave
 */
function nameSources(sources, leave) {
  const wanted = sources.filter(({ path }) => {
    const part = unwantedPart(path)
    if (part) leave(part, 'hidden or installed')
    return !part
  })
  const folder = sourceFolder(wanted.map(source => source.path))
  const named = wanted.flatMap((source) => {
    const { name, isOutside } = placeOf(withPlainEnding(source.path), folder)
    if (isOutside) leave(name, 'outside src/')
    else if (!isKnownKind(name)) leave(name, 'of a kind that does not run here')
    else if (faultOfName(name)) leave(name, 'not a plain path')
    else return { name, source }
    return []
  })
  return { folder, named }
}

/** @param {Source[]} sources */
export async function readFiles(sources) {
  /** @type {LeftOut} */
  const leftOut = new Map()
  /** @type {(name: string, fault: string) => void} */
  const leave = (name, fault) => {
    leftOut.set(fault, (leftOut.get(fault) ?? new Set()).add(name))
  }
  const { folder, named } = nameSources(sources, leave)
  // If not all fit, the largest pictures go first.
  named.sort((a, b) => +isBinary(a.name) - +isBinary(b.name) || a.source.size - b.source.size)
  /** @type {Files} */
  const files = {}
  /** @type {string[]} the new names of files whose own was taken */
  const renamed = []
  let bytes = 0
  for (const { name, source } of named) {
    const fits = bytes + source.size <= MOST_BYTES
    const content = fits ? await contentOf(name, source) : undefined
    if (content === undefined) {
      leave(name, fits ? 'not UTF-8 text' : `over the ${MOST_BYTES / 1e6} MB of a project`)
      continue
    }
    const free = freeName(name, files)
    if (free !== name) renamed.push(free)
    files[free] = content
    bytes += source.size
  }
  const sorted = Object.entries(files).sort(([a], [b]) => {
    return a.split('/').length - b.split('/').length || (a < b ? -1 : 1)
  })
  return { files: Object.fromEntries(sorted), folder, leftOut, renamed }
}
