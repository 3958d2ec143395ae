// A script's bindings, from the module's JSON.
import * as C from '../generated/convention.js'
import { BINDINGS } from '../options.js'

const TYPES = new Map(Array.from(BINDINGS, ([type, binding]) => [binding, type]))

/**
 * @param {{ bindings: [name: string, type: number, prop: string][],
 *   isOptionsApi: number }} found
 * @returns {import('../options.js').BindingMetadata}
 */
export function readBindings({ bindings, isOptionsApi }) {
  /** @type {import('../options.js').BindingMetadata} */
  const metadata = {}
  if (isOptionsApi) Object.defineProperty(metadata, '__isScriptSetup', { value: false })
  for (const [name, type, prop] of bindings) {
    metadata[name] = TYPES.get(type)
    if (type === C.BINDING_PROPS_ALIASED) (metadata.__propsAliases ??= {})[name] = prop
  }
  return metadata
}
