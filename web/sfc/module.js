// sfc.wasm, and what every request to it has in common.
import { createCompiler, createCompilerAsync } from '../core/bridge.js'
import { decodeEntityInDocument } from '../core/entities.js'
import { RECORD_SETTING } from '../generated/convention.js'
import { loadModule } from '../core/load.js'

/** @import { Compiler, Reply, Request } from '../core/bridge.js' */

const defaultUrl = () => new URL('../../wasm/dist/sfc.wasm', import.meta.url)

/** @type {Compiler | undefined} */
let current

/**
 * Loads the module. Without a source it finds sfc.wasm itself, unless one is loaded already.
 * @param {import('../core/load.js').ModuleSource} [source]
 * @returns {Promise<void>}
 */
export async function init(source) {
  if (source == null && current) return
  const module = await loadModule(source ?? defaultUrl)
  if (!WebAssembly.Module.imports(module).some(({ name }) => name === 'copyFile')) {
    throw new TypeError('vuewasm: vuewasm/sfc needs sfc.wasm, and this is another module.')
  }
  const compiler = await createCompilerAsync(module, decodeEntityInDocument)
  // Another call may have given its own source in the meantime.
  if (source != null || !current) current = compiler
}

/** Node can read the module at once, so it needs no `init`. */
function currentCompiler() {
  if (current) return current
  const fs = globalThis.process?.getBuiltinModule?.('node:fs')
  if (!fs) throw new Error('vuewasm: call `await init()` of vuewasm/sfc first.')
  const module = new WebAssembly.Module(fs.readFileSync(defaultUrl()))
  return (current = createCompiler(module, decodeEntityInDocument))
}

/**
 * Adds a `Setting` of src/component/settings.h. `true` turns one on; `false` or none leaves it out.
 * @param {Request} request
 * @param {number} setting
 * @param {string | boolean | null} [value]
 */
export function set(request, setting, value) {
  if (value == null || value === false) return
  request.records.push([RECORD_SETTING + setting, value === true ? '' : String(value)])
}

/** @type {(task: number, source: string, request: Request) => Reply} */
export function run(task, source, request) {
  if (typeof source !== 'string') throw new TypeError('vuewasm: the source must be a string.')
  set(request, task, true)
  const reply = currentCompiler()(source, request)
  if (!reply) throw new TypeError('vuewasm: sfc.wasm is of another version than vuewasm/sfc.')
  return reply
}

/** @param {string} id */
export const shortId = id => id.replace(/^data-v-/, '')
