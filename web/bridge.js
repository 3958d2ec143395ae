// The calling convention of the module's one export.
import { readText, writeTemplate, writeText } from './text.js'

/** The bits of `Option` in src/syntax/options.h that both profiles know. */
export const DEV = 1
export const PREFIX_IDENTIFIERS = 2
export const HOIST_STATIC = 4
export const CACHE_HANDLERS = 8
export const COMMENTS = 16
export const PRESERVE_WHITESPACE = 32
export const CUSTOM_ELEMENTS = 64
export const PAGE = 128
export const ASK_ENGINE = 1 << 23

/** Kinds of record: `TextOption` in the same file. */
export const OPEN_DELIMITER = 0
export const CLOSE_DELIMITER = 1

/**
 * @typedef {{ offset: number, line: number, column: number }} Position
 * @typedef {{ start: Position, end: Position, source: string }} SourceLocation
 * @typedef {SyntaxError & { code?: number, loc?: SourceLocation }} CompilerError
 *   A warning has no `code`, and an error in the options has no `loc`.
 *
 * @typedef {object} Request
 * @property {number} flags
 * @property {[kind: number, text: string][]} records
 * @property {(tag: string) => unknown} [isCustomElement] asked only with CUSTOM_ELEMENTS
 * @property {(script: string) => string} [findFault] asked only with ASK_ENGINE; at most 85 units
 *
 * @typedef {object} Reply
 * @property {string} code
 * @property {string} preamble
 * @property {string} mappings
 * @property {string} names
 * @property {CompilerError[]} diagnostics
 *
 * @typedef {(template: string, request: Request) => Reply | undefined} Compiler
 *   Gives nothing if the module's profile cannot do what the flags ask.
 * @typedef {(reference: string) => string} EntityDecoder
 *   Gives the text of "&name;" or "&name", or '' if there is no such entity.
 */

const PAGE_SIZE = 1 << 16
/** Enough of a template for the module to see that it is over its limit. */
const MAX_TEMPLATE_ROOM = (8 << 20) + 8
/** Memory cannot shrink, so an instance that has grown beyond this is dropped. */
const MAX_KEPT_MEMORY = 16 << 20
/** Errors about all children of an element have a place but no source. */
const SPANNING_ERRORS = [47, 63]

/** @param {number} size */
const aligned = size => (size + 3) & ~3

/**
 * @param {WebAssembly.Module} module
 * @param {EntityDecoder} decodeEntity
 */
function instantiate(module, decodeEntity) {
  /** @type {Request['isCustomElement']} */
  let isCustomElement
  /** @type {Request['findFault']} */
  let findFault
  /** @type {(at: number, length: number) => string} */
  const read = (at, length) => (length ? readText(view().subarray(at, at + length)) : '')
  /** @type {(at: number, text: string) => number} */
  const write = (at, text) => writeText(view(), at, text)

  /** @type {Record<string, (at: number, length: number, to: number, upper: number) => unknown>} */
  const host = {
    abort(at, length) {
      throw new RangeError(read(at, length))
    },
    isCustomElement: (at, length) => !!isCustomElement?.(read(at, length)),
    decodeEntity: (at, length, to) => write(to, decodeEntity(read(at, length))),
    findFault: (at, length, to) => write(to, findFault?.(read(at, length)) ?? ''),
    changeCase: (at, length, to, upper) =>
      write(to, upper ? read(at, length).toUpperCase() : read(at, length).toLowerCase()),
  }
  const { memory, compile } =
    /** @type {{ memory: WebAssembly.Memory, compile: (...numbers: number[]) => number }} */ (
      new WebAssembly.Instance(module, { host }).exports
    )
  const start = memory.buffer.byteLength
  let bytes = new Uint8Array()
  let words = new Int32Array()
  let input = bytes

  /** Growing the memory empties its views. */
  function view() {
    if (!bytes.length) {
      bytes = new Uint8Array(memory.buffer)
      words = new Int32Array(memory.buffer)
      input = bytes.subarray(start)
    }
    return bytes
  }

  /** @param {number} end */
  function reserve(end) {
    const missing = end - view().length
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE_SIZE))
    view()
  }

  /** @param {number} word where a `Str` is */
  const stringAt = word => read(words[word], words[word + 1])

  /** @type {(word: number) => Position} */
  const positionAt = word => ({
    column: words[word + 2],
    line: words[word + 1],
    offset: words[word],
  })

  /** @type {(word: number, template: string) => CompilerError} */
  function diagnosticAt(word, template) {
    /** @type {CompilerError} */
    const error = new SyntaxError(stringAt(word + 1))
    const code = words[word]
    const from = positionAt(word + 3)
    const to = positionAt(word + 6)
    const source = SPANNING_ERRORS.includes(code) ? '' : template.slice(from.offset, to.offset)
    if (code) error.code = code
    error.loc = from.line ? { start: from, end: to, source } : undefined
    return error
  }

  /** @type {Compiler} */
  function run(template, request) {
    reserve(start + Math.min(3 * template.length, MAX_TEMPLATE_ROOM))
    const length = writeTemplate(input, template)
    let end = start + aligned(length)
    for (const [kind, text] of request.records) {
      reserve(end + 12 + 3 * text.length)
      words[end >> 2] = kind
      end += 8 + aligned((words[(end >> 2) + 1] = write(end + 8, text)))
    }
    isCustomElement = request.isCustomElement
    findFault = request.findFault
    const result = compile(request.flags, start, length, end) >> 2
    if (!result) return undefined
    view()
    const diagnostics = []
    for (let index = 0; index < words[result + 9]; index++) {
      diagnostics.push(diagnosticAt(words[(words[result + 8] >> 2) + index] >> 2, template))
    }
    return {
      code: stringAt(result),
      preamble: stringAt(result + 2),
      mappings: stringAt(result + 4),
      names: stringAt(result + 6),
      diagnostics,
    }
  }

  return { run, isSmall: () => view().length <= MAX_KEPT_MEMORY }
}

/**
 * An instance serves one call at a time, and is kept only if that call returns. So a callback may
 * throw or compile again, and a limit may end a call at any point.
 * @param {WebAssembly.Module} module
 * @param {EntityDecoder} decodeEntity asked by the lean profile for uncommon entities
 * @returns {Compiler}
 */
export function createCompiler(module, decodeEntity) {
  /** @type {ReturnType<typeof instantiate> | undefined} */
  let idle
  return (template, request) => {
    const instance = idle ?? instantiate(module, decodeEntity)
    idle = undefined
    const reply = instance.run(template, request)
    if (instance.isSmall()) idle = instance
    return reply
  }
}
