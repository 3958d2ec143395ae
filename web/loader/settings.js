// The settings that a page gives its loader.
import { PAGE_URL } from './import-map.js'
import { policyRefusal } from './scripts.js'
import { isTrusted, scriptsOfType } from './trust.js'

/** @import { Settings } from '../graph/settings.js' */

/**
 * After a redirect, only the name tells.
 * @param {string} src
 */
const isOurs = src => src === import.meta.url || src.includes('vuewasm')

/**
 * The attribute `data-settings` of the loader's own tag: JSON, or the URL of some.
 * @returns {string | undefined}
 */
function settingsOfPage() {
  const tags = scriptsOfType('module')
    .filter(({ src, dataset }) => 'settings' in dataset && isOurs(src))
  // Settings can name code to run, so they count only where the policy would run a script.
  const tag = tags.find(isTrusted)
  if (tags.length && !tag) throw policyRefusal()
  return tag?.dataset.settings
}

/** @type {(json: string, place: string) => Settings} */
function parse(json, place) {
  try {
    return JSON.parse(json)
  } catch (cause) {
    throw new SyntaxError(`The settings in ${place} are not valid JSON. ${cause}`, { cause })
  }
}

/**
 * Without settings the root is that of the page's origin, as it is for the browser.
 * @param {{ settings?: Settings | string | URL, base?: unknown, files?: unknown }} options
 * @param {string} base
 * @param {(url: string) => Promise<{ text: string } | undefined>} read
 * @returns {Promise<{ settings: Settings, root: string }>}
 */
export async function readSettings(options, base, read) {
  const given = options.settings ?? (options.base ?? options.files ? undefined : settingsOfPage())
  /** @type {(settings: Settings, url: string) => { settings: Settings, root: string }} */
  const from = (settings, url) =>
    ({ settings, root: new URL(`${settings.root || '.'}/`.replace(/\/+$/, '/'), url).href })
  if (!given) return from({}, new URL('/', /^https?:/.test(PAGE_URL) ? PAGE_URL : base).href)
  if (typeof given !== 'string' && !(given instanceof URL)) return from(given, base)
  if (/^\s*\{/.test(`${given}`)) return from(parse(`${given}`, 'the page'), base)
  const url = new URL(given, base).href
  const file = await read(url)
  if (!file) throw new Error(`Cannot find the settings, ${url}.`)
  return from(parse(file.text, url), url)
}
