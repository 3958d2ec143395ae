// Hands the visitor one HTML file that runs the template.

import { runnableCode, whyNotRunnable } from '../analysis/compilation.js'
import { parseData, standalonePage } from '../analysis/standalone.js'
import { fetchText, Sandbox } from '../frames/sandbox.js'
import { byId, h, messageOf } from './dom.js'
import { warn } from './notice.js'

/** @import { Compilation } from '../analysis/compilation.js' */

const trial = new Sandbox({ parent: byId('workshop'), title: 'Trial', script: 'assets/preview.js' })

/**
 * Tries the code in a sandbox first, so that nobody is handed a page that cannot start.
 * @param {Compilation} compilation
 */
async function buildPage(compilation) {
  const code = runnableCode(compilation)
  if (code === undefined) throw new Error(whyNotRunnable(compilation))
  const data = parseData(compilation.state.data)
  const reply = await trial.ask({ run: 1, code, data })
  if (!reply) return undefined
  trial.stop()
  if (!reply.ran) throw new Error(whyNotRunnable(compilation, reply.error))
  const scripts = ['vendor/vue.runtime.global.prod.js', 'assets/mount.js']
  const [vue, mount] = await Promise.all(scripts.map(fetchText))
  return standalonePage({ vue, mount, code, data })
}

/** @param {Compilation} compilation */
export async function downloadPage(compilation) {
  try {
    const page = await buildPage(compilation)
    if (!page) return
    const href = URL.createObjectURL(new Blob([page], { type: 'text/html' }))
    h('a', { href, download: 'template.html' }).click()
    setTimeout(() => URL.revokeObjectURL(href), 60_000)
  } catch (error) {
    warn(`No page was made. ${messageOf(error)}`)
  }
}
