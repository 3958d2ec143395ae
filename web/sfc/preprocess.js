// Templates in other languages, through the project's own packages.

/**
 * @typedef {object} PreprocessOptions
 * @property {string} [preprocessLang] 'pug', or any that `preprocessCustomRequire` knows
 * @property {Record<string, unknown>} [preprocessOptions]
 * @property {(lang: string) => any} [preprocessCustomRequire]
 *   gives an object with `render(source, options, callback)`, which calls back at once
 */

/** @type {(lang: string, filename: string) => any} */
function findPackage(lang, filename) {
  const node = globalThis.process?.getBuiltinModule?.('node:module')
  if (!node || !/^(pug|jade)$/.test(lang)) return undefined
  for (const from of [process.getBuiltinModule('node:path').resolve(filename), import.meta.url]) {
    try {
      return node.createRequire(from)('pug')
    } catch (error) {
      if (/** @type {{ code?: string }} */ (error).code !== 'MODULE_NOT_FOUND') throw error
    }
  }
  throw new Error(`${filename} has a template in Pug. Install the package pug.`)
}

/** @type {(source: string, filename: string, options: PreprocessOptions) => string} */
export function toHtml(source, filename, options) {
  const { preprocessLang: lang = '', preprocessOptions, preprocessCustomRequire } = options
  if (lang === 'html') return source
  const tool = preprocessCustomRequire ? preprocessCustomRequire(lang) : findPackage(lang, filename)
  if (!tool) {
    throw new Error(`vuewasm does not compile lang="${lang}", in ${filename}. ` +
      "Convert the template with that language's own tool first.")
  }
  let [failure, html] = /** @type {[unknown, string]} */ ([null, ''])
  /** @type {(error: unknown, result: string) => void} */
  const receive = (error, result) => {
    [failure, html] = [error, result]
  }
  tool.render(source, { filename, ...preprocessOptions }, receive)
  if (failure) throw failure
  return html
}
