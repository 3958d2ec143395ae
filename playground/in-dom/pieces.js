// A template as it is written: each element, comment and run of text, under its parent.

import { toRange } from '../analysis/compilation.js'
import { parseMarkup, tagRange } from '../analysis/markup.js'

/** @import { CompilerOptions } from 'vuewasm' */
/** @import { Location } from '../analysis/compilation.js' */
/** @import { MarkupElement } from '../analysis/markup.js' */
/** @import { Range } from '../analysis/spans.js' */

/**
 * @typedef {object} Piece
 * @property {'element' | 'text' | 'comment'} kind
 * @property {string} label what a note calls it
 * @property {Range} range of an element, its `<name`
 * @property {Piece} [parent] none for the app's own element
 * @property {MarkupElement} [element]
 * @property {boolean} [isUnclosed] whether HTML finds no end tag for it
 *
 * @typedef {{ type: number, loc: Location & { source: string } }} Leaf
 */

const [COMMENT, INTERPOLATION] = [3, 5]
const [EOF_IN_TAG, MISSING_END_TAG] = [9, 24]
/** To Vue, a text can hold what is a tag to the browser. */
const TAG_OR_TEXT = /<[a-z/!?][^>]*>?|(\S(?:[^<]|<(?![a-z/!?]))*)/gi
const LONGEST_QUOTE = 24

/** @param {string} text */
function quote(text) {
  const line = text.trim().replace(/\s+/g, ' ')
  return `“${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}”`
}

/**
 * @param {Leaf} leaf
 * @param {Piece} parent
 * @returns {Piece[]}
 */
function piecesOfLeaf({ type, loc }, parent) {
  if (type === COMMENT) {
    const hasInside = /^<!--(?!-?>)/.test(loc.source)
    return hasInside ? [{ kind: 'comment', label: 'a comment', range: toRange(loc), parent }] : []
  }
  return [...loc.source.matchAll(TAG_OR_TEXT)].flatMap(({ 1: text, index }) => {
    if (!text) return []
    const from = loc.start.offset + index
    const range = { from, to: from + text.trimEnd().length }
    return { kind: 'text', label: quote(text), range, parent }
  })
}

/**
 * Reads a template with Vue's own parser, whose tree is what the author means.
 * @param {string} template
 * @param {CompilerOptions} options
 */
export function readPieces(template, options) {
  /** @type {{ code?: number, loc?: Location }[]} */
  const errors = []
  const root = parseMarkup(template, { ...options, onError: error => errors.push(error) })
  const unended = new Set(errors.filter(error => error.code === MISSING_END_TAG)
    .map(error => error.loc?.start.offset))
  /** @type {Piece} */
  const app = { kind: 'element', label: 'the app’s own element', range: { from: 0, to: 0 } }
  /** @type {Piece[]} in source order */
  const pieces = []
  /** @type {{ leaf: Leaf, parent: Piece }[]} */
  const interpolations = []
  /** @type {(children: object[], parent: Piece) => void} */
  const visit = (children, parent) => {
    for (const child of /** @type {(MarkupElement | Leaf)[]} */ (children)) {
      if ('tag' in child) {
        const range = tagRange(child)
        const isUnclosed = child.isSelfClosing || unended.has(range.from)
        const label = `<${child.tag}>`
        pieces.push({ kind: 'element', label, range, parent, element: child, isUnclosed })
        visit(child.children, pieces[pieces.length - 1])
      } else {
        pieces.push(...piecesOfLeaf(child, parent))
        if (child.type === INTERPOLATION) interpolations.push({ leaf: child, parent })
      }
    }
  }
  visit(root.children, app)
  const endsInTag = errors.some(error => error.code === EOF_IN_TAG)
  return { template, app, pieces, interpolations, endsInTag }
}

/** @typedef {ReturnType<typeof readPieces>} Written */
