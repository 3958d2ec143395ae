// Keeps the state in the address and in local storage, both in the link's format. Nothing is
// written until the visitor changes something, so opening a link never costs the saved work.

import { decodeLink, encodeLink } from './link.js'

/** @import { State } from './state.js' */
/** @typedef {{ state?: State, problem?: string }} Restored */

const SAVED_KEY = 'vuewasm:playground'
const UNWRITTEN_KEY = 'vuewasm:unwritten'
// A long address is slow to replace, and Safari allows it only 100 times in 30 seconds.
const QUIET_MS = 400

/** @type {State | undefined} */
let unwritten
/** @type {ReturnType<typeof setTimeout> | undefined} */
let cooldown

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

/**
 * Writes the first of a burst of changes at once, and the last when the burst is over.
 * @param {State} state
 */
export function save(state) {
  unwritten = state
  if (!cooldown) return write()
  clearTimeout(cooldown)
  cooldown = setTimeout(write, QUIET_MS)
}

function write() {
  const link = flush()
  cooldown = link ? setTimeout(write, QUIET_MS) : undefined
  if (link) history.replaceState(null, '', `#${link}`)
}

/** Puts the last changes, if any, in local storage, and returns their link. */
function flush() {
  if (!unwritten) return undefined
  const link = encodeLink(unwritten)
  unwritten = undefined
  tryStorage(() => localStorage.setItem(SAVED_KEY, link))
  return link
}

// A reload asks for the address as it was, so the session carries what the address missed.
function keepUnwrittenLink() {
  const link = flush()
  if (link) tryStorage(() => sessionStorage.setItem(UNWRITTEN_KEY, link))
}

function takeUnwrittenLink() {
  const link = tryStorage(() => sessionStorage.getItem(UNWRITTEN_KEY))
  tryStorage(() => sessionStorage.removeItem(UNWRITTEN_KEY))
  const [visit] = performance.getEntriesByType('navigation')
  return /** @type {PerformanceNavigationTiming} */ (visit)?.type === 'reload' ? link : undefined
}

/**
 * @param {string | null | undefined} link
 * @param {string} subject what to call the link if it is damaged
 * @returns {Restored}
 */
function read(link, subject) {
  try {
    return link ? { state: decodeLink(link) } : {}
  } catch (error) {
    return { problem: `${subject} is damaged: ${/** @type {Error} */ (error).message}.` }
  }
}

/**
 * The state to start with: the address's, or else the saved one.
 * @param {(restored: Restored) => void} onLink called when another link is put in the address bar
 * @returns {Restored}
 */
export function restore(onLink) {
  addEventListener('pagehide', keepUnwrittenLink)
  addEventListener('hashchange', ({ newURL }) => {
    flush()
    onLink(read(new URL(newURL).hash.slice(1), 'This link'))
  })
  const missed = takeUnwrittenLink()
  if (missed) history.replaceState(null, '', `#${missed}`)
  const linked = read(location.hash.slice(1), 'This link')
  if (linked.state) return linked
  return { ...read(tryStorage(() => localStorage.getItem(SAVED_KEY)), 'The saved work'), ...linked }
}
