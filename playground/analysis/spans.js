// Which piece of the template became which piece of the code, read from the source map.

import { decode } from '@jridgewell/sourcemap-codec'

/** @typedef {{ from: number, to: number }} Range */
/** @typedef {{ source: Range, code: Range }} Span */

/** @param {string} text */
function lineStarts(text) {
  const starts = [0]
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1)
  return starts
}

/**
 * A source map holds points, not spans. The compiler writes one where a node's code starts and
 * one where it ends, so they pair up in order.
 * @param {string} mappings
 * @param {string} source
 * @param {string} code
 * @param {number} codeOffset how much text the editor shows before `code`
 * @returns {Span[]}
 */
export function readSpans(mappings, source, code, codeOffset) {
  const sourceLines = lineStarts(source)
  const codeLines = lineStarts(code)
  const points = decode(mappings).flatMap((segments, line) => {
    return segments.map(([column, , sourceLine = 0, sourceColumn = 0]) => ({
      code: codeOffset + codeLines[line] + column,
      source: sourceLines[sourceLine] + sourceColumn,
    }))
  })
  const spans = []
  for (let index = 0; index + 1 < points.length; index++) {
    const start = points[index]
    const end = points[index + 1]
    if (!(start.code < end.code && start.source < end.source)) continue
    spans.push({
      source: { from: start.source, to: end.source },
      code: { from: start.code, to: end.code },
    })
    index++
  }
  return spans
}

/**
 * The item with the shortest range around a position; of equals, the first.
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T) => Range | undefined} rangeOf
 * @param {number} position
 */
export function innermost(items, rangeOf, position) {
  let best
  let bestLength = Infinity
  for (const item of items) {
    const range = rangeOf(item)
    if (range && range.from <= position && position <= range.to) {
      if (range.to - range.from < bestLength) [best, bestLength] = [item, range.to - range.from]
    }
  }
  return best
}
