// Source maps of version 3.

/**
 * @typedef {{ version: number, sources: string[], names: string[], mappings: string,
 *   sourcesContent?: string[], file?: string, sourceRoot?: string }} RawSourceMap
 * @typedef {number[]} Segment a column; then a source, its line and column; then a name
 */

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'

/** @param {number} number */
function encodeNumber(number) {
  let text = ''
  let bits = number < 0 ? (-number << 1) | 1 : number << 1
  for (; bits > 31; bits >>>= 5) text += DIGITS[32 | (bits & 31)]
  return text + DIGITS[bits]
}

/** @param {Segment[][]} lines */
export function encodeMappings(lines) {
  const previous = [0, 0, 0, 0, 0]
  /** @type {(value: number, field: number) => string} */
  const difference = (value, field) => encodeNumber(-previous[field] + (previous[field] = value))
  return lines.map((segments) => {
    previous[0] = 0
    return segments.map(segment => segment.map(difference).join('')).join()
  }).join(';')
}

/** @type {(mappings: string) => Segment[][]} */
export function decodeMappings(mappings) {
  const previous = [0, 0, 0, 0, 0]
  /** @type {(digits: string, field: number) => number} */
  function sum(digits, field) {
    const bits = [...digits].reduceRight((high, digit) => high * 32 + DIGITS.indexOf(digit) % 32, 0)
    return (previous[field] += bits & 1 ? -(bits >>> 1) : bits >>> 1)
  }
  return mappings.split(';').map((line) => {
    previous[0] = 0
    return line.split(',').flatMap((segment) => {
      const numbers = segment.match(/[g-z0-9+/]*[A-Za-f]/g)
      return numbers ? [numbers.map(sum)] : []
    })
  })
}

/** @type {(filename: string, source: string, mappings: string, names?: string) => RawSourceMap} */
export const createMap = (filename, source, mappings, names) => ({
  version: 3,
  sources: [filename],
  names: names ? names.split(',') : [],
  mappings,
  sourcesContent: [source],
})

/** @type {(segments: Segment[], column: number) => Segment | undefined} */
function segmentAt(segments, column) {
  let low = 0
  for (let high = segments.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1
    if (segments[middle][0] <= column) low = middle
    else high = middle - 1
  }
  return segments[low]
}

/**
 * Leads `map` on through `earlier`, the map of its source.
 * @param {RawSourceMap} map
 * @param {RawSourceMap} earlier
 * @returns {RawSourceMap}
 */
export function chainMaps(map, earlier) {
  const earlierLines = decodeMappings(earlier.mappings)
  const lines = decodeMappings(map.mappings).map(segments =>
    segments.flatMap(([column, , line, sourceColumn, ...name]) => {
      const found = segmentAt(earlierLines[line] ?? [], sourceColumn)
      return found && found.length > 1 ? [[column, ...found.slice(1, 4), ...name]] : []
    }))
  return { ...earlier, version: 3, names: map.names, mappings: encodeMappings(lines) }
}
