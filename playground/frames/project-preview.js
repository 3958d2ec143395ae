// Runs in the preview's sandbox, for one project, and updates it for as long as the loader can.

import { answerRequests } from './channel.js'
import { forLoader, runProject } from './run-project.js'
import { provideStorage } from './storage.js'
import { beginRun, describe, firstError, sendError, sendWarning, watchFrame } from './watch.js'

/** @import { Runnable } from './run-project.js' */

/** @type {Runnable | undefined} */
let shown
/** @type {Awaited<ReturnType<typeof runProject>> | undefined} if it can take an update */
let loader

/**
 * @param {Runnable} project
 * @param {Record<string, BufferSource>} assets
 * @param {import('./storage.js').Stored} stored
 */
async function start(project, assets, stored) {
  provideStorage(stored)
  document.body.append(Object.assign(document.createElement('div'), { id: 'app' }))
  const started = await runProject(project, assets)
  // An app that has thrown while it was mounted may be only half there.
  if (assets.hot && !firstError()) loader = started
}

/**
 * @param {Runnable} before
 * @param {Runnable} after
 * @returns {Promise<boolean>} whether that was enough
 */
async function update(before, after) {
  const names = Object.keys(after.files)
  // The loader's settings list the files.
  const isAlike = after.start === before.start && `${names}` === `${Object.keys(before.files)}`
  if (!loader || !isAlike) return false
  const changed = names.filter(name => after.files[name] !== before.files[name])
  const files = Object.fromEntries(changed.map(name => [name, after.files[name]]))
  return loader.update(forLoader(files))
}

watchFrame()
// Vue's own calls lie above those of the project, which say where an error is.
Error.stackTraceLimit = 30
// An app that main.ts creates has no handlers of ours, and Vue tells the console.
console.warn = (message) => {
  if (/Unhandled error during execution of setup/.test(message)) loader = undefined
  if (!/^\[HMR\]/.test(message)) sendWarning(String(message).replace('[Vue warn]: ', ''))
}
console.error = sendError

answerRequests(async ({ run, assets, stored, hasVapor, ...project }) => {
  const before = shown
  // A Vapor component that has thrown has lost its place in the page.
  if (hasVapor && firstError()) loader = undefined
  shown = project
  beginRun(run)
  try {
    if (before && !await update(before, project)) {
      loader = undefined
      return { needsNewFrame: true }
    }
    if (!before) await start(project, assets, stored)
    return { ran: true, error: firstError() }
  } catch (thrown) {
    return { ran: false, error: describe(thrown) }
  }
})
