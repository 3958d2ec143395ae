// What `vendor` and `site` both make: the libraries, the loader, the languages and the settings.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { queryOf, urlIn } from '../../graph/urls.js'
import { createAssets, lastingName } from '../bundling/assets.js'
import { LASTING, planCopies } from './copies.js'
import { discover, filesAround } from './discovery.js'
import { digest } from '../files.js'
import { bundleLibraries } from './libraries.js'
import { settingsForPage } from './page-settings.js'
import { counted, progress } from '../report.js'
import { createSources } from '../sources.js'
import { languagesForPage } from '../project/styling.js'
import { compileUnits } from './units.js'

/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Settings } from '../../graph/settings.js' */
/** @import { Answer } from './copies.js' */
/** @import { Output } from '../output.js' */
/** @import { Project } from '../project/project.js' */

/**
 * @typedef {object} Plan
 * @property {string} folder that is written, from the root of the site
 * @property {string[]} entries the URLs of what the pages start
 * @property {string[]} offered imports that may work, and are then prepared too
 * @property {Settings} settings that are the command's own
 *
 * @typedef {Awaited<ReturnType<typeof startPreparing>>} Workshop
 * @typedef {Awaited<ReturnType<typeof prepare>>} Preparation
 */

const DIST = new URL('../../../wasm/dist/', import.meta.url)

/** @param {Project} project */
export async function startPreparing(project) {
  /** @type {string[]} the project's files that a page will know of, whether imported or not */
  const listed = project.inputs.filter(name => name.endsWith('.html'))
  const tools = await languagesForPage(project, listed)
  const assets = createAssets(project, LASTING)
  /** @type {Answer[]} */
  const answers = []
  const sources = createSources(project, assets, {
    languages: tools.beforehand,
    onResolve: (...answer) => answers.push(answer),
  })
  return { project, sources, assets, tools, answers, listed }
}

/**
 * Its parts find each other by their names, so the folder has the lasting one.
 * @param {Output} output
 */
function addLoader(output) {
  const files = readdirSync(DIST).filter(name => /^(vuewasm\.)?loader\b/.test(name))
    .map(name => ({ name, content: readFileSync(new URL(name, DIST)) }))
  const contents = files.map(({ content }) => digest(content)).join()
  const folder = LASTING + lastingName('vuewasm', contents, '/')
  for (const { name, content } of files) output.set(folder + name, content)
  return `${folder}vuewasm.loader.js`
}

/** @type {(workshop: Workshop, output: Output, folder: string) => Promise<{}>} */
async function addLanguages({ tools }, output, folder) {
  return Object.fromEntries((await tools.bundleUsed()).flatMap(({ name, langs, code }) => {
    const path = LASTING + lastingName(name, code, '.js')
    output.set(path, code)
    return langs.map(lang => [lang, folder + path])
  }))
}

/**
 * A page names these files, and may be among what they are made of. So their names come from all
 * that decides their contents.
 * @type {(project: Project, settings: Settings, own: string[], output: Output) => string[]}
 */
function unitNames({ root }, settings, own, output) {
  const contents = [...own.map(name => readFileSync(join(root, name))), ...output.values()]
  const causes = JSON.stringify([settings, contents.map(digest)])
  return ['units', 'more-units'].map(name => lastingName(name, causes, '.json'))
}

/** @type {(entries: (GraphNode | undefined)[]) => GraphNode[]} */
function staticallyReached(entries) {
  const reached = new Set(entries.flatMap(node => node ?? []))
  for (const { edges } of reached) {
    for (const { node, isDynamic } of edges) if (node && !isDynamic) reached.add(node)
  }
  return [...reached]
}

/**
 * @param {Workshop} workshop
 * @param {Plan} plan
 */
export async function prepare(workshop, plan) {
  const { project, assets, listed } = workshop
  const { folder } = plan
  progress('Finding what the project imports')
  listed.push(...filesAround(project, plan.entries))
  const { libraries, answers, nodes } = await discover(workshop, plan)
  const copies = planCopies(project, answers, folder)
  const own = [...new Set([...listed, ...copies.own])].sort()

  progress(`Bundling ${counted(libraries.size, 'import')} of packages`)
  const { files, chunksOf } = await bundleLibraries(workshop, libraries, plan.entries)
  /** @type {Output} by paths in the folder */
  const output = new Map([...copies.output, ...assets.used])
  for (const [name, content] of files) output.set(LASTING + name, content)
  const loader = folder + addLoader(output)
  const lasting = folder + LASTING
  const imports = [...chunksOf].map(([name, chunks]) => [name, lasting + chunks.at(-1)])
  const settings = settingsForPage(project, [...copies.own, ...project.inputs], {
    ...plan.settings,
    lasting,
    files: [...own, ...copies.copied],
    resolved: copies.resolved,
    imports: { ...Object.fromEntries(imports), 'vuewasm/loader': loader },
    languages: await addLanguages(workshop, output, folder),
  })
  settings.units = unitNames(project, settings, own, output).map(name => lasting + name)
  return { plan, output, settings, own, loader, nodes, chunksOf, placeOf: copies.placeOf }
}

/**
 * What entries need before they run: the paths of libraries, and of files that the loader reads.
 * @type {(workshop: Workshop, preparation: Preparation, entries: string[]) =>
 *   { modules: string[], files: string[] }}
 */
export function needsOf({ sources }, { settings, chunksOf, placeOf }, entries) {
  const nodes = staticallyReached(entries.map(url => sources.graph.nodes.get(url)))
  const names = nodes.flatMap(({ edges }) => edges).filter(edge => !edge.isDynamic)
    .map(edge => edge.specifier)
  const chunks = new Set(['vue', ...names].flatMap(name => chunksOf.get(name) ?? []))
  const read = nodes.flatMap(({ reads }) => [...reads].filter(([, text]) => text !== undefined))
  const files = new Set(read.flatMap(([url]) => placeOf(url) ?? []))
  return {
    modules: [...chunks].map(name => settings.lasting + name),
    files: [...files].filter(path => !path.startsWith(`${settings.lasting}`)).sort(),
  }
}

/**
 * Adds the files of the setting `units` to the output.
 * @type {(workshop: Workshop, preparation: Preparation, pages?: Output) => Promise<void>}
 */
export async function addUnits({ project: { rootUrl }, tools }, preparation, pages = new Map()) {
  const { plan: { folder, entries }, output, settings, nodes, placeOf } = preparation
  progress('Compiling for the first visitor')
  /** @type {(urls: string[]) => string[]} */
  const inSite = urls => urls.flatMap((url) => {
    const path = url.startsWith('file:') && !url.includes('stand-in=') && placeOf(url)
    return path ? urlIn(path, rootUrl) + queryOf(url) : []
  })
  const written = new Map([...output].map(([name, content]) => [folder + name, content]))
  pages.forEach((content, name) => written.set(name, content))
  const site = { rootUrl, settings, written, languages: tools.languages }
  const others = nodes.filter(({ kind }) => kind !== 'library').map(({ url }) => url)
  const contents = await compileUnits(site, inSite(entries), inSite(others))
  settings.units?.forEach((path, index) => output.set(path.slice(folder.length), contents[index]))
}
