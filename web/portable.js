// `vuewasm/portable`. scripts/build-global.js bundles this with csp.wasm, translated to JavaScript.
import { createCompiler } from './core/bridge.js'
import { decodeEntityInDocument } from './core/entities.js'
import { createInterpreter } from './interpreter/index.js'
import { expose } from './page/script.js'

/** @param {import('./core/bridge.js').Instantiable} instantiate */
export const start = instantiate =>
  expose(createCompiler(instantiate, decodeEntityInDocument), createInterpreter)
