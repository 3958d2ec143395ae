// Mistakes in JSON and CSS files, which the graph leaves to the engine.

import { compileStyle } from 'vuewasm/sfc'
import { toProblem } from '../analysis/compilation.js'

/** @import { Problem } from '../analysis/compilation.js' */

const STRING = /"(?:[^"\\\n\t]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"/
const LITERAL = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/
const TOKEN = new RegExp(`[ \\t\\n]*(?:(${STRING.source})|(${LITERAL.source})|([^]|$))`, 'gy')

/**
 * Where a text stops being JSON. Engines say so for only some mistakes.
 * @param {string} text
 */
export function faultInJson(text) {
  /** @type {string[]} */
  const closers = []
  // The kinds of token that may come next: `s` is a string, `l` a literal, and `k` a key.
  let allowed = 'sl[{'
  for (const { 0: whole, 1: string, 2: literal, 3: mark, index } of text.matchAll(TOKEN)) {
    const kind = string ? (allowed.includes('k') ? 'k' : 's') : literal ? 'l' : mark
    const isToken = mark === undefined || /[[\]{}:,]/.test(mark)
    if (!isToken || !allowed.includes(kind)) return index + whole.search(/[^ \t\n]|$/)
    if (kind === '[' || kind === '{') closers.push(kind === '[' ? ']' : '}')
    if (kind === ']' || kind === '}') closers.pop()
    const item = closers.at(-1) === '}' ? 'k' : 'sl[{'
    const next = { '[': `${item}]`, '{': 'k}', ',': item, 'k': ':', ':': 'sl[{' }[kind]
    allowed = next ?? (closers.length ? `,${closers.at(-1)}` : '')
  }
  return text.length
}

/**
 * A browser skips what it cannot read in a sheet, so these stop nothing.
 * @param {string} file
 * @param {string} source
 * @returns {Problem[]}
 */
export function problemsInCss(file, source) {
  const { errors } = compileStyle({ source, filename: file, id: 'data-v-0' })
  return errors.map((error) => {
    return { ...toProblem('error', error), message: error.message.split('\n')[0], file }
  })
}
