const ID = 'playground-error'

/**
 * Puts an error on a downloaded page, which would otherwise go blank without a word.
 * @param {unknown} error
 */
export function showError(error) {
  const alert = document.getElementById(ID) ?? document.createElement('pre')
  alert.id = ID
  alert.role = 'alert'
  alert.setAttribute('style', 'color: crimson; white-space: pre-wrap')
  alert.textContent = String(error)
  document.body.append(alert)
}

export function showUncaughtErrors() {
  addEventListener('unhandledrejection', event => showError(event.reason))
  addEventListener('error', (event) => {
    const { target, error, message } = event
    // The loader's own overlay tells the same, and goes when the mistake is fixed.
    if (document.querySelector('.vuewasm-error')) return
    if (target instanceof HTMLScriptElement) showError(`${target.src} could not be loaded.`)
    else if (target === window) showError(error ?? message)
  }, { capture: true })
}
