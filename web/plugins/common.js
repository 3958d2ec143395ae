// Nine in ten objects of a tree have one of these shapes. An engine makes and reads an object
// several times faster where the code names its fields, so these are shortcuts for what reader.js
// and mirror.js do for any shape. `known` holds the fields in the order of
// src/template/plugins/shapes.c.
import * as C from '../generated/convention.js'
import { areSame, plain, plainItems } from './twin.js'

/** @import { Twin } from './twin.js' */

/** @type {Record<number, number | undefined>} How many of the first fields `makeCommon` sets. */
export const MADE_FIELDS = {
  [C.NODE_ELEMENT]: 6, [C.NODE_TEXT]: 2, [C.NODE_EXPRESSION]: 4,
  [C.NODE_ATTRIBUTE]: 4, [C.NODE_DIRECTIVE]: 5, [C.NODE_COMPOUND]: 2,
}

/** @type {(type: number, known: any[]) => object | undefined} */
export function makeCommon(type, known) {
  switch (type) {
    case C.NODE_ELEMENT:
      return {
        type, tag: known[0], ns: known[1], tagType: known[2], props: plainItems(known[3]),
        children: plain(known[4]), loc: known[5],
      }
    case C.NODE_TEXT:
      return { type, content: known[0], loc: known[1] }
    case C.NODE_EXPRESSION:
      return { type, loc: known[0], content: known[1], isStatic: known[2], constType: known[3] }
    case C.NODE_ATTRIBUTE:
      return { type, name: known[0], nameLoc: known[1], value: plain(known[2]), loc: known[3] }
    case C.NODE_DIRECTIVE:
      return {
        type, name: known[0], rawName: known[1], arg: plain(known[2]),
        modifiers: plainItems(known[3]), loc: known[4],
      }
    case C.NODE_COMPOUND:
      return { type, loc: known[0], children: plainItems(known[1]) }
  }
}

/** From an element to a piece of a directive's expression. A broken tree may go on without end. */
const MAX_DEPTH = 3

let round = 0

/** @type {(value: any, known: any, depth: number) => boolean} */
function holds(value, known, depth) {
  if (typeof known !== 'object' || known === null) return value === known
  return value === known.node && depth < MAX_DEPTH && compare(known, depth + 1)
}

/** @type {(items: any, known: any[], depth: number) => boolean} */
function holdsAll(items, known, depth) {
  if (!Array.isArray(items) || items.length !== known.length) return false
  for (let index = 0; index < known.length; index++) {
    if (!holds(items[index], known[index], depth)) return false
  }
  return true
}

/** @type {(twin: Twin, depth: number) => boolean} */
function hasSameFields({ node, shape, agreed: known }, depth) {
  switch (shape) {
    case C.NODE_ELEMENT:
      return node.type === shape && node.tag === known[0] && node.ns === known[1] &&
        node.tagType === known[2] && holdsAll(node.props, known[3], depth) &&
        holds(node.children, known[4], depth) && node.loc === known[5] &&
        node.isSelfClosing === known[6] && holds(node.codegenNode, known[7], depth)
    case C.NODE_TEXT:
      return node.type === shape && node.content === known[0] && node.loc === known[1]
    case C.NODE_EXPRESSION:
      return node.type === shape && node.loc === known[0] && node.content === known[1] &&
        node.isStatic === known[2] && node.constType === known[3] && node.$reported === known[4] &&
        node.isHandlerKey === known[5]
    case C.NODE_ATTRIBUTE:
      return node.type === shape && node.name === known[0] && node.nameLoc === known[1] &&
        holds(node.value, known[2], depth) && node.loc === known[3]
    case C.NODE_DIRECTIVE:
      return node.type === shape && node.name === known[0] && node.rawName === known[1] &&
        holds(node.arg, known[2], depth) && holdsAll(node.modifiers, known[3], depth) &&
        node.loc === known[4] && holds(node.exp, known[5], depth) &&
        holds(node.forParseResult, known[6], depth)
    case C.NODE_COMPOUND:
      return node.type === shape && node.loc === known[0] &&
        holdsAll(node.children, known[1], depth) && node.isHandlerKey === known[2]
  }
  return shape === C.TYPE_LIST && areSame(known, node)
}

/** @type {(twin: Twin, depth: number) => boolean} */
function compare(twin, depth) {
  const isSame = hasSameFields(twin, depth)
  if (isSame) twin.round = round
  return isSame
}

/**
 * Whether an object and its own parts are sure to be as agreed. Each that is counts as compared in
 * this round. To be called through `peek`.
 * @type {(twin: Twin, currentRound: number) => boolean}
 */
export function isUntouched(twin, currentRound) {
  round = currentRound
  return compare(twin, 0)
}
