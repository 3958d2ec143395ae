// Scans a Vue template for colouring: tags, directives, and the expressions within them.

import { scanScript } from './script-syntax.js'

/** @import { Emit, Scanner } from './colouring.js' */

const MARKUP = /<!--[^]*?(?:-->|$)|<\/?[a-z][^\s/>]*|&#?\w+;/
// The end of the tag, or an attribute with its name, equals sign, and quote and value if any.
const IN_TAG = /\/?>|([^\s=>/]+)(?:(\s*=\s*)(?:(["'])([^]*?)(?:\3|$)|[^\s>]*))?/g
const DIRECTIVE = /^(v-|[:@#.])/

/**
 * @param {string} code
 * @param {number} offset
 * @param {Emit} emit
 */
function scanExpression(code, offset, emit) {
  scanScript(code, (kind, from, to) => emit(kind, offset + from, offset + to))
}

/**
 * @param {string} text
 * @param {number} start just after the tag's name
 * @param {Emit} emit
 * @returns {number} where the tag ends
 */
function scanAttributes(text, start, emit) {
  IN_TAG.lastIndex = start
  for (let match; (match = IN_TAG.exec(text));) {
    const { 1: name, 2: equals, 3: quote, 4: value, index } = match
    if (!name) {
      emit('element', index, IN_TAG.lastIndex)
      return IN_TAG.lastIndex
    }
    const isDirective = DIRECTIVE.test(name)
    emit(isDirective ? 'keyword' : 'prop', index, index + name.length)
    const valueStart = index + name.length + (equals?.length ?? 0)
    if (isDirective && quote) scanExpression(value, valueStart + 1, emit)
    else emit('string', valueStart, IN_TAG.lastIndex)
  }
  return text.length
}

/**
 * @param {string[]} delimiters
 * @returns {Scanner}
 */
export function templateScanner([open, close]) {
  const pattern = new RegExp(`${open.replace(/[^\w]/g, '\\$&')}|${MARKUP.source}`, 'gi')
  return (text, emit) => {
    pattern.lastIndex = 0
    for (let match; (match = pattern.exec(text));) {
      const [token, from, to] = [match[0], match.index, pattern.lastIndex]
      if (token === open) {
        const found = text.indexOf(close, to)
        const end = found < 0 ? text.length : found
        pattern.lastIndex = found < 0 ? end : end + close.length
        emit('keyword', from, to)
        scanExpression(text.slice(to, end), to, emit)
        emit('keyword', end, pattern.lastIndex)
      } else if (token[0] === '<' && token[1] !== '!') {
        emit('element', from, to)
        pattern.lastIndex = scanAttributes(text, to, emit)
      } else {
        emit(token[0] === '&' ? 'literal' : 'comment', from, to)
      }
    }
  }
}
