// A script's bindings, from the module's JSON.
import * as C from '../generated/convention.js'
import { BINDINGS } from '../core/options.js'

const TYPES = new Map(Array.from(BINDINGS, ([type, binding]) => [binding, type]))

/** @param {string} json as `bindings_json` of src/component/tasks.h writes it */
export function readBindings(json) {
  const found = JSON.parse(json)
  /** @type {import('../core/options.js').BindingMetadata} */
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

const BINDINGS_OF = Symbol('bindings')

/**
 * One getter serves all files. V8 keeps a getter in its old generation, so one that closed over a
 * result would carry that result through every minor collection.
 * @type {PropertyDescriptor & ThisType<{ [BINDINGS_OF]: { json: string, metadata?: object } }>}
 */
const LAZY_BINDINGS = {
  get() {
    const kept = this[BINDINGS_OF]
    return (kept.metadata ??= readBindings(kept.json))
  },
  enumerable: true,
  configurable: true,
}

/**
 * Adds `bindings`, which is read from the JSON only if it is used.
 * @type {<File extends object>(file: File, json: string) =>
 *   File & { bindings: import('../core/options.js').BindingMetadata }}
 */
export function withBindings(file, json) {
  Object.defineProperty(file, BINDINGS_OF, { value: { json } })
  return /** @type {any} */ (Object.defineProperty(file, 'bindings', LAZY_BINDINGS))
}
