// Runs the page's <script type="vuewasm"> elements.
import { withoutQuery } from '../graph/urls.js'
import { PAGE_URL } from './import-map.js'
import { evaluate } from './modules/evaluate.js'
import { watchPageEvents } from './page-events.js'
import { policyRefusal } from './scripts.js'
import { isTrusted, scriptsOfType } from './trust.js'

/** @import { Module } from './modules/record.js' */

/** @typedef {ReturnType<typeof import('./loader.js').createFullLoader>} FullLoader */

const NOTICE = 'vuewasm-notice'

/** For a visitor, who would otherwise see a blank page. */
function showNotice() {
  if (document.querySelector(`.${NOTICE}, .vuewasm-error`)) return
  const textContent = 'This page could not be loaded. Please try again.'
  const notice = Object.assign(document.createElement('p'), { className: NOTICE, textContent })
  notice.setAttribute('role', 'alert')
  document.body.prepend(notice)
}

/**
 * @param {() => FullLoader} getLoader
 * @param {HTMLScriptElement} tag
 * @param {number} index
 * @returns {Promise<Module | void>}
 */
async function prepareTag(getLoader, tag, index) {
  if (!isTrusted(tag)) {
    const error = policyRefusal()
    reportError(error)
    return void await getLoader().show(error, 'nonce')
  }
  const url = `${withoutQuery(PAGE_URL)}?script=${index + 1}`
  try {
    const [loader, { src, text }] = [getLoader(), tag]
    return await (src ? loader.prepareFile(src) : loader.prepareInline({ url, text }))
  } catch (error) {
    reportError(error)
    showNotice()
  }
}

/** @type {(loader: FullLoader, module: Module, index: number) => Promise<void>} */
async function runTag(loader, module, index) {
  try {
    await evaluate(module)
  } catch (error) {
    reportError(error)
    // The loader's own errors are shown where they arise.
    if (Object(error).importers) showNotice()
    else await loader.show(error, `script ${index}`)
  }
}

/**
 * All are fetched at once and run in order. As with other scripts, one that fails stops no other.
 * @param {() => FullLoader} getLoader
 */
export async function runTags(getLoader) {
  const events = watchPageEvents()
  if (document.readyState === 'loading') {
    await new Promise(resolve => addEventListener('DOMContentLoaded', resolve))
  }
  const prepared = scriptsOfType('vuewasm').map((tag, index) => prepareTag(getLoader, tag, index))
  for (const [index, pending] of prepared.entries()) {
    const module = await pending
    if (!module) continue
    const stopDiverting = events.divert()
    const running = runTag(getLoader(), module, index)
    await module.pause
    const nextTask = new Promise(resolve => setTimeout(resolve, 0, true))
    const isWaiting = await Promise.race([running, nextTask])
    stopDiverting()
    // It may be waiting for one of these events.
    if (isWaiting) events.replay()
    await running
  }
  if (prepared.length) await events.replay()
}
