// Which piece of the source became which piece of the code.

/** @typedef {{ from: number, to: number }} Range */
/** @typedef {{ source: Range, code: Range }} Span */

/**
 * @param {{ start: number, end: number, codeStart: number, codeEnd: number }} span the compiler's
 * @returns {Span}
 */
export function toSpan({ start, end, codeStart, codeEnd }) {
  return { source: { from: start, to: end }, code: { from: codeStart, to: codeEnd } }
}

/**
 * The item with the innermost range around a piece; of equals, the first. A cursor between two
 * ranges belongs to the one that starts there.
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T) => Range | undefined} rangeOf
 * @param {Range} piece
 */
export function innermost(items, rangeOf, piece) {
  let best
  let [bestFrom, bestTo] = [-1, Infinity]
  for (const item of items) {
    const range = rangeOf(item)
    if (!range || piece.from < range.from || range.to < piece.to) continue
    if (range.from > bestFrom || (range.from === bestFrom && range.to < bestTo)) {
      [best, bestFrom, bestTo] = [item, range.from, range.to]
    }
  }
  return best
}

/**
 * The spans of the innermost range around a piece: one node can become several pieces of code.
 * They are in the code's order, and of nodes with the same code the innermost is first.
 * @param {Span[]} spans
 * @param {keyof Span} side that the piece is on
 * @param {Range} piece
 */
export function counterparts(spans, side, piece) {
  const found = innermost(spans, span => span[side], piece)?.[side]
  return spans
    .filter(span => span[side].from === found?.from && span[side].to === found.to)
    .sort((a, b) => a.code.from - b.code.from || b.source.from - a.source.from)
}
