// `vuewasm site`: the sources as they are, with all that a page needs to run them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { escapePath, queryOf } from '../graph/urls.js'
import { encodePath, isInPackage, isInside, pathFrom } from './files.js'
import { applyEdits, attribute, beforeStylesheets, insertion, scriptJson } from './html.js'
import { addressEdits, isInlineScript, readPages, specifierInSite } from './pages.js'
import { addUnits, needsOf, prepare, startPreparing } from './vendoring/preparation.js'
import { readPublicFiles } from './public.js'

/** @import { Edit } from './html.js' */
/** @import { Command } from './index.js' */
/** @import { Output } from './output.js' */
/** @import { Entry, Page } from './pages.js' */
/** @import { Preparation, Workshop } from './vendoring/preparation.js' */
/** @import { Project } from './project/project.js' */

const FOLDER = 'vendor/'

/** @type {(project: Project, page: Page, entry: Entry) => Edit} */
function startByLoader(project, { start, nonce }, { tag, specifier }) {
  const path = specifierInSite(project, specifier)
  const rest = isInlineScript(specifier) ? `>${tag.content?.value}`
    : isInPackage(path) || !path.startsWith('/') ? `>import ${scriptJson(path)}`
    : ` ${attribute('src', start + path.slice(1))}>`
  return [tag.span, `<script type="vuewasm"${nonce}${rest}</script>`]
}

/**
 * All that the entries need is asked for at once. A link would let the browser's cache answer for a
 * source, so a script asks for those.
 * @type {(workshop: Workshop, preparation: Preparation, page: Page) => string[]}
 */
function tagsFor(workshop, preparation, { start, nonce, entries }) {
  const { settings, loader } = preparation
  const { modules, files } = needsOf(workshop, preparation, entries.map(entry => entry.specifier))
  const json = attribute('data-settings', scriptJson({ ...settings, root: start }))
  /** @type {(relation: string, path?: string) => string} */
  const link = (relation, path) => `<link ${relation}${nonce} ${attribute('href', start + path)}>`
  return [
    `<script type="module"${nonce} ${attribute('src', start + loader)} ${json}></script>`,
    link('rel="preload" as="fetch" crossorigin', settings.units?.[0]),
    ...modules.map(path => link('rel="modulepreload"', path)),
    `<script${nonce}>vuewasmRequests = Object.fromEntries(${scriptJson(files.map(escapePath))}` +
      `.map(path => new URL(${scriptJson(start)} + path, document.baseURI).href)` +
      ".map(url => [url, fetch(url, { cache: 'no-cache' })]))</script>",
  ]
}

/** @type {(workshop: Workshop, preparation: Preparation, page: Page, output: Output) => string} */
function writePage(workshop, preparation, page, output) {
  const { project } = workshop
  const { root, publicDir } = project
  const edits = addressEdits(project, page, (url) => {
    const path = fileURLToPath(url)
    const name = pathFrom(publicDir && isInside(publicDir, path) ? publicDir : root, path)
      .replace(/^(.*node_modules|(\.\.\/)*\.\.)\//, `${FOLDER}outside/`)
    output.set(name, readFileSync(path))
    return page.start + encodePath(name) + queryOf(url)
  })
  if (page.entries.length) {
    edits.push(insertion(beforeStylesheets(page.tags), tagsFor(workshop, preparation, page)),
      ...page.entries.map(entry => startByLoader(project, page, entry)))
  }
  return applyEdits(page.text, edits)
}

/** @type {Command} */
export async function run(project) {
  const workshop = await startPreparing(project)
  const pages = readPages(project, workshop.sources)
  const entries = pages.flatMap(page => page.entries.map(({ specifier }) => specifier))
  const output = readPublicFiles(project)
  const publicFiles = new Set(output.keys())
  const settings = { vendored: 'site', publicUrl: './' }
  const preparation = await prepare(workshop, { folder: FOLDER, entries, offered: [], settings })
  for (const name of preparation.own) {
    if (publicFiles.has(name) && !name.endsWith('.html')) {
      throw new Error(`${name} is also in public/, and a site can have only one of them.`)
    }
    output.set(name, readFileSync(join(project.root, name)))
  }
  for (const page of pages) output.set(page.name, writePage(workshop, preparation, page, output))
  await addUnits(workshop, preparation, output)
  for (const [name, content] of preparation.output) output.set(FOLDER + name, content)
  return {
    output,
    groupOf: name =>
      (publicFiles.has(name) ? 'public files' : name.startsWith(FOLDER) ? FOLDER : 'sources'),
    advice: ' Its sources can be edited in place. Run this again when packages or settings change.',
  }
}
