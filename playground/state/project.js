// The other kind of work: the files of a small project.

import { faultOfName, freeName, isBinary } from './file-names.js'
import { isRecord, normalizeText } from './state.js'

/** @import { State } from './state.js' */
/** @typedef {Record<string, string>} Files by their paths under `src/`: text, or base64 */
/** @typedef {{ files: Files, isProd: boolean }} Project */
/** @typedef {State | Project} Work */
/** @typedef {'template' | 'project'} Kind */

const ENTRIES = ['main.ts', 'main.js', 'App.vue']

/**
 * @param {Work} work
 * @returns {work is Project}
 */
export function isProject(work) {
  return 'files' in work
}

/** @type {(work: Work) => Kind} */
export const kindOf = work => isProject(work) ? 'project' : 'template'

/**
 * The file that runs first: a script that mounts the app, or else the root component.
 * @param {Files} files
 */
export function entryOf(files) {
  const names = Object.keys(files)
  return ENTRIES.find(name => name in files) ?? names.find(name => name.endsWith('.vue'))
}

/** @param {string} text */
const isBase64 = text => text.length % 4 !== 1 && !/[^\w-]/.test(text)

/**
 * Builds a project from fields of unknown origin. Unknown fields are ignored; a bad one throws.
 * @param {unknown} fields
 * @returns {Project}
 */
export function toProject(fields) {
  const { files, isProd = false } = isRecord(fields) ? fields : {}
  if (!isRecord(files) || !Object.keys(files).length) throw new TypeError('it holds no files')
  if (typeof isProd !== 'boolean') throw new TypeError('its value for isProd is not valid')
  const entries = Object.entries(files).map(([name, text]) => {
    const fault = typeof text === 'string' ? faultOfName(name) : 'must be text'
    if (fault) throw new TypeError(`its file ${name} ${fault}`)
    if (isBinary(name) && !isBase64(`${text}`)) throw new TypeError(`its file ${name} is damaged`)
    return [name, normalizeText(String(text))]
  })
  return { files: Object.fromEntries(entries), isProd }
}

/**
 * Takes back one change to the files, and none that came after it. Where a later one is in the way,
 * both versions are kept.
 * @param {Files} current
 * @param {Files} before that change
 * @param {Files} after it
 * @returns {Files}
 */
export function revert(current, before, after) {
  /** @param {string} name */
  const isFromChange = name => before[name] !== after[name] && current[name] === after[name]
  const entries = Object.entries(current).filter(([name]) => !isFromChange(name))
  for (const [index, [name, text]] of Object.entries(before).entries()) {
    if (text === after[name]) continue
    entries.splice(index, 0, [freeName(name, Object.fromEntries(entries)), text])
  }
  return Object.fromEntries(entries)
}
