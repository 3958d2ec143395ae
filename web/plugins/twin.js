// What JavaScript keeps about each object that stands for a node of the module.
import { TYPE_LIST } from '../generated/convention.js'

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {number} form the type that an array or an object there has, unless it is a node
 * @property {number} untyped the shape of an object there that has no `type`, or 0
 * @property {boolean} isEditable
 */

/** @type {Field[][]} The fields of each shape. */
export const shapes = []

/** The place of what is not in the template. Transforms change places, so each gets its own. */
export const noLoc = () => ({
  start: { column: 1, line: 1, offset: 0 },
  end: { column: 1, line: 1, offset: 0 },
  source: '',
})

/** An object that the module knows. */
export class Twin {
  /**
   * @param {any} node
   * @param {number} shape
   * @param {number} id
   * @param {any[]} agreed
   */
  constructor(node, shape, id, agreed) {
    this.node = node
    this.shape = shape
    this.id = id
    /** @type {unknown} A transform that changes the node's has made another node of it. */
    this.type = shape < TYPE_LIST ? shape : undefined
    /** Each field, or item, as both sides last knew it, with twins for objects. */
    this.agreed = agreed
    /** Of a list, as of a field. */
    this.untyped = 0
    this.round = 0
  }
}

/** @type {(known: any) => any} */
export const plain = known => (known instanceof Twin ? known.node : known)

/** @param {any[]} known */
export const plainItems = known => known.map(plain)

/** @type {(known: any, value: any) => boolean} */
export const isSame = (known, value) =>
  known instanceof Twin ? known.node === value && known.type === value.type : known === value

/** @type {(known: any, items: any) => boolean} */
export function areSame(known, items) {
  if (!Array.isArray(known) || known.length !== items.length) return false
  for (let index = 0; index < known.length; index++) {
    if (!isSame(known[index], items[index])) return false
  }
  return true
}
