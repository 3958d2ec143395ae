// What running a template takes, and a page that does it with no other file.

import { isRecord } from '../state/state.js'

/**
 * @param {string} text the JSON in the state pane
 * @returns {Record<string, unknown>}
 */
export function parseData(text) {
  try {
    const data = JSON.parse(text.trim() || '{}')
    if (isRecord(data)) return data
  } catch (cause) {
    throw new Error(`The state is not JSON: ${/** @type {Error} */ (cause).message}`, { cause })
  }
  throw new Error('The state must be a JSON object, like { "count": 0 }.')
}

/**
 * Escapes the two sequences that end or derail a script element. Code holds them only within
 * literals, where the escapes mean the same.
 * @param {string} code
 */
export function inlineScript(code) {
  const escaped = code.replace(/<(?=\/script)/gi, '<\\').replaceAll('<!--', '<\\x21--')
  return `<script>\n${escaped}\n</script>`
}

/**
 * @param {string} id
 * @param {unknown} value
 */
export function jsonScript(id, value) {
  const json = JSON.stringify(value, null, 2).replaceAll('<', '\\u003c')
  return `<script type="application/json" id="${id}">\n${json}\n</script>`
}

/**
 * @param {object} parts
 * @param {string} parts.vue Vue's runtime-only global build
 * @param {string} parts.mount the bundle of frames/mount.js
 * @param {string} parts.code the compiled template, in function mode
 * @param {Record<string, unknown>} parts.data
 */
export function standalonePage({ vue, mount, code, data }) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>A Vue template, compiled by vuewasm</title>
<div id="app"></div>
${jsonScript('state', data)}
${inlineScript(`function createRender(Vue) {\n${code}\n}`)}
${inlineScript(vue)}
${inlineScript(mount)}
<script>
const state = JSON.parse(document.querySelector('script#state').textContent)
Playground.createTemplateApp(Vue, createRender, state).mount('#app')
</script>
</html>
`
}
