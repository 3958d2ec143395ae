// Starts a lean module in a page.
import { createCompiler, createCompilerAsync } from '../core/bridge.js'
import { decodeEntityInDocument } from '../core/entities.js'
import { loadModule } from '../core/load.js'
import { extract } from './embedding.js'
import { rethrowModuleError } from './policy.js'

/** @param {import('./embedding.js').Embedded} embedded */
export const embeddedCompiler = embedded =>
  createCompiler(new WebAssembly.Module(extract(embedded)), decodeEntityInDocument)

/** @param {Parameters<typeof loadModule>[0]} source */
export const fetchedCompiler = source => loadModule(source)
  .then(module => createCompilerAsync(module, decodeEntityInDocument))
  .catch(rethrowModuleError)
