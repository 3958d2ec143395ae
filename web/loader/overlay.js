// Shows errors over the page, for whoever is developing it.

// Set through the CSSOM, which no policy against inline styles forbids.
const PANEL_STYLE = `all:initial;position:fixed;inset:auto 0 0;z-index:2147483647;max-height:70vh;\
overflow:auto;padding:1rem;border-top:4px solid #f66;background:#211;color:#fdd;color-scheme:dark`
const TEXT_STYLE =
  'all:initial;display:block;color:inherit;font:14px/1.5 monospace;white-space:pre-wrap'

/**
 * @param {unknown} error
 * @returns {HTMLElement} the panel, which the visitor can close
 */
export function showError(error) {
  const [panel, close, text] = ['div', 'button', 'pre'].map(tag => document.createElement(tag))
  panel.className = 'vuewasm-error'
  panel.setAttribute('role', 'alert')
  panel.style.cssText = PANEL_STYLE
  close.textContent = 'Close'
  close.style.cssText = 'all:revert;float:right'
  close.onclick = () => panel.remove()
  text.textContent = `${error}`
  text.style.cssText = TEXT_STYLE
  panel.append(close, text)
  document.body.append(panel)
  return panel
}
