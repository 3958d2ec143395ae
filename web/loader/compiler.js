// Starts loader.wasm, but only for a page that has something to compile.
import { createStarter, startModuleNow } from '../core/start.js'
import { TASK_UNIT } from '../generated/convention.js'
import { rethrowModuleError } from '../core/policy.js'
import { register } from '../page/register.js'
import { importLibrary } from './libraries.js'
import { evaluate } from './scripts.js'

/** @import { Compiler } from '../core/bridge.js' */
/** @import { ModuleSource } from '../core/load.js' */

const ownFile = () => new URL('../../wasm/dist/loader.wasm', import.meta.url)
const starter = createStarter(ownFile, TASK_UNIT,
  'vuewasm: vuewasm/loader needs loader.wasm, and this is another module.')

/** @type {Promise<unknown> | undefined} of the last call of `init` */
let given
/** @type {Compiler | undefined} */
let fetchedInHaste

/** @param {ModuleSource} [source] */
export const startCompiler = source => starter.start(source).catch(rethrowModuleError)

/** The first file to be compiled reports a failure. */
export const expectCompiler = () => startCompiler().catch(() => {})

/**
 * Says where loader.wasm is, if not beside this script. Call it before anything is loaded.
 * @param {ModuleSource} [source]
 * @returns {Promise<void>}
 */
export async function init(source) {
  await (given = startCompiler(source))
}

/** Vue cannot wait for a `template` string, and a visit with nothing to compile has no module. */
function fetchInHaste() {
  const request = new XMLHttpRequest()
  request.open('GET', ownFile(), false)
  request.overrideMimeType('text/plain; charset=x-user-defined')
  request.send()
  return startModuleNow(Uint8Array.from(request.responseText, byte => byte.charCodeAt(0)))
}

/**
 * Imports Vue, and lets it compile `template` strings. A failure is left to its importer.
 * @param {string | undefined} url
 * @param {string} nonce
 * @param {() => void} onTemplate
 * @returns {Promise<Record<string, any> | undefined>}
 */
export async function prepareVue(url, nonce, onTemplate) {
  /** @type {any} */
  const Vue = url && await importLibrary(url).catch(() => {})
  await given?.catch(() => {})
  /** @type {Compiler} */
  const compiler = (template, request) => {
    onTemplate()
    return (starter.current() ?? (fetchedInHaste ??= fetchInHaste()))(template, request)
  }
  if (Vue?.isRuntimeOnly?.()) {
    register({ compiler, Vue, evaluate: body => evaluate(`function(Vue){${body}\n}`, nonce) })
  }
  return Vue
}
