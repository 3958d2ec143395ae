// The list of recent work, in a dialog.

import { readLink } from '../state/journal.js'
import { recentEntries, removeEntries } from '../state/recent.js'
import { button, byId, h } from './dom.js'
import { warn } from './notice.js'

/** @import { Work } from '../state/project.js' */
/** @import { Entry } from '../state/recent.js' */

/** @param {number} time */
function timeView(time) {
  const text = new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' })
  return time > 0 && h('small', {}, text)
}

/**
 * A removed row stays until the dialog closes, so that a slip can be taken back.
 * @param {Entry} entry
 * @param {() => void} open
 * @param {Set<string>} doomed the links to remove
 */
function entryRow({ link, title, time }, open, doomed) {
  const opener = button({ class: 'entry' }, open, h('code', {}, title), ' ', timeView(time))
  const remover = button({}, () => {
    if (!doomed.delete(link)) doomed.add(link)
    opener.disabled = doomed.has(link)
    remover.textContent = doomed.has(link) ? 'Keep' : 'Remove'
  }, 'Remove')
  return h('li', {}, opener, remover)
}

/** @param {(work: Work) => void} onChoose */
export function connectRecent(onChoose) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('recent-dialog'))
  /** @type {Set<string>} */
  const doomed = new Set()
  /** @param {Entry} entry */
  const open = ({ link }) => {
    dialog.close()
    const { work, problem } = readLink(link, 'The saved work')
    if (work) onChoose(work)
    if (problem) warn(problem)
  }
  byId('recent').addEventListener('click', () => {
    const rows = recentEntries().map(entry => entryRow(entry, () => open(entry), doomed))
    byId('recent-list').replaceChildren(...rows)
    dialog.showModal()
  })
  dialog.addEventListener('close', () => {
    doomed.forEach(removeEntries)
    doomed.clear()
    byId('recent-list').replaceChildren()
  })
}
