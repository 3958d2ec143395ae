// Keeps the work on show in the address, and each change in the list of recent work.

import { decodeLink, encodeLink } from './link.js'
import { newKey, readEntry, recentEntries, writeEntry } from './recent.js'

/** @import { Work } from './project.js' */
/** @typedef {{ work?: Work, problem?: string }} Restored */

// A long address is slow to replace, and Safari allows it only 100 times in 30 seconds.
const QUIET_MS = 400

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

export class Journal {
  /** The entry that takes the changes. Whatever is opened gets a new one. */
  #key = newKey()
  /** @type {{ link: string, key?: string } | undefined} what the address does not say yet */
  #unwritten
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #cooldown

  /**
   * What the address stands for: its link, or else the latest work.
   * @returns {Restored}
   */
  restore() {
    this.#unwritten = undefined
    this.#beginEntry()
    // The address may have missed the last keystrokes, but it names the entry that has them.
    const hash = location.hash.slice(1)
    const link = (history.state?.key && readEntry(history.state.key)?.link) || hash
    const linked = readLink(link, 'This link')
    if (linked.work && link !== hash) history.replaceState(history.state, '', `#${link}`)
    if (linked.work) return linked
    const latest = recentEntries()[0]?.link
    const saved = readLink(latest, 'The saved work')
    // With its link in the address, Back returns to this work, whatever is saved later.
    if (saved.work && !hash) history.replaceState(null, '', `#${latest}`)
    return { ...saved, ...linked }
  }

  /**
   * Gives other work a step of its own in the browser's history.
   * @param {Work} work
   */
  open(work) {
    this.#writeAddress()
    this.#beginEntry()
    history.pushState(null, '', `#${encodeLink(work)}`)
  }

  /**
   * Storage takes every change. The address takes the first of a burst, and the last.
   * @param {Work} work
   * @returns {boolean} whether storage took it
   */
  save(work) {
    const link = encodeLink(work)
    const isStored = writeEntry(this.#key, work, link)
    this.#unwritten = { link, key: isStored ? this.#key : undefined }
    if (!this.#cooldown) this.#writeAddress()
    clearTimeout(this.#cooldown)
    this.#cooldown = setTimeout(() => this.#writeAddress(), QUIET_MS)
    return isStored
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
    history.replaceState({ key }, '', `#${link}`)
  }
}
