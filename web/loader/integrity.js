// Subresource Integrity, for the files that the loader reads itself.
import { withoutQuery } from '../graph/urls.js'
import { isTrusted, scriptsOfType } from './trust.js'

/** @import { ImportMap } from './import-map.js' */

const STRONGEST_FIRST = ['512', '384', '256']

/**
 * What a tag or the import map says of a file, also where it is imported with a query.
 * @type {(importMap: ImportMap, url: string) => string | undefined}
 */
export function integrityOf(importMap, url) {
  const path = withoutQuery(url)
  const tag = scriptsOfType('vuewasm')
    .find(each => each.integrity && withoutQuery(each.src) === path && isTrusted(each))
  return tag?.integrity ?? importMap.integrityOf(url) ?? importMap.integrityOf(path)
}

/** @param {string} base64 of either alphabet */
const canonical = base64 => base64.replaceAll('-', '+').replaceAll('_', '/').replaceAll('=', '')

/**
 * Throws unless the bytes have one of the strongest hashes. Like a browser, it ignores others.
 * @type {(bytes: ArrayBuffer, integrity: string) => Promise<void>}
 */
export async function checkIntegrity(bytes, integrity) {
  const hashes = [...integrity.matchAll(/(?:^|\s)sha-?(\d+)-([^\s?]*)/gi)]
  const bits = STRONGEST_FIRST.find(each => hashes.some(hash => hash[1] === each))
  if (!bits) return
  if (!isSecureContext) throw new Error('Its integrity can be checked only on https or localhost.')
  const digest = new Uint8Array(await crypto.subtle.digest(`SHA-${bits}`, bytes))
  const actual = btoa(String.fromCharCode(...digest))
  if (hashes.some(hash => hash[1] === bits && canonical(hash[2]) === canonical(actual))) return
  throw new Error(`It does not match its integrity: it is sha${bits}-${actual}.`)
}
