// Starts a downloaded project, from the JSON in its page.

import { fromBase64 } from '../state/base64.js'
import { runProject } from './run-project.js'
import { showUncaughtErrors } from './show-error.js'

/** @param {string} id */
const read = id => JSON.parse(document.querySelector(`script#${id}`)?.textContent ?? '')

const assets = Object.entries(read('assets')).map(([name, base64]) => [name, fromBase64(base64)])
showUncaughtErrors()
void runProject(read('project'), Object.fromEntries(assets))
