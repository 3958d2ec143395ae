// Runs compiled code in script elements, which a policy lets in by their nonce.
import { errorIn } from '../core/diagnostic.js'
import { withTrusted } from '../core/policy.js'
import { originalOffset } from '../graph/maps.js'

/** @import { Graph } from '../graph/graph.js' */
/** @import { GraphNode } from '../graph/nodes.js' */
/** @import { Body } from './modules/record.js' */

/** The global through which a script gives its value, as src/module/linkable.h has it. */
const RECEIVER = '__vuewasm'

export const policyRefusal = () => new Error(`The Content Security Policy forbids running this \
script. Add a nonce to script-src, and to each of the page's script tags.`)

/**
 * If the engine refuses it, that is an error whose `place` is a line and a column from 0.
 * @type {(code: string, nonce: string) => any}
 */
function runScript(code, nonce) {
  const script = Object.assign(document.createElement('script'), { nonce })
  let result
  /** @param {ErrorEvent} event */
  function listen(event) {
    const reason = (event.error?.message ?? event.message).replace(/^Failed to execute .*?: /, '')
    result = Object.assign(new SyntaxError(reason), { place: [event.lineno - 1, event.colno - 1] })
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  // Set as text, the code never meets the HTML parser: a "</script>" in it ends nothing.
  withTrusted('createScript', code, text => (script.text = text))
  Reflect.set(globalThis, RECEIVER, (/** @type {unknown} */ value) => (result = value))
  addEventListener('error', listen, true)
  document.head.appendChild(script).remove()
  removeEventListener('error', listen, true)
  if (!result) throw policyRefusal()
  return result
}

/** @type {(expression: string, nonce: string) => any} */
export const evaluate = (expression, nonce) => runScript(`${RECEIVER}(${expression})`, nonce)

/**
 * A node's code, with the comments by which stack traces and debuggers know it.
 * @param {GraphNode} node
 */
export function scriptOf({ source: { url, text }, unit }) {
  // Debuggers drop an address that has a quote.
  const named = `${unit?.code}\n//# sourceURL=${url.replaceAll("'", '%27')}`
  const mappings = unit?.mappings
  if (!mappings) return named
  const map = { version: 3, sources: [url], sourcesContent: [text], names: [], mappings }
  const bytes = new TextEncoder().encode(JSON.stringify(map))
  const base64 = btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''))
  return `${named}\n//# sourceMappingURL=data:application/json;base64,${base64}`
}

/** @type {(node: GraphNode, nonce: string) => Body} */
export function bodyOf(node, nonce) {
  const body = runScript(scriptOf(node), nonce)
  if (body instanceof Error) throw body
  return body
}

/**
 * Gives what `bodyOf` has thrown its place in the source. The compiler checks little more than
 * JavaScript's grammar, and leaves its further rules to the engine.
 * @type {(graph: Graph, node: GraphNode, error: any) => Promise<unknown>}
 */
export async function placeRefusal(graph, node, error) {
  if (!error.place) return error
  const [line, column] = error.place
  const { mappings } = await graph.recompile(node, { sourceMap: true })
  const offset = originalOffset(node.source.text, mappings, line, column)
  return errorIn(error, node.source, [offset, offset])
}
