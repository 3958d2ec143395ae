// Runs in the preview's sandbox, for one version of a project.

import { answerRequests } from './channel.js'
import { describeError, runProject } from './run-project.js'
import { beginRun, reportError, reportWarning, watchFrame } from './watch.js'

watchFrame()
answerRequests(async ({ run, assets, ...project }) => {
  /** @type {string | undefined} */
  let error
  /** @param {unknown} thrown */
  const fail = (thrown) => {
    error ??= describeError(thrown)
    reportError(describeError(thrown))
  }
  beginRun(run)
  // An app that main.ts creates has no handlers of ours, and Vue tells the console.
  console.warn = message => reportWarning(describeError(message).replace('[Vue warn]: ', ''))
  console.error = thrown => (thrown instanceof Error ? fail : reportError)(thrown)
  document.body.append(Object.assign(document.createElement('div'), { id: 'app' }))
  try {
    await runProject(project, assets, fail)
    return { ran: true, error }
  } catch (thrown) {
    return { ran: false, error: describeError(thrown) }
  }
})
