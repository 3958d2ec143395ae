// Runs in the preview's sandbox, for one project.

import { answerRequests } from './channel.js'
import { runProject } from './run-project.js'
import { provideStorage } from './storage.js'
import { beginRun, describe, firstError, sendError, sendWarning, watchFrame } from './watch.js'

let hasRun = false

watchFrame()
// Vue's own calls lie above those of the project, which say where an error is.
Error.stackTraceLimit = 30
// An app that main.ts creates has no handlers of ours, and Vue tells the console.
console.warn = message => sendWarning(String(message).replace('[Vue warn]: ', ''))
console.error = sendError

answerRequests(async ({ run, assets, stored, ...project }) => {
  if (hasRun) return { needsNewFrame: true }
  hasRun = true
  beginRun(run)
  provideStorage(stored)
  document.body.append(Object.assign(document.createElement('div'), { id: 'app' }))
  try {
    await runProject(project, assets)
    return { ran: true, error: firstError() }
  } catch (thrown) {
    return { ran: false, error: describe(thrown) }
  }
})
