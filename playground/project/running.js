// What it takes to run a project, in the preview or in a download.

import { offsetAt } from '../../web/core/diagnostic.js'
import { nameOf, NO_WORKERS, SOURCES, startScript, withShortNames } from './site.js'

/** @import { Job } from '../panes/preview.js' */
/** @import { Files } from '../state/project.js' */
/** @import { Survey } from './survey.js' */

export const HOT_CHUNK = 'vendor/vuewasm.loader.hot.js'
const STACK_FRAME = new RegExp(`(\n  in )?(${SOURCES}.*):(\\d+):(\\d+)`)

/**
 * The site's files for the loader, and for each library that the project imports, by its name.
 * @param {Survey} survey
 * @param {'memory' | 'hash'} routes where a router keeps its route
 * @returns {Record<string, string>}
 */
export function runtimeOf({ project, libraries, hasVapor }, routes) {
  const build = project.isProd ? 'production' : 'development'
  /** @type {Record<string, string>} */
  const bundles = {
    'vue': hasVapor ? 'vue-with-vapor' : 'vue',
    'vue-router': `router-in-${routes}`,
    'pinia': 'pinia',
  }
  return {
    loader: 'vendor/vuewasm.loader.js',
    module: 'vendor/loader.wasm',
    ...Object.fromEntries(libraries.map(name => [name, `assets/${build}/${bundles[name]}.js`])),
  }
}

/**
 * The place that the loader gave an error, or else the innermost of the project's files in its
 * stack. There, a script's lines are its own, but not its columns, nor a component's lines.
 * @param {Files} files
 * @param {string} stack
 */
function locate(files, stack) {
  const [, isPlaced, url = '', line, column] = STACK_FRAME.exec(stack) ?? []
  const file = nameOf(url)
  if (!Object.hasOwn(files, file)) return {}
  if (file.endsWith('.vue') && !isPlaced) return { file }
  const from = offsetAt(files[file], Number(line), isPlaced ? Number(column) : 1)
  return { file, range: { from, to: from } }
}

/**
 * Throws an error that says why, if the project cannot run.
 * @param {Survey} survey
 * @returns {Job}
 */
export function projectJob(survey) {
  const { project: { files, isProd }, entry, obstacle, hasVapor } = survey
  if (!entry) throw new Error('Nothing runs without a .vue file, or a main.ts or main.js.')
  if (obstacle) throw new Error(`Fix ${obstacle} first.`)
  return {
    script: 'assets/project-preview.js',
    // Vue's production build cannot update a component.
    assets: { ...runtimeOf(survey, 'memory'), ...!isProd && { hot: HOT_CHUNK } },
    request: { files, start: startScript(entry, survey), hasVapor },
    explain: error => withShortNames(String(error)).replace(/^For workers, .*/, NO_WORKERS),
    locate: stack => locate(files, stack),
  }
}
