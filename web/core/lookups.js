// The imports of wasm/files.c, which answer what src/request/lookup.h asks.
import * as C from '../generated/convention.js'

/** @import { Memory } from './instance.js' */
/** @import { AutoImport, FileRequest, Need, Read, UnitOptions } from './unit.js' */

/** @typedef {[status: number, path?: string, text?: string]} Answer */

const encoder = new TextEncoder()

/** @type {Record<number, FileRequest['purpose']>} */
const PURPOSES =
  { [C.LOOKUP_TYPES]: 'types', [C.LOOKUP_TEMPLATE]: 'template', [C.LOOKUP_STYLE]: 'style' }

/** @type {Record<number, 'autoImports' | 'components' | 'directives'>} */
const TABLES = {
  [C.LOOKUP_FREE_NAME]: 'autoImports',
  [C.LOOKUP_COMPONENT]: 'components',
  [C.LOOKUP_DIRECTIVE]: 'directives',
}

/** @type {(table: Record<string, AutoImport> | undefined, key: string) => Answer} */
function findImport(table, key) {
  if (!table || !Object.hasOwn(table, key)) return [C.FILE_NONE]
  const { from, name = 'default', sideEffects = [] } = table[key]
  return [C.FILE_FOUND, name, [from, ...sideEffects].join('\n')]
}

/** Serves one request, and keeps an account of it. */
export class Lookups {
  /** @type {Read[]} */
  reads = []
  /** @type {Need[]} */
  needs = []
  #options
  /** @type {Answer} */
  #latest = [C.FILE_NONE]

  /** @param {Partial<UnitOptions>} options */
  constructor(options) {
    this.#options = options
  }

  /** @type {(request: Need) => Answer} */
  #postpone(request) {
    this.needs.push(request)
    return [C.FILE_NOT_YET]
  }

  /** @type {(request: FileRequest) => Answer} */
  #read(request) {
    const file = this.#options.host?.read?.(request)
    if (file === 'later') return this.#postpone(request)
    const isFound = file && 'url' in file
    this.reads.push(isFound ? { ...request, url: file.url } : request)
    if (!isFound) return file ? [C.FILE_REFUSED, '', file.refusal] : [C.FILE_NONE]
    return [C.FILE_FOUND, file.url, file.text]
  }

  /** @type {(kind: number, importer: string, what: string) => Answer} */
  #answer(kind, importer, what) {
    if (kind in PURPOSES) return this.#read({ purpose: PURPOSES[kind], specifier: what, importer })
    if (kind in TABLES) return findImport(this.#options[TABLES[kind]], what)
    const request = JSON.parse(what)
    const translation = this.#options.host?.translate?.(request)
    if (translation === 'later') return this.#postpone(request)
    return translation ? [C.FILE_FOUND, '', translation.code] : [C.FILE_NONE]
  }

  /** For a request's `host`. */
  imports = {
    /** @type {(memory: Memory, ...numbers: number[]) => number} */
    lookUp: (memory, kind, from, fromLength, what, whatLength, rooms) => {
      const [status, path = '', text = ''] = this.#latest =
        this.#answer(kind, memory.read(from, fromLength), memory.read(what, whatLength))
      memory.words().set([3 * path.length, 3 * text.length], rooms >> 2)
      return status
    },
    /** @type {(memory: Memory, part: number, to: number) => number} */
    copyAnswer: (memory, part, to) =>
      encoder.encodeInto(`${this.#latest[1 + part]}`, memory.bytes().subarray(to)).written,
  }
}
