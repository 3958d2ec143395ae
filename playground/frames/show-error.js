/**
 * Puts an error on a downloaded page, which would otherwise go blank without a word.
 * @param {unknown} error
 */
export function showError(error) {
  console.error(error)
  const alert = document.querySelector('body > [role="alert"]') ?? document.createElement('pre')
  alert.role = 'alert'
  alert.setAttribute('style', 'color: crimson; white-space: pre-wrap')
  alert.textContent = String(error)
  document.body.append(alert)
}
