// `vuewasm vendor`: what a site with pages of its own needs to run its sources.
import { urlIn } from '../graph/urls.js'
import { dependenciesOf, scriptsAmong, searchTemplates } from './discovery.js'
import { encodePath, isInside, listFiles, pathFrom } from './files.js'
import { attribute, scriptJson } from './html.js'
import { compact } from './page-settings.js'
import { readPage } from './pages.js'
import { prepare, startPreparing } from './preparation.js'
import { kindOfFile } from './report.js'

/** @import { Command } from './index.js' */
/** @import { Plan, Preparation, Workshop } from './preparation.js' */

/**
 * A project need not have a page. Then its scripts are known by its settings, its templates or their
 * names; and since a server's code lies among them, the rest is prepared only as far as it can be.
 * @type {(workshop: Workshop) => Omit<Plan, 'folder'> & { started: string[] }}
 */
function findEntries({ project, sources }) {
  const { inputs, files, rootUrl } = project
  const pages = inputs.filter(name => name.endsWith('.html')).map(name => readPage(project, sources, name))
  const ofPages = pages.flatMap(page => page.entries).filter(({ specifier }) => !/\bvuewasm\.loader\.js$/.test(specifier))
  const templates = searchTemplates(project)
  const named = [...inputs.filter(name => !name.endsWith('.html')), ...files.filter(name => /^src\/main\.m?[jt]s$/.test(name))]
  const started = ofPages.length ? ofPages.filter(entry => !entry.isInline).map(entry => entry.specifier) : named.map(name => urlIn(name, rootUrl))
  const entries = [...ofPages.map(entry => entry.specifier), ...started, ...templates.entries]
  if (ofPages.length) return { started, entries, offered: templates.imported }
  return {
    started,
    entries: entries.length ? entries : scriptsAmong(project, files.filter(name => name.endsWith('.vue'))),
    offered: [...templates.imported, ...scriptsAmong(project, files), ...dependenciesOf(project)],
  }
}

/**
 * The address of the root. With `--base /static/ --out-dir static/vendor`, the base is a folder in it.
 * @type {(base: string, folder: string) => string}
 */
function addressOfRoot(base, folder) {
  const [top] = /^[^/]+\/(?!$)/.exec(folder) ?? []
  return top && base.endsWith(`/${top}`) ? base.slice(0, -top.length) : base
}

/** @type {(start: string, folder: string, preparation: Preparation, entries: string[]) => string[]} */
function tagsFor(start, folder, { settings, loader, needsOf }, entries) {
  const imports = Object.entries({ ...settings.imports, 'vuewasm/loader': loader })
    .filter(([name]) => !/^[./]/.test(name)).map(([name, path]) => [name, start + path])
  return [
    `<script type="importmap">${scriptJson({ imports: Object.fromEntries(imports) })}</script>`,
    `<script type="module" ${attribute('src', start + loader)} ` +
      `${attribute('data-settings', `${start}${folder}settings.json`)}></script>`,
    ...needsOf(entries).modules.map(path => `<link rel="modulepreload" ${attribute('href', start + path)}>`),
  ]
}

/** @type {Command} */
export async function run(project) {
  const { root, outDir, publicDir, settings: { base } } = project
  if (!isInside(root, outDir)) throw new Error('--out-dir must be in the project, beside the sources.')
  const folder = `${pathFrom(root, outDir)}/`
  const workshop = await startPreparing(project)
  const { started, ...found } = findEntries(workshop)
  const preparation = await prepare(workshop, { folder, ...found })
  const { output, settings } = preparation
  Object.assign(settings, { vendored: 'vendor', root: `${pathFrom(outDir, root)}/` })
  if (publicDir) {
    const { files } = listFiles(publicDir, project.folder)
    if (files.length) Object.assign(settings, { public: files, publicUrl: `${pathFrom(root, publicDir)}/` })
  }
  const start = addressOfRoot(base, folder)
  const tags = [
    ...tagsFor(start, folder, preparation, started),
    ...started.map(url => `<script type="vuewasm" ${attribute('src', start + encodePath(workshop.sources.pathOf(url)))}></script>`),
  ].join('\n')
  output.set('settings.json', JSON.stringify(compact(settings))).set('tags.html', `${tags}\n`)
  return {
    output,
    groupOf: kindOfFile,
    advice: `Put these tags in your page, or have it include ${pathFrom('.', outDir)}/tags.html. ` +
      `A script of your own\nneeds type="vuewasm". Run this again when packages or settings change.\n\n${tags}`,
  }
}
