// What `vendor` and `site` both make: the libraries, the loader, the languages and the settings.
import { readdirSync, readFileSync } from 'node:fs'
import { createAssets, lastingName } from './assets.js'
import { planCopies } from './copies.js'
import { addLibraries, autoImported, isForPage, scriptsAmong, tryImports } from './discovery.js'
import { digest, findPackage, isHidden } from './files.js'
import { bundleLibraries } from './libraries.js'
import { settingsForPage } from './page-settings.js'
import { counted, progress } from './report.js'
import { createSources } from './sources.js'
import { languagesForPage } from './styling.js'

/** @import { GraphNode } from '../graph/nodes.js' */
/** @import { Settings } from '../graph/settings.js' */
/** @import { Answer } from './copies.js' */
/** @import { Libraries } from './discovery.js' */
/** @import { Output } from './output.js' */
/** @import { Project } from './project.js' */

/**
 * @typedef {object} Plan
 * @property {string} folder that is written, from the root of the site
 * @property {string[]} entries that the pages start
 * @property {string[]} offered imports that may work, and are then prepared too
 *
 * @typedef {object} Preparation Its paths lead from the root of the site.
 * @property {Output} output by paths in `folder`
 * @property {Settings & { files: string[] }} settings
 * @property {string[]} sources the project's own files that belong to the site
 * @property {string} loader
 * @property {(entries: string[]) => { modules: string[], files: string[] }} needsOf
 *   what entries need before they run: libraries, and files that the loader reads
 */

/** In the folder, the files whose names change when they do. */
export const LASTING = 'lib/'

const DIST = new URL('../../wasm/dist/', import.meta.url)

/** Its parts find each other by name, so the folder has the lasting one. @type {(output: Output) => string} */
function addLoader(output) {
  const files = readdirSync(DIST).filter(name => /^(vuewasm\.)?loader\b/.test(name))
    .map(name => ({ name, content: readFileSync(new URL(name, DIST)) }))
  const folder = LASTING + lastingName('vuewasm', files.map(({ content }) => digest(content)).join(), '/')
  for (const { name, content } of files) output.set(folder + name, content)
  return `${folder}vuewasm.loader.js`
}

/**
 * All of the folders that the entries are in, so that an edit may come to use any file there.
 * @type {(project: Project, entries: string[]) => string[]}
 */
function filesAround({ rootUrl, files }, entries) {
  const folders = entries.filter(url => url.startsWith(rootUrl) && !url.includes('.inline-'))
    .map(url => decodeURI(url.slice(rootUrl.length)).replace(/[^/]*$/, '').replace(/^src\/.*/, 'src/'))
  return files.filter(name => isForPage(name) && !isHidden(name) && !/\.(pem|key|crt)$/.test(name) &&
    ['src/', ...folders].some(folder => folder && name.startsWith(folder)))
}

/** @type {(entries: (GraphNode | undefined)[]) => GraphNode[]} */
function staticallyReached(entries) {
  const reached = new Set(entries.flatMap(node => node ?? []))
  for (const { edges } of reached) {
    for (const { node, isDynamic } of edges) if (node && !isDynamic) reached.add(node)
  }
  return [...reached]
}

/** @param {Project} project */
export async function startPreparing(project) {
  const tools = await languagesForPage(project)
  const assets = createAssets(project, LASTING)
  /** @type {Answer[]} */
  const answers = []
  const sources = createSources(project, assets, {
    languages: { ...tools.languages, ...tools.checks },
    onResolve: (...answer) => answers.push(answer),
  })
  return { project, sources, assets, tools, answers }
}

/** @typedef {Awaited<ReturnType<typeof startPreparing>>} Workshop */

/** @type {(workshop: Workshop, plan: Plan, around: string[]) => Promise<[Libraries, Answer[]]>} */
async function discover({ project, sources, answers }, { entries, offered }, around) {
  if (!findPackage(project.root, 'vue')) throw new Error('Vue is not installed. Run: npm install vue')
  /** @type {Libraries} */
  const libraries = new Map()
  const start = `${project.rootUrl}vuewasm-entries.js`
  sources.add(start, ['vue', ...entries].map(each => `import ${JSON.stringify(each)}\n`).join(''))
  await sources.require(entries)
  addLibraries(project, libraries, (await sources.require([start])).nodes, true)
  const needed = answers.splice(0)
  const others = [...scriptsAmong(project, around), ...autoImported(project), ...offered]
  addLibraries(project, libraries, await tryImports(project, sources, others), false)
  // A file that nothing imports publishes nothing, but for parts of packages.
  return [libraries, [...needed, ...answers.filter(([, { url }]) => url.includes('/node_modules/'))]]
}

/** @type {(workshop: Workshop, plan: Plan) => Promise<Preparation>} */
export async function prepare(workshop, plan) {
  const { project, sources: { graph }, assets, tools } = workshop
  const { folder } = plan
  progress('Finding what the project imports')
  const around = filesAround(project, plan.entries)
  const [libraries, answers] = await discover(workshop, plan, around)
  const copies = planCopies(project, answers, folder)
  const languages = await tools.bundleUsed()
  const usesLoader = libraries.delete('vuewasm/loader')
  progress(`Bundling ${counted(libraries.size, 'import')} of packages`)
  const { files, chunksOf } = await bundleLibraries(workshop, libraries)

  /** @type {Output} */
  const output = new Map([...copies.output, ...assets.used])
  for (const [name, content] of files) output.set(LASTING + name, content)
  const loader = folder + addLoader(output)
  const own = [...new Set([...around, ...copies.own])].sort()
  const settings = {
    ...settingsForPage(project, [...copies.own, ...project.inputs]),
    files: [...own, ...copies.copied],
    resolved: copies.resolved,
    lasting: folder + LASTING,
    imports: Object.fromEntries([...chunksOf].map(([name, chunks]) => [name, folder + LASTING + chunks.at(-1)])),
    languages: Object.fromEntries(languages.flatMap(({ name, langs, code }) => {
      const path = LASTING + lastingName(name, code, '.js')
      output.set(path, code)
      return langs.map(lang => [lang, folder + path])
    })),
  }
  if (usesLoader) settings.imports['vuewasm/loader'] = loader

  /** @type {Preparation['needsOf']} */
  function needsOf(entries) {
    const nodes = staticallyReached(entries.map(url => graph.nodes.get(url)))
    const specifiers = nodes.flatMap(({ edges }) => edges.filter(edge => !edge.isDynamic).map(edge => edge.specifier))
    const read = nodes.flatMap(({ reads }) => [...reads].filter(([, text]) => text !== undefined))
    return {
      modules: [...new Set(['vue', ...specifiers].flatMap(name => chunksOf.get(name) ?? []))]
        .map(name => folder + LASTING + name),
      files: [...new Set(read.flatMap(([url]) => copies.placeOf(url) ?? []))],
    }
  }
  return { output, settings, sources: own, loader, needsOf }
}
