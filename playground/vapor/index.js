// What Vapor takes beyond the first load: the larger module, and its words.

import { init } from 'vuewasm'
import { addVaporTerms } from '../analysis/glossary.js'
import { fetchBytes } from '../frames/assets.js'
import { explainFlags, NAMES } from './glossary.js'

/** Gives the module, which can also compile components. */
export async function loadVapor() {
  const module = await WebAssembly.compile(await fetchBytes('assets/sfc.wasm'))
  await init(module)
  addVaporTerms(NAMES, explainFlags)
  return module
}
