// Speaks to driver.c, whose first comment gives the format.
import { PARSE_TREE, toRequest, TRANSFORMED_TREE } from '../../web/core/options.js'
import { expandOptions } from '../support/reference.js'

const TREE_FLAGS = { parse: PARSE_TREE, transformed: TRANSFORMED_TREE }

const field = text => [`${Buffer.byteLength(text)}:`, text]

export function encodeCall({ flags, records, customElements = [], text, files = [] }) {
  return Buffer.concat([
    `${flags >>> 0} `, ...field(records), ...field(customElements.join(' ')), ...field(text),
    `${files.length} `,
    ...files.flatMap(({ status, texts }) => [`${status} `, ...texts.flatMap(field)]),
  ].map(part => Buffer.from(part)))
}

function encodeRecord([kind, text]) {
  const length = Buffer.byteLength(text)
  const record = Buffer.alloc(8 + ((length + 3) & ~3))
  record.writeUInt32LE(kind)
  record.writeUInt32LE(length, 4)
  record.write(text, 8)
  return record
}

export function encodeRequest({ template, options, tree }) {
  const { flags, records } = toRequest(expandOptions(options))
  return encodeCall({
    flags: flags | TREE_FLAGS[tree],
    records: Buffer.concat(records.map(encodeRecord)),
    customElements: options.customElements,
    text: template,
  })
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
