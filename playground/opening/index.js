// Makes work of what the visitor opens, or adds it to the open project. It is loaded on demand.

import { isProject } from '../state/project.js'
import { readFiles } from './files.js'
import { fromHtml } from './html.js'
import { listSources } from './sources.js'

/** @import { Files, Work } from '../state/project.js' */
/** @import { LeftOut } from './files.js' */

/**
 * @typedef {object} Opened
 * @property {Work} work made of these files alone
 * @property {Files} [addition] the same files, if they are rather a part of a project
 * @property {string} remarks on all that did not open as it is
 */

const MOST_NAMES = 8
const ALWAYS_NAMED = /^(node_modules|\.git|\.env.*)$/

/** @param {Iterable<string>} names */
function listOf(names) {
  const list = [...names].sort((a, b) => +ALWAYS_NAMED.test(b) - +ALWAYS_NAMED.test(a))
  const more = list.length - MOST_NAMES
  return more > 1 ? `${list.slice(0, MOST_NAMES).join(', ')} and ${more} more` : list.join(', ')
}

/** @param {LeftOut} leftOut */
function whyNothing(leftOut) {
  const reasons = [...leftOut].map(([fault, names]) => {
    return `${listOf(names)} ${names.size > 1 ? 'are' : 'is'} ${fault}`
  })
  return reasons.join('; ') || 'it is empty'
}

/**
 * @param {LeftOut} leftOut
 * @param {string[]} renamed
 */
function remarksOn(leftOut, renamed) {
  const groups = [...leftOut].map(([fault, names]) => `${listOf(names)} (${fault})`)
  return [
    groups.length > 0 && `Left out: ${groups.join('; ')}.`,
    renamed.length > 0 && `Renamed, since two had one name: ${listOf(renamed)}.`,
  ].filter(Boolean).join(' ')
}

/**
 * What has no component, and loose components with no root among them, are parts.
 * @param {string[]} names
 * @param {boolean} areLoose
 */
function areParts(names, areLoose) {
  if (names.some(name => /^main\.[jt]s$/.test(name))) return false
  if (!names.some(name => name.endsWith('.vue'))) return true
  return areLoose && (names.length === 1 || !names.includes('App.vue'))
}

/**
 * Throws an error that says why, if there is nothing to open.
 * @param {(File | FileSystemEntry)[]} chosen
 * @returns {Promise<Opened>}
 */
export async function readChosen(chosen) {
  const sources = await listSources(chosen)
  const { files, folder, leftOut, renamed } = await readFiles(sources)
  const names = Object.keys(files)
  if (!names.length) throw new Error(whyNothing(leftOut))
  const remarks = remarksOn(leftOut, renamed)
  if (names.length === 1 && names[0].endsWith('.html')) {
    return { work: fromHtml(files[names[0]]), remarks }
  }
  const work = { files, isProd: false }
  if (!areParts(names, sources.every(({ path }) => !path.includes('/')))) return { work, remarks }
  const prefix = folder.replace(/(^|.*\/)src\/$/, '')
  const addition = Object.fromEntries(names.map(name => [prefix + name, files[name]]))
  return { work, addition, remarks }
}

/**
 * @param {(File | FileSystemEntry)[]} chosen
 * @param {string} subject what to call them
 * @param {import('../app.js').Host} host
 */
export async function openChosen(chosen, subject, host) {
  const { work, addition, remarks } = await readChosen(chosen)
  const open = () => host.open(work, `Opened ${subject}.`, remarks)
  const current = host.work()
  if (!addition || !isProject(current)) return open()
  const replaced = Object.keys(addition).filter(name => name in current.files)
  const place = replaced.length ? `, in place of ${listOf(replaced)}` : ''
  const message = `Added ${subject} to the project${place}. ${remarks}`
  host.amend({ ...current.files, ...addition }, message, {
    'Open by itself': open,
  })
}
