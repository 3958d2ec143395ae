// `vuewasm site`: the sources as they are, with all that a page needs to run them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isInPackage, isInside, encodePath, pathFrom } from './files.js'
import { addToHead, applyEdits, attribute, scriptJson } from './html.js'
import { compact } from './page-settings.js'
import { addressEdits, readPages } from './pages.js'
import { LASTING, prepare, startPreparing } from './preparation.js'
import { readPublicFiles } from './public.js'

/** @import { Edit } from './html.js' */
/** @import { Command } from './index.js' */
/** @import { Output } from './output.js' */
/** @import { Entry, Page } from './pages.js' */
/** @import { Preparation } from './preparation.js' */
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
 * @type {(page: Page, preparation: Preparation) => string[]}
 */
function tagsFor({ start, entries }, { settings, loader, needsOf }) {
  const { modules, files } = needsOf(entries.map(({ specifier }) => specifier))
  const changeable = files.filter(path => !path.startsWith(FOLDER + LASTING)).map(encodePath)
  const json = JSON.stringify(compact({ ...settings, root: start }))
  return [
    `<script type="module" ${attribute('src', start + loader)} ${attribute('data-settings', json)}></script>`,
    ...modules.map(path => `<link rel="modulepreload" ${attribute('href', start + path)}>`),
    `<script>vuewasmRequests = Object.fromEntries(${scriptJson(changeable)}` +
      `.map(path => new URL(${scriptJson(start)} + path, document.baseURI).href)` +
      ".map(url => [url, fetch(url, { cache: 'no-cache' })]))</script>",
  ]
}

/** @type {(project: Project, page: Page, preparation: Preparation, output: Output) => string} */
function writePage(project, page, preparation, output) {
  const { root, publicDir } = project
  const edits = addressEdits(project, page, (url) => {
    const path = fileURLToPath(url)
    const name = pathFrom(publicDir && isInside(publicDir, path) ? publicDir : root, path)
      .replace(/^(.*node_modules|(\.\.\/)*\.\.)\//, `${FOLDER}outside/`)
    output.set(name, readFileSync(path))
    return page.start + encodePath(name) + url.replace(/^[^?#]*/, '')
  })
  if (page.entries.length) edits.push(addToHead(page.tags, tagsFor(page, preparation)))
  return applyEdits(page.text, [...edits, ...page.entries.map(entry => startByLoader(project, page, entry))])
}

/** @type {Command} */
export async function run(project) {
  const workshop = await startPreparing(project)
  const pages = readPages(project, workshop.sources)
  const entries = pages.flatMap(page => page.entries.map(({ specifier }) => specifier))
  const preparation = await prepare(workshop, { folder: FOLDER, entries, offered: [] })
  const output = readPublicFiles(project)
  const publicFiles = new Set(output.keys())
  const { settings, sources } = preparation
  Object.assign(settings, { vendored: 'site', public: [...publicFiles], publicUrl: './' })
  settings.files.push(...pages.map(({ name }) => name))

  for (const name of sources) {
    if (publicFiles.has(name)) throw new Error(`${name} is also in public/, and a site can have only one.`)
    output.set(name, readFileSync(join(project.root, name)))
  }
  for (const [name, content] of preparation.output) output.set(FOLDER + name, content)
  for (const page of pages) output.set(page.name, writePage(project, page, preparation, output))
  return {
    output,
    groupOf: name => (publicFiles.has(name) ? 'public files' : name.startsWith(FOLDER) ? FOLDER : 'sources'),
    advice: ' Its sources can be edited in place. Run this again when packages or settings change.',
  }
}
