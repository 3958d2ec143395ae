// Keeps a project's cache in the browser between visits. Whatever fails here costs only time.
import { Cache, readEntries, writeEntries } from '../graph/cache.js'
import { hashOf } from '../graph/hash.js'

/** @import { Entries } from '../graph/cache.js' */

/**
 * @typedef {object} Marks What a visit has learnt, for the next.
 * @property {boolean} [hasEtags] the server sends them
 * @property {boolean} [compilesTemplates] the app needs the compiler as it runs
 */

/** scripts/build-loader.js puts a hash of the script and its module here. */
const BUILD = 'VUEWASM_BUILD'
const NAME = 'vuewasm'
const MAX_PROJECTS = 4
const MAX_LENGTH = 4_000_000

/** @param {string} root */
const keyOf = root => `https://vuewasm.invalid/${encodeURIComponent(root)}`

/** @type {(root: string, marks: Marks) => Promise<Entries>} */
async function restore(root, marks) {
  const response = await caches.match(keyOf(root), { cacheName: NAME })
  const [check, header, entries] = (await response?.text())?.split('\n') ?? []
  if (!entries || check !== hashOf(BUILD + header + entries)) return new Map()
  Object.assign(marks, JSON.parse(header), { ...marks })
  return readEntries(entries, root)
}

/**
 * Those that were used last, as many as fit.
 * @param {Entries} entries
 */
function newest(entries) {
  let room = MAX_LENGTH
  const kept = [...entries].reverse().filter(entry => (room -= JSON.stringify(entry).length) > 0)
  return kept.reverse()
}

/** @type {(root: string, marks: Marks, entries: Entries) => Promise<void>} */
async function store(root, marks, entries) {
  const storage = await caches.open(NAME)
  const [header, text] = [JSON.stringify(marks), writeEntries(newest(entries), root)]
  const lines = [hashOf(BUILD + header + text), header, text]
  await storage.put(keyOf(root), new Response(lines.join('\n')))
  for (const key of (await storage.keys()).slice(0, -MAX_PROJECTS)) await storage.delete(key)
}

/**
 * @param {string} root
 * @param {Marks} marks gets those of the last visit
 * @param {{ isStored: boolean, shipped: string[] }} sources
 *   whether to use the browser's storage, and the URLs of the setting `units`
 */
export function openCache(root, marks, { isStored, shipped }) {
  const orNothing = () => /** @type {Entries} */ (new Map())
  const stored = isStored ? restore(root, marks).catch(orNothing) : Promise.resolve(orNothing())
  const openers = shipped.map(url => () => fetch(url, { cache: 'force-cache' })
    .then(async response => readEntries(await response.text(), root)).catch(orNothing))
  let saving = Promise.resolve()
  let isWaiting = false

  function save() {
    if (!isStored || isWaiting) return
    isWaiting = true
    saving = saving.then(() => stored).then(() => {
      isWaiting = false
      return store(root, marks, cache.entries)
    }).catch(() => {})
  }

  const cache = new Cache(stored, openers, save)
  /** @param {string} [url] by default, any file */
  const lacks = url => stored.then(own => !shipped.length && !(url ? own.has(url) : own.size))
  return { cache: isStored || shipped.length ? cache : undefined, save, lacks }
}
