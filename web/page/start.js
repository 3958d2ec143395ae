// Starts a lean module in a page.
import { startModule, startModuleNow } from '../core/start.js'
import { extract } from './embedding.js'
import { rethrowModuleError } from '../core/policy.js'

/** @param {import('./embedding.js').Embedded} embedded */
export const embeddedCompiler = embedded => startModuleNow(extract(embedded))

/** @param {Parameters<typeof startModule>[0]} source */
export async function fetchedCompiler(source) {
  if (globalThis.process?.versions?.node && !globalThis.document) {
    throw new Error("vuewasm: Vue's server renderer would ignore install(). Use vuewasm/server.")
  }
  return startModule(source).catch(rethrowModuleError)
}
