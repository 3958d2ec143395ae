// One message at a time, over the page.

import { button, byId, h } from './dom.js'

const BRIEF_MS = 2500

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer

export function dismiss() {
  clearTimeout(timer)
  byId('notice').replaceChildren()
}

/**
 * @param {string} role
 * @param {import('./dom.js').Child[]} content
 */
function show(role, ...content) {
  dismiss()
  const close = button({ 'aria-label': 'Dismiss', 'class': 'close' }, dismiss, '×')
  byId('notice').append(h('div', { role }, ...content, close))
}

/**
 * Says that something worked, and then goes away, unless it offers to undo.
 * @param {string} message
 * @param {() => void} [undo]
 */
export function inform(message, undo) {
  show('status', h('span', {}, message), undo && button({}, () => {
    dismiss()
    undo()
  }, 'Undo'))
  if (!undo) timer = setTimeout(dismiss, BRIEF_MS)
}

/**
 * Says that something failed, and stays.
 * @param {string} message
 */
export function warn(message) {
  show('alert', h('span', {}, message))
}
