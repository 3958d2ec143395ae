// `vuewasm build`: the project, compiled and bundled.
import { parse } from 'node:path'
import { createAssets } from './bundling/assets.js'
import { bundlePage } from './bundling/chunks.js'
import { applyEdits, attribute, endOfHead, insertion } from './html.js'
import { addressEdits, readPages } from './pages.js'
import { readPublicFiles } from './public.js'
import { counted, kindOfFile, progress } from './report.js'
import { createSources } from './sources.js'
import { languagesForBuild } from './project/styling.js'

/** @import { Workshop } from './bundling/bundler.js' */
/** @import { Edit } from './html.js' */
/** @import { Command } from './index.js' */
/** @import { Output } from './output.js' */
/** @import { Page } from './pages.js' */

/** @type {(page: Page, folder: string, entry: string, needs: string[]) => string[]} */
const tagsFor = ({ start, nonce }, folder, entry, needs) => [
  `<script type="module"${nonce} ${attribute('src', start + folder + entry)}></script>`,
  ...needs.map((name) => {
    const relation = name.endsWith('.css') ? 'stylesheet' : 'modulepreload'
    return `<link rel="${relation}"${nonce} ${attribute('href', start + folder + name)}>`
  }),
]

/** @type {(workshop: Workshop, page: Page, output: Output) => Promise<Edit[]>} */
async function bundleEntries(workshop, page, output) {
  const { sources, assets: { folder } } = workshop
  progress(`Compiling ${page.name}`)
  const specifiers = page.entries.map(entry => entry.specifier)
  const { entries, nodes } = await sources.require(specifiers, page.url)
  progress(`Bundling ${counted(nodes.length, 'module')} and what they need of packages`)
  const name = parse(page.name).name.replace(/[^\w-]/g, '_')
  const bundle = await bundlePage(workshop, name, entries.flatMap(node => node ?? []))
  for (const [file, content] of bundle.output) output.set(folder + file, content)
  return [
    ...page.entries.map(({ tag }) => /** @type {Edit} */ ([tag.span, ''])),
    insertion(endOfHead(page.tags), tagsFor(page, folder, bundle.entry, bundle.needs)),
  ]
}

/** @type {Command} */
export async function run(project) {
  const { assetsDir = 'assets' } = project.config.build ?? {}
  const folder = `${assetsDir}/`.replace(/^\.?\/+|(?<=\/)\/$/g, '')
  const assets = createAssets(project, folder)
  const sources = createSources(project, assets, { languages: await languagesForBuild(project) })
  const output = readPublicFiles(project)
  for (const page of readPages(project, sources)) {
    const publish = (/** @type {string} */ url) => assets.inText(assets.addressOf(url), page.start)
    output.set(page.name, applyEdits(page.text, [
      ...addressEdits(project, page, publish),
      ...page.entries.length ? await bundleEntries({ project, sources, assets }, page, output) : [],
    ]))
  }
  const isOurs = (/** @type {string} */ name) => name.startsWith(folder) || name.endsWith('.html')
  return {
    output: new Map([...output, ...assets.used]),
    groupOf: name => (isOurs(name) ? kindOfFile(name) : 'public files'),
    advice: '',
  }
}
