// Reports what goes wrong in a preview's frame, and keeps the frame where it is.

import { announce } from './channel.js'

let currentRun = 0

/** @param {number} run what later reports belong to */
export function beginRun(run) {
  currentRun = run
}

/** @param {unknown} error */
export function reportError(error) {
  announce({ run: currentRun, severity: 'error', message: String(error) })
}

/** @param {string} message */
export function reportWarning(message) {
  announce({ run: currentRun, severity: 'warning', message })
}

/**
 * Cancels an event once the page's own handlers have had their turn, unless one of them did.
 * @param {Event} event that is being captured
 * @param {string} [warning]
 */
function cancelLast(event, warning) {
  for (const target of event.composedPath()) {
    target.addEventListener(event.type, (heard) => {
      const isLast = heard === event && (target === window || event.cancelBubble)
      if (!isLast || event.defaultPrevented) return
      event.preventDefault()
      if (warning) reportWarning(warning)
    }, { once: true })
  }
}

export function watchFrame() {
  addEventListener('error', event => reportError(event.error ?? event.message))
  addEventListener('unhandledrejection', event => reportError(event.reason))
  addEventListener('securitypolicyviolation', ({ blockedURI }) => {
    reportWarning(`The preview has no network, so ${blockedURI} was not loaded.`)
  })
  addEventListener('submit', (event) => {
    if (/** @type {Element} */ (event.target).matches('[method="dialog" i]')) return
    cancelLast(event, 'Outside the preview, sending this form leaves the page.'
      + ' Write @submit.prevent to stay.')
  }, { capture: true })
  addEventListener('click', (event) => {
    const href = /** @type {Element} */ (event.target).closest?.(':any-link')?.getAttribute('href')
    if (href == null) return
    cancelLast(event, href.startsWith('#') ? undefined
      : `Outside the preview, this link goes to “${href}”. Write @click.prevent to stay.`)
  }, { capture: true })
}
