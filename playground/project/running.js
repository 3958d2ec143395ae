// What it takes to run a project, in the preview or in a download.

import { offsetAt } from '../../web/core/diagnostic.js'
import { nameAt, SOURCES, startScript, withShortNames } from './site.js'

/** @import { Job } from '../panes/preview.js' */
/** @import { Files } from '../state/project.js' */
/** @import { Survey } from './survey.js' */

const STACK_FRAME = new RegExp(`(${SOURCES}.*):(\\d+):(\\d+)`)

/**
 * The site's files for the loader, and for each library that the project imports, by its name.
 * @param {Survey} survey
 * @param {'memory' | 'hash'} routes where a router keeps its route
 * @returns {Record<string, string>}
 */
export function runtimeOf({ project, libraries }, routes) {
  const build = project.isProd ? 'production' : 'development'
  /** @type {Record<string, string>} */
  const bundles = { 'vue': 'vue', 'vue-router': `router-in-${routes}`, 'pinia': 'pinia' }
  return {
    loader: 'vendor/vuewasm.loader.js',
    module: 'vendor/loader.wasm',
    ...Object.fromEntries(libraries.map(name => [name, `assets/${build}/${bundles[name]}.js`])),
  }
}

/**
 * The innermost of the project's files in a stack. A component's lines there are its code's.
 * @param {Files} files
 * @param {string} stack
 */
function locate(files, stack) {
  const [, url = '', line, column] = STACK_FRAME.exec(stack) ?? []
  const file = nameAt(files, url)
  if (!file || file.endsWith('.vue')) return { file }
  const from = offsetAt(files[file], Number(line), Number(column))
  return { file, range: { from, to: from } }
}

/**
 * Throws an error that says why, if the project cannot run.
 * @param {Survey} survey
 * @returns {Job}
 */
export function projectJob(survey) {
  const { project: { files }, entry, obstacle } = survey
  if (!entry) throw new Error('Nothing runs without a .vue file, or a main.ts or main.js.')
  if (obstacle) throw new Error(`Fix ${obstacle} first.`)
  return {
    script: 'assets/project-preview.js',
    assets: runtimeOf(survey, 'memory'),
    request: { files, start: startScript(entry, survey) },
    explain: error => withShortNames(String(error)),
    locate: stack => locate(files, stack),
  }
}
