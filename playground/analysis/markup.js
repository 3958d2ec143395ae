// Reads the structure of markup with the compiler's own parser, which keeps it as it is written.

import { parse } from 'vuewasm'

/** @import { CompilerOptions } from 'vuewasm' */
/** @import { Location } from './compilation.js' */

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
 * @returns {MarkupElement[]} in source order
 */
export function descendants(parent) {
  const elements = /** @type {MarkupElement[]} */ (parent.children.filter(child => 'tag' in child))
  return elements.flatMap(element => [element, ...descendants(element)])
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
 * Removes the indentation of the enclosing tag, unless a `<pre>` or the like would show it.
 * @param {string} text
 */
export function dedent(text) {
  if (/<(pre|textarea)[\s>]/i.test(text)) return text.trim()
  const indents = text.match(/^[ \t]*(?=\S)/gm) ?? []
  const width = indents.reduce((least, indent) => Math.min(least, indent.length), text.length)
  return text.replace(new RegExp(`^[ \\t]{0,${width}}`, 'gm'), '').trim()
}
