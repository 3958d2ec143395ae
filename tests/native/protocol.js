// Speaks to driver.c, whose first comment gives the format.
import { PARSE_TREE, toRequest, TRANSFORMED_TREE } from '../../web/options.js'
import { expandOptions } from '../support/reference.js'

const TREE_FLAGS = { parse: PARSE_TREE, transformed: TRANSFORMED_TREE }

const field = (text = '') => `${Buffer.byteLength(text)}:${text}`

export function encodeRequest({ template, options, tree }) {
  const { flags, records } = toRequest(expandOptions(options))
  return [
    `${flags | TREE_FLAGS[tree]} ${records.length} `,
    ...records.map(([kind, text]) => `${kind} ${field(text)}`),
    field(options.customElements?.join(' ')),
    field(template),
  ].join('')
}

export function decodeAnswers(bytes) {
  let at = 0
  function number(terminator = ' ') {
    const start = at
    at = bytes.indexOf(terminator, at) + 1
    return Number(bytes.toString('latin1', start, at - 1))
  }
  function text() {
    const length = number(':')
    return bytes.toString('utf8', at, at += length)
  }
  const answers = []
  while (at < bytes.length) {
    answers.push({
      code: text(),
      preamble: text(),
      mappings: text(),
      names: text(),
      diagnostics: Array.from({ length: number() }, () => [number(), number(), number()]),
    })
  }
  return answers
}
