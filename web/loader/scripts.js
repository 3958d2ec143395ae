// Runs compiled code in script elements, which a policy lets in by their nonce.
import { withTrusted } from '../page/policy.js'

/** @import { SourceFile } from './errors.js' */

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'

export const policyRefusal = () => new Error(`The Content Security Policy forbids running this \
script. Add a nonce to script-src, and to each of the page's script tags.`)

/**
 * Gives what the script left in its element's `result`. If the engine refuses it, that is an error
 * whose `place` is a line and a column from 0. Throws if the page's policy refuses it.
 * @type {(code: string, nonce: string) => any}
 */
export function runScript(code, nonce) {
  /** @type {HTMLScriptElement & { result?: unknown }} */
  const script = document.createElement('script')
  /** @param {ErrorEvent} event */
  function listen(event) {
    const reason = (event.error?.message ?? event.message).replace(/^Failed to execute .*?: /, '')
    const place = [event.lineno - 1, event.colno - 1]
    script.result = Object.assign(new SyntaxError(reason), { place })
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  script.nonce = nonce
  // Set as text, the code never meets the HTML parser: a "</script>" in it ends nothing.
  withTrusted('createScript', code, text => (script.text = text))
  addEventListener('error', listen, true)
  document.head.appendChild(script).remove()
  removeEventListener('error', listen, true)
  if (script.result) return script.result
  throw policyRefusal()
}

/** @type {(expression: string, nonce: string) => any} */
export const evaluate = (expression, nonce) =>
  runScript(`document.currentScript.result=${expression}`, nonce)

/**
 * The comments by which stack traces and debuggers know a compiled file.
 * @type {(source: SourceFile, mappings: string) => string}
 */
export function debugComments({ url, text }, mappings) {
  // Debuggers drop an address that has a quote.
  const name = `\n//# sourceURL=${url.replaceAll("'", '%27')}`
  if (!mappings) return name
  const map = { version: 3, sources: [url], sourcesContent: [text], names: [], mappings }
  const bytes = new TextEncoder().encode(JSON.stringify(map))
  const base64 = btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''))
  return `${name}\n//# sourceMappingURL=data:application/json;base64,${base64}`
}

/** @param {string} segment of a source map */
function decodeSegment(segment) {
  const numbers = []
  let [bits, shift] = [0, 0]
  for (const character of segment) {
    const digit = DIGITS.indexOf(character)
    bits |= (digit & 31) << shift
    shift += 5
    if (digit & 32) continue
    numbers.push(bits & 1 ? -(bits >> 1) : bits >> 1)
    bits = shift = 0
  }
  return numbers
}

/**
 * The line and column in the source that those in the code come from.
 * @type {(mappings: string, place: number[]) => [line: number, column: number]}
 */
export function originalPlace(mappings, [line, column]) {
  let [sourceLine, sourceColumn] = [0, 0]
  mappings.split(';', line + 1).forEach((segments, index) => {
    let at = 0
    for (const [step, , lines = 0, columns = 0] of segments.split(',').map(decodeSegment)) {
      if ((at += step) > column && index === line) break
      sourceLine += lines
      sourceColumn += columns
    }
  })
  return [sourceLine, sourceColumn]
}
