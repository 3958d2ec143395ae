// Resolves specifiers by the page's import maps, and tells libraries from the project's own files.
import { isTrusted, scriptsOfType } from './trust.js'

/**
 * @typedef {Record<string, string>} Imports
 * @typedef {{ scope: string, key: string, target: string }} Entry
 */

/** Taken at once, since a router changes it and the browser's import map does not follow. */
export const PAGE_URL = globalThis.document?.baseURI

/** @param {string} specifier */
export const isBare = specifier => !/^(\.{0,2}\/|\.{1,2}$|[a-z][\w+.-]*:)/i.test(specifier)

/** @type {(imports: Imports | undefined, base: string, scope?: string) => Entry[]} */
const entriesOf = (imports, base, scope = '') => Object.entries(imports ?? {})
  .filter(([, target]) => typeof target === 'string')
  .map(([key, target]) => ({
    scope,
    key: isBare(key) ? key : new URL(key, base).href,
    target: new URL(target, base).href,
  }))

/** @param {Element} script */
function entriesOfScript({ textContent }) {
  let map
  try {
    map = JSON.parse(textContent ?? '')
  } catch (cause) {
    throw new SyntaxError(`The page's import map is not valid JSON. ${cause}`, { cause })
  }
  const scoped = Object.entries(map.scopes ?? {})
    .flatMap(([scope, imports]) => entriesOf(imports, PAGE_URL, new URL(scope, PAGE_URL).href))
  return [...scoped, ...entriesOf(map.imports, PAGE_URL)]
}

/** @type {(key: string, text: string) => boolean} */
const matches = (key, text) => key === text || (key.endsWith('/') && text.startsWith(key))

/**
 * @param {Imports | undefined} imports take precedence over the page's
 * @param {string} base
 */
export function readImportMap(imports, base) {
  const scripts = scriptsOfType('importmap').filter(isTrusted)
  const entries = [...entriesOf(imports, base), ...scripts.flatMap(entriesOfScript)]
    .sort((a, b) => b.scope.length - a.scope.length || b.key.length - a.key.length)
  // With "lib" in the map, "lib/" leads to parts of that library. Any other prefix is an alias.
  const libraries = entries.filter(({ key }) => isBare(key) &&
    (!key.endsWith('/') || entries.some(other => `${other.key}/` === key)))

  return {
    /**
     * Gives nothing for a bare specifier that is not in the map.
     * @type {(specifier: string, importer: string) => string | undefined}
     */
    resolve(specifier, importer) {
      const url = isBare(specifier) ? undefined : new URL(specifier, importer).href
      const wanted = url ?? specifier
      const entry = entries.find(({ scope, key }) =>
        (!scope || matches(scope, importer)) && matches(key, wanted))
      if (!entry) return url
      const rest = wanted.slice(entry.key.length)
      return rest ? new URL(`./${rest}`, entry.target).href : entry.target
    },

    /** @param {string} url */
    isLibrary: url => libraries.some(({ key, target }) =>
      (key.endsWith('/') ? url.startsWith(target) : url === target)),
  }
}
