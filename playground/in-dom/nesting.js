// The difference of two trees: each piece that the browser did not put where it is written.

import { closerOf, holdersOf, placesAt } from './places.js'

/** @import { Change, Comparison } from './notes.js' */
/** @import { Piece } from './pieces.js' */
/** @import { Place } from './places.js' */

const MOST_NAMES = 3

/** @param {Piece[]} pieces */
function listOf(pieces) {
  const labels = pieces.map(piece => piece.label)
  const more = labels.length - MOST_NAMES
  if (more > 1) labels.splice(MOST_NAMES, more, `${more} more`)
  return new Intl.ListFormat('en-GB').format(labels)
}

/** @type {(piece: Piece, ancestor: Piece) => boolean} */
const isWithin = ({ parent }, ancestor) => parent === ancestor
  || (parent !== undefined && isWithin(parent, ancestor))

/** @param {Place} place */
export function isVoid({ node }) {
  return node instanceof HTMLElement && !node.outerHTML.endsWith(`</${node.localName}>`)
}

/**
 * Names what is still open, and has no end tag, where an element was meant to end.
 * @param {Comparison} comparison
 * @param {Piece} holder
 */
export function whyStillOpen({ written }, holder) {
  const { template } = written
  const end = holder.element?.loc.end.offset
  const length = end === undefined ? template.length : template.lastIndexOf('</', end - 1)
  const open = holder.isUnclosed ? [holder] : holdersOf(placesAt(written, length).get('end'))
  const unclosed = open.filter(piece => piece === holder || isWithin(piece, holder))
    .filter(piece => piece.isUnclosed)
  return unclosed.length ? ` No end tag closes ${listOf(unclosed.reverse())}.` : ''
}

/**
 * @param {Comparison} comparison
 * @param {Piece} holder
 * @param {Piece[]} pieces written inside it
 */
function endedEarly({ written, places }, holder, pieces) {
  const place = /** @type {Place} */ (places.get(holder))
  const start = `${holder.label} ends before ${listOf(pieces)}`
  if (isVoid(place)) return `${start}: HTML’s <${place.name}> holds nothing.`
  const { from, tag } = closerOf(written, holder)
  if (holder.element && from === holder.range.from) return `${start}: here it can hold nothing.`
  if (tag.toLowerCase() === `<${place.name}>`) {
    return `${start}: HTML closes one <${place.name}> where the next one starts.`
  }
  const line = written.template.slice(0, from).split('\n').length
  return `${start}: HTML closes it at the ${tag} in line ${line}.`
}

/**
 * @param {Comparison} comparison
 * @param {Piece} holder
 * @param {Piece[]} pieces written after it
 */
function stayedOpen(comparison, holder, pieces) {
  const why = whyStillOpen(comparison, holder)
  return `${listOf(pieces)} ended up inside ${holder.label}.${why}`
}

/**
 * @param {Comparison} _
 * @param {Piece} holder
 * @param {Piece[]} pieces written inside it
 */
function movedOut(_, holder, pieces) {
  return `${holder.label} cannot hold ${listOf(pieces)}, so HTML moved that before the table.`
}

/** @typedef {[describe: typeof endedEarly, holder: Piece]} Cause */

/**
 * @param {Comparison} comparison
 * @param {Piece} piece that the browser kept
 * @param {Map<Piece, Place>} latest in each parent, the place of the last piece that stayed there
 * @returns {Generator<Cause>}
 */
function* causesOf({ places }, piece, latest) {
  const place = /** @type {Place} */ (places.get(piece))
  let meant = /** @type {Piece} */ (piece.parent)
  while (!places.has(meant)) meant = /** @type {Piece} */ (meant.parent)
  const holders = holdersOf(place)
  if (holders[0] === meant) {
    const sibling = latest.get(meant)
    if (sibling?.piece && sibling.order > place.order) yield [movedOut, sibling.piece]
    else latest.set(meant, place)
    return
  }
  const isTakenIn = holders.length > 0 && !isWithin(piece, holders[0])
  if (isTakenIn) yield [stayedOpen, holders[0]]
  if (isTakenIn && holders.includes(meant)) return
  const isBefore = place.order < /** @type {Place} */ (places.get(meant)).order
  yield [isBefore ? movedOut : endedEarly, meant]
}

/**
 * One change for all the pieces that have the same cause.
 * @param {Comparison} comparison
 * @returns {Change[]}
 */
export function changedNesting(comparison) {
  /** @type {Map<Piece, Map<Cause[0], Piece[]>>} */
  const byHolder = new Map()
  const latest = new Map()
  for (const piece of comparison.written.pieces.filter(piece => comparison.places.has(piece))) {
    for (const [describe, holder] of causesOf(comparison, piece, latest)) {
      const groups = byHolder.get(holder) ?? new Map()
      byHolder.set(holder, groups)
      if (!groups.get(describe)?.push(piece)) groups.set(describe, [piece])
    }
  }
  return [...byHolder].flatMap(([holder, groups]) => [...groups].map(([describe, pieces]) => {
    return { range: pieces[0].range, say: () => describe(comparison, holder, pieces) }
  }))
}
