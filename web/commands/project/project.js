// What the commands know of a project: from vite.config if it has one, else from tsconfig.json.
import { existsSync, realpathSync } from 'node:fs'
import { isAbsolute, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { globToRegExp } from '../../graph/glob.js'
import { readAutoImports, TAG } from './auto-imports.js'
import { readVariables } from './env.js'
import {
  isFile, isInside, listFiles, pathFrom, readPackageJson, readText, specifierOf,
} from '../files.js'
import { note } from '../report.js'
import { readTsconfig } from './tsconfig.js'
import { pluginsLeftOut, readViteConfig } from './vite.js'

/** @import { Alias, Settings } from '../../graph/settings.js' */
/** @import { VitePlugin } from './vite.js' */

/**
 * @typedef {object} Flags
 * @property {string} command
 * @property {string} outDir
 * @property {string} mode
 * @property {boolean} dev
 * @property {string} [base]
 * @property {boolean} [sourcemap]
 *
 * @typedef {object} Project
 * @property {string} folder where the command runs, and the configuration is
 * @property {string} root of the sources and the pages; mostly the same
 * @property {string} rootUrl
 * @property {string} outDir
 * @property {string} [publicDir]
 * @property {string[]} files those in `root` that may be published, but for the public ones
 * @property {string[]} inputs the pages, or the scripts that a server's pages start from
 * @property {Settings & { base: string, define: Record<string, string> }} settings
 * @property {Record<string, any>} config Vite's, or empty
 * @property {Settings} typeFlags what tsconfig.json says of the meaning of TypeScript in src/
 * @property {string[]} pluginsLeftOut
 * @property {boolean} importsLikeNode
 * @property {boolean} sourcemap
 */

const COMPILER_OPTIONS = /^(whitespace|comments|delimiters|hoistStatic|cacheHandlers)$/
const SOURCE = /\.(vue|[cm]?[jt]s)$/

/** @type {(root: string, aliases: any[]) => Alias[]} */
function convertAliases(root, aliases) {
  const usable = aliases.filter(({ find, replacement }) => {
    if (/@vite\\?\//.test(`${find}`)) return false
    if (typeof replacement !== 'string') note(`The alias ${find} is a function, and is left out.`)
    return typeof replacement === 'string'
  })
  return usable.map(({ find, replacement }) => {
    // "/src" may be a path on the disk, or one from the root.
    const isOnDisk = isAbsolute(replacement) && (isInside(root, replacement) ||
      (!existsSync(join(root, replacement)) && existsSync(replacement.replace(/\$\d.*/, ''))))
    return {
      find: typeof find === 'string' ? find : { source: find.source, flags: find.flags },
      replacement: isOnDisk ? specifierOf(root, replacement) : replacement,
    }
  })
}

/** @type {(isDev: boolean, define?: Record<string, unknown>) => Record<string, string>} */
function convertDefine(isDev, define) {
  const all = {
    '__VUE_OPTIONS_API__': true,
    '__VUE_PROD_DEVTOOLS__': false,
    '__VUE_PROD_HYDRATION_MISMATCH_DETAILS__': false,
    'process.env.NODE_ENV': isDev ? '"development"' : '"production"',
    'process.env': {},
    ...define,
  }
  return Object.fromEntries(Object.entries(all)
    .map(([name, value]) => [name, typeof value === 'string' ? value : `${JSON.stringify(value)}`]))
}

/**
 * Settings are JSON, and have no paths of this machine.
 * @type {(root: string, options: Record<string, any>, subject: string) => Record<string, any>}
 */
function convertOptions(root, options, subject) {
  const start = `${root.replaceAll('\\', '/')}/`
  return JSON.parse(JSON.stringify(options, (key, value) => {
    if (typeof value === 'function') note(`"${key}" of ${subject} is a function, and is left out.`)
    if (typeof value === 'string') return value.replaceAll(start, '/')
    const isPaths = /^(loadPaths|includePaths|paths)$/.test(key)
    return isPaths ? value.map((/** @type {string} */ path) => pathFrom(root, path) || '.') : value
  }))
}

/** @type {(root: string, config: Record<string, any>) => Settings} */
function styleSettings(root, { css: { preprocessorOptions = {}, modules } = {} }) {
  const entries = Object.entries(preprocessorOptions).map(([lang, given]) => {
    if (typeof given?.additionalData === 'function') {
      throw new Error(`additionalData of "${lang}" is a function. Make it a string.`)
    }
    const { includePaths, paths, ...options } = convertOptions(root, given ?? {}, `"${lang}"`)
    return [lang, { loadPaths: includePaths ?? paths, ...options }]
  })
  return {
    ...entries.length && { preprocessors: Object.fromEntries(entries) },
    ...modules && { cssModules: convertOptions(root, modules, 'css.modules') },
  }
}

/** @param {RegExp | string | (RegExp | string)[]} filter of files */
const patternsOf = filter => [filter].flat()
  .map(each => (typeof each === 'string' ? globToRegExp(`**/${each.replace(/^\.?\//, '')}`) : each))
  .map(({ source, flags }) => ({ source, flags }))

/** The attributes that hold addresses, by tag. @param {any} option `transformAssetUrls` */
const tagsOf = option =>
  (option === false ? {} : Object.values(option ?? {}).some(Array.isArray) ? option : option?.tags)

/** @type {(plugins: VitePlugin[], readSources: () => string) => Settings} */
function templateSettings(plugins, readSources) {
  const { template = {}, features = {}, customElement = features.customElement } =
    plugins.find(({ name }) => name === 'vite:vue')?.api?.options ?? {}
  const { isCustomElement, nodeTransforms, directiveTransforms, ...others } =
    template.compilerOptions ?? {}
  if (nodeTransforms?.length || Object.keys(directiveTransforms ?? {}).length) {
    throw new Error('vite.config gives the template compiler transforms, which are not run here. ' +
      'Build with Vite, and give its Vue plugin `compiler` from vuewasm/sfc.')
  }
  for (const name of Object.keys(others).filter(key => !COMPILER_OPTIONS.test(key))) {
    note(`"${name}" of the compilerOptions in vite.config is left out.`)
    delete others[name]
  }
  const tags = isCustomElement ? [...new Set(readSources().match(TAG))] : []
  return {
    customElements: tags.filter(tag => isCustomElement(tag)),
    ...customElement && { customElement: customElement === true || patternsOf(customElement) },
    compilerOptions: others,
    assetTags: tagsOf(template.transformAssetUrls),
  }
}

/**
 * @type {(folder: string, root: string, flags: Flags, config: Record<string, any>) =>
 *   Project['settings']}
 */
function basicSettings(folder, root, { base = '/', mode, dev }, config) {
  const variables = config.env
    ? Object.entries(config.env)
    : Object.entries(readVariables(folder, mode)).filter(([name]) => name.startsWith('VITE_'))
  const { alias = [], extensions = [] } = config.resolve ?? {}
  return {
    base: config.base ?? base.replace(/^\.?$/, './').replace(/^(?![./]|\w+:)|(?<!\/)$/g, '/'),
    mode: config.mode ?? mode,
    dev,
    env: Object.fromEntries(variables.filter(([name]) => !/^(BASE_URL|MODE|DEV|PROD)$/.test(name))),
    define: convertDefine(dev, config.define),
    alias: convertAliases(root, alias),
    ...extensions.includes('.vue') && { extensions },
    ...styleSettings(root, config),
  }
}

/** @type {(folder: string, root: string, publicDir: string) => Settings} */
const publicSettings = (folder, root, publicDir) =>
  ({ public: listFiles(publicDir, folder).files, publicUrl: `${pathFrom(root, publicDir)}/` })

/** @type {(root: string, config: Record<string, any>) => string[]} */
function findInputs(root, { build = {} }) {
  const { input = 'index.html' } = { ...build.rollupOptions, ...build.rolldownOptions }
  return (typeof input === 'string' ? [input] : Object.values(input))
    .flatMap(path => [resolve(root, path), resolve(path), join(root, path)].find(isFile) ?? [])
    .map(path => pathFrom(root, path))
}

/**
 * A server that has vendor/ in its public folder serves only that, so the sources are there too.
 * @type {(folder: string, config: Record<string, any>, vendor: string | false) =>
 *   Pick<Project, 'root' | 'publicDir'>}
 */
function findFolders(folder, config, vendor) {
  const root = realpathSync(config.root ?? folder)
  const publicDir = (config.publicDir ?? join(root, 'public')) || undefined
  const isServed = publicDir && vendor && isInside(publicDir, vendor) && existsSync(publicDir)
  return isServed ? { root: publicDir } : { root, publicDir }
}

/** @type {(flags: Flags) => Promise<Project>} */
export async function readProject(flags) {
  const folder = realpathSync('.')
  const { config = {}, plugins = [], major = 0 } = await readViteConfig(folder, flags) ?? {}
  const outDir = resolve(folder, flags.outDir)
  const { root, publicDir } = findFolders(folder, config, flags.command === 'vendor' && outDir)
  const rootUrl = pathToFileURL(join(root, '/')).href
  const { files } = listFiles(root, root, path =>
    [publicDir, join(root, 'dist'), outDir].includes(path))

  /** @type {string | undefined} */
  let sources
  const readSources = () => (sources ??= files.filter(name => SOURCE.test(name))
    .map(name => readText(join(root, name))).join('\n'))
  const settings = {
    ...basicSettings(folder, root, flags, config),
    ...publicDir && publicSettings(folder, root, publicDir),
    ...templateSettings(plugins, readSources),
    ...await readAutoImports({ root, files, plugins }, readSources),
  }
  const followsTsconfig = !config.resolve || config.resolve.tsconfigPaths ||
    plugins.some(({ name }) => name === 'vite-tsconfig-paths')
  const { aliases, flags: typeFlags } = readTsconfig(rootUrl)
  if (followsTsconfig) settings.alias = [...Object(settings.alias), ...aliases]
  return {
    folder, root, rootUrl, outDir, publicDir, files, settings, config, typeFlags,
    inputs: findInputs(root, config),
    pluginsLeftOut: pluginsLeftOut(plugins),
    importsLikeNode: major >= 8 && readPackageJson(folder).type === 'module' &&
      !config.legacy?.inconsistentCjsInterop,
    sourcemap: Boolean(flags.sourcemap ?? config.build?.sourcemap ?? flags.dev),
  }
}
