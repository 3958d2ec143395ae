// Runs the page's <script type="vuewasm"> elements.
import { withoutQuery } from './files.js'
import { PAGE_URL } from './import-map.js'
import { run } from './modules.js'
import { policyRefusal } from './scripts.js'
import { isTrusted, scriptsOfType } from './trust.js'

/** @typedef {ReturnType<typeof import('./loader.js').createFullLoader>} FullLoader */

/**
 * @param {FullLoader} loader
 * @param {HTMLScriptElement} tag
 * @param {number} index
 */
async function prepareTag(loader, tag, index) {
  if (!isTrusted(tag)) {
    const error = policyRefusal()
    await loader.show(error, 'nonce')
    throw error
  }
  if (tag.src) return loader.prepareFile(tag.src)
  const url = `${withoutQuery(PAGE_URL)}?script=${index + 1}`
  return loader.prepareInline({ url, text: tag.text })
}

/**
 * All are fetched at once and run in order. As with other scripts, one that fails stops no other.
 * @param {() => FullLoader} getLoader
 */
export async function runTags(getLoader) {
  if (document.readyState === 'loading') {
    await new Promise(resolve => addEventListener('DOMContentLoaded', resolve))
  }
  const tags = scriptsOfType('vuewasm')
  const prepared = tags.map((tag, index) => prepareTag(getLoader(), tag, index).catch(reportError))
  for (const [index, pending] of prepared.entries()) {
    const module = await pending
    try {
      if (module) await run(module)
    } catch (error) {
      reportError(error)
      await getLoader().show(error, `script ${index}`)
    }
  }
}
