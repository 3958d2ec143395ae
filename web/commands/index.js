// `vuewasm vendor`, `site` and `build`: their arguments, and what they have in common.
import { parseArgs } from 'node:util'
import { pathToFileURL } from 'node:url'
import { isInside, pathFrom } from './files.js'
import { writeOutput } from './output.js'
import { pageOf } from './pages.js'
import { readProject } from './project/project.js'
import { describeSizes, note, progress } from './report.js'

/** @import { Flags, Project } from './project/project.js' */

/**
 * @typedef {object} Outcome
 * @property {import('./output.js').Output} output
 * @property {(name: string) => string} groupOf a file's row in the table of sizes
 * @property {string} advice what to do next
 *
 * @typedef {(project: Project) => Promise<Outcome>} Command
 */

const FOLDERS = { vendor: 'vendor', site: 'site', build: 'dist' }
const MAX_ERRORS_SHOWN = 10

const HELP = `Usage: vuewasm vendor|site|build [OPTIONS]      in a project's root

  vendor   writes vendor/: the project's packages, the loader and the settings, for your own pages
  site     writes site/: a folder for any static host, whose sources can be edited in place
  build    writes dist/: the project, compiled and bundled

  --out-dir DIR   another folder to write
  --base URL      where the site will be, such as /shop/; ./ is anywhere
  --mode NAME     chooses the .env files; production, or with --dev development
  --dev           Vue's development build, and nothing minified
  --sourcemap     source maps (build)`

const OPTIONS = /** @type {const} */ ({
  'out-dir': { type: 'string', short: 'o' },
  'base': { type: 'string' },
  'mode': { type: 'string' },
  'dev': { type: 'boolean' },
  'sourcemap': { type: 'boolean' },
  'help': { type: 'boolean', short: 'h' },
})

/** @type {(name: keyof FOLDERS, args: string[]) => Flags | undefined} */
function readFlags(name, args) {
  const { values } = parseArgs({ args, options: OPTIONS })
  const { 'out-dir': outDir = FOLDERS[name], base, dev = false, sourcemap, help } = values
  const { mode = dev ? 'development' : 'production' } = values
  return help ? undefined : { command: name, outDir, base, mode, dev, sourcemap }
}

/** @type {(name: string, project: Project) => void} */
function checkProject(name, { root, outDir, publicDir, pluginsLeftOut }) {
  const isAmongSources = isInside(outDir, root) ||
    (name !== 'vendor' && [`${root}/src`, publicDir].some(path => path && isInside(path, outDir)))
  if (isAmongSources) {
    throw new Error(`--out-dir ${pathFrom('.', outDir) || '.'} would mix the output with sources.`)
  }
  const names = pluginsLeftOut.join(', ')
  if (names) note(`These plugins of Vite are not run: ${names}.`)
}

/** @type {(name: keyof FOLDERS, flags: Flags) => Promise<void>} */
async function runCommand(name, flags) {
  // Vite, and the tools that it sets up, read this.
  process.env.NODE_ENV = flags.dev ? 'development' : 'production'
  progress('Reading the settings')
  /** @type {[Project, { run: Command }]} */
  const [project, { run }] = await Promise.all([readProject(flags), import(`./${name}.js`)])
  checkProject(name, project)
  const { output, groupOf, advice } = await run(project)
  const folder = pathFrom('.', project.outDir)
  const sizes = describeSizes(output, groupOf)
  for (const kept of writeOutput(project.outDir, output)) {
    note(`${folder}/${kept} is no longer needed. It stays, since it was changed.`)
  }
  const { base } = project.settings
  const serve = `Put it on any static host${base.startsWith('.') ? '' : `, at ${base}`}.`
  console.log(`Wrote ${folder}/\n${await sizes}\n\n${name === 'vendor' ? '' : serve}${advice}`)
}

/** @type {(thrown: any) => string[]} */
const messagesOf = thrown =>
  (thrown instanceof AggregateError
    ? thrown.errors.flatMap(messagesOf)
    : [`${thrown?.message ?? thrown}`])

/** @type {(name: string, thrown: unknown) => void} */
function tellFailure(name, thrown) {
  const messages = [...new Set(messagesOf(thrown))]
  for (const message of messages.slice(0, MAX_ERRORS_SHOWN)) {
    const text = pageOf(message).replaceAll(`${pathToFileURL('.')}/`, '')
    console.error(`\nvuewasm ${name}: ${text}`)
  }
  const more = messages.length - MAX_ERRORS_SHOWN
  if (more > 0) console.error(`\n…and ${more} more.`)
}

/**
 * @param {keyof FOLDERS} name
 * @param {string[]} args
 * @returns {Promise<number>} the exit code
 */
export async function main(name, args) {
  let flags
  try {
    flags = readFlags(name, args)
    if (flags) await runCommand(name, flags)
    else console.log(HELP)
    return 0
  } catch (thrown) {
    tellFailure(name, thrown)
    if (!flags) console.error(`\n${HELP}`)
    return flags ? 1 : 2
  }
}
