// Runs in the preview's sandbox: mounts each template that it is sent, and reports what goes wrong.

import * as vue from 'vue'
import { announce, answerRequests } from './channel.js'
import { createTemplateApp } from './mount.js'

/** @type {import('vue').App | undefined} */
let app
let currentRun = 0

/** @param {unknown} error */
function reportError(error) {
  announce({ run: currentRun, severity: 'error', message: String(error) })
}

/** @param {string} message */
function reportWarning(message) {
  announce({ run: currentRun, severity: 'warning', message })
}

/** @param {{ run: number, code: string, data: object }} request */
function mount({ run, code, data }) {
  // Code that does not parse throws here, and leaves the last good render in place.
  const createRender = /** @type {(vue: object) => Function} */ (new Function('Vue', code))
  try {
    app?.unmount()
  } catch {
    // An app that failed to render may fail to unmount. Its elements go with the container.
  }
  currentRun = run
  const container = document.createElement('div')
  document.body.replaceChildren(container)
  app = createTemplateApp(vue, createRender, data)
  app.config.errorHandler = reportError
  app.config.warnHandler = reportWarning
  app.mount(container)
}

answerRequests((request) => {
  try {
    mount(request)
    return { ran: true }
  } catch (error) {
    return { ran: currentRun === request.run, error: String(error) }
  }
})

addEventListener('error', event => reportError(event.error ?? event.message))
addEventListener('unhandledrejection', event => reportError(event.reason))
addEventListener('securitypolicyviolation', ({ blockedURI }) => {
  reportWarning(`The preview has no network, so ${blockedURI} was not loaded.`)
})

// Following a link or sending a form would replace the preview.
addEventListener('submit', event => event.preventDefault())
addEventListener('click', (event) => {
  if (event.target instanceof Element && event.target.closest(':any-link')) event.preventDefault()
})
