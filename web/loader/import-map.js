// Resolves specifiers by the page's import maps, as the HTML standard does, and tells libraries
// from the project's own files.
import { isBare } from '../graph/urls.js'
import { isTrusted, scriptsOfType } from './trust.js'

/**
 * @typedef {Record<string, string | null>} Imports
 * @typedef {{ scope: string, key: string, target?: string }} Rule With no target, it blocks.
 * @typedef {ReturnType<typeof readImportMap>} ImportMap
 */

/** Taken at once, since a router changes it and the browser's import map does not follow. */
export const PAGE_URL = globalThis.document?.baseURI

/** @type {(url: string, base: string) => string | undefined} */
function parseUrl(url, base) {
  try {
    return new URL(url, base).href
  } catch {
    return undefined
  }
}

/** @type {(specifier: string, base: string) => string | undefined} */
const asUrl = (specifier, base) => (isBare(specifier) ? undefined : parseUrl(specifier, base))

/** @type {(object: unknown) => [string, any][]} */
function membersOf(object = {}) {
  if (object && typeof object === 'object' && !Array.isArray(object)) return Object.entries(object)
  throw new TypeError(`${JSON.stringify(object)} is not an object.`)
}

/**
 * Of two keys that mean the same, the last comes first, and so counts.
 * @type {(imports: unknown, base: string, scope?: string) => Rule[]}
 */
const rulesOf = (imports, base, scope = '') => membersOf(imports).reverse().map(([key, value]) => {
  const target = typeof value === 'string' ? asUrl(value, base) : undefined
  const isValid = !key.endsWith('/') || target?.endsWith('/')
  return { scope, key: asUrl(key, base) ?? key, target: isValid ? target : undefined }
})

/** @param {string} json */
function parseMap(json) {
  const { imports, scopes, integrity } = Object.fromEntries(membersOf(JSON.parse(json)))
  const scoped = membersOf(scopes).flatMap(([prefix, rules]) => {
    const scope = parseUrl(prefix, PAGE_URL)
    return scope ? rulesOf(rules, PAGE_URL, scope) : []
  })
  return { rules: [...scoped, ...rulesOf(imports, PAGE_URL)], hashes: membersOf(integrity) }
}

/** @type {(key: string, text: string) => boolean} */
const matches = (key, text) => key === text || (key.endsWith('/') && text.startsWith(key))

/** @type {(rule: Rule, wanted: string, importer: string) => boolean} */
const applies = ({ scope, key }, wanted, importer) => (!scope || matches(scope, importer)) &&
  matches(key, wanted) && (key === wanted || isBare(wanted) || /^(http|ws|f)\w*:/.test(wanted))

/** @type {(rule: Rule, wanted: string) => string} */
function follow({ key, target }, wanted) {
  const url = target && (key === wanted ? target : parseUrl(wanted.slice(key.length), target))
  if (url?.startsWith(`${target}`)) return url
  throw new TypeError(`The import map blocks "${wanted}": ${target
    ? `it leads out of ${target}`
    : `the entry "${key}" is null, is no URL, or lacks a "/" at its end`}.`)
}

/**
 * @param {Imports | undefined} imports take precedence over the page's
 * @param {string} base
 */
export function readImportMap(imports, base) {
  /** @type {Rule[]} the most specific first, and of equal ones the earliest */
  const rules = []
  /** @type {Map<string | undefined, string>} */
  const hashes = new Map()
  /** @type {[wanted: string, importer: string][]} A later map does not change their answers. */
  const answered = []
  const seen = new WeakSet()
  /** @type {unknown} of a map that is ignored */
  let fault

  /** @param {ReturnType<typeof parseMap>} map */
  function merge(map) {
    rules.push(...map.rules.filter(rule => !answered.some(question => applies(rule, ...question))))
    rules.sort((a, b) => b.scope.length - a.scope.length || b.key.length - a.key.length)
    for (const [key, hash] of map.hashes) {
      const url = asUrl(key, PAGE_URL)
      if (typeof hash === 'string' && !hashes.has(url)) hashes.set(url, hash)
    }
  }

  function readNewMaps() {
    for (const script of scriptsOfType('importmap').filter(each => !seen.has(each))) {
      seen.add(script)
      try {
        if (!script.src && isTrusted(script)) merge(parseMap(script.text))
      } catch (error) {
        fault ??= error
      }
    }
  }

  merge({ rules: rulesOf(imports, base), hashes: [] })
  readNewMaps()
  return {
    /**
     * Gives nothing for a bare specifier that is not in the map, and throws for a blocked one.
     * @type {(specifier: string, importer: string) => string | undefined}
     */
    resolve(specifier, importer) {
      readNewMaps()
      const url = asUrl(specifier, importer)
      const wanted = url ?? specifier
      const rule = rules.find(each => applies(each, wanted, importer))
      const answer = rule ? follow(rule, wanted) : url
      if (answer) answered.push([wanted, importer])
      else if (fault) throw new SyntaxError(`The page's import map is not valid JSON. ${fault}`)
      return answer
    },

    /**
     * With "lib" in the map, "lib/" leads to parts of that library. Any other prefix is an alias.
     * @param {string} url
     */
    isLibrary: url => rules.some(({ key, target }) => target && isBare(key) && (key.endsWith('/')
      ? url.startsWith(target) && rules.some(other => `${other.key}/` === key)
      : url === target)),

    /** @param {string} url */
    integrityOf: url => hashes.get(url),
  }
}
