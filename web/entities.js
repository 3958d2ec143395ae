import { trustedPolicy } from './page/policy.js'

/**
 * Lets the browser's HTML parser decode an entity that the lean profile does not know. The name in
 * a reference has only letters and digits, so it cannot be markup.
 * @type {import('./bridge.js').EntityDecoder}
 */
export function decodeEntityInDocument(reference) {
  if (!globalThis.document) {
    throw new Error(`vuewasm: the lean runtime.wasm needs a page to decode ${reference}`)
  }
  const holder = document.createElement('p')
  holder.innerHTML = trustedPolicy().createHTML(reference)
  const text = holder.textContent
  // No entity is longer. Anything else is the reference itself, or a legacy name and its tail.
  return text.length <= 2 ? text : ''
}
