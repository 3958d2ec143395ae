// The other kind of work: the files of a small project.

import { isRecord, normalizeText } from './state.js'

/** @import { State } from './state.js' */
/** @typedef {Record<string, string>} Files the text of each, by its path under `src/` */
/** @typedef {{ files: Files, isProd: boolean }} Project */
/** @typedef {State | Project} Work */

const ENTRIES = ['main.ts', 'main.js', 'App.vue']

/**
 * @param {Work} work
 * @returns {work is Project}
 */
export function isProject(work) {
  return 'files' in work
}

/**
 * @param {string} name
 * @returns {string | undefined} why no file can have it
 */
export function faultOfName(name) {
  if (!/\.(vue|ts|js|css|json)$/.test(name)) return 'must end in .vue, .ts, .js, .css or .json'
  const isPlain = !/[\\?#%:]/.test(name) && name.split('/').every(part => /[^.\s]/.test(part))
  return isPlain ? undefined : 'must be a plain path, like components/Card.vue'
}

/**
 * The file that runs first: a script that mounts the app, or else the root component.
 * @param {Files} files
 */
export function entryOf(files) {
  const names = Object.keys(files)
  return ENTRIES.find(name => name in files) ?? names.find(name => name.endsWith('.vue'))
}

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
    return [name, normalizeText(String(text))]
  })
  return { files: Object.fromEntries(entries), isProd }
}

/**
 * @param {Work} a
 * @param {Work} b
 */
export function isSameWork(a, b) {
  return JSON.stringify(a) === JSON.stringify(b)
}
