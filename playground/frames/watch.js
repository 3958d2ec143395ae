// Reports what goes wrong in a preview's frame, and keeps the frame where it is.

import { ROOT, withShortNames } from '../project/site.js'
import { announce } from './channel.js'

/** @typedef {{ message: string, stack?: string }} Report */

const BROWSER_NAME = /_ctx\.(alert|confirm|prompt|localStorage|sessionStorage)\b/g

let currentRun = 0
/** @type {Report | undefined} */
let first

/** @param {number} run what later reports belong to */
export function beginRun(run) {
  currentRun = run
  first = undefined
}

/** Of the current run. */
export const firstError = () => first

/**
 * @param {unknown} error
 * @returns {Report}
 */
export function describe(error) {
  if (!(error instanceof Error)) return { message: String(error), stack: new Error().stack }
  // The loader's message goes on with the place, which only some engines put in the stack.
  const message = 'importers' in error && 'reason' in error ? `${error.reason}` : String(error)
  return { message, stack: `${error.message}\n${error.stack}` }
}

/** @param {unknown} error */
export function sendError(error) {
  const report = describe(error)
  if (error instanceof Error) first ??= report
  announce({ run: currentRun, severity: 'error', ...report })
  explainGlobals(report.message)
}

/** @param {string} message */
export function sendWarning(message) {
  announce({ run: currentRun, severity: 'warning', ...describe(message) })
}

/**
 * Says why, if a template uses one of the browser's own names as if it were the component's.
 * @param {string} text code or an error
 * @param {object} [data] of the component
 */
export function explainGlobals(text, data = {}) {
  for (const [, name] of text.matchAll(BROWSER_NAME)) {
    if (name in data) continue
    sendWarning(`A template sees only its component, so not the browser’s ${name}.`
      + ' A component’s script can use it.')
  }
}

/** A dialog that opened by itself would come back at every keystroke, and hold up the page. */
function holdDialogs() {
  for (const [name, answer] of Object.entries({ alert: undefined, confirm: false, prompt: null })) {
    const open = Reflect.get(window, name).bind(window)
    Reflect.set(window, name, (/** @type {unknown[]} */ ...texts) => {
      if (navigator.userActivation.isActive) return open(...texts)
      sendWarning(`The preview shows a dialog only after a click or a key, so not ${name}(“${
        texts[0] ?? ''}”).`)
      return answer
    })
  }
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
      if (warning) sendWarning(warning)
    }, { once: true })
  }
}

export function watchFrame() {
  holdDialogs()
  addEventListener('error', event => sendError(event.error ?? event.message))
  addEventListener('unhandledrejection', event => sendError(event.reason))
  addEventListener('securitypolicyviolation', ({ blockedURI }) => {
    sendWarning(blockedURI.startsWith(ROOT)
      ? `The project has no file for ${withShortNames(blockedURI)}, or does not import it.`
      : `The preview has no network, so ${blockedURI} was not loaded.`)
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
