// Starts a downloaded project, from the JSON in its page.

import { describeError, runProject } from './run-project.js'
import { showError } from './show-error.js'

/** @param {string} id */
const read = id => JSON.parse(document.querySelector(`script#${id}`)?.textContent ?? '')

/** @param {unknown} error */
const fail = error => showError(describeError(error))

const assets = Object.entries(read('assets')).map(([name, base64]) => {
  return [name, Uint8Array.from(atob(base64), character => character.charCodeAt(0))]
})
runProject(read('project'), Object.fromEntries(assets), fail).catch(fail)
