// Reads the structure of markup with the compiler's own parser, which keeps it as it is written.

import { parse } from 'vuewasm'

/** @import { Location } from './compilation.js' */

/**
 * @typedef {object} Attribute
 * @property {string} name
 * @property {string} [rawName] a directive's name as written
 * @property {{ content: string }} [value]
 * @property {Location} loc
 *
 * @typedef {object} MarkupElement
 * @property {string} tag
 * @property {Attribute[]} props
 * @property {object[]} children
 * @property {boolean} [isSelfClosing]
 * @property {Location} loc
 */

/**
 * @param {{ children: object[] }} parent
 * @returns {MarkupElement[]}
 */
export function childElements(parent) {
  return /** @type {MarkupElement[]} */ (parent.children.filter(child => 'tag' in child))
}

/**
 * @param {{ children: object[] }} parent
 * @returns {MarkupElement[]} in source order
 */
export function descendants(parent) {
  return childElements(parent).flatMap(element => [element, ...descendants(element)])
}

/**
 * Tolerates mistakes.
 * @param {string} text
 * @param {{ interpolation?: boolean }} [options] to a browser, `{{` is plain text
 * @returns {{ children: object[] }}
 */
export function parseMarkup(text, { interpolation = false } = {}) {
  /** @type {[string, string]} */
  const delimiters = interpolation ? ['{{', '}}'] : ['\x01', '\x02']
  return parse(text, { delimiters, onError() {}, onWarn() {} })
}

/**
 * @param {MarkupElement} element
 * @param {string} name
 */
export function attributeValue(element, name) {
  return element.props.find(prop => prop.name === name)?.value?.content
}

/**
 * The `<name` that starts an element.
 * @param {MarkupElement} element
 */
export function tagRange({ tag, loc }) {
  return { from: loc.start.offset, to: loc.start.offset + 1 + tag.length }
}
