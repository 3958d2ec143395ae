// The modules that stand in for `import.meta.glob`, `import()` of a pattern and `new URL()`. Each is
// ordinary JavaScript with ordinary imports, so the loader and a bundler need know nothing of them.
// Their default export is a declaration, which an importer in a cycle can already call.
import { escapeGlob, globToRegExp } from './glob.js'
import { locate } from './resolver.js'
import {
  escapePath, isBare, pathBetween, pathIn, queryOf, unescapePath, withFlag, withoutQuery,
} from './urls.js'

/** @import { ImportRecord } from '../core/unit.js' */
/** @import { Job } from './definitions.js' */

const quote = JSON.stringify

/**
 * The folder that a pattern starts in: as it is written, and as a URL if it leads anywhere.
 * @type {(job: Job, pattern: string, base?: string) => { written: string, url?: string }}
 */
function startOf({ project, source }, pattern, base = source.url) {
  const written = /^(?:[^*?[{(/]*\/)*/.exec(pattern)?.[0] ?? ''
  return { written, url: locate(project, escapePath(written || '/'), base) }
}

/** @type {(job: Job, pattern: string, base?: string) => RegExp} */
function matcherOf(job, pattern, base) {
  if (pattern.startsWith('**')) return globToRegExp(pattern)
  const { written, url } = startOf(job, pattern, base)
  if (!url || !written) throw new Error(`The pattern "${pattern}" must start with "./", "/" or an alias.`)
  return globToRegExp(escapeGlob(unescapePath(url)) + pattern.slice(written.length))
}

/** @param {string | Record<string, unknown>} query */
const toQuery = query => (typeof query === 'string'
  ? query.replace(/^(?!\?|$)/, '?')
  : `?${new URLSearchParams(/** @type {Record<string, string>} */ (query))}`.replace(/=(true)?(?=&|$)/g, ''))

/** @type {(job: Job, patterns: string[], base: string, isExhaustive: boolean) => Promise<string[]>} */
async function filesMatching(job, patterns, base, isExhaustive) {
  const files = await job.context.list()
  if (!files) {
    throw new Error(`import.meta.glob needs a list of the project's files. Run \`vuewasm vendor\`, \
or give the setting "files".`)
  }
  const wanted = patterns.filter(pattern => pattern[0] !== '!')
    .map(pattern => ({ matcher: matcherOf(job, pattern, base), start: startOf(job, pattern, base).url }))
  const unwanted = patterns.filter(pattern => pattern[0] === '!')
    .map(pattern => matcherOf(job, pattern.slice(1), base))
  return files.filter((url) => {
    const path = unescapePath(url)
    const found = wanted.find(({ matcher }) => matcher.test(path))
    if (!found || url === withoutQuery(job.source.url)) return false
    const isHidden = /(^|\/)(\.|node_modules\/)/.test(url.slice(found.start?.length))
    return (isExhaustive || !isHidden) && !unwanted.some(matcher => matcher.test(path))
  }).sort((a, b) => (unescapePath(a) < unescapePath(b) ? -1 : 1))
}

/** @type {(job: Job, record: ImportRecord) => Promise<string>} */
async function globModule(job, { specifier, patterns = [specifier], options = {} }) {
  const { project, source } = job
  const base = options.base ? `${locate(project, options.base.replace(/\/?$/, '/'), source.url)}` : source.url
  const files = await filesMatching(job, patterns, base, options.exhaustive)
  const isRelative = options.base || patterns.every(pattern => /^[.!]/.test(pattern))
  const query = toQuery(options.query ?? options.as ?? '')
  const name = options.import ?? (/^(raw|url)$/.test(options.as) ? 'default' : '*')
  const member = name === '*' ? '' : `[${quote(name)}]`
  const paths = files.map(url => quote(pathBetween(source.url, url) + query))
  const entries = files.map((url, index) => {
    const key = isRelative ? unescapePath(pathBetween(base, url)) : `/${pathIn(url, project.root)}`
    const lazy = `() => import(${paths[index]})${member && `.then(module => module${member})`}`
    return `${quote(key)}: ${options.eager ? `file${index}` : lazy},\n`
  })
  const head = paths.map((path, index) =>
    `import ${member ? `{ ${quote(name)} as file${index} }` : `* as file${index}`} from ${path}\n`)
  return `${options.eager ? head.join('') : ''}export default function () { return {\n${entries.join('')}} }`
}

/**
 * The listed files that a computed path may name: each as it would be written, and from the importer.
 * @type {(job: Job, pattern: string) => Promise<[written: string, path: string][]>}
 */
async function choicesOf(job, pattern) {
  const [glob, query] = [withoutQuery(pattern), queryOf(pattern)]
  const { written, url } = startOf(job, glob)
  if (!url || !written) return []
  const rest = glob.slice(written.length).split('*').map(escapeGlob).join('*').replace(/\*+/g, '*')
  const matcher = globToRegExp(rest)
  return (await job.context.list() ?? [])
    .filter(file => file.startsWith(url) && matcher.test(pathIn(file, url)))
    .map(file => [written + pathIn(file, url) + query, pathBetween(job.source.url, file) + query])
}

/** @type {(job: Job, record: ImportRecord) => Promise<string>} */
async function dynamicModule(job, { specifier }) {
  // A page finds any file by its name, listed or not.
  if (job.project.options.isPage) return 'export default function (path, options) { return import(path, options) }'
  const cases = (await choicesOf(job, specifier))
    .map(([written, path]) => `case ${quote(written)}: return import(${quote(path)})\n`)
  const fallback = /^\.|^\/?@/.test(specifier) || cases.length
    ? 'Promise.reject(new Error("Unknown variable dynamic import: " + path))'
    : 'import(path)'
  return `export default function (path) { switch (path) {\n${cases.join('')}} return ${fallback} }`
}

/** @type {(job: Job, record: ImportRecord) => Promise<string>} */
async function addressModule(job, { kind, specifier, isPattern }) {
  const { project, source } = job
  const isNeighbour = isBare(specifier) && !locate(project, specifier, source.url)
  const path = isNeighbour ? `./${specifier}` : specifier
  const isMissing = () => project.host.exists?.(withoutQuery(`${locate(project, path, source.url)}`)) === false
  const choices = isPattern
    ? (await choicesOf(job, path)).map(([written, file]) => [written.slice(isNeighbour ? 2 : 0), file])
    : kind === 'url' && isMissing() ? [] : [[specifier, path]]
  const flagged = (/** @type {string} */ file) => withFlag(kind === 'worker' ? withFlag(file, 'worker') : file, 'url')
  const head = choices.map(([, file], index) => `import file${index} from ${quote(flagged(file))}\n`)
  const cases = choices.map(([written], index) => `case ${quote(written)}: return file${index}\n`)
  const fallback = project.options.isPage && !isNeighbour ? 'import.meta.resolve(path)' : 'path'
  return `${head.join('')}export default function (path) { switch (path) {\n${cases.join('')}} return ${fallback} }`
}

/**
 * The text of the module for an import of the kind 'glob', 'dynamic', 'url' or 'worker'.
 * @type {(job: Job, record: ImportRecord) => Promise<string>}
 */
export function makeStandIn(job, record) {
  if (record.kind === 'glob') return globModule(job, record)
  return record.kind === 'dynamic' ? dynamicModule(job, record) : addressModule(job, record)
}
