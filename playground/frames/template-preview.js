// Runs in the preview's sandbox: mounts each template that it is sent.

import { answerRequests } from './channel.js'
import { createTemplateApp } from './mount.js'
import {
  beginRun, explainGlobals, firstError, sendError, sendWarning, watchFrame,
} from './watch.js'

/** @import { Vue } from './mount.js' */

/** @type {import('vue').App | undefined} */
let app

function unmount() {
  try {
    app?.unmount()
  } catch {
    // An app that failed to render may fail to unmount. Its elements go with the container.
  }
}

/**
 * @param {Vue} vue
 * @param {{ run: number, code: string, data: object }} request
 * @returns {{ ran: true, error?: object }} with the first error of the first render
 */
function mount(vue, { run, code, data }) {
  // Code that does not parse throws here, and leaves the last good render in place.
  const createRender = /** @type {(vue: object) => Function} */ (new Function('Vue', code))
  unmount()
  beginRun(run)
  explainGlobals(code, data)
  const container = document.createElement('div')
  document.body.replaceChildren(container)
  try {
    app = createTemplateApp(vue, createRender, data)
    app.config.errorHandler = sendError
    app.config.warnHandler = sendWarning
    app.mount(container)
  } catch (thrown) {
    sendError(thrown)
  }
  return { ran: true, error: firstError() }
}

/** @param {Vue} vue */
export function previewTemplates(vue) {
  watchFrame()
  answerRequests(request => mount(vue, request))
}
