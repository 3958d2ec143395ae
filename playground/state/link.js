// A link's hash is a version, a dot, and the base64url of UTF-8 JSON. Version 1 holds a template
// and its changed fields. Version 2 holds a project, and is compressed with zlib.

import { unzlibSync, zlibSync } from 'fflate'
import { fromExplorer, fromSfcPlayground } from './foreign-links.js'
import { isProject, toProject } from './project.js'
import { isRecord, toFields, toState } from './state.js'

/** @import { Work } from './project.js' */

const ZLIB_FIRST_BYTE = 0x78

/**
 * @param {Work} work
 * @returns {string} the hash, without `#`
 */
export function encodeLink(work) {
  const json = new TextEncoder().encode(JSON.stringify(isProject(work) ? work : toFields(work)))
  const link = isProject(work) ? `v2.${toBase64(zlibSync(json))}` : `v1.${toBase64(json)}`
  return link.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let binary = ''
  for (const byte of bytes) binary += String.fromCharCode(byte)
  return btoa(binary)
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
  const toWork = { v1: toState, v2: toProject }[version]
  if (!toWork) throw new TypeError(`its format, ${version}, is not known here`)
  return toWork(readJson(hash.slice(version.length + 1)))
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
    const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'))
    const bytes = Uint8Array.from(binary, character => character.charCodeAt(0))
    const json = bytes[0] === ZLIB_FIRST_BYTE ? unzlibSync(bytes) : bytes
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(json))
  } catch (cause) {
    throw new TypeError('it is cut short or changed', { cause })
  }
}
