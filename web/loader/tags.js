// Runs the page's <script type="vuewasm"> elements.
import { findNonce } from '../page/evaluate.js'
import { withoutQuery } from './files.js'
import { PAGE_URL } from './import-map.js'
import { run } from './modules.js'
import { allowsScripts } from './scripts.js'

/** @typedef {ReturnType<typeof import('./loader.js').createFullLoader>} FullLoader */

/** @type {(loader: FullLoader, tag: HTMLScriptElement, index: number) => ReturnType<FullLoader['prepareFile']>} */
async function prepareTag(loader, tag, index) {
  // The policy does not see these tags, so markup that slipped into the page could use one.
  if (tag.nonce !== (findNonce() ?? '') && !allowsScripts(tag.nonce ?? '')) {
    const error = new Error(`The Content Security Policy forbids a <script type="vuewasm">. \
Add the page's nonce to it.`)
    await loader.show(error, 'nonce')
    throw error
  }
  if (tag.src) return loader.prepareFile(tag.src)
  return loader.prepareInline({ url: `${withoutQuery(PAGE_URL)}?script=${index + 1}`, text: tag.text })
}

/**
 * All are fetched at once and run in order. As with other scripts, one that fails stops no other.
 * @param {() => FullLoader} getLoader
 */
export async function runTags(getLoader) {
  if (document.readyState === 'loading') {
    await new Promise(resolve => addEventListener('DOMContentLoaded', resolve))
  }
  const tags = [...document.scripts].filter(({ type }) => type === 'vuewasm')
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
