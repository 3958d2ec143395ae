// Which tools a project's styles go through.
import { errorIn } from '../../core/diagnostic.js'
import { urlIn } from '../../graph/urls.js'
import { loadLanguages } from './languages.js'
import { createPostcss, readPostcssPlugins } from './postcss.js'
import { note } from '../report.js'

/** @import { Language } from '../../graph/host.js' */
/** @import { Project } from './project.js' */

/** The graph does their work. */
const REPLACED = /^(@tailwindcss\/postcss|postcss-import)$/
/** Today's browsers show the same without them. */
const DISPENSABLE = /^(autoprefixer|cssnano|postcss-(preset-env|nesting|html)|.*charset-removal)$/

/** @param {Project} project */
async function readTools(project) {
  const tools = loadLanguages(project.folder)
  const plugins = await readPostcssPlugins(project, name => !REPLACED.test(name))
  return { ...tools, plugins }
}

/** @type {(project: Project) => Promise<Record<string, Language>>} */
export async function languagesForBuild(project) {
  const { languages, plugins } = await readTools(project)
  if (!plugins.length) return languages
  return { ...languages, 'css-plugins': await createPostcss(project, plugins) }
}

/**
 * A page cannot run PostCSS, so a stylesheet that it would change is an error.
 * @type {(process: (text: string, url: string) => Promise<string>, names: string) => Language}
 */
const refuseChanges = (process, names) => async (text, url) => {
  const result = await process(text, url)
  if (result === text) return text
  const change = text.split('').findIndex((unit, index) => unit !== result[index])
  const start = text.lastIndexOf('\n', change) + 1
  const upgrade = names.includes('tailwindcss') ? ', or move from Tailwind 3 to 4' : ''
  throw errorIn(`This stylesheet needs PostCSS (${names}), which a page cannot run. ` +
    `Use \`vuewasm build\`${upgrade}.`, { url, text }, [start, start + 1])
}

/**
 * @param {Project} project
 * @param {string[]} listed the files in which a page will find Tailwind's classes by itself
 */
export async function languagesForPage(project, listed) {
  const { languages, bundleUsed, plugins } = await readTools(project)
  const needed = plugins.filter(({ name }) => !DISPENSABLE.test(name))
  /** @type {(list: typeof plugins) => string} */
  const namesOf = list => list.map(({ name }) => name).join(', ')
  if (plugins.length) note(`Only \`vuewasm build\` runs PostCSS: ${namesOf(plugins)}.`)

  /** The same, for finding out what a page will need. */
  const beforehand = { ...languages }
  const list = () => listed.map(path => urlIn(path, project.rootUrl))
  if (languages.css) {
    beforehand.css = (text, url, context) => languages.css(text, url, { ...context, list })
  }
  if (needed.length) {
    beforehand['css-plugins'] = refuseChanges(await createPostcss(project, needed), namesOf(needed))
  }
  return { languages, beforehand, bundleUsed }
}
