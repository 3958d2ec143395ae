// One instance of a module: its imports, its memory, and the layout of a request and a reply.
import * as C from '../generated/convention.js'
import { readText, writeTemplate, writeText } from './text.js'

/** @import { EntityDecoder, Reply, Request } from './bridge.js' */
/** @import { Position, Report } from './diagnostic.js' */

/**
 * @typedef {object} Memory What an import can do with the module's memory.
 * @property {() => Uint8Array} bytes valid until the module runs again
 * @property {() => Int32Array} words likewise
 * @property {(at: number, length: number) => string} read
 * @property {(at: number, text: string) => number} write gives the length in bytes
 * @property {(at: number) => Report} diagnostic
 * @property {() => unknown} reenter calls the module with no request
 *
 * @typedef {{ memory: { buffer: ArrayBuffer, grow(pages: number): unknown },
 *   compile: (...numbers: number[]) => number }} Exports
 * @typedef {{ host: Record<string, (...numbers: number[]) => any> }} Imports
 * @typedef {(template: string, request: Request) => Reply | undefined} Run
 * @typedef {{ run: Run, isReusable: () => boolean }} Instance
 */

const PAGE_SIZE = 1 << 16
/** Enough of a template for the module to see that it is over its limit. */
const MAX_TEMPLATE_ROOM = C.MAX_TEMPLATE_SIZE + 8
/** Memory cannot shrink, so an instance that has grown by more than this is dropped. */
const MAX_KEPT_MEMORY = 16 << 20
/** More diagnostics than this are built one by one, from memory that no later call may use. */
const FEW_DIAGNOSTICS = 100
/** Errors about all children of an element have a place but no source. */
const SPANNING_ERRORS = [47, 63]

/** @param {number} size */
const aligned = size => (size + 3) & ~3

/**
 * Gives the imports to instantiate a module with, and a function that takes the exports.
 * @param {EntityDecoder} decodeEntity
 * @returns {[Imports, (exports: Exports) => Instance]}
 */
export function prepareInstance(decodeEntity) {
  /** @type {Exports} */
  let exports
  /** @type {string} */
  let template
  /** @type {Request} */
  let request
  let start = 0
  let isLent = false
  let bytes = new Uint8Array()
  let words = new Int32Array()
  let input = bytes

  /** Growing the memory replaces its buffer. */
  function view() {
    if (bytes.buffer !== exports.memory.buffer) {
      bytes = new Uint8Array(exports.memory.buffer)
      words = new Int32Array(exports.memory.buffer)
      input = bytes.subarray(start)
    }
    return bytes
  }

  /** @param {number} end */
  function reserve(end) {
    const missing = end - view().length
    if (missing > 0) exports.memory.grow(Math.ceil(missing / PAGE_SIZE))
    view()
  }

  /** @type {Memory['read']} */
  const read = (at, length) =>
    (length ? readText(new Uint8Array(exports.memory.buffer, at, length)) : '')
  /** @type {Memory['write']} */
  const write = (at, text) => writeText(view(), at, text)
  /** @param {number} word */
  const stringAt = word => read(words[word + C.STR_DATA], words[word + C.STR_LENGTH])

  /** @type {(word: number) => Position} */
  const positionAt = word => ({
    column: words[word + C.POSITION_COLUMN],
    line: words[word + C.POSITION_LINE],
    offset: words[word + C.POSITION_OFFSET],
  })

  /** @type {Memory['diagnostic']} */
  function diagnostic(at) {
    view()
    const word = at >> 2
    const reason = stringAt(word + C.DIAGNOSTIC_MESSAGE)
    const code = words[word + C.DIAGNOSTIC_CODE]
    /** @type {Report} */
    const report = code ? { reason, code } : { reason, isWarning: true }
    const file = words[word + C.DIAGNOSTIC_FILE] >> 2
    if (file) {
      report.source = { url: stringAt(file + C.FILE_PATH), text: stringAt(file + C.FILE_TEXT) }
    }
    const start = positionAt(word + C.DIAGNOSTIC_START)
    const end = positionAt(word + C.DIAGNOSTIC_END)
    const text = SPANNING_ERRORS.includes(code) ? '' : report.source?.text ?? template
    if (start.line) report.loc = { start, end, source: text.slice(start.offset, end.offset) }
    return report
  }

  /** @param {Int32Array} addresses */
  function* diagnosticsAt(addresses) {
    for (const at of addresses) yield diagnostic(at)
  }

  /** @type {(reply: number) => Reply} */
  function replyAt(reply) {
    const first = words[reply + C.REPLY_DIAGNOSTICS + C.LIST_ITEMS] >> 2
    const count = words[reply + C.REPLY_DIAGNOSTICS + C.LIST_COUNT]
    const diagnostics = count ? diagnosticsAt(words.subarray(first, first + count)) : []
    isLent = count > FEW_DIAGNOSTICS
    return {
      code: stringAt(reply + C.REPLY_CODE),
      preamble: stringAt(reply + C.REPLY_PREAMBLE),
      mappings: stringAt(reply + C.REPLY_MAPPINGS),
      names: stringAt(reply + C.REPLY_NAMES),
      css: stringAt(reply + C.REPLY_CSS),
      spans: stringAt(reply + C.REPLY_SPANS),
      tree: stringAt(reply + C.REPLY_TREE),
      blocks: stringAt(reply + C.REPLY_BLOCKS),
      bindings: stringAt(reply + C.REPLY_BINDINGS),
      imports: stringAt(reply + C.REPLY_IMPORTS),
      linkage: stringAt(reply + C.REPLY_LINKAGE),
      summary: stringAt(reply + C.REPLY_SUMMARY),
      diagnostics: count && !isLent ? [...diagnostics] : diagnostics,
      diagnosticCount: count,
    }
  }

  /** @type {(start: number, kind: number, text: string) => number} gives the record's end */
  function writeRecord(start, kind, text) {
    const at = start + 4 * C.RECORD_TEXT
    const end = at + 4 + 3 * text.length
    if (end > bytes.length) reserve(end)
    words[(start >> 2) + C.RECORD_KIND] = kind
    return at + aligned((words[(start >> 2) + C.RECORD_LENGTH] = writeText(bytes, at, text)))
  }

  /** @type {Run} */
  function run(text, given) {
    template = text
    request = given
    reserve(start + Math.min(3 * text.length, MAX_TEMPLATE_ROOM))
    const length = writeTemplate(input, text)
    let end = start + aligned(length)
    for (let kind = 0; kind < C.SETTING_COUNT; kind++) {
      const value = given.options[kind]
      if (value === undefined) continue
      if (value === true) end = writeRecord(end, kind, '')
      else if (typeof value === 'string') end = writeRecord(end, kind, value)
      else if (Array.isArray(value)) for (const each of value) end = writeRecord(end, kind, each)
    }
    const reply = exports.compile(given.task, start, length, end) >> 2
    view()
    return reply ? replyAt(reply) : undefined
  }

  /** @type {Memory} */
  const memory = {
    bytes: view, words: () => (view(), words), read, write, diagnostic,
    reenter: () => exports.compile(),
  }

  /** @type {Imports['host']} */
  const common = {
    abort(at, length) {
      throw new RangeError(read(at, length))
    },
    isCustomElement: (at, length) => !!request.isCustomElement?.call(undefined, read(at, length)),
    decodeEntity: (at, length, to) => write(to, decodeEntity(read(at, length))),
    findFault: (at, length, to) => write(to, request.findFault?.(read(at, length)) ?? ''),
    changeCase: (at, length, to, upper) =>
      write(to, upper ? read(at, length).toUpperCase() : read(at, length).toLowerCase()),
  }
  // Any other import is that of the request being served.
  const host = new Proxy(common, {
    get: (_, /** @type {string} */ name) => common[name] ??
      ((/** @type {number[]} */ ...numbers) => request.host?.[name](memory, ...numbers)),
  })

  return [{ host }, (given) => {
    exports = given
    start = exports.memory.buffer.byteLength
    return { run, isReusable: () => !isLent && bytes.length - start <= MAX_KEPT_MEMORY }
  }]
}
