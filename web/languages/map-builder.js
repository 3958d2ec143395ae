// Collects a source map. Less takes this class in place of the one from `source-map`.
import { encode } from '../generated/codec.js'

/** @typedef {{ line: number, column: number }} Point Lines count from 1, and columns from 0. */

export class MapBuilder {
  /** @type {Map<string, number>} */
  sources = new Map()
  /** @type {[number, number, number, number][][]} */
  lines = []

  /** @param {{ generated: Point, original: Point, source: string }} mapping in order */
  addMapping({ generated, original, source }) {
    const index = this.sources.get(source) ?? this.sources.size
    this.sources.set(source, index)
    while (this.lines.length < generated.line) this.lines.push([])
    const line = this.lines[generated.line - 1]
    line.push([generated.column, index, original.line - 1, original.column])
  }

  toJSON() {
    return { sources: [...this.sources.keys()], mappings: encode(this.lines) }
  }
}
