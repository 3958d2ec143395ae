// Where the browser's parser puts each piece of a template. Each piece gets a numbered mark that
// changes no decision of that parser, and is then looked for in the page.

import { parsePage } from './page.js'

/** @import { Piece, Written } from './pieces.js' */

/**
 * @typedef {object} Place
 * @property {Node} node
 * @property {string} name of the element, as a page has it
 * @property {number} order in the page
 * @property {Piece} [piece] none for what the browser made up
 * @property {Place} [parent] the nearest element around it that stands for a piece
 */

/** Characters for private use, which a template is unlikely to hold. */
const MARK = /\uE7A1(\w+)\uE7A2/g
/** @param {number | string} id */
const mark = id => `\uE7A1${id}\uE7A2`

/**
 * Two marks are no piece's. `end` is a comment, which goes wherever the parser is, and moves
 * nothing. `rest` is a text, and stands for what follows the app in its page.
 * @type {Record<string, (Piece['kind'] | undefined)[]>} what each may become
 */
const PROBES = { end: ['comment', 'text'], rest: ['text'] }

/**
 * @param {Written} written
 * @param {number} length how much of the template to take
 */
function withMarks({ template, pieces }, length) {
  let [text, done] = ['', 0]
  for (const [index, { kind, range }] of pieces.entries()) {
    if (range.from >= length) break
    const at = { element: range.to, text: range.from, comment: range.from + '<!--'.length }[kind]
    text += template.slice(done, done = at)
    text += kind === 'element' ? ` ${mark(index)}=""` : mark(index)
  }
  return text + template.slice(done, length)
}

/**
 * @param {Written} written
 * @param {string} markup
 */
function locate({ app, pieces }, markup) {
  const page = parsePage(markup)
  /** @type {Map<Piece | string, Place>} */
  const places = new Map()
  /** @type {Map<Piece | string, Place>} the text, comment or tag that a piece became a part of */
  const swallowers = new Map()
  /** @type {Place[]} */
  const added = []
  let order = 0

  /** @type {(text: string, place: Place, kind?: Piece['kind']) => void} */
  function findMarks(text, place, kind) {
    for (const { 1: id, index } of text.matchAll(MARK)) {
      const piece = pieces[Number(id)]
      const isItself = (piece ? piece.kind === kind : PROBES[id]?.includes(kind))
        && (kind === 'text' || index === 0)
      if (isItself) places.set(piece ?? id, { ...place, piece, order: order++ })
      else swallowers.set(piece ?? id, place)
    }
  }

  /** @type {(element: Element, place: Place) => void} */
  function identify(element, place) {
    const [first, ...others] = element.attributes
    const id = first?.name.replace(MARK, '$1')
    const piece = element === page.app ? app : id !== first?.name ? pieces[Number(id)] : undefined
    if (piece?.kind === 'element') place.piece = piece
    if (place.piece && !places.has(place.piece)) places.set(place.piece, place)
    else added.push(place)
    for (const { name, value } of place.piece ? others : element.attributes) {
      findMarks(name + value, place)
    }
  }

  /** @type {(container: Node, parent?: Place) => void} */
  function visit(container, parent) {
    const { childNodes } = container instanceof HTMLTemplateElement ? container.content : container
    for (const node of childNodes) {
      const name = node instanceof Element ? page.restoreNames(node.localName) : ''
      /** @type {Place} */
      const place = { node, name, order: order++, parent }
      if (node instanceof Element) {
        identify(node, place)
        visit(node, place.piece ? place : parent)
      } else {
        findMarks(node.nodeValue ?? '', place, node instanceof Comment ? 'comment' : 'text')
      }
    }
  }

  visit(page.body)
  return { places, swallowers, added }
}

/**
 * The pieces around a place, from the inside out.
 * @param {Place | undefined} place
 * @returns {Piece[]}
 */
export function holdersOf(place) {
  return place?.parent?.piece ? [place.parent.piece, ...holdersOf(place.parent)] : []
}

/**
 * The whole template, in a page that goes on. `rest` is the key of what follows the app.
 * @param {Written} written
 */
export function placePieces(written) {
  return locate(written, `${withMarks(written, Infinity)}</div>${mark('rest')}`)
}

/**
 * What the parser has made of a part of the template. `end` is the key of where it then is.
 * @param {Written} written
 * @param {number} length
 */
export function placesAt(written, length) {
  return locate(written, `${withMarks(written, length)}<!--${mark('end')}-->`).places
}

/**
 * The tag at which the browser closes an element, found by parsing more and more of the template.
 * @param {Written} written
 * @param {Piece} piece an element that is closed before the template ends
 * @returns {{ from: number, tag: string }}
 */
export function closerOf(written, piece) {
  const { template, pieces } = written
  const starts = [
    ...pieces.map(({ range }) => range.from),
    ...[...template.matchAll(/<\/[a-z]/gi)].map(({ index }) => index),
  ]
  const { from: start } = piece.range
  const cuts = [start, ...starts.filter(at => at > start).sort((a, b) => a - b)]
  /** @param {number} length */
  const isOpenAt = (length) => {
    const places = placesAt(written, length)
    const [own, end] = [places.get(piece), places.get('end')]
    // What a table cannot hold goes before it, while the table stays open.
    return !own || !end || end.order < own.order || holdersOf(end).includes(piece)
  }
  let last = 0
  for (let step = 1; step > 0;) {
    const isOpen = last + step < cuts.length && isOpenAt(cuts[last + step])
    if (isOpen) last += step
    step = isOpen ? step * 2 : step >> 1
  }
  const { 0: tag = '', index = 0 } = /<\/?[a-z][^\s/>]*/i.exec(template.slice(cuts[last])) ?? {}
  return { from: cuts[last] + index, tag: `${tag}>` }
}
