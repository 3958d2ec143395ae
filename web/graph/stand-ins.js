// The modules that stand in for `import.meta.glob`, `import()` of a pattern and `new URL()`. They
// are ordinary JavaScript with ordinary imports, so the loader and a bundler need know nothing of
// them. Their default export is a declaration, which an importer in a cycle can already call.
import { escapeGlob, globToRegExp } from './glob.js'
import {
  escapePath, isBare, pathBetween, pathIn, queryOf, unescapePath, withFlag, withoutQuery,
} from './urls.js'

/** @import { ImportRecord } from '../core/unit.js' */
/** @import { Job } from './definitions.js' */

const quote = JSON.stringify

/**
 * The folder that a pattern starts in: as it is written, and as a URL if it leads anywhere.
 * @type {(job: Job, pattern: string, base: string) => { written: string, url?: string }}
 */
function startOf({ context }, pattern, base) {
  const written = /^(?:[^*?[{(/]*\/)*/.exec(pattern)?.[0] ?? ''
  return { written, url: written && context.locate(escapePath(written), base) }
}

/**
 * @param {Job} job
 * @param {string} pattern
 * @param {string} base
 * @param {string} flags
 */
function readPattern(job, pattern, base, flags) {
  const { root } = job.project
  if (pattern.startsWith('**')) return { folder: root, matcher: globToRegExp(pattern, flags) }
  const { written, url } = startOf(job, pattern, base)
  if (!url) throw new Error(`The pattern "${pattern}" must start with "./", "/" or an alias.`)
  const whole = escapeGlob(unescapePath(url)) + pattern.slice(written.length)
  return { folder: url, matcher: globToRegExp(whole, flags) }
}

/**
 * No match in such a folder does not mean that it has none.
 * @type {(job: Job, folder: string, files: string[]) => boolean}
 */
const isUnlisted = ({ project: { root, settings } }, folder, files) =>
  !files.some(url => url.startsWith(folder)) && (folder.includes('/node_modules/') ||
    Boolean(settings.public && (!folder.startsWith(root) || folder.startsWith(`${root}public/`))))

/** @type {(job: Job, patterns: string[], base: string, options: any) => string[]} */
function filesMatching(job, patterns, base, { exhaustive, caseSensitive = true }) {
  const files = job.context.list()
  if (!files) {
    throw new Error(`import.meta.glob needs a list of the project's files. Run \`vuewasm vendor\`, \
or give the setting "files".`)
  }
  const [wanted, unwanted] = [false, true].map(isNegative => patterns
    .filter(pattern => pattern.startsWith('!') === isNegative)
    .map(pattern => readPattern(job, pattern.slice(+isNegative), base, caseSensitive ? '' : 'i')))
  const unlisted = wanted.find(({ folder }) => isUnlisted(job, folder, files))
  if (unlisted) {
    throw new Error(`import.meta.glob cannot list ${unlisted.folder}, which is not among the \
project's sources. Import those files by their names.`)
  }
  return files.filter((url) => {
    const path = unescapePath(url)
    const isShown = (/** @type {string} */ folder) =>
      exhaustive || !/(^|\/)(\.|node_modules\/)/.test(url.slice(folder.length))
    return wanted.some(({ matcher, folder }) => matcher.test(path) && isShown(folder)) &&
      !unwanted.some(({ matcher }) => matcher.test(path)) && url !== withoutQuery(job.source.url)
  }).sort((a, b) => (unescapePath(a) < unescapePath(b) ? -1 : 1))
}

/** @param {string | Record<string, string>} query */
const toQuery = query => (typeof query === 'string' ? query : `${new URLSearchParams(query)}`)
  .replace(/=(true)?(?=&|$)/g, '').replace(/^(?!\?|$)/, '?')

/** @type {(job: Job, record: ImportRecord) => string} */
function globModule(job, { specifier, patterns = [specifier], options = {} }) {
  const { project: { root }, source: { url: importer }, context } = job
  const base = (options.base && context.locate(`${options.base}/.`, importer)) || importer
  const files = filesMatching(job, patterns, base, options)
  const isRelative = options.base || patterns.every(pattern => /^[.!]/.test(pattern))
  const query = toQuery(options.query ?? options.as ?? '')
  const name = options.import ?? (/^(raw|url)$/.test(options.as) ? 'default' : '*')
  /** @type {string[]} */
  const statements = []
  const members = files.map((url, index) => {
    const fromRoot = url.startsWith(root) ? `/${pathIn(url, root)}` : new URL(url).pathname
    const key = quote(isRelative ? unescapePath(pathBetween(base, url)) : fromRoot)
    const path = quote(pathBetween(importer, url) + query)
    const picking = name === '*' ? '' : `.then(module => module[${quote(name)}])`
    if (!options.eager) return `${key}: () => import(${path})${picking},`
    const clause = picking ? `{ ${quote(name)} as file${index} }` : `* as file${index}`
    statements.push(`import ${clause} from ${path}`)
    return `${key}: file${index},`
  })
  statements.push('export default function () { return {', ...members, '} }')
  return statements.join('\n')
}

/**
 * The listed files that a computed path may name: as it would name them, and from the importer.
 * @type {(job: Job, pattern: string) => [written: string, path: string][]}
 */
function choicesOf(job, pattern) {
  const [glob, query] = [withoutQuery(pattern), queryOf(pattern)]
  const { written, url } = startOf(job, glob, job.source.url)
  if (!url) return []
  const matcher = globToRegExp(glob.slice(written.length).split(/\*+/).map(escapeGlob).join('*'))
  return (job.context.list() ?? [])
    .filter(file => file.startsWith(url) && matcher.test(pathIn(file, url)))
    .map(file => [written + pathIn(file, url) + query, pathBetween(job.source.url, file) + query])
}

/** @type {(results: [path: string, code: string][], fallback: string) => string} */
const choosing = (results, fallback) => `export default function (path, options) { switch (path) {
${results.map(([path, code]) => `case ${quote(path)}: return ${code}\n`).join('')}\
} return ${fallback} }`

/** @type {(job: Job, record: ImportRecord) => string} */
function dynamicModule(job, { specifier }) {
  // A page finds any file by its name, listed or not. A whole URL is no file of the project.
  if (job.project.options.isPage || /^(\*|\w+:|\/)/.test(specifier)) {
    return choosing([], 'import(path, options)')
  }
  const choices = choicesOf(job, specifier)
  return choosing(choices.map(([written, path]) => [written, `import(${quote(path)})`]),
    'Promise.reject(new Error("Unknown variable dynamic import: " + path))')
}

/** @type {(job: Job, record: ImportRecord) => string} */
function addressModule(job, { kind, specifier, isPattern }) {
  const { project: { host, options }, source, context } = job
  const namesNoFile = /^([\w+.-]+:|\/\/|[?#]|$)/.test(specifier)
  if (kind === 'url' && namesNoFile) return choosing([], 'path')
  /** @param {string} path */
  const exists = path => host.exists?.(withoutQuery(`${context.locate(path, source.url)}`))
  const isAliased = isBare(specifier) && !exists(`./${specifier}`) &&
    Boolean(context.locate(specifier, source.url))
  const start = isBare(specifier) && !isAliased ? './' : ''
  const isMissing = kind === 'url' && exists(start + specifier) === false
  const choices = isPattern
    ? choicesOf(job, start + specifier)
    : isMissing ? [] : [[start + specifier, start + specifier]]
  const statements = choices.map(([, path], index) => {
    const flagged = withFlag(kind === 'worker' ? withFlag(path, 'worker') : path, 'url')
    return `import file${index} from ${quote(flagged)}\n`
  })
  return statements.join('') +
    choosing(choices.map(([written], index) => [written.slice(start.length), `file${index}`]),
      options.isPage && isAliased ? 'import.meta.resolve(path)' : 'path')
}

/**
 * The text of the module for an import of the kind 'glob', 'dynamic', 'url' or 'worker'.
 * @type {(job: Job, record: ImportRecord) => string}
 */
export function makeStandIn(job, record) {
  if (record.kind === 'glob') return globModule(job, record)
  return record.kind === 'dynamic' ? dynamicModule(job, record) : addressModule(job, record)
}
