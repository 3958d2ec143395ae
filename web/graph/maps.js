// Leads a place in made code back to what it was made of.
import { decode } from '../generated/codec.js'
import { offsetAt } from '../core/diagnostic.js'

/**
 * An offset in `text`. The line and the column count from 0, as in the map.
 * @type {(text: string, mappings: string, line: number, column: number) => number}
 */
export function originalOffset(text, mappings, line, column) {
  const lines = decode(mappings)
  const earlier = lines[line]?.filter(([start]) => start <= column) ?? []
  const segments = [...lines.slice(0, line), earlier].flat()
  const [, , sourceLine = 0, sourceColumn = 0] = segments.at(-1) ?? []
  return offsetAt(text, sourceLine + 1, sourceColumn + 1)
}
