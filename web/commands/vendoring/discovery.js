// Finds what a project imports: the libraries to bundle, and the files that a page will read.
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { applyAlias } from '../../graph/settings.js'
import { isBare, pathIn, urlIn } from '../../graph/urls.js'
import { findPackage, isInPackage, readPackageJson, readText } from '../files.js'
import { attributeOf, findTags } from '../html.js'
import {
  findAddressed, isInlineScript, isModuleScript, isOurLoader, specifierInSite,
} from '../pages.js'
import { takesWholeExports } from '../bundling/resolution.js'

/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Plan, Workshop } from './preparation.js' */
/** @import { Project } from '../project/project.js' */

/**
 * @typedef {object} Library
 * @property {string} target what esbuild is to import
 * @property {string} folder from where
 * @property {import('../../core/diagnostic.js').SourceFile} source of its first importer
 * @property {[number, number]} [span] of the import there
 * @property {Set<string>} names that the project takes of it
 * @property {boolean} takesWhole as its default export, if it is CommonJS
 * @property {boolean} isNeeded Otherwise it is only offered, and left out if a page cannot run it.
 *
 * @typedef {Map<string, Library>} Libraries by the specifiers that the project writes
 */

const SCRIPT = /(?<!\.d)\.(vue|m?[jt]s)$/
const FOR_TOOLS = /(^|\/)(__\w+__|tests?|e2e|cypress)\/|\.(test|spec|stories|config|cy)\.\w+$/
const TEMPLATE = /\.(html?|php|erb|ejs|hbs|twig|njk|j2|jinja2?|liquid|cshtml|jsp|tmpl|m?js|py)$/
const IMPORT = /\b(?:import|from)\s*\(?\s*['"]([^'"\s]+)['"]/g

/** @param {string} name */
const isForPage = name => !FOR_TOOLS.test(name)

/**
 * @type {(project: Project, libraries: Libraries, nodes: GraphNode[], isNeeded: boolean) => void}
 */
function addLibraries(project, libraries, nodes, isNeeded) {
  for (const importer of nodes) {
    importer.edges.forEach(({ specifier, node, span }, index) => {
      if (node?.kind !== 'library' || !node.url.startsWith('file:')) return
      const library = libraries.get(specifier) ?? {
        target: isBare(specifier) ? specifier : fileURLToPath(node.url),
        folder: dirname(fileURLToPath(importer.url)),
        source: importer.source,
        span,
        names: new Set(),
        takesWhole: false,
        isNeeded,
      }
      importer.unit?.imports[index].names?.forEach(name => library.names.add(name))
      library.takesWhole ||= takesWholeExports(project, importer, specifier)
      if (!specifier.startsWith('file:')) libraries.set(specifier, library)
    })
  }
}

/** What a file that is edited in place may come to use. @type {(project: Project) => string[]} */
const autoImported = ({ settings: { autoImports, components, directives } }) =>
  [autoImports, components, directives].flatMap(table => Object.values(table ?? {}))
    .flatMap(({ from, sideEffects = [] }) => [from, ...sideEffects])

/** @type {(project: Project, names: string[]) => string[]} */
export const scriptsAmong = ({ rootUrl }, names) =>
  names.filter(name => SCRIPT.test(name) && isForPage(name)).map(name => urlIn(name, rootUrl))

/**
 * What the scripts in a server's templates start and import. Their text is in the server's own
 * language, so it is only searched.
 * @type {(project: Project) => { entries: string[], imported: string[] }}
 */
export function searchTemplates(project) {
  const scripts = project.files.filter(name => TEMPLATE.test(name) && isForPage(name))
    .flatMap(name => findTags(readText(join(project.root, name))).map(tag => ({ name, tag })))
    .filter(({ tag }) => isModuleScript(tag))
  const named = scripts.flatMap(({ name, tag }) =>
    findAddressed(project, name, attributeOf(tag, 'src') ?? '')?.url ?? [])
  const imported = scripts.flatMap(({ tag }) => [...`${tag.content?.value}`.matchAll(IMPORT)])
  return {
    entries: named.filter(url => SCRIPT.test(url) && !isOurLoader(url)),
    imported: imported.map(([, specifier]) => specifier)
      .filter(specifier => isBare(specifier) && !applyAlias(project.settings, specifier)),
  }
}

/** @type {(project: Project) => string[]} */
export const dependenciesOf = ({ folder }) =>
  Object.keys(readPackageJson(folder).dependencies ?? {})
    .filter(name => name !== 'vuewasm' && findPackage(folder, name))

/**
 * All of the folders that the entries are in, so that an edit may come to use any file there.
 * @type {(project: Project, entries: string[]) => string[]}
 */
export function filesAround({ rootUrl, files }, entries) {
  const folders = entries.filter(url => !isInlineScript(url))
    .map(url => pathIn(url, rootUrl).replace(/[^/]*$/, ''))
  return files.filter(name => isForPage(name) && !/\.(pem|key|crt)$/.test(name) &&
    ['src/', ...folders].some(folder => folder && name.startsWith(folder)))
}

/**
 * What the entries import must all be there. The rest is taken as far as it goes.
 * @param {Workshop} workshop
 * @param {Plan} plan
 */
export async function discover({ project, sources, answers, listed }, { entries, offered }) {
  if (!findPackage(project.root, 'vue')) throw new Error('Vue is missing. Run: npm install vue')
  /** @type {(name: string, specifiers: string[]) => Promise<GraphNode[]>} */
  async function importAll(name, specifiers) {
    const url = project.rootUrl + name
    sources.add(url, specifiers.map(each => `import ${JSON.stringify(each)}\n`).join(''))
    return (await sources.crawl([url])).nodes
  }

  /** @type {Libraries} */
  const libraries = new Map()
  await sources.require(entries)
  const specifiers = entries.map(url => specifierInSite(project, url))
  const nodes = await importAll('vuewasm-needed.js', ['vue', ...specifiers])
  addLibraries(project, libraries, nodes.toReversed(), true)
  const needed = answers.splice(0)
  const others = new Set([...scriptsAmong(project, listed), ...autoImported(project), ...offered])
  addLibraries(project, libraries, await importAll('vuewasm-offered.js', [...others]), false)
  libraries.delete('vuewasm/loader')
  // A file that nothing imports publishes nothing but parts of packages.
  const ofPackages = answers.filter(([, { url }]) => isInPackage(url))
  return { libraries, nodes, answers: [...needed, ...ofPackages] }
}
