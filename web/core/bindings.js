// The kinds of a script's bindings, and the module's JSON of them.
import * as C from '../generated/convention.js'

/** @type {Map<import('./options.js').BindingType, number>} */
export const BINDINGS = new Map([
  ['data', C.BINDING_DATA],
  ['options', C.BINDING_OPTIONS],
  ['props', C.BINDING_PROPS],
  ['props-aliased', C.BINDING_PROPS_ALIASED],
  ['setup-const', C.BINDING_SETUP_CONST],
  ['setup-reactive-const', C.BINDING_SETUP_REACTIVE_CONST],
  ['literal-const', C.BINDING_LITERAL_CONST],
  ['setup-let', C.BINDING_SETUP_LET],
  ['setup-ref', C.BINDING_SETUP_REF],
  ['setup-maybe-ref', C.BINDING_SETUP_MAYBE_REF],
])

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
