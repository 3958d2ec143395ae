// The list of recent work. Each entry has a key of its own in local storage, and only the visit
// that made an entry writes to it, so no tab, link or example can replace another's work.

import { isProject } from './project.js'

/** @import { Work } from './project.js' */
/** @typedef {{ key: string, link: string, title: string, time: number }} Entry */

const PREFIX = 'vuewasm:work:'
/** The one slot of version 1, which holds a bare link. It is listed, and never written. */
const FIRST_KEY = 'vuewasm:playground'
/** Holds the key of the entry that was on show last, in any tab. */
const SHOWN_KEY = 'vuewasm:shown'
const LONGEST_TITLE = 80

/**
 * Storage can be switched off or full. The playground works without it.
 * @template T
 * @param {() => T} access
 */
export function tryStorage(access) {
  try {
    return access()
  } catch {
    return undefined
  }
}

export function newKey() {
  return PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)
}

/** @param {Work} work */
function titleOf(work) {
  const text = isProject(work) ? Object.keys(work.files).join(', ') : work.template
  return text.trimStart().slice(0, LONGEST_TITLE).replace(/\s+/g, ' ') || 'An empty template'
}

/**
 * @param {string} key
 * @param {Work} work
 * @param {string} link to that work
 * @returns {boolean} whether storage took it
 */
export function writeEntry(key, work, link) {
  const entry = JSON.stringify({ link, title: titleOf(work), time: Date.now() })
  return tryStorage(() => {
    localStorage.setItem(key, entry)
    tryStorage(() => localStorage.setItem(SHOWN_KEY, key))
    return true
  }) ?? false
}

/**
 * @param {string} key
 * @returns {Entry | undefined}
 */
export function readEntry(key) {
  return tryStorage(() => {
    const text = localStorage.getItem(key)
    if (!text) return undefined
    if (key === FIRST_KEY) return { key, link: text, title: 'Earlier work', time: 0 }
    return { ...JSON.parse(text), key }
  })
}

/** @returns {Entry[]} the newest first */
function allEntries() {
  return (tryStorage(() => Object.keys(localStorage)) ?? [])
    .filter(key => key === FIRST_KEY || key.startsWith(PREFIX))
    .flatMap(key => readEntry(key) ?? [])
    .sort((a, b) => b.time - a.time)
}

/** The newest first, and the same work only once. */
export function recentEntries() {
  const seen = new Set()
  return allEntries().filter(({ link }) => !seen.has(link) && seen.add(link))
}

/**
 * @param {string} link to the work on show
 * @returns {boolean} whether an entry has it
 */
export function markShown(link) {
  const key = allEntries().find(entry => entry.link === link)?.key
  if (key) tryStorage(() => localStorage.setItem(SHOWN_KEY, key))
  return key !== undefined
}

/** The one that was on show last, or else the newest. */
export function shownEntry() {
  const key = tryStorage(() => localStorage.getItem(SHOWN_KEY))
  return (key && readEntry(key)) || allEntries().at(0)
}

/** @param {string} link */
export function removeEntries(link) {
  for (const entry of allEntries()) if (entry.link === link) localStorage.removeItem(entry.key)
}
