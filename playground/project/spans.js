// Which piece of a file became which piece of its JavaScript or CSS.

import { decode } from '@jridgewell/sourcemap-codec'
import { parse } from 'vuewasm/sfc'
import { align } from '../analysis/alignment.js'
import { compileState, toRange } from '../analysis/compilation.js'
import { templateOf } from './template.js'

/** @import { CompiledFile } from 'vuewasm/sfc' */
/** @import { Range, Span } from '../analysis/spans.js' */
/** @import { Project } from '../state/project.js' */
/** @import { State } from '../state/state.js' */
/** @typedef {{ source: number, code: number }} Point */

const WORD = /[\w$\u0080-\uffff]+/g
// Where a template's hoisted values and its function start. The script can lie between them.
const HOISTS = /^const (?:_hoisted_1 =|t0 = _template\()/m
const RENDER = /\(_ctx(?:: any)? *, ?_(?:cache|push)|^ *const (?:n\d+|_component_\S+) = [_t]/m
/** How much longer than the template's own code the module's may be. */
const SLACK = 300

/** @param {string} text */
function lineStarts(text) {
  return [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)]
}

/**
 * @param {string} mappings
 * @param {string} source
 * @param {string} code
 * @returns {Point[]} in the code's order
 */
function readPoints(mappings, source, code) {
  const [sourceLines, codeLines] = [source, code].map(lineStarts)
  return decode(mappings).flatMap((segments, line) => {
    return segments.flatMap(([column, , sourceLine, sourceColumn = 0]) => {
      if (sourceLine === undefined) return []
      return { code: codeLines[line] + column, source: sourceLines[sourceLine] + sourceColumn }
    })
  })
}

/**
 * Each word of the text that is the same on both sides from a point on.
 * @param {Point} point
 * @param {string} source
 * @param {string} code up to the next point
 * @returns {Span[]}
 */
function copiedWords(point, source, code) {
  let length = 0
  while (length < code.length && code[length] === source[point.source + length]) length++
  return [...code.slice(0, length).matchAll(WORD)].map(({ 0: word, index }) => {
    /** @param {number} start */
    const rangeAt = start => ({ from: start + index, to: start + index + word.length })
    return { source: rangeAt(point.source), code: rangeAt(point.code) }
  })
}

/**
 * @param {Range} range
 * @param {number} distance
 */
const shift = ({ from, to }, distance) => ({ from: from + distance, to: to + distance })

/**
 * A source map is too coarse for a template. So the template is compiled by itself, with spans,
 * and its code is matched with the module's, which differs in little but types.
 * @param {{ state: State, offset: number }} template
 * @param {string} js
 * @returns {Span[]}
 */
function templateSpans({ state, offset }, js) {
  const { code, spans } = compileState(state)
  const parts = [[code.search(HOISTS), js.search(HOISTS)], [code.search(RENDER), js.search(RENDER)]]
  return parts.flatMap(([start, jsStart], index) => {
    if (start < 0 || jsStart < 0) return []
    const end = parts[index + 1]?.[0] ?? code.length
    const part = code.slice(start, end)
    const { forth } = align(part, js.slice(jsStart, jsStart + part.length + SLACK))
    return spans().filter(span => start <= span.code.from && span.code.to <= end).map((span) => {
      const moved = forth(shift(span.code, -start))
      return { source: shift(span.source, offset), code: shift(moved, jsStart) }
    })
  })
}

/**
 * @param {Project} project
 * @param {string} name
 * @param {CompiledFile} compiled with a source map
 * @param {boolean} ssr
 */
export function moduleSpans(project, name, { js, map, bindings }, ssr) {
  const source = project.files[name]
  const block = name.endsWith('.vue') ? parse(source).descriptor.template : null
  const { from, to } = block ? toRange(block.loc) : { from: 0, to: 0 }
  const words = readPoints(map?.mappings ?? '', source, js).flatMap((point, index, points) => {
    if (from <= point.source && point.source < to) return []
    return copiedWords(point, source, js.slice(point.code, points[index + 1]?.code))
  })
  if (!block || block.src) return words
  const { state, offset } = templateOf(project, name, bindings)
  return [...words, ...templateSpans({ state: { ...state, ssr }, offset }, js)]
}

/**
 * Scoping only adds to a style, so its words are found again in the same order.
 * @param {string} source a component
 * @param {string} css
 */
export function styleSpans(source, css) {
  const { styles } = parse(source, { sourceMap: false }).descriptor
  const start = styles[0]?.loc.start.offset ?? 0
  return align(source.slice(start, styles.at(-1)?.loc.end.offset ?? 0), css).spans()
    .map(span => ({ ...span, source: shift(span.source, start) }))
}
