// The imports of wasm/files.c.

/** @import { Memory } from '../core/instance.js' */

/**
 * @typedef {{ status: number, path?: string, text?: string | Uint8Array }} FileAnswer
 *   `status` is a `FileStatus` of src/component/script/files.h.
 * @typedef {(importer: string, specifier: string) => FileAnswer} FileReader
 *   With no importer, the specifier is a path.
 */

const encoder = new TextEncoder()

/**
 * For a request's `host`.
 * @param {FileReader} find
 */
export function fileImports(find) {
  /** @type {Uint8Array[]} */
  let found = []
  return {
    /** @type {(memory: Memory, ...numbers: number[]) => number} */
    readFile(memory, importer, importerLength, specifier, specifierLength, lengths) {
      const { status, path, text } = find(
        memory.read(importer, importerLength),
        memory.read(specifier, specifierLength),
      )
      found = [encoder.encode(path), text instanceof Uint8Array ? text : encoder.encode(text)]
      memory.words().set(found.map(bytes => bytes.length), lengths >> 2)
      return status
    },
    /** @type {(memory: Memory, to: number) => void} */
    copyFile(memory, to) {
      memory.bytes().set(found[0], to)
      memory.bytes().set(found[1], to + found[0].length)
    },
  }
}
