// Cuts a stylesheet at its addresses. Any text is accepted, as by a browser.

/**
 * @typedef {{ address: string, conditions?: string }} Address
 *   Only an `@import` has `conditions`, which may be empty.
 */

const COMMENT = /\/\*[^]*?(?:\*\/|$)/.source
const STRING = /"[^"\\\n]*(?:\\[^][^"\\\n]*)*"|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'/.source
const URL_TOKEN = String.raw`url\((?:\s*(?:${STRING})\s*|[^()\\]*(?:\\[^][^()\\]*)*)\)`

// A string is an address only in an `image-set()`: first, or before a resolution or a type.
const IN_IMAGE_SET =
  String.raw`(?=["'])(?<=image-set\(\s*)(?:${STRING})|(?:${STRING})(?=\s*(?:[\d.]+(?:x|dp)|type\())`

const TOKEN = new RegExp(String.raw`${COMMENT}|\\[^]|@import\s*(${URL_TOKEN}|${STRING})([^;]*);?|` +
  String.raw`(?<![\w-])(${URL_TOKEN})|(${IN_IMAGE_SET})|${STRING}`, 'gi')

/** @param {string} token a string or a `url()` */
const addressIn = token => token.replace(/^url\(([^]*)\)$/i, '$1').trim()
  .replace(/^["']([^]*)["']$/, '$1')
  .replace(/\\(?:([\da-f]{1,6})\s?|([^]))/gi,
    (_, hex, other) => other ?? String.fromCodePoint(Math.min(parseInt(hex, 16), 0x10ffff)))

/**
 * @param {string} css
 * @returns {(string | Address)[]}
 */
export function cutAtAddresses(css) {
  const pieces = []
  let copied = 0
  for (const match of css.matchAll(TOKEN)) {
    const { 0: whole, 1: sheet, 2: conditions, 3: url, 4: image, index } = match
    const token = sheet ?? url ?? image
    if (!token) continue
    pieces.push(css.slice(copied, index), { address: addressIn(token), conditions })
    copied = index + whole.length
  }
  return [...pieces, css.slice(copied)]
}

const CONDITIONS =
  /^\s*(layer(?:\((.*?)\))?)?\s*(?:supports(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)))?\s*(.*)/is

/**
 * The rules of an imported sheet, inside the blocks that the conditions of its `@import` stand for.
 * @type {(css: string, conditions: string) => string}
 */
export function underConditions(css, conditions) {
  const [, layer, name = '', feature, media] = CONDITIONS.exec(conditions) ?? []
  return [layer && `@layer ${name}`, feature && `@supports ${feature}`, media && `@media ${media}`]
    .reduce((/** @type {string} */ inner, rule) => (rule ? `${rule}{${inner}}` : inner), css)
}
