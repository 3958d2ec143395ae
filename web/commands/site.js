// `vuewasm site`: the sources as they are, with all that a page needs to run them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isInPackage, isInside, encodePath, pathFrom } from './files.js'
import { addToHead, applyEdits, attribute, scriptJson } from './html.js'
import { addressEdits, readPages } from './pages.js'
import { addUnits, needsOf, prepare, startPreparing } from './preparation.js'
import { readPublicFiles } from './public.js'

/** @import { Edit } from './html.js' */
/** @import { Command } from './index.js' */
/** @import { Output } from './output.js' */
/** @import { Entry, Page } from './pages.js' */
/** @import { Preparation, Workshop } from './preparation.js' */
/** @import { Project } from './project.js' */

const FOLDER = 'vendor/'

/** @type {(project: Project, page: Page, entry: Entry) => Edit} */
function startByLoader({ root }, page, { tag, specifier, isInline }) {
  const nonce = tag.attributes.has('nonce') ? ` ${page.text.slice(...Object(tag.attributes.get('nonce')).span)}` : ''
  if (isInline) return [tag.span, `<script type="vuewasm"${nonce}>${tag.content?.value}</script>`]
  const path = pathFrom(root, fileURLToPath(specifier))
  return [tag.span, isInPackage(path)
    ? `<script type="vuewasm"${nonce}>import ${scriptJson(`/${path}`)}</script>`
    : `<script type="vuewasm"${nonce} ${attribute('src', page.start + encodePath(path))}></script>`]
}

/**
 * All that the entry needs is asked for at once. A link would let the browser's cache answer for a
 * source, so a script asks for those.
 * @type {(workshop: Workshop, preparation: Preparation, page: Page) => string[]}
 */
function tagsFor(workshop, preparation, { start, entries }) {
  const { settings, loader } = preparation
  const { modules, files } = needsOf(workshop, preparation, entries.map(entry => entry.specifier))
  const json = attribute('data-settings', JSON.stringify({ ...settings, root: start }))
  return [
    `<script type="module" ${attribute('src', start + loader)} ${json}></script>`,
    `<link rel="preload" as="fetch" crossorigin ${attribute('href', start + settings.units?.[0])}>`,
    ...modules.map(path => `<link rel="modulepreload" ${attribute('href', start + path)}>`),
    `<script>vuewasmRequests = Object.fromEntries(${scriptJson(files.map(encodePath))}` +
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
    return page.start + encodePath(name) + url.replace(/^[^?#]*/, '')
  })
  if (page.entries.length) edits.push(addToHead(page.tags, tagsFor(workshop, preparation, page)))
  return applyEdits(page.text, [...edits, ...page.entries.map(entry => startByLoader(project, page, entry))])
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
    groupOf: name => (publicFiles.has(name) ? 'public files' : name.startsWith(FOLDER) ? FOLDER : 'sources'),
    advice: ' Its sources can be edited in place. Run this again when packages or settings change.',
  }
}
