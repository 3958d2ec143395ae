// A script's bindings, from the module's JSON.
import * as C from '../generated/convention.js'
import { BINDINGS } from './options.js'

const TYPES = new Map(Array.from(BINDINGS, ([type, binding]) => [binding, type]))

/** @param {string} json as `bindings_json` of src/component/tasks.h writes it */
export function readBindings(json) {
  const found = JSON.parse(json)
  /** @type {import('./options.js').BindingMetadata} */
  const metadata = {}
  if (found[0]) Object.defineProperty(metadata, '__isScriptSetup', { value: false })
  for (let at = 1; at < found.length; at += 2) {
    const [name, type] = [found[at], found[at + 1]]
    const isAlias = typeof type === 'string'
    metadata[name] = TYPES.get(isAlias ? C.BINDING_PROPS_ALIASED : type)
    if (isAlias) (metadata.__propsAliases ??= {})[name] = type
  }
  return metadata
}
