// JSON as a module.
import { errorIn, offsetAt } from '../core/diagnostic.js'

/** @param {string} text */
function complaintOf(text) {
  try {
    return void JSON.parse(text)
  } catch (error) {
    return `${error}`
  }
}

/**
 * Engines give the place only in their message. For an unexpected token V8 gives none; but the
 * shortest start of the text that has the token ends with it.
 * @type {(text: string, message: string) => number | undefined}
 */
function offsetOfFault(text, message) {
  const [, line, column] = /line (\d+) column (\d+)[^"]*$/.exec(message) ?? []
  const [, position] = /position (\d+)$/.exec(message) ?? []
  if (line || position) return line ? offsetAt(text, +line, +column) : +position
  if (/Unexpected (end|EOF)/.test(message)) return text.length
  if (!message.includes('Unexpected token')) return undefined
  let [low, high] = [0, text.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (complaintOf(text.slice(0, middle + 1))?.includes('Unexpected token')) high = middle
    else low = middle + 1
  }
  return low
}

/**
 * @param {import('../core/diagnostic.js').SourceFile} source
 * @returns {import('./definitions.js').Definition}
 */
export function defineJson(source) {
  try {
    const data = JSON.parse(source.text)
    const hasMembers = typeof data === 'object' && !Array.isArray(data)
    return { kind: 'values', values: { ...hasMembers && data, default: data } }
  } catch (error) {
    const offset = offsetOfFault(source.text, `${error}`)
    throw errorIn(error, source, offset === undefined ? undefined : [offset, offset])
  }
}
