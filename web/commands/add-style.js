// Goes into the libraries that import stylesheets.

/**
 * A sheet goes after all others, so each applies in the turn of its import.
 * @param {string} css
 */
export function addStyle(css) {
  if (!globalThis.document) return
  const style = document.createElement('style')
  style.nonce = /** @type {HTMLElement | null} */ (document.querySelector('[nonce]'))?.nonce
  style.textContent = css
  document.head.append(style)
  if (style.sheet) return
  // The page's policy forbids the element.
  style.remove()
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(css)
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]
}
