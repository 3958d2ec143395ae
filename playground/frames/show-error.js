/**
 * Puts an error on a downloaded page, which would otherwise go blank without a word.
 * @param {unknown} error
 */
export function showError(error) {
  const alert = document.querySelector('body > [role="alert"]') ?? document.createElement('pre')
  alert.role = 'alert'
  alert.setAttribute('style', 'color: crimson; white-space: pre-wrap')
  alert.textContent = String(error)
  document.body.append(alert)
}

export function showUncaughtErrors() {
  addEventListener('unhandledrejection', event => showError(event.reason))
  addEventListener('error', (event) => {
    const { target, error, message } = event
    if (target instanceof HTMLScriptElement) showError(`${target.src} could not be loaded.`)
    else if (target === window) showError(error ?? message)
  }, { capture: true })
}
