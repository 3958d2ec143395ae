// A link's hash is a version, a dot, and the base64url of UTF-8 JSON. Version 1 holds a template
// and its changed fields. Version 2 holds a project, and is compressed with zlib. Version 3 holds
// either, compressed, with Vapor or more kinds of file. Pictures stand before the JSON, each with
// a dot, so that a keystroke does not compress them again, and a link that is cut short is noticed.

import { unzlibSync, zlibSync } from 'fflate'
import { fromBase64, toBase64 } from './base64.js'
import { isBinary } from './file-names.js'
import { fromExplorer, fromSfcPlayground } from './foreign-links.js'
import { isProject, toProject } from './project.js'
import { isRecord, toFields, toState } from './state.js'

/** @import { Project, Work } from './project.js' */

const ZLIB_FIRST_BYTE = 0x78
const FILE_OF_VERSION_2 = /\.(vue|ts|js|css|json)$/
/** Firefox refuses an address of more than 1 MiB. */
const LONGEST_LINK = 1_000_000

/** @param {string} link */
export const fitsAddress = link => link.length <= LONGEST_LINK

/** @param {object} value */
const toJson = value => new TextEncoder().encode(JSON.stringify(value))

/** @param {object} value */
const compress = value => toBase64(zlibSync(toJson(value)))

/** @param {Project} project */
function encodeProject({ files, isProd }) {
  /** @type {string[]} */
  const media = []
  const entries = Object.entries(files).map(([name, content]) => {
    return [name, isBinary(name) ? media.push(content) - 1 : content]
  })
  const version = Object.keys(files).every(name => FILE_OF_VERSION_2.test(name)) ? 'v2' : 'v3'
  return [version, ...media, compress({ files: Object.fromEntries(entries), isProd })].join('.')
}

/**
 * In the first version that can hold the work, which every copy of the playground since then opens.
 * @param {Work} work
 * @returns {string} the hash, without `#`
 */
export function encodeLink(work) {
  if (isProject(work)) return encodeProject(work)
  return work.vapor ? `v3.${compress(toFields(work))}` : `v1.${toBase64(toJson(toFields(work)))}`
}

/** @type {Record<string, ((fields: unknown, media: string[]) => Work) | undefined>} */
const DECODERS = {
  v1: fields => toState(isRecord(fields) ? { ...fields, vapor: false } : fields),
  v2: toProject,
  v3(fields, media) {
    if (!isRecord(fields) || !isRecord(fields.files)) return toState(fields)
    const entries = Object.entries(fields.files).map(([name, content]) => {
      return [name, typeof content === 'number' ? media[content] : content]
    })
    return toProject({ ...fields, files: Object.fromEntries(entries) })
  },
}

/**
 * Reads our links, the Template Explorer's and the SFC Playground's. Throws an error that says
 * what is wrong.
 * @param {string} hash without `#`
 * @returns {Work}
 */
export function decodeLink(hash) {
  const version = /^v\d+(?=\.)/.exec(hash)?.[0]
  if (!version) return decodeForeignLink(hash)
  const decode = DECODERS[version]
  if (!decode) throw new TypeError(`its format, ${version}, is not known here`)
  const rest = hash.slice(version.length + 1)
  const parts = version === 'v3' ? rest.split('.') : [rest]
  return decode(readJson(parts[parts.length - 1]), parts)
}

/** @param {string} hash */
function decodeForeignLink(hash) {
  const switches = /^(?:__(?:DEV|PROD|SSR)__)*/.exec(hash)?.[0] ?? ''
  const link = readJson(hash.slice(switches.length))
  const hasComponent = isRecord(link) && Object.keys(link).some(name => name.endsWith('.vue'))
  return hasComponent ? fromSfcPlayground(link, switches.includes('PROD')) : fromExplorer(link)
}

/**
 * @param {string} payload base64 in either alphabet, or the bare JSON of early explorer links
 * @returns {unknown}
 */
function readJson(payload) {
  try {
    const text = decodeURIComponent(payload)
    if (text.startsWith('{')) return JSON.parse(text)
    const bytes = fromBase64(text)
    const json = bytes[0] === ZLIB_FIRST_BYTE ? unzlibSync(bytes) : bytes
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(json))
  } catch (cause) {
    throw new TypeError('it is cut short or changed', { cause })
  }
}
