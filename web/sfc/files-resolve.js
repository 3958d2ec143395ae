// Finds the file that an import of types means: relative ones by their extensions, and the rest
// with the user's TypeScript.

/**
 * @typedef {object} FileSystem
 * @property {(path: string) => boolean} fileExists
 * @property {(path: string) => string | undefined} readFile
 * @property {(path: string) => string} [realpath]
 *
 * @typedef {typeof import('typescript')} TypeScript
 * @typedef {import('typescript').ParsedCommandLine} Config
 * @typedef {{ config: Config, cache: import('typescript').ModuleResolutionCache }} Project
 */

/**
 * With forward slashes, and without needless `.` and `..`.
 * @param {string} path
 */
export function normalize(path) {
  const root = /^[\\/]/.test(path) ? '/' : ''
  const kept = []
  for (const part of path.split(/[\\/]/)) {
    if (part === '..' && kept.length && kept.at(-1) !== '..') kept.pop()
    else if (part && part !== '.' && !(root && part === '..')) kept.push(part)
  }
  return root + kept.join('/') || '.'
}

/** @type {(file: string, path: string) => string} */
const beside = (file, path) => normalize(`${file}/../${path}`)

const PLAIN = ['.ts', '.tsx', '.d.ts']
const MODULE = ['.mts', '.d.mts']
const COMMON = ['.cts', '.d.cts']

/**
 * @param {string} importer
 * @param {string} specifier
 * @param {FileSystem} fs
 */
export function resolveRelative(importer, specifier, fs) {
  const path = beside(importer, specifier)
  const extensions = path.endsWith('.mjs')
    ? [...MODULE, ...PLAIN]
    : path.endsWith('.cjs')
      ? [...COMMON, ...PLAIN]
      : [...PLAIN, ...MODULE, ...COMMON]
  const stem = path.replace(/\.[cm]?jsx?$/, '')
  return ['', ...extensions, ...PLAIN.map(extension => `/index${extension}`)]
    .map(ending => normalize(stem + ending))
    .find(candidate => fs.fileExists(candidate))
}

/** For each file system, the projects of each tsconfig.json, and of each folder that has asked. */
let projectsByFs = new WeakMap()

export function forgetProjects() {
  projectsByFs = new WeakMap()
}

/**
 * The projects that a configuration refers to, the latest first, and then itself.
 * @param {string} path
 * @param {TypeScript} ts
 * @param {FileSystem} fs
 * @returns {Project[]}
 */
function readProjects(path, ts, fs, seen = new Set()) {
  if (seen.has(path) || !fs.fileExists(path)) return []
  seen.add(path)
  // As for the official compiler, what it `extends` is read from the disk if there is one.
  const host = { ...fs, ...ts.sys, readDirectory: () => [] }
  const json = ts.readConfigFile(path, fs.readFile).config
  const config = ts.parseJsonConfigFileContent(json, host, beside(path, '.'), undefined, path)
  const folder = ts.sys?.getCurrentDirectory() ?? '/'
  const cache = ts.createModuleResolutionCache(folder, name => name, config.options)
  const referred = (config.projectReferences ?? []).map(reference =>
    readProjects(ts.resolveProjectReferencePath(reference), ts, fs, seen),
  )
  return [...referred.reverse().flat(), { config, cache }]
}

/** @type {Record<string, string>} */
const WILDCARDS = { '**/': '(?:[^/]+/)*', '**': '.*', '*': '[^/]*', '?': '[^/]' }

/** @type {(project: Project, file: string) => boolean} */
function holds({ config }, file) {
  const folder = beside(`${config.options.configFilePath}`, '.')
  /** @param {string} pattern */
  const matches = pattern => {
    const glob = normalize(`${folder}/${pattern.replace('${configDir}', '')}`)
    const source = glob.replace(/\*\*\/?|[^\w/]/g, found => WILDCARDS[found] ?? `\\${found}`)
    return new RegExp(`^${source}$`).test(file)
  }
  const { include, exclude } = config.raw ?? {}
  return (include ? include.some(matches) : file.startsWith(folder)) && !exclude?.some(matches)
}

/**
 * @param {string} file
 * @param {TypeScript} ts
 * @param {FileSystem} fs
 * @returns {Project | undefined}
 */
function projectOf(file, ts, fs) {
  /** @type {Map<string, Project[]>} */
  const known = projectsByFs.get(fs) ?? new Map()
  const folder = beside(file, '.')
  let projects = known.get(folder)
  if (!projects) {
    const path = ts.findConfigFile(folder, name => fs.fileExists(name))
    projects = path ? known.get(path) ?? readProjects(path, ts, boundTo(fs)) : []
    projectsByFs.set(fs, known.set(folder, projects).set(path ?? folder, projects))
  }
  if (projects.length < 2) return projects[0]
  return projects.find(project => holds(project, file)) ?? projects.at(-1)
}

/**
 * TypeScript looks for x.vue as x.vue.ts.
 * @param {string} path
 */
const componentFor = path => path.replace(/(?<!\.d)\.vue\.ts$/, '.vue')

/**
 * @param {FileSystem} fs
 * @returns {FileSystem}
 */
const boundTo = fs => ({
  fileExists: path => fs.fileExists(componentFor(path)),
  readFile: path => fs.readFile(componentFor(path)),
  realpath: fs.realpath?.bind(fs),
})

/**
 * @param {string} importer
 * @param {string} specifier
 * @param {FileSystem} fs
 * @param {TypeScript} ts
 */
export function resolveWithTypeScript(importer, specifier, fs, ts) {
  const project = projectOf(importer, ts, fs)
  const options = project?.config.options ?? {}
  const found = ts.resolveModuleName(specifier, importer, options, boundTo(fs), project?.cache)
  if (!found.resolvedModule) return undefined
  const path = componentFor(found.resolvedModule.resolvedFileName)
  return normalize(fs.realpath?.(path) ?? path)
}
