// sfc.wasm, and what every request to it has in common.
import { createStarter } from '../core/start.js'
import { TASK_SCRIPT } from '../generated/convention.js'

/** @import { Reply, Request } from '../core/bridge.js' */

const starter = createStarter(() => new URL('../../wasm/dist/sfc.wasm', import.meta.url),
  TASK_SCRIPT, 'vuewasm: vuewasm/sfc needs sfc.wasm, and this is another module.')

/**
 * Loads the module. Without a source it finds sfc.wasm itself, unless one is loaded already.
 * @param {import('../core/load.js').ModuleSource} [source]
 * @returns {Promise<void>}
 */
export async function init(source) {
  await starter.start(source)
}

export function currentCompiler() {
  const compiler = starter.current()
  if (!compiler) throw new Error('vuewasm: call `await init()` of vuewasm/sfc first.')
  return compiler
}

/** @type {(task: number, source: string, request: Omit<Request, 'task'>) => Reply} */
export function run(task, source, request) {
  if (typeof source !== 'string') throw new TypeError('vuewasm: the source must be a string.')
  const reply = currentCompiler()(source, Object.assign(request, { task }))
  if (!reply) throw new TypeError('vuewasm: sfc.wasm is of another version than vuewasm/sfc.')
  return reply
}

/** @param {string} id */
export const shortId = id => id.replace(/^data-v-/, '')
