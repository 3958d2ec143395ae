// Reads the structure of markup with the compiler's own parser, which keeps it as it is written.

import { parse } from 'vuewasm'

/** @import { CompilerOptions } from 'vuewasm' */
/** @import { Location, Problem } from './compilation.js' */
/** @import { Range } from './spans.js' */

/**
 * @typedef {object} Attribute
 * @property {string} name
 * @property {string} [rawName] a directive's name as written
 * @property {{ content: string }} [value]
 * @property {{ content: string, isStatic: boolean }} [arg]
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
 * @param {CompilerOptions} [options] by default, as to a browser, `{{` is plain text
 * @returns {{ children: object[] }}
 */
export function parseMarkup(text, options) {
  return parse(text, { delimiters: ['\x01', '\x02'], onError() {}, onWarn() {}, ...options })
}

/**
 * @param {MarkupElement} element
 * @param {string} name in lower case
 */
export function attributeValue(element, name) {
  return element.props.find(prop => prop.name.toLowerCase() === name)?.value?.content
}

/**
 * The `<name` that starts an element.
 * @param {MarkupElement} element
 */
export function tagRange({ tag, loc }) {
  return { from: loc.start.offset, to: loc.start.offset + 1 + tag.length }
}

/**
 * @param {string} message
 * @param {Range} [range]
 * @returns {Problem}
 */
export function note(message, range) {
  return { severity: 'note', message, range }
}
