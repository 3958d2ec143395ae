import { withTrusted } from './policy.js'

/**
 * Lets the browser's HTML parser decode an entity that the lean profile does not know. A reference
 * has only letters, digits and `&#;`, so it cannot be markup.
 * @type {import('./bridge.js').EntityDecoder}
 */
export function decodeEntityInDocument(reference) {
  const hasSemicolon = reference.endsWith(';')
  if (!globalThis.document) {
    // Without a semicolon it is nearly always code, as in `a&&bc`.
    if (!hasSemicolon && reference[1] !== '#') return ''
    throw new Error(`vuewasm: the lean runtime.wasm needs a page to decode ${reference}`)
  }
  const holder = document.createElement('p')
  withTrusted('createHTML', reference, (html) => {
    holder.innerHTML = html
  })
  const text = holder.textContent
  // No entity is longer. Anything else is the reference itself, or a legacy name and its tail.
  return text.length <= (hasSemicolon ? 2 : 1) ? text : ''
}
