// The bar under the panes: one message at a time, beside an offer to undo that outlasts it.

import { button, byId, h } from './dom.js'

const BRIEF_MS = 2500

/** Removes the message and the offer. */
export function dismiss() {
  for (const slot of byId('notice').children) slot.replaceChildren()
}

/**
 * @param {'message' | 'offer'} slot
 * @param {string} role
 * @param {string} text
 * @param {HTMLElement} [action]
 */
function show(slot, role, text, action) {
  const close = button({ 'aria-label': 'Dismiss', 'class': 'close' }, () => notice.remove(), '×')
  const notice = h('div', { role }, h('span', {}, text), action, close)
  byId(slot).replaceChildren(notice)
  return notice
}

/**
 * Says that something worked, and then goes away.
 * @param {string} message
 */
export function inform(message) {
  const notice = show('message', 'status', message)
  setTimeout(() => notice.remove(), BRIEF_MS)
}

/**
 * Says that something failed, and stays.
 * @param {string} message
 */
export function warn(message) {
  show('message', 'alert', message)
}

/**
 * @param {string} message
 * @param {() => void} undo
 */
export function offerUndo(message, undo) {
  show('offer', 'status', message, button({}, undo, 'Undo'))
}
