// Goes into the libraries that import stylesheets.

/**
 * A sheet goes after all others, so each applies in the turn of its import.
 * @param {string} css
 * @param {boolean} isTrailing after a build it follows the styles of the lazy import that brings it
 */
export function addStyle(css, isTrailing) {
  if (!globalThis.document) return
  const style = document.createElement('style')
  style.nonce = /** @type {HTMLElement | null} */ (document.querySelector('[nonce]'))?.nonce ?? ''
  style.textContent = css
  document.head.append(style)
  if (style.sheet) {
    const move = () => document.head.append(style)
    if (isTrailing) document.addEventListener('vuewasm:imported', move, { once: true })
    return
  }
  // The page's policy forbids the element.
  style.remove()
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(css)
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]
}
