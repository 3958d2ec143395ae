// The bar under the panes. It has a slot for what was done last, with ways to take that back; one
// for a message; and one for work that is not saved, which no other message may replace.

import { button, byId, h } from './dom.js'

/** @typedef {Record<string, () => void>} Actions by their labels */

const BRIEF_MS = 2500

/** Empties every slot. */
export function dismiss() {
  for (const slot of byId('notice').children) slot.replaceChildren()
}

/**
 * @param {'offer' | 'message' | 'unsaved'} slot
 * @param {string} role
 * @param {string} text
 * @param {Actions} [actions]
 */
function show(slot, role, text, actions = {}) {
  const buttons = Object.entries(actions).map(([label, act]) => button({}, () => {
    notice.remove()
    act()
  }, label))
  const close = button({ 'aria-label': 'Dismiss', 'class': 'close' }, () => notice.remove(), '×')
  const notice = h('div', { role }, h('span', {}, text.trim()), ...buttons, close)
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
 * Says that something failed, and stays until something else works.
 * @param {string} message
 */
export function warn(message) {
  show('message', 'alert', message)
}

/**
 * Says what was done to the work, and stays.
 * @param {string} message
 * @param {Actions} actions
 */
export function offer(message, actions) {
  byId('message').replaceChildren()
  show('offer', 'status', message, actions)
}

/** @param {string} message or none, once the work is saved again */
export function warnUnsaved(message) {
  if (message) show('unsaved', 'alert', message)
  else byId('unsaved').replaceChildren()
}
