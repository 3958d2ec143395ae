// Runs compiled code in script elements, which a policy lets in by their nonce.
import { withTrusted } from '../page/policy.js'
import { errorIn } from './errors.js'

/** @import { SourceFile } from './errors.js' */

/**
 * Gives what the script left in its element's `result`, or nothing if it did not run.
 * @type {(code: string, nonce: string) => unknown}
 */
function runScript(code, nonce) {
  /** @type {HTMLScriptElement & { result?: unknown }} */
  const script = document.createElement('script')
  script.nonce = nonce
  // Set as text, the code never meets the HTML parser: a "</script>" in it ends nothing.
  withTrusted('createScript', code, text => (script.text = text))
  document.head.appendChild(script).remove()
  return script.result
}

/** @param {string} nonce */
export const allowsScripts = nonce => runScript('document.currentScript.result=1', nonce) === 1

/** @type {(source: SourceFile, mappings: string) => string} */
function mapComment({ url, text }, mappings) {
  const map = JSON.stringify({ version: 3, sources: [url], sourcesContent: [text], names: [], mappings })
  const bytes = Array.from(new TextEncoder().encode(map), byte => String.fromCharCode(byte))
  return `\n//# sourceMappingURL=data:application/json;base64,${btoa(bytes.join(''))}`
}

/**
 * The function that a module was compiled to. Stack traces and debuggers know it by the file's URL.
 * @param {{ code: string, mappings: string }} compiled
 * @param {SourceFile} source
 * @param {string} nonce
 */
export function createBody({ code, mappings }, source, nonce) {
  /** @type {unknown} */
  let refusal
  /** @param {ErrorEvent} event */
  function listen(event) {
    refusal = event.error ?? event.message
    event.preventDefault()
  }
  // Debuggers drop an address that has a quote.
  const name = `\n//# sourceURL=${source.url.replaceAll("'", '%27')}`
  addEventListener('error', listen)
  const body = runScript(code + name + (mappings && mapComment(source, mappings)), nonce)
  removeEventListener('error', listen)
  if (body) return /** @type {import('./modules.js').Body} */ (body)
  if (refusal) throw errorIn(refusal, source)
  throw new Error(`The Content Security Policy forbids running compiled files. \
Add a nonce to script-src, and to the page's script tags.`)
}
