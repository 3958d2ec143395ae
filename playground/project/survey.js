// What is wrong with a project, and what it needs to run.

import { entryOf } from '../state/project.js'
import { LIBRARIES } from './site.js'

/** @typedef {ReturnType<typeof survey>} Survey */

/** @param {import('./compilation.js').ProjectCompilation} compilation */
export function survey({ project, problems, compiled }) {
  const entry = entryOf(project.files)
  const texts = Object.values(project.files)
  return {
    project,
    entry,
    obstacle: problems.find(problem => problem.severity === 'error')?.file,
    libraries: LIBRARIES.filter(name => name === 'vue' || texts.some(text => text.includes(name))),
    isAsync: Boolean(entry && compiled[entry].js().code.includes('_withAsyncContext')),
  }
}
