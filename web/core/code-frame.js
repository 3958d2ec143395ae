// An excerpt of a template, with carets under one part of it.

/** Lines shown before and after the first marked one. */
const CONTEXT = 2
/** The size of a clipped frame. */
const MAX_ROWS = 8
const MAX_WIDTH = 120

/**
 * @typedef {{ number: number, text: string, start: number, next: number }} Line
 *   `text` has no line break, and `next` is the offset after that break.
 * @typedef {{ number: number, text: string, indent: number, carets: number }} Row
 */

/** @type {(source: string) => Line[]} */
function splitLines(source) {
  let next = 0
  return source.split('\n').map((text, index) => {
    const start = next
    next += text.length + 1
    const hasCrLf = next <= source.length && text.endsWith('\r')
    return { number: index + 1, text: hasCrLf ? text.slice(0, -1) : text, start, next }
  })
}

/** @type {(source: string, start: number, end: number) => Row[]} */
function selectRows(source, start, end) {
  const [from, to] = [start, end].map(offset => Math.max(0, Math.min(offset, source.length)))
  if (from > to) return []
  const lines = splitLines(source)
  // An offset right after a line break counts as the end of that line.
  const [first, last] = [from, to].map(offset => lines.findIndex(line => line.next >= offset))
  const shown = lines.slice(Math.max(0, first - CONTEXT), Math.max(first + CONTEXT, last) + 1)
  return shown.map(({ number, text, start }) => {
    const indent = number === first + 1 ? from - start : 0
    const reach = first === last ? to - start : Math.min(to - start, text.length)
    const isMarked = number > first && number <= last + 1
    return { number, text, indent, carets: isMarked ? Math.max(1, reach - indent) : 0 }
  })
}

/** @type {(row: Row) => Row} */
function clipRow({ number, text, indent, carets }) {
  const hidden = text.length > MAX_WIDTH ? Math.max(0, indent - MAX_WIDTH / 3) : 0
  const [before, after] = [hidden, text.length > hidden + MAX_WIDTH].map(cut => (cut ? '…' : ''))
  return {
    number,
    text: before + text.slice(hidden, hidden + MAX_WIDTH) + after,
    indent: indent - hidden + before.length,
    carets: Math.min(carets, hidden + MAX_WIDTH + 2 - indent),
  }
}

/** @type {(row: Row) => string} */
const printRow = ({ number, text, indent, carets }) => `${`${number}`.padEnd(3)}|  ${text}` +
  (carets ? `\n   |  ${' '.repeat(indent)}${'^'.repeat(carets)}` : '')

/**
 * The lines around a part of a template, with carets under that part, as Vue prints them.
 * @param {string} source
 * @param {number} [start]
 * @param {number} [end]
 * @returns {string}
 */
export function generateCodeFrame(source, start = 0, end = source.length) {
  return selectRows(source, start, end).map(printRow).join('\n')
}

/**
 * The same in a bounded size, however long the lines and the part are.
 * @type {(source: string, start: number, end: number, linesBefore?: number) => string}
 */
export const clippedCodeFrame = (source, start, end, linesBefore = 0) =>
  selectRows(source, start, end).slice(0, MAX_ROWS)
    .map(row => printRow(clipRow({ ...row, number: row.number + linesBefore }))).join('\n')

/**
 * The clipped frame of a known place. It reads only the lines nearby, so many cost little.
 * @type {(source: string, loc: import('./diagnostic.js').SourceLocation) => string}
 */
export function frameOf(source, { start, end }) {
  let [from, to] = [Math.max(0, start.offset - start.column + 1), start.offset]
  let linesBefore = start.line - 1
  for (let row = 0; row <= CONTEXT && linesBefore && from; row++, linesBefore--) {
    from = from > 1 ? source.lastIndexOf('\n', from - 2) + 1 : 0
  }
  for (let row = 0; row <= MAX_ROWS; row++) to = source.indexOf('\n', to) + 1 || source.length
  const nearby = source.slice(from, to)
  return clippedCodeFrame(nearby, start.offset - from, end.offset - from, linesBefore)
}
