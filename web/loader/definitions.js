// What a file is as a module: code, a stylesheet, data or an address.
import { errorIn, errorOfImport, offsetAt } from './errors.js'
import { extensionOf, hasQuery, typeCandidates, withoutQuery } from './files.js'
import { isScript, isStyle, translate } from './languages.js'
import { debugComments, originalPlace, runScript } from './scripts.js'
import { readStylesheet, resolveAddress, resolveStylesheet } from './styles.js'

/** @import { Compiled, ForeignBlock, StyleBlock, Tools } from './compiler.js' */
/** @import { SourceFile } from './errors.js' */
/** @import { Project } from './project.js' */
/** @import { Body, Definition, Namespace } from './modules.js' */
/** @import { Stylesheet } from './styles.js' */

const CSS_MODULES = 'CSS modules are not supported.'

/** @type {(source: SourceFile, values: Namespace) => Definition} */
export const defineValues = (source, values) => ({ source, values, imports: [], forwards: [] })

/** @param {SourceFile} source */
function parseJson(source) {
  try {
    return JSON.parse(source.text)
  } catch (error) {
    // Engines give the place only in their message.
    const [, line, column] = /line (\d+) column (\d+)/.exec(`${error}`) ?? []
    throw errorIn(error, source, line ? offsetAt(source.text, +line - 1, +column - 1) : undefined)
  }
}

/** @type {(source: SourceFile) => Definition} */
function defineJson(source) {
  const data = parseJson(source)
  const members = data?.constructor === Object ? data : {}
  return defineValues(source, { ...members, default: data })
}

/** @type {(project: Project, source: SourceFile) => Promise<Definition>} */
async function defineStylesheet(project, source) {
  if (/\.module\.\w+$/.test(withoutQuery(source.url))) throw errorIn(CSS_MODULES, source)
  const stylesheet = await readStylesheet(project, source)
  if (hasQuery(source.url, 'inline')) return defineValues(source, { default: stylesheet.css })
  return { ...defineValues(source, {}), afterwards: () => project.addStyle(stylesheet) }
}

/**
 * @type {(project: Project, tools: Tools, block: StyleBlock, source: SourceFile) =>
 *   Promise<Stylesheet>}
 */
async function readStyleBlock(project, tools, block, source) {
  /** @type {import('./styles.js').Scoper} */
  const scope = file => tools.compileStyle(file, block)
  const { css, src, lang, content } = block
  if (css !== undefined) return resolveStylesheet(project, css, source, scope)
  if (!src) {
    const text = await translate(project.languages, lang, source, content)
    return resolveStylesheet(project, scope({ url: source.url, text }), source, scope)
  }
  try {
    const file = await project.files.require([[resolveAddress(project, src, source)]])
    return await readStylesheet(project, file, scope, [], lang)
  } catch (error) {
    throw errorOfImport(error, source, src)
  }
}

/** @param {StyleBlock} block */
const needsFiles = ({ css }) => css?.includes('@import') ?? true

/**
 * The component with a block's translation in place of its content, and without that `lang`.
 * @type {(project: Project, source: SourceFile, block: ForeignBlock) => Promise<SourceFile>}
 */
async function withTranslation(project, source, { lang, attribute, content: [start, end] }) {
  const { url, text } = source
  const content = text.slice(start, end)
  const translation = content && await translate(project.languages, lang, source, content)
  const head = text.slice(0, attribute[0]) + text.slice(attribute[1], start)
  return { url, text: head + translation + text.slice(end) }
}

/**
 * A file that the compiler asks for: types, or a template's `src`.
 * @type {(project: Project, url: string) => Promise<SourceFile | undefined>}
 */
async function readForCompiler(project, url) {
  const file = await project.files.find(project.needsUs(url) ? [[url]] : typeCandidates(url))
  return file && { ...file, text: await translate(project.languages, extensionOf(file.url), file) }
}

/**
 * Compiles again for as long as the compiler lacks something.
 * @type {(project: Project, tools: Tools, source: SourceFile, language: string) =>
 *   Promise<Compiled & { body: Body }>}
 */
async function compile(project, tools, source, language) {
  /** @type {Map<string, SourceFile | undefined | 'later'>} */
  const known = new Map()
  /** @type {Promise<unknown>[]} */
  const reading = []

  /** @type {import('./compiler.js').FileReader} */
  function read(specifier, importer) {
    const url = project.importMap.resolve(specifier, importer)
    if (!url || project.kindOf(url, importer) !== 'file') return undefined
    if (!known.has(url)) {
      known.set(url, 'later')
      reading.push(readForCompiler(project, url).then(file => known.set(url, file)))
    }
    return known.get(url)
  }

  let compiled
  while (!(compiled = tools.compileModule(source, language, read)).code) {
    project.readAhead(source)
    if (compiled.foreign) source = await withTranslation(project, source, compiled.foreign)
    await Promise.all(reading)
  }
  const body = runScript(compiled.code + debugComments(source, compiled.mappings), project.nonce)
  if (!body.place) return { ...compiled, body }
  // The module checks only JavaScript's grammar, and leaves its further rules to the engine.
  const { mappings } = tools.compileModule(source, language, read, true)
  throw errorIn(body, source, offsetAt(source.text, ...originalPlace(mappings, body.place)))
}

/**
 * @type {(project: Project, tools: Tools, source: SourceFile, language: string) =>
 *   Promise<Definition>}
 */
async function defineCode(project, tools, source, language) {
  const text = await translate(project.languages, language, source)
  const isOurs = isScript(language) || language === 'vue'
  const { imports, forwards, isTyped, styles, body } =
    await compile(project, tools, { ...source, text }, isOurs ? language : 'js')
  if (styles.some(needsFiles)) project.readAhead(source)
  const stylesheets =
    await Promise.all(styles.map(block => readStyleBlock(project, tools, block, source)))
  const afterwards = () => stylesheets.forEach(project.addStyle)
  return { source, imports, forwards, isTyped, body, afterwards }
}

/**
 * @param {Project} project
 * @param {SourceFile} source
 * @param {string} [language]
 * @returns {Promise<Definition>}
 */
export async function define(project, source, language = extensionOf(source.url)) {
  if (hasQuery(source.url, 'raw')) return defineValues(source, { default: source.text })
  if (hasQuery(source.url, 'worker')) throw new Error('Workers cannot be imported.')
  if (language === 'json') return defineJson(source)
  if (language === 'html') throw new Error('Add ?raw to import HTML as text.')
  if (isStyle(language)) return defineStylesheet(project, source)
  if (!project.tools.isReady()) project.readAhead(source)
  return defineCode(project, await project.tools.get(), source, language)
}
