// The settings as they are published.
import { join } from 'node:path'
import { parseConstant } from '../bundling/constants.js'
import { readVariables } from '../project/env.js'
import { readText } from '../files.js'

/** @import { Settings } from '../../graph/settings.js' */
/** @import { Project } from '../project/project.js' */

/** A shorter value, such as "true" or "3000", would be found in any constant. */
const SHORTEST_SECRET = 6

/**
 * A bundle has a constant only where the code names it, and a configuration may count on that: many
 * define `process.env` as all of the machine's variables. So what may hold a private variable is
 * published only if the sources name it.
 * @type {(project: Project, sources: string[]) => Record<string, string>}
 */
function publicConstants({ folder, root, config, settings }, sources) {
  const { define, env = {}, mode = '' } = settings
  const text = sources.filter(name => /\.(vue|m?[jt]s|html)$/.test(name))
    .map(name => readText(join(root, name))).join('\n')
  const secrets = Object.entries(readVariables(config.envDir || folder, mode))
    .filter(([name]) => !(name in env) && name !== 'NODE_ENV')
    .filter(([, value]) => value.length >= SHORTEST_SECRET)
    .map(([, value]) => JSON.stringify(value).slice(1, -1))
  const members = Object.entries(parseConstant(define['process.env']) ?? {})
    .map(([name, value]) => [`process.env.${name}`, JSON.stringify(value)])
  const constants = [...members, ...Object.entries({ ...define, 'process.env': '{}' })]
  return Object.fromEntries(constants.filter(([name, code]) => text.includes(name) ||
    name === 'process.env.NODE_ENV' ||
    !(name.startsWith('process.env.') || secrets.some(secret => code.includes(secret)))))
}

/**
 * Without members that say nothing.
 * @param {Project} project
 * @param {string[]} sources the paths of the files that the pages run
 * @param {Settings} more
 * @returns {Settings}
 */
export function settingsForPage(project, sources, more) {
  const define = publicConstants(project, sources)
  const settings = { ...project.settings, ...project.typeFlags, define, ...more }
  return Object.fromEntries(Object.entries(settings)
    .filter(([name, value]) => name === 'assetTags' || !/^(\[]|{})$/.test(JSON.stringify(value))))
}
