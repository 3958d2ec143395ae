// Runs a project's files through the loader, with no server: for the preview and for the
// downloaded page.

import { bytesOf, ROOT, settingsOf } from '../project/site.js'
import { isBinary } from '../state/file-names.js'

/** @import { Files } from '../state/project.js' */
/** @typedef {{ files: Files, start: string }} Runnable */

/** @param {BufferSource} code */
const toUrl = code => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }))

/** @param {Files} files */
export function forLoader(files) {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => {
    return [`src/${name}`, isBinary(name) ? new Blob([bytesOf(name, content)]) : content]
  }))
}

/**
 * @param {Runnable} project
 * @param {Record<string, BufferSource>} assets see `runtimeOf`
 * @returns {Promise<import('../../web/loader/index.js').Loader>} once the project has run
 */
export async function runProject({ files, start }, { loader: script, module, hot, ...libraries }) {
  const imports = Object.entries(libraries).map(([name, code]) => [name, toUrl(code)])
  const textContent = JSON.stringify({ imports: Object.fromEntries(imports) })
  const importMap = { type: 'importmap', textContent }
  document.head.append(Object.assign(document.createElement('script'), importMap))
  const { init, createLoader } = await import(toUrl(script))
  await init(module)
  const loader = createLoader({
    base: ROOT,
    files: { ...forLoader(files), 'start.js': start },
    settings: settingsOf(Object.keys(files)),
    hot: hot ? await import(toUrl(hot)) : false,
    overlay: false,
  })
  await loader.load('./start.js')
  return loader
}
