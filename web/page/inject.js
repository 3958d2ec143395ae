// Runs code in a script element, for pages whose policy forbids `eval`.
import { withTrusted } from '../core/policy.js'

/**
 * Gives the value of an expression, or nothing if its script did not run.
 * @type {(target: Document, source: string, nonce: string) => any}
 */
export function inject(target, source, nonce) {
  /** @type {HTMLScriptElement & { result?: unknown }} */
  const script = target.createElement('script')
  script.nonce = nonce
  // Set as text, the source never meets the HTML parser: a "</script>" in it ends nothing.
  withTrusted('createScript', `document.currentScript.result=${source}`, (text) => {
    script.text = text
  })
  target.documentElement.appendChild(script).remove()
  return script.result
}

/** @type {HTMLIFrameElement | undefined} */
let frame

/**
 * A script's syntax error goes to the listeners of its window, so it is tried in a window that has
 * none: an empty frame, which inherits the page's policy and lasts until the current script ends.
 */
function trialDocument() {
  if (!frame?.isConnected) {
    const holder = document.documentElement.appendChild(document.createElement('div'))
    holder.hidden = true
    // In a shadow tree, it does not count among the page's frames.
    frame = holder.attachShadow({ mode: 'closed' }).appendChild(document.createElement('iframe'))
    queueMicrotask(() => holder.remove())
  }
  // A sandboxed page cannot reach into its frames.
  return frame.contentDocument ?? document
}

/**
 * For a page that is known to allow injected scripts.
 * @param {string} source a function expression
 * @param {string} nonce
 * @returns {SyntaxError | undefined}
 */
export function findSyntaxError(source, nonce) {
  const target = trialDocument()
  let message = 'The browser refuses this code'
  /** @param {ErrorEvent} event */
  function listen(event) {
    message = event.error?.message ?? message
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  target.defaultView?.addEventListener('error', listen, true)
  const isValid = inject(target, source, nonce)
  target.defaultView?.removeEventListener('error', listen, true)
  return isValid ? undefined : new SyntaxError(message)
}
