// A module's one export, as a function of JavaScript.
import { prepareInstance } from './instance.js'

/** @import { Report } from './diagnostic.js' */
/** @import { Exports, Imports, Instance, Memory } from './instance.js' */

/**
 * @typedef {Record<number, unknown>} RequestOptions
 *   By an `Option` or a `Setting` of src/request/options.h: `true`, a string, or an array of
 *   strings for one that repeats. Anything else leaves it unset.
 *
 * @typedef {object} Request
 * @property {number} task
 * @property {RequestOptions} options
 * @property {(tag: string) => unknown} [isCustomElement] asked only with OPTION_CUSTOM_ELEMENTS
 * @property {(script: string) => string} [findFault] with OPTION_ASK_ENGINE; at most 85 units
 * @property {Record<string, (memory: Memory, ...numbers: number[]) => number | void>} [host]
 *   the imports that only some modules have
 *
 * @typedef {Record<'code' | 'preamble' | 'css' | 'mappings' | 'names' | 'spans' | 'tree' | 'blocks'
 *   | 'bindings' | 'imports' | 'linkage' | 'summary', string> & Reports} Reply
 *   As src/request/reply.h describes it.
 *
 * @typedef {object} Reports
 * @property {Iterable<Report>} diagnostics to be read once; many are built only as they are
 * @property {number} diagnosticCount
 *
 * @typedef {(template: string, request: Request) => Reply | undefined} Compiler
 *   Gives nothing if the module's profile lacks the task or an option.
 * @typedef {(reference: string) => string} EntityDecoder
 *   Gives the text of "&name;" or "&name", or '' if there is no such entity.
 * @typedef {WebAssembly.Module | ((imports: Imports) => Exports)} Instantiable
 */

/** @type {(module: Instantiable, decodeEntity: EntityDecoder) => Instance} */
function instantiate(module, decodeEntity) {
  const [imports, finish] = prepareInstance(decodeEntity)
  return finish(typeof module === 'function'
    ? module(imports)
    : /** @type {Exports} */ (new WebAssembly.Instance(module, imports).exports))
}

/**
 * An instance serves one call at a time, and is kept only if that call returns. So a callback may
 * throw or compile again, and a limit may end a call at any point.
 * @param {Instantiable} module
 * @param {EntityDecoder} decodeEntity asked by the lean profile for uncommon entities
 * @param {Instance} [idle] the first instance
 * @returns {Compiler}
 */
export function createCompiler(module, decodeEntity, idle = instantiate(module, decodeEntity)) {
  /** @type {Instance | undefined} */
  let spare = idle
  return (template, request) => {
    const instance = spare ?? instantiate(module, decodeEntity)
    spare = undefined
    const reply = instance.run(template, request)
    if (instance.isReusable()) spare = instance
    return reply
  }
}

/**
 * The same for Chrome before 115, whose main thread cannot make a large instance at once. There, a
 * call that ends by a throw leaves the compiler without an instance until the next is ready.
 * @param {WebAssembly.Module} module
 * @param {EntityDecoder} decodeEntity
 * @returns {Promise<Compiler>}
 */
export async function createCompilerAsync(module, decodeEntity) {
  async function start() {
    const [imports, finish] = prepareInstance(decodeEntity)
    const { exports } = await WebAssembly.instantiate(module, imports)
    return createCompiler(module, decodeEntity, finish(/** @type {Exports} */ (exports)))
  }
  let compiler = await start()
  return (template, request) => {
    try {
      return compiler(template, request)
    } catch (error) {
      start().then(next => (compiler = next), () => {})
      throw error
    }
  }
}
