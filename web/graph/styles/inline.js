// Makes one text of a sheet and those that it imports, with the cascade that Vite gives them.
import { errorInSheet, spanOf } from './sheets.js'

/** @import { StyleImport } from '../../core/unit.js' */
/** @import { Sheet } from './sheets.js' */

/**
 * @typedef {object} Piece of the one text
 * @property {string} text
 * @property {Sheet} sheet
 * @property {number} start in the sheet's CSS
 * @property {StyleImport} [record] that it is the text of
 *
 * @typedef {object} Conditions under which a sheet applies
 * @property {string[]} preludes those of the imports that lead to it, outermost first
 * @property {string} opening the blocks that they stand for
 * @property {string} closing
 * @property {Map<string, Conditions>} inner by one more prelude
 * @property {Set<string>} included what is in the text already under just these conditions
 */

// Only imports under ever new conditions repeat a file, but those can double it at every level.
const MAX_REPEATS = 10000

/** @param {string} address */
export const quote = address => `"${address.replace(/["\\\n\r\f]/g, encodeURIComponent)}"`

/** @type {(preludes?: string[], opening?: string, closing?: string) => Conditions} */
const createConditions = (preludes = [], opening = '', closing = '') =>
  ({ preludes, opening, closing, inner: new Map(), included: new Set() })

/** @type {(outer: Conditions, record: StyleImport) => Conditions} */
function conditionsOf(outer, { layer, supports, media }) {
  const hasLayer = layer !== undefined
  const prelude = [
    hasLayer && (layer ? `layer(${layer})` : 'layer'), supports && `supports(${supports})`, media,
  ].filter(Boolean).join(' ').replace(/\s+/g, ' ')
  if (!prelude) return outer
  const blocks = [
    media && `@media ${media}`,
    supports && `@supports (${supports})`,
    hasLayer && `@layer ${layer}`,
  ].filter(Boolean).map(block => `${block} {\n`)
  const inner = outer.inner.get(prelude) ?? createConditions([...outer.preludes, prelude],
    outer.opening + blocks.join(''), outer.closing + '\n}'.repeat(blocks.length))
  outer.inner.set(prelude, inner)
  return inner
}

/**
 * One line. An `@import` has room for one set of conditions, so more take sheets that hold only it.
 * @type {(address: string, conditions: Conditions) => string}
 */
function importRule(address, { preludes: [outermost, ...others] }) {
  const target = others.reduceRight((inner, prelude) =>
    `data:text/css,${encodeURIComponent(`@import ${quote(inner)} ${prelude};`)}`, address)
  return `@import ${quote(target)}${outermost ? ` ${outermost}` : ''};\n`
}

/**
 * The pieces of a sheet, in runs: each `@import` and `@charset` alone, and what is between.
 * @type {(sheet: Sheet, isImported: boolean) => Piece[][]}
 */
function runsOf(sheet, isImported) {
  /** @type {Piece[][]} */
  const runs = [[]]
  let copied = 0
  for (const record of sheet.imports) {
    const { kind, specifier, start, end } = record
    const piece = { text: sheet.css.slice(start, end), sheet, start, record }
    runs[runs.length - 1].push({ text: sheet.css.slice(copied, start), sheet, start: copied })
    copied = end
    // A browser closes at the end of a file what is open there.
    if (kind === 'unclosed' && isImported) piece.text = specifier
    if (kind === 'charset' || kind.endsWith('import')) runs.push([piece], [])
    else runs[runs.length - 1].push(piece)
  }
  runs[runs.length - 1].push({ text: sheet.css.slice(copied), sheet, start: copied })
  return runs
}

/**
 * A file comes once for each set of conditions, where it is first imported. `head` has the imports
 * of whole URLs, which are left to the browser.
 * @type {(root: Sheet, sheets: Map<string, Sheet>) => { head: string[], pieces: Piece[] }}
 */
export function inline(root, sheets) {
  /** @type {[string[], Piece[]]} */
  const [head, pieces] = [[], []]
  const stack = [{ url: '', runs: runsOf(root, false).values(), conditions: createConditions() }]
  const open = new Set()
  let repeats = -sheets.size

  /** @type {(sheet: Sheet, record: StyleImport, outer: Conditions) => void} */
  function include(sheet, record, outer) {
    const [url, conditions] = [sheet.targets.get(record) ?? '', conditionsOf(outer, record)]
    const target = sheets.get(url)
    if (!target) return void head.push(importRule(record.specifier, conditions))
    // Files with the same text count as one, unless they import others.
    const key = target.imports.some(({ kind }) => kind.endsWith('import')) ? url : target.css
    if (conditions.included.has(key)) return
    conditions.included.add(key)
    if (open.has(url)) return
    if (++repeats > MAX_REPEATS) {
      throw errorInSheet(`Limit of ${MAX_REPEATS} repeated imports exceeded. Import each sheet \
under fewer conditions.`, sheet, spanOf(sheet, record))
    }
    open.add(url)
    stack.push({ url, runs: runsOf(target, true).values(), conditions })
  }

  while (stack.length) {
    const { url, runs, conditions } = stack[stack.length - 1]
    /** @type {Piece[] | undefined} */
    const run = runs.next().value
    if (!run) {
      open.delete(url)
      stack.pop()
    } else if (run[0].record) {
      if (run[0].record.kind === 'import') include(run[0].sheet, run[0].record, conditions)
    } else if (run.some(({ text }) => text.trim())) {
      // Each run has blocks of its own, so the parts of an anonymous layer are layers of their own.
      pieces.push({ ...run[0], text: conditions.opening })
      for (const piece of run) pieces.push(piece)
      pieces.push({ ...run[0], text: url ? `${conditions.closing}\n` : '' })
    }
  }
  return { head, pieces }
}
