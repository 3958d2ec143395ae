// Reads the module's messages into plain objects.
// src/template/plugins/messages.h describes the words.
import * as C from '../generated/convention.js'
import { readText } from '../core/text.js'
import { MADE_FIELDS, makeCommon } from './common.js'
import { HIDDEN, hideField, showField } from './hidden.js'
import { Twin, noLoc, plain, plainItems, shapes } from './twin.js'

export const END_OF_FIELDS = -1
const NO_WORDS = new Int32Array()

/** @param {number} shape */
const blank = shape => (shape < C.TYPE_LIST ? { type: shape } : shape === C.TYPE_LIST ? [] : {})

export class Reader {
  source = ''
  /** @type {Twin[]} By id, from 1. */
  twins = [new Twin([], C.TYPE_LIST, 0, [])]
  /** @type {Int32Array} */
  words = NO_WORDS
  at = 0

  /** @param {(twin: Twin, name: string) => unknown} reveal has the module send a hidden field */
  constructor(reveal) {
    this.reveal = reveal
  }

  /** @type {(address: number, length: number) => string} */
  text(address, length) {
    const { words } = this
    if (length > 12) return readText(new Uint8Array(words.buffer, address, length))
    let text = ''
    for (let at = address; at < address + length; at++) {
      const byte = (words[at >> 2] >> (8 * (at & 3))) & 255
      if (byte > 127) return readText(new Uint8Array(words.buffer, address, length))
      text += String.fromCharCode(byte)
    }
    return text
  }

  readWord() {
    return this.words[this.at++]
  }

  #readPlace() {
    const { words } = this
    const at = this.at
    const start = { column: words[at + 2], line: words[at + 1], offset: words[at] }
    const end = { column: words[at + 5], line: words[at + 4], offset: words[at + 3] }
    this.at += 6
    return { start, end, source: this.read() ?? this.source.slice(start.offset, end.offset) }
  }

  /** @returns {any} a twin for an object */
  read() {
    const { words } = this
    const type = words[this.at++]
    switch (type) {
      case C.TYPE_UNDEFINED: return undefined
      case C.TYPE_EXCERPT: return this.source.slice(words[this.at++], words[this.at++])
      case C.TYPE_NEW: return this.#readNew(words[this.at++], words[this.at++])
      case C.TYPE_PLACE: return this.#readPlace()
      case C.TYPE_NUMBER: return words[this.at++]
      case C.TYPE_BOOLEAN: return words[this.at++] !== 0
      case C.TYPE_ITEMS: return this.readItems()
      case C.TYPE_STRING: return this.text(words[this.at++], words[this.at++])
      case C.TYPE_NO_PLACE: return noLoc()
      case C.TYPE_HIDDEN: return HIDDEN
      case C.TYPE_NULL: return null
    }
    const id = words[this.at++]
    return (this.twins[id] ??= new Twin(blank(type), type, id, []))
  }

  readItems(count = this.words[this.at++]) {
    const items = new Array(count)
    for (let index = 0; index < count; index++) items[index] = this.read()
    return items
  }

  /** @type {(shape: number, id: number) => Twin} */
  #readNew(shape, id) {
    if (shape === C.TYPE_LIST) {
      const items = this.read()
      return (this.twins[id] = new Twin(plainItems(items), shape, id, items))
    }
    const fields = shapes[shape]
    const known = this.readItems(fields.length)
    const twin = new Twin(makeCommon(shape, known) ?? blank(shape), shape, id, known)
    for (let index = MADE_FIELDS[shape] ?? 0; index < fields.length; index++) {
      if (known[index] !== undefined) this.#setField(twin, fields[index].name, known[index])
    }
    return (this.twins[id] = twin)
  }

  /** @type {(twin: Twin, name: string) => void} */
  hide(twin, name) {
    hideField(twin.node, name, read => this.reveal(twin, read))
  }

  /** @type {(twin: Twin, name: string, known: any) => void} */
  #setField(twin, name, known) {
    if (known === HIDDEN) this.hide(twin, name)
    else twin.node[name] = Array.isArray(known) ? plainItems(known) : plain(known)
  }

  /** Arrays change in place, since a transform may hold them. */
  readUpdate() {
    const twin = this.read()
    const { node, shape, agreed } = twin
    for (let index; (index = this.words[this.at++]) !== END_OF_FIELDS;) {
      const known = this.read()
      if (shape === C.TYPE_LIST) {
        if (!index && agreed.length) node.length = agreed.length = 0
        for (const item of known) {
          node.push(plain(item))
          agreed.push(item)
        }
        continue
      }
      const { name } = shapes[shape][index]
      if (agreed[index] === HIDDEN) {
        showField(node, name, plain(known))
      } else if (Array.isArray(known) && agreed[index] && Array.isArray(node[name])) {
        node[name].length = 0
        for (const item of known) node[name].push(plain(item))
      } else {
        this.#setField(twin, name, known)
      }
      agreed[index] = known
    }
  }
}
