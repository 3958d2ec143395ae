// Keeps the work on show in the address, and each change in the list of recent work.

import { decodeLink, encodeLink, fitsAddress } from './link.js'
import { kindOf } from './project.js'
import {
  markShown, newKey, readEntry, recentEntries, shownEntry, tryStorage, writeEntry,
} from './recent.js'

/** @import { Kind, Work } from './project.js' */
/** @typedef {{ work?: Work, problem?: string }} Restored */

// A long address is slow to replace, and Safari allows it only 100 times in 30 seconds.
const QUIET_MS = 400
/** In the tab's own storage: the link to the work of the mode that is not on show. */
const ASIDE_KEY = 'vuewasm:aside'

/**
 * @param {string | undefined} link
 * @param {string} subject what to call the link if it is damaged
 * @returns {Restored}
 */
export function readLink(link, subject) {
  try {
    return link ? { work: decodeLink(link) } : {}
  } catch (error) {
    return { problem: `${subject} is damaged: ${/** @type {Error} */ (error).message}.` }
  }
}

/**
 * A step of the browser's history holds the link that its address has no room for.
 * @param {'pushState' | 'replaceState'} method
 * @param {string} link
 * @param {string} [key] of the entry that has this work, or a later version
 */
function writeHistory(method, link, key) {
  if (fitsAddress(link)) history[method]({ key }, '', `#${link}`)
  else history[method]({ key, link }, '', '#too-large-for-a-link')
}

/** @param {Work} work that the other mode takes the place of */
export function setAside(work) {
  tryStorage(() => {
    sessionStorage.removeItem(ASIDE_KEY)
    sessionStorage.setItem(ASIDE_KEY, encodeLink(work))
  })
}

/**
 * What a mode showed last before the page was loaded: in this tab, or else in any.
 * @param {Kind} kind
 */
export function earlierWork(kind) {
  const aside = tryStorage(() => sessionStorage.getItem(ASIDE_KEY)) ?? undefined
  for (const link of [aside, ...recentEntries().map(entry => entry.link)]) {
    const { work } = readLink(link, 'The saved work')
    if (work && kindOf(work) === kind) return work
  }
  return undefined
}

export class Journal {
  /** The entry that takes the changes. Whatever is opened gets a new one. */
  #key = newKey()
  /** @type {{ link: string, key?: string } | undefined} what the address does not say yet */
  #unwritten
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #cooldown

  /**
   * What the address stands for: its link, or else the work that was on show last.
   * @returns {Restored}
   */
  restore() {
    this.#unwritten = undefined
    this.#beginEntry()
    // The address may have missed the last keystrokes, but it names the entry that has them.
    const { key, link: written = location.hash.slice(1) } = history.state ?? {}
    const link = (key && readEntry(key)?.link) || written
    const linked = readLink(link, 'This link')
    if (linked.work) {
      if (link !== written) writeHistory('replaceState', link, key)
      markShown(link)
      return linked
    }
    const latest = shownEntry()?.link
    const saved = readLink(latest, 'The saved work')
    // With its link in the address, Back returns to this work, whatever is saved later.
    if (latest && saved.work && !written) writeHistory('replaceState', latest)
    return { ...saved, ...linked }
  }

  /**
   * Gives work a step of its own in the browser's history, and a new entry once it changes.
   * @param {Work} work
   * @returns {boolean} whether it is among the recent work already
   */
  open(work) {
    const link = encodeLink(work)
    this.#writeAddress()
    this.#beginEntry()
    writeHistory('pushState', link)
    return markShown(link)
  }

  /**
   * Storage takes every change. The address takes the first of a burst, and the last.
   * @param {Work} work
   * @returns {'storage' | 'address' | 'tab'} the most lasting place that took it
   */
  save(work) {
    const link = encodeLink(work)
    const isStored = writeEntry(this.#key, work, link)
    this.#unwritten = { link, key: isStored ? this.#key : undefined }
    if (!this.#cooldown) this.#writeAddress()
    clearTimeout(this.#cooldown)
    this.#cooldown = setTimeout(() => this.#writeAddress(), QUIET_MS)
    return isStored ? 'storage' : fitsAddress(link) ? 'address' : 'tab'
  }

  #beginEntry() {
    this.#key = newKey()
    clearTimeout(this.#cooldown)
    this.#cooldown = undefined
  }

  #writeAddress() {
    this.#cooldown = undefined
    if (!this.#unwritten) return
    const { link, key } = this.#unwritten
    this.#unwritten = undefined
    writeHistory('replaceState', link, key)
  }
}
