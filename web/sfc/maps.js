// Source maps of version 3.
import { decode, encode } from '../generated/codec.js'

/**
 * @typedef {{ version: number, sources: string[], names: string[], mappings: string,
 *   sourcesContent?: string[], file?: string, sourceRoot?: string }} RawSourceMap
 * @typedef {number[]} Segment a column; then a source, its line and column; then a name
 */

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
  /** @type {Segment[][]} */
  const earlierLines = decode(earlier.mappings)
  const lines = /** @type {Segment[][]} */ (decode(map.mappings)).map(segments =>
    segments.flatMap(([column, , line, sourceColumn, ...name]) => {
      const found = segmentAt(earlierLines[line] ?? [], sourceColumn)
      return found && found.length > 1 ? [[column, ...found.slice(1, 4), ...name]] : []
    }))
  return { ...earlier, version: 3, names: map.names, mappings: encode(lines) }
}
