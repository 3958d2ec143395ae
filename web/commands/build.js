// `vuewasm build`: the project, compiled and bundled.
import { parse } from 'node:path'
import { createAssets } from './assets.js'
import { bundlePage } from './chunks.js'
import { addToHead, applyEdits, attribute } from './html.js'
import { addressEdits, readPages } from './pages.js'
import { readPublicFiles } from './public.js'
import { counted, kindOfFile, progress } from './report.js'
import { createSources } from './sources.js'
import { languagesForBuild } from './styling.js'

/** @import { Workshop } from './bundler.js' */
/** @import { Edit } from './html.js' */
/** @import { Command } from './index.js' */
/** @import { Output } from './output.js' */
/** @import { Page } from './pages.js' */

/** @type {(start: string, entry: string, needs: string[]) => string[]} */
const tagsFor = (start, entry, needs) => [
  `<script type="module" ${attribute('src', start + entry)}></script>`,
  ...needs.map(name => `<link rel="${name.endsWith('.css') ? 'stylesheet' : 'modulepreload'}" ` +
    `${attribute('href', start + name)}>`),
]

/** @type {(workshop: Workshop, page: Page, output: Output) => Promise<void>} */
async function buildPage(workshop, page, output) {
  const { project, sources, assets } = workshop
  const edits = addressEdits(project, page, url => assets.inText(assets.addressOf(url), page.start))
  if (page.entries.length) {
    progress(`Compiling ${page.name}`)
    const { entries, nodes } = await sources.require(page.entries.map(entry => entry.specifier), page.url)
    progress(`Bundling ${counted(nodes.length, 'module')} and what they need of packages`)
    const name = parse(page.name).name.replace(/[^\w-]/g, '_')
    const bundle = await bundlePage(workshop, name, entries.map(node => `${node?.url}`))
    for (const [file, content] of bundle.output) output.set(assets.folder + file, content)
    edits.push(
      ...page.entries.map(({ tag }) => /** @type {Edit} */ ([tag.span, ''])),
      addToHead(page.tags, tagsFor(page.start + assets.folder, bundle.entry, bundle.needs)))
  }
  output.set(page.name, applyEdits(page.text, edits))
}

/** @type {Command} */
export async function run(project) {
  const folder = `${project.config.build?.assetsDir ?? 'assets'}/`.replace(/^\.?\/+|(?<=\/)\/$/g, '')
  const assets = createAssets(project, folder)
  const sources = createSources(project, assets, { languages: await languagesForBuild(project) })
  const output = readPublicFiles(project)
  for (const page of readPages(project, sources)) {
    await buildPage({ project, sources, assets }, page, output)
  }
  return {
    output: new Map([...output, ...assets.used]),
    groupOf: name => (name.startsWith(folder) || project.inputs.includes(name) ? kindOfFile(name) : 'public files'),
    advice: '',
  }
}
