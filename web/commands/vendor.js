// `vuewasm vendor`: what a site with pages of its own needs to run its sources.
import { isBare } from '../graph/urls.js'
import { dependenciesOf, scriptsAmong, searchTemplates } from './vendoring/discovery.js'
import { encodePath, isInside, pathFrom } from './files.js'
import { attribute, scriptJson } from './html.js'
import { isInlineScript, readPage } from './pages.js'
import { addUnits, needsOf, prepare, startPreparing } from './vendoring/preparation.js'
import { kindOfFile } from './report.js'

/** @import { Command } from './index.js' */
/** @import { Plan, Preparation, Workshop } from './vendoring/preparation.js' */

/**
 * A project need not have a page. Then its scripts are known by its settings, its templates or
 * their names; and since a server's code lies among them, the rest is only offered.
 * @type {(workshop: Workshop) => Pick<Plan, 'entries' | 'offered'> & { started: string[] }}
 */
function findEntries({ project, sources }) {
  const { inputs, files } = project
  const templates = searchTemplates(project)
  const ofPages = inputs.filter(name => name.endsWith('.html'))
    .flatMap(name => readPage(project, sources, name).entries.map(entry => entry.specifier))
  if (ofPages.length) {
    const started = ofPages.filter(url => !isInlineScript(url))
    return { started, entries: [...ofPages, ...templates.entries], offered: templates.imported }
  }
  const mains = files.filter(name => /^src\/main\.m?[jt]s$/.test(name))
  const started = scriptsAmong(project, [...new Set([...inputs, ...mains])])
  const entries = [...started, ...templates.entries]
  const components = scriptsAmong(project, files.filter(name => name.endsWith('.vue')))
  return {
    started,
    entries: entries.length ? entries : components,
    offered: [...templates.imported, ...scriptsAmong(project, files), ...dependenciesOf(project)],
  }
}

/**
 * The root's address. With `--base /static/ --out-dir static/vendor`, the base is a folder in it.
 * @type {(base: string, folder: string) => string}
 */
function addressOfRoot(base, folder) {
  const [top] = /^[^/]+\/(?!$)/.exec(folder) ?? []
  return top && base.endsWith(`/${top}`) ? base.slice(0, -top.length) : base
}

/** @type {(workshop: Workshop, preparation: Preparation, started: string[]) => string} */
function tagsFor(workshop, preparation, started) {
  const { plan: { folder }, settings, loader } = preparation
  const start = addressOfRoot(workshop.project.settings.base, folder)
  /** @type {(name: string, path: string) => string} */
  const address = (name, path) => attribute(name, start + encodePath(path))
  const imports = Object.entries(settings.imports ?? {})
    .filter(([name]) => isBare(name)).map(([name, path]) => [name, start + path])
  const { modules } = needsOf(workshop, preparation, started)
  return [
    `<script type="importmap">${scriptJson({ imports: Object.fromEntries(imports) })}</script>`,
    `<script type="module" ${address('src', loader)} ` +
      `${address('data-settings', `${folder}settings.json`)}></script>`,
    ...modules.map(path => `<link rel="modulepreload" ${address('href', path)}>`),
    ...started.map(url =>
      `<script type="vuewasm" ${address('src', workshop.sources.pathOf(url))}></script>`),
  ].join('\n')
}

/** @type {Command} */
export async function run(project) {
  const { root, outDir } = project
  if (!isInside(root, outDir)) throw new Error('--out-dir must be in the project, by the sources.')
  const workshop = await startPreparing(project)
  const { started, ...found } = findEntries(workshop)
  const settings = { vendored: 'vendor', root: `${pathFrom(outDir, root)}/` }
  const folder = `${pathFrom(root, outDir)}/`
  const preparation = await prepare(workshop, { folder, settings, ...found })
  await addUnits(workshop, preparation)
  const tags = tagsFor(workshop, preparation, started)
  const { output } = preparation
  output.set('settings.json', JSON.stringify(preparation.settings)).set('tags.html', `${tags}\n`)
  return {
    output,
    groupOf: kindOfFile,
    advice: `Put these tags in your page, or have it include ${pathFrom('.', outDir)}/tags.html. ` +
      'A script of your own\nneeds type="vuewasm". Run this again when packages or settings ' +
      `change.\n\n${tags}`,
  }
}
