// Answers the questions of wasm/cli/lookups.c, with the resolver that `compileFile` has.
import { flagsFor, readerOf } from '../web/sfc/files.js'

/** No file has this descriptor. */
export const RESOLVER = 1_000_000

/** @type {(purpose: any, importer: string, specifier: string) => string} */
function answer(purpose, importer, specifier) {
  if (purpose === 'flags') {
    /** @type {Partial<import('../web/core/unit.js').UnitOptions>} */
    const flags = flagsFor({ filename: importer })
    const assigns = flags.useDefineForClassFields === false
    return `=${flags.verbatimModuleSyntax ? 'verbatim ' : ''}${assigns ? 'assign' : ''}`
  }
  const file = readerOf({ filename: importer })({ purpose, importer, specifier })
  if (!file) return ''
  return 'refusal' in file ? `!${file.refusal}` : `=${file.url}`
}

/**
 * The two calls of WASI, for that descriptor.
 * @param {() => WebAssembly.Memory} memoryOf
 */
export function createResolver(memoryOf) {
  let question = Buffer.alloc(0)

  /** @type {(vectors: number, count: number) => Buffer[]} */
  const buffersAt = (vectors, count) => Array.from({ length: count }, (_, index) => {
    const { buffer } = memoryOf()
    const [address, length] = new Uint32Array(buffer, vectors + 8 * index, 2)
    return Buffer.from(buffer, address, length)
  })

  /** @type {(at: number, length: number) => number} */
  function transferred(at, length) {
    new Uint32Array(memoryOf().buffer, at, 1)[0] = length
    return 0
  }

  return {
    /** @type {(vectors: number, count: number, result: number) => number} */
    write(vectors, count, result) {
      const more = Buffer.concat(buffersAt(vectors, count))
      question = Buffer.concat([question, more])
      return transferred(result, more.length)
    },
    /** @type {(vectors: number, count: number, result: number) => number} */
    read(vectors, count, result) {
      const [purpose, importer, specifier] = question.toString().split('\0')
      question = Buffer.alloc(0)
      let text
      try {
        text = answer(purpose, importer, specifier)
      } catch (error) {
        text = `!${/** @type {Error} */ (error).message}`
      }
      return transferred(result, buffersAt(vectors, count)[0].write(text))
    },
  }
}
