// Speaks to driver.c, whose first comment gives the format.
import { toRequest } from '../../web/core/options.js'
import * as C from '../../web/generated/convention.js'
import { expandOptions } from '../support/reference.js'

export const TREE_TASKS = { parse: C.TASK_PARSE_TREE, transformed: C.TASK_TRANSFORMED_TREE }
export const REPLY_TEXTS =
  'code preamble css mappings names spans tree blocks bindings imports linkage summary'.split(' ')

const field = text => [`${Buffer.byteLength(text)}:`, text]

export function encodeCall(call) {
  const { task, records, customElements = [], text, conversation = [], files = [] } = call
  return Buffer.concat([
    `${task} `, ...field(records), ...field(customElements.join(' ')), ...field(text),
    ...field(Buffer.from(Int32Array.from(conversation).buffer)), `${files.length} `,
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
  const request = toRequest(expandOptions(options), TREE_TASKS[tree])
  const records = Object.entries(request.options).flatMap(([kind, value]) =>
    (value === false ? [] : [value === true ? '' : value].flat().map(text => [+kind, text])))
  return encodeCall({
    task: request.task,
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
      ...Object.fromEntries(REPLY_TEXTS.map(name => [name, text()])),
      diagnostics: Array.from({ length: number() }, () => [number(), number(), number()]),
    })
  }
  return answers
}
