// Hands the visitor a file, and makes the one that runs a template.

import { runnableCode, whyNotRunnable } from '../analysis/compilation.js'
import { parseData, standalonePage } from '../analysis/standalone.js'
import { fetchText } from '../frames/assets.js'
import { Sandbox } from '../frames/sandbox.js'
import { byId, h } from './dom.js'
import { inform } from './notice.js'

/** @import { Compilation } from '../analysis/compilation.js' */
/** @import { Job } from './preview.js' */

/**
 * @param {string} name
 * @param {Blob} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content)
  h('a', { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
  inform(`Made ${name}.`)
}

/**
 * Runs a job out of sight, and throws if it fails, so that nobody is handed a blank page.
 * @param {Job} job
 */
export async function tryOut({ script, assets, request, explain }) {
  const trial = new Sandbox({ parent: byId('workshop'), title: 'Trial', script, assets })
  const reply = await trial.ask({ run: 1, ...request }).finally(() => trial.stop())
  if (!reply?.ran) throw new Error(explain(reply?.error?.message))
  if (reply.error) throw new Error(`It throws while rendering: ${reply.error.message}`)
}

/**
 * @param {Compilation} compilation
 * @returns {Job & { request: { code: string, data: Record<string, unknown> } }}
 */
export function templateJob(compilation) {
  const code = runnableCode(compilation)
  if (code === undefined) throw new Error(whyNotRunnable(compilation))
  return {
    script: `assets/${compilation.settings.vapor ? 'vapor/' : ''}preview.js`,
    request: { code, data: parseData(compilation.state.data) },
    explain: error => whyNotRunnable(compilation, error),
  }
}

/** @param {Compilation} compilation */
export async function downloadTemplate(compilation) {
  const job = templateJob(compilation)
  await tryOut(job)
  const { vapor } = compilation.settings
  const runtime = vapor ? 'assets/vapor/vue.global.js' : 'vendor/vue.runtime.global.prod.js'
  const [vue, mount] = await Promise.all([runtime, 'assets/mount.js'].map(fetchText))
  const page = standalonePage({ vue, mount, ...job.request })
  saveFile('template.html', new Blob([page], { type: 'text/html' }))
}
