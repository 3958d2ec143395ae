// Finds what transforms have changed in the objects that stand for the module's nodes, and writes
// the reply. src/template/plugins/messages.h describes the words, and the module the nodes.
import * as C from '../generated/convention.js'
import { helperName } from '../core/tree.js'
import { isUntouched } from './common.js'
import { HIDDEN, peek } from './hidden.js'
import { END_OF_FIELDS, Reader } from './reader.js'
import { Twin, areSame, isSame, shapes } from './twin.js'

/** @import { Memory } from '../core/instance.js' */

/** Unlike any value, so that a field is sent whatever it holds. */
const UNKNOWN = Symbol()

/** @type {(why: string) => never} */
export function refuse(why) {
  throw new (why.endsWith('too deep') ? RangeError : TypeError)(`vuewasm: ${why}.`)
}

/** @type {(position: any) => boolean} */
const isPosition = position =>
  Number.isInteger(position?.offset) && Number.isInteger(position.line) &&
  Number.isInteger(position.column)

export class Mirror extends Reader {
  /** @type {(number | string)[]} */
  reply = []
  /** @type {Map<object, Twin>} Filled only when a transform moves an object. */
  #twinOf = new Map()
  /** @type {number[]} For each shape, the first id that has not been looked at for that. */
  #indexed = []
  #round = 1
  /** @type {Twin[]} To be compared in this round. */
  #pending = []

  /** @type {(twin: Twin, level: Twin[]) => void} */
  #meet(twin, level) {
    if (twin.round === this.#round) return
    twin.round = this.#round
    level.push(twin)
  }

  /**
   * Makes a twin stand for an object of which the module knows nothing yet.
   * @type {(twin: Twin, node: any) => Twin}
   */
  adopt(twin, node) {
    twin.node = node
    twin.type = node.type
    twin.agreed = twin.shape === C.TYPE_LIST ? [UNKNOWN] : shapes[twin.shape].map(() => UNKNOWN)
    this.#twinOf.set(node, twin)
    this.#meet(twin, this.#pending)
    return twin
  }

  /** @type {(node: any, shape: number) => Twin} */
  #find(node, shape) {
    const { twins } = this
    for (let id = this.#indexed[shape] ?? 1; id < twins.length; id++) {
      if (twins[id].shape === shape) this.#twinOf.set(twins[id].node, twins[id])
    }
    this.#indexed[shape] = twins.length
    const twin = this.#twinOf.get(node)
    if (twin?.shape === shape) return twin
    twins.push(new Twin(node, shape, twins.length, []))
    return this.adopt(twins[twins.length - 1], node)
  }

  /** @param {any} loc */
  #writePlace({ start, end, source }) {
    if (!isPosition(start) || !isPosition(end) || typeof source !== 'string') {
      this.reply.push(C.TYPE_OTHER, 'an object that lacks one of these')
      return
    }
    this.reply.push(C.TYPE_PLACE)
    for (const { offset, line, column } of [start, end]) this.reply.push(offset, line, column)
    const isExcerpt = start.offset >= 0 && this.source.slice(start.offset, end.offset) === source
    if (isExcerpt) this.reply.push(C.TYPE_UNDEFINED)
    else this.reply.push(C.TYPE_STRING, source)
  }

  /** @type {(value: any, untyped: number) => any} */
  #writeObject(value, untyped) {
    const { type } = value
    const isNodeType = Number.isInteger(type) && type >= 0 && type < C.TYPE_LIST
    const isNode = isNodeType && untyped < C.TYPE_LIST
    if (!isNode && !untyped && !Array.isArray(value)) {
      const what = type === undefined ? 'no `type`' : `the unknown \`type\` ${String(type)}`
      this.reply.push(C.TYPE_OTHER, `an object with ${what}`)
      return value
    }
    const twin = this.#find(value, Array.isArray(value) ? C.TYPE_LIST : isNode ? type : untyped)
    this.reply.push(twin.shape, twin.id)
    return twin
  }

  /**
   * The module decides whether the value may stand there.
   * @type {(value: any, form?: number, untyped?: number) => any} gives what is then agreed
   */
  write(value, form = C.TYPE_OTHER, untyped = 0) {
    const { reply } = this
    if (value === undefined || value === null) {
      reply.push(value === null ? C.TYPE_NULL : C.TYPE_UNDEFINED)
    } else if (typeof value === 'object') {
      if (form !== C.TYPE_PLACE) return this.#writeObject(value, untyped)
      this.#writePlace(value)
    } else if (typeof value === 'string') {
      reply.push(C.TYPE_STRING, value)
    } else if (typeof value === 'symbol') {
      reply.push(C.TYPE_SYMBOL, helperName(value))
    } else if (typeof value === 'boolean') {
      reply.push(C.TYPE_BOOLEAN, +value)
    } else if (typeof value === 'number') {
      reply.push(...(value === (value | 0) ? [C.TYPE_NUMBER, value] : [C.TYPE_OTHER, `${value}`]))
    } else {
      reply.push(C.TYPE_OTHER, `a ${typeof value}`)
    }
    return value
  }

  /** @type {(value: any, untyped: number, likely: any) => any} */
  #writeItem(value, untyped, likely) {
    const isRight = likely instanceof Twin && isSame(likely, value)
    if (!isRight) return this.write(value, C.TYPE_OTHER, untyped)
    this.reply.push(likely.shape, likely.id)
    return likely
  }

  /**
   * Most changes leave the other items in order, so each is looked for just after the one before.
   * @type {(items: any[], untyped: number, before?: any) => any[]}
   */
  #writeArray(items, untyped, before) {
    const known = Array.isArray(before) ? before : []
    const agreed = []
    this.reply.push(C.TYPE_ITEMS, items.length)
    for (let index = 0, next = 0; index < items.length; index++) {
      if (known[next + 1]?.node === items[index]) next++
      agreed.push(this.#writeItem(items[index], untyped, known[next]))
      if (agreed[index] === known[next]) next++
    }
    return agreed
  }

  /** @type {(value: any, likely?: any) => any} `likely` saves looking the twin up */
  answer(value, likely) {
    this.reply.push(C.OP_ANSWER)
    return this.#writeItem(value, 0, likely)
  }

  /** @param {any[]} items */
  answerArray(items) {
    this.reply.push(C.OP_ANSWER)
    return this.#writeArray(items, 0)
  }

  /** @type {(list: Twin, from: number) => void} */
  #updateList(list, from) {
    const { node, untyped, agreed } = list
    this.reply.push(C.OP_UPDATE, C.TYPE_LIST, list.id, from)
    if (!from) list.agreed = this.#writeArray(node, untyped, agreed)
    else for (const item of this.#writeArray(node.slice(from), untyped)) agreed.push(item)
    this.reply.push(END_OF_FIELDS)
  }

  /** @param {Twin} list one that is taken to change only at its end */
  collectAppended(list) {
    if (list.node.length > list.agreed.length) this.#updateList(list, list.agreed.length)
  }

  /** @param {Twin} twin */
  #collectFields(twin) {
    const { node, agreed } = twin
    if (node.type !== twin.type) return
    const fields = shapes[twin.shape]
    let hasChanged = false
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index]
      const known = agreed[index]
      if (!field.isEditable) continue
      if (known === HIDDEN && peek(Reflect.get, node, field.name) === HIDDEN) continue
      const value = node[field.name]
      const hasItems = field.form === C.TYPE_ITEMS && Array.isArray(value)
      if (known === value || (hasItems ? areSame(known, value) : isSame(known, value))) continue
      if (!hasChanged) this.reply.push(C.OP_UPDATE, twin.shape, twin.id)
      hasChanged = true
      this.reply.push(index)
      if (hasItems) agreed[index] = this.#writeArray(value, field.untyped, known)
      else agreed[index] = this.write(value, field.form, field.untyped)
    }
    if (hasChanged) this.reply.push(END_OF_FIELDS)
  }

  /** @param {Twin} twin */
  #collectOwn(twin) {
    if (twin.shape !== C.TYPE_LIST) this.#collectFields(twin)
    else if (!areSame(twin.agreed, twin.node)) this.#updateList(twin, 0)
  }

  /** @type {(values: any[], level: Twin[]) => void} */
  #meetAll(values, level) {
    for (const value of values) {
      if (typeof value !== 'object') continue
      if (value instanceof Twin) this.#meet(value, level)
      else if (Array.isArray(value)) this.#meetAll(value, level)
    }
  }

  /**
   * Adds to the reply what has changed in an object, in its parts, and in as many levels of
   * children. Objects that are new to the module always go along.
   * @type {(twin?: any, levels?: number) => void}
   */
  collect(start, levels = 0) {
    const pending = this.#pending
    if (start instanceof Twin) this.#meet(start, pending)
    for (; pending.length; levels--) {
      /** @type {Twin[]} */
      const lists = []
      for (let twin; (twin = pending.pop());) {
        if (levels <= 0 && peek(isUntouched, twin, this.#round)) continue
        this.#collectOwn(twin)
        if (twin.shape !== C.TYPE_LIST) this.#meetAll(twin.agreed, pending)
        else if (levels > 0) lists.push(twin)
      }
      for (const list of lists) this.#meetAll(list.agreed, pending)
    }
    this.#round++
  }

  /** @param {any[]} twins each by itself */
  collectEach(twins) {
    for (let index = 0, count = twins.length; index < count; index++) {
      const twin = twins[index]
      if (!(twin instanceof Twin) || twin.round === this.#round) continue
      if (!peek(isUntouched, twin, this.#round)) this.#collectOwn(twin)
    }
    this.collect()
  }

  /** At most how many bytes the reply takes. */
  replySize() {
    let size = 0
    for (const item of this.reply) size += typeof item === 'string' ? 8 + 3 * item.length : 4
    return size
  }

  /** @type {(memory: Memory, address: number) => number} gives the end */
  writeReply(memory, address) {
    const { words } = this
    let at = address >> 2
    for (const item of this.reply) {
      const word = typeof item === 'string' ? memory.write(4 * at + 4, item) : item
      words[at++] = word
      if (typeof item === 'string') at += (word + 3) >> 2
    }
    this.reply = []
    return 4 * at
  }
}
