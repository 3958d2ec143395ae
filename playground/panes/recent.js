// The list of recent work, in a dialog. It is loaded on demand.

import { readLink } from '../state/journal.js'
import { distinguish } from '../state/likeness.js'
import { isProject } from '../state/project.js'
import { recentEntries, removeEntries } from '../state/recent.js'
import { button, byId, h, plural } from './dom.js'
import { warn } from './notice.js'

/** @import { Restored } from '../state/journal.js' */
/** @import { Work } from '../state/project.js' */
/** @import { Entry } from '../state/recent.js' */
/** @typedef {Entry & Restored & { difference?: string }} Row */

/** What a phone shows of a title. */
const GLIMPSE = 20

/** @returns {Row[]} */
function readRows() {
  /** @type {Row[]} */
  const rows = recentEntries().map((entry) => {
    return { ...entry, ...readLink(entry.link, 'The saved work') }
  })
  const readable = rows.filter(row => row.work)
  for (const alike of Map.groupBy(readable, row => row.title.slice(0, GLIMPSE)).values()) {
    if (alike.length < 2) continue
    const differences = distinguish(alike.flatMap(row => row.work ?? []))
    for (const [index, row] of alike.entries()) row.difference = differences[index]
  }
  return rows
}

/** @param {Row} row */
function factsOf({ work, time }) {
  const when = new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'medium' })
  if (!work) return `Damaged · ${when}`
  const kind = isProject(work) ? plural(Object.keys(work.files).length, 'file') : 'Template'
  return `${kind} · ${when}`
}

/**
 * A removed row stays until the dialog closes, so that a slip can be taken back.
 * @param {Row} row
 * @param {() => void} open
 * @param {Set<string>} doomed the links to remove
 */
function rowView(row, open, doomed) {
  const { link, title, time, difference } = row
  const opener = button({ class: 'entry' }, open,
    h('code', {}, title), ' ',
    difference && h('samp', {}, difference), ' ',
    time > 0 && h('small', {}, factsOf(row)))
  const remover = button({}, () => {
    if (!doomed.delete(link)) doomed.add(link)
    opener.disabled = doomed.has(link)
    remover.textContent = doomed.has(link) ? 'Keep' : 'Remove'
  }, 'Remove')
  return h('li', {}, opener, remover)
}

/** @param {(work: Work) => void} onChoose */
export function showRecent(onChoose) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('recent-dialog'))
  /** @type {Set<string>} */
  const doomed = new Set()
  /** @param {Row} row */
  const open = ({ work, problem }) => {
    dialog.close()
    if (work) onChoose(work)
    if (problem) warn(problem)
  }
  const rows = readRows().map(row => rowView(row, () => open(row), doomed))
  byId('recent-list').replaceChildren(...rows)
  dialog.onclose = () => doomed.forEach(removeEntries)
  dialog.showModal()
}
