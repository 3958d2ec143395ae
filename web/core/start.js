// The one way to start a module.
import { createCompiler, createCompilerAsync } from './bridge.js'
import { decodeEntityInDocument } from './entities.js'
import { loadModule } from './load.js'

/** @import { Compiler } from './bridge.js' */
/** @import { ModuleSource } from './load.js' */

/** @type {(source: ModuleSource | (() => URL)) => Promise<Compiler>} */
export const startModule = async source =>
  createCompilerAsync(await loadModule(source), decodeEntityInDocument)

/** @type {(bytes: BufferSource) => Compiler} */
export const startModuleNow = bytes =>
  createCompiler(new WebAssembly.Module(bytes), decodeEntityInDocument)

/** @type {(compiler: Compiler, task: number) => boolean} */
export const hasTask = (compiler, task) => !!compiler('', { task, options: {} })

/**
 * Keeps the compiler of one of the package's entries.
 * @param {() => URL} ownFile
 * @param {number} [task] that a module which is given in its place must have
 * @param {string} [refusal] if it has not
 */
export function createStarter(ownFile, task, refusal) {
  /** @type {Compiler | undefined} */
  let current
  /** @type {Promise<Compiler> | undefined} */
  let starting

  /** @param {ModuleSource | null} [source] */
  async function replace(source) {
    const module = await loadModule(source ?? ownFile)
    const isOurs = WebAssembly.Module.exports(module).some(({ name }) => name === 'compile')
    const compiler = isOurs && await startModule(module)
    if (!compiler || (task !== undefined && !hasTask(compiler, task))) throw new TypeError(refusal)
    // Another call may have given its own source in the meantime.
    return source == null ? (current ??= compiler) : (current = compiler)
  }

  return {
    /**
     * Starts the given module. Without one it finds its own file, unless it has a module already.
     * @param {ModuleSource | null} [source]
     * @returns {Promise<Compiler>}
     */
    async start(source) {
      const known = source == null && (starting ?? current)
      if (known) return known
      const own = starting = replace(source)
      try {
        return await own
      } finally {
        if (starting === own) starting = undefined
      }
    },

    /** Node can read the file at once, so it needs no `start`. Elsewhere there may be nothing. */
    current() {
      if (current) return current
      const bytes = globalThis.process?.getBuiltinModule?.('node:fs')?.readFileSync(ownFile())
      return bytes && (current = startModuleNow(bytes))
    },
  }
}
