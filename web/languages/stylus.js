// Stylus, by the project's own `stylus`. It cannot wait for a file, so it runs again until all that
// it imports has been read.
import { escapeGlob, globToRegExp } from '../graph/glob.js'
import { createImported, isWholeUrl, optionsOf } from './imported.js'

/** @import { SourceFile } from '../core/diagnostic.js' */
/** @import { Language, LanguageContext } from '../graph/host.js' */

/**
 * @typedef {(specifier: string, importer: string) => { name: string, text: string }[]} Lookup
 *   Stylus takes the name of a file for a path, so each is known to it by a number.
 */

/** @type {(stylus: any, lookUp: Lookup) => unknown} */
const createEvaluator = (stylus, lookUp) => class extends stylus.Evaluator {
  /** @param {any} node */
  visitImport(node) {
    this.return++
    const { string: specifier } = this.visit(node.path).first
    this.return--
    const isCss = specifier?.endsWith('.css') && !node.once && !this.includeCSS
    if (!specifier || isCss || isWholeUrl(specifier)) return super.visitImport(node)
    const block = new stylus.nodes.Block()
    for (const { name, text } of lookUp(specifier, node.filename)) {
      if (node.once && this.requireHistory[name]) continue
      if (node.once) this.requireHistory[name] = true
      block.push(specifier.endsWith('.css') ? new stylus.nodes.Literal(text) : this.run(name, text))
    }
    return block
  }

  /** @type {(name: string, text: string) => unknown} */
  run(name, text) {
    if (this.importStack.includes(name)) throw new Error('This stylesheet imports itself.')
    stylus.nodes.filename = name
    const parser = new stylus.Parser(text, { ...this.options, root: new stylus.nodes.Block() })
    let block
    try {
      block = parser.parse().clone(this.currentBlock)
    } catch (error) {
      const { lineno, column } = parser.lexer
      throw Object.assign(Object(error), { filename: name, lineno, column })
    }
    this.importStack.push(name)
    const result = this.visit(Object.assign(block, { parent: this.currentBlock, scope: false }))
    this.importStack.pop()
    return result
  }
}

/** @type {(pattern: string, importer: string, context: LanguageContext) => Promise<string[]>} */
async function expand(pattern, importer, context) {
  const [, folder = '', rest] = /^([^*]*\/)?(.*?)(\.styl)?$/.exec(pattern) ?? []
  const wanted = globToRegExp(`${escapeGlob(new URL(`./${folder}`, importer).href)}${rest}.styl`)
  const found = (await context.list())?.filter(url => wanted.test(url) && url !== importer)
  if (!found?.length) throw new Error(`No file of the setting "files" matches "${pattern}".`)
  return found.sort()
}

/**
 * @param {any} stylus
 * @param {string} builtIns the text of its functions/index.styl
 * @returns {Language}
 */
export const createStylus = (stylus, builtIns) => async (text, url, context) => {
  const imported = createImported({ url, text }, context)
  const urls = [url]
  /** @type {Map<string, SourceFile[] | Error>} */
  const known = new Map()
  /** @type {Promise<unknown>[]} */
  const reading = []

  /** @type {(specifier: string, importer: string) => Promise<SourceFile[]>} */
  async function read(specifier, importer) {
    if (!specifier.includes('*')) return [await imported.require(specifier, importer, 'stylus')]
    const found = await expand(specifier, importer, context)
    return Promise.all(found.map(async url => ({ url, text: await imported.read(url) })))
  }

  /** @type {Lookup} */
  function lookUp(specifier, importer) {
    if (/functions.index\.styl$/.test(specifier)) return [{ name: 'built-ins', text: builtIns }]
    const key = `${importer} ${specifier}`
    const files = known.get(key) ?? []
    if (files instanceof Error) throw files
    if (!known.has(key)) {
      const found = read(specifier, urls[+importer] ?? url).catch(error => error)
      reading.push(found.then(files => known.set(key, files)))
    }
    return files.map(({ url, text }) => {
      if (!urls.includes(url)) urls.push(url)
      return { name: `${urls.indexOf(url)}`, text }
    })
  }

  const { define = {}, ...given } = optionsOf(context, context.lang)
  const own = { filename: '0', cache: false, Evaluator: createEvaluator(stylus, lookUp) }
  for (;; await Promise.all(reading.splice(0))) {
    const renderer = stylus(text, { ...given, ...own, sourcemap: { comment: false } })
    for (const name in define) renderer.define(name, define[name])
    try {
      const code = renderer.render()
      if (reading.length) continue
      const { sources, mappings } = renderer.sourcemap
      const fileOf = (/** @type {string} */ name) => urls[+name] ?? url
      return { code, map: { sources: sources.map(fileOf), mappings } }
    } catch (error) {
      if (reading.length) continue
      // Stylus has put the place and the lines around it before the message.
      const [, name, line, column, reason] =
        /^(.*):(\d+):(\d+)\n[^]*?\n\n(.*)/.exec(Object(error).message) ?? []
      throw reason ? imported.errorAt(reason, urls[+name] ?? name, +line, +column) : error
    }
  }
}
