// The project's PostCSS plugins, run by its own PostCSS.
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { transform } from 'esbuild'
import { errorIn, offsetAt } from '../../core/diagnostic.js'
import { findPackage, isFile, readPackageJson, readText } from '../files.js'

/** @import { Project } from './project.js' */
/** @typedef {{ name: string, plugin: any }} PostcssPlugin */

const CONFIG_FILES = ['postcss.config', '.postcssrc']
  .flatMap(name => ['.js', '.cjs', '.mjs', '.ts', '.mts', '.json', ''].map(end => name + end))

/** @type {(specifier: string, from: string) => string} */
const locate = (specifier, from) => `${pathToFileURL(createRequire(from).resolve(specifier))}`

/** @type {(path: string) => Promise<any>} */
async function importConfig(path) {
  if (!/\.[cm]?[jt]s$/.test(path)) return JSON.parse(readText(path))
  if (path.endsWith('js')) return (await import(`${pathToFileURL(path)}`)).default
  const { code } = await transform(readText(path), { loader: 'ts', format: 'cjs' })
  const module = { exports: { default: undefined } }
  new Function('module', 'require', code)(module, createRequire(path))
  return module.exports.default
}

/**
 * Vite's own setting has the plugins, or says where to look.
 * @type {(project: Project) => Promise<any>}
 */
async function findConfig({ folder, root, config: { css: { postcss } = {} } }) {
  if (typeof postcss === 'object') return postcss
  const path = [postcss ?? root, root, folder]
    .flatMap(place => [place, ...CONFIG_FILES.map(name => join(place, name))]).find(isFile)
  const config = path ? await importConfig(path) : readPackageJson(folder).postcss
  const context = { cwd: path ? dirname(path) : folder, env: process.env.NODE_ENV }
  return typeof config === 'function' ? config(context) : config
}

/** @type {(project: Project, isWanted: (name: string) => boolean) => Promise<PostcssPlugin[]>} */
export async function readPostcssPlugins(project, isWanted) {
  const { plugins = [] } = await findConfig(project) ?? {}
  if (Array.isArray(plugins)) {
    return plugins.filter(Boolean).map((listed) => {
      const plugin = listed.postcss === true ? listed() : listed
      return { name: plugin.postcssPlugin ?? (plugin.name || '(unnamed)'), plugin }
    }).filter(({ name }) => isWanted(name))
  }
  const used = Object.entries(plugins)
    .filter(([name, options]) => options !== false && isWanted(name))
  return Promise.all(used.map(async ([name, options]) => {
    const { default: create } = await import(locate(name, join(project.folder, 'package.json')))
    return { name, plugin: (create.default ?? create)(options === true ? undefined : options) }
  }))
}

/**
 * @param {Project} project
 * @param {PostcssPlugin[]} plugins
 * @returns {Promise<(text: string, url: string) => Promise<string>>}
 */
export async function createPostcss({ folder }, plugins) {
  // Under pnpm it is only beside Vite.
  const installed = findPackage(folder, 'postcss') ??
    findPackage(findPackage(folder, 'vite') ?? folder, 'postcss')
  if (!installed) throw new Error('The project has PostCSS plugins. Run: npm install -D postcss')
  const processor = createRequire(import.meta.url)(installed)(plugins.map(({ plugin }) => plugin))
  return async (text, url) => {
    try {
      return (await processor.process(text, { from: fileURLToPath(url) })).css
    } catch (thrown) {
      const { reason, line, column } = Object(thrown)
      const offset = line && offsetAt(text, line, column)
      throw errorIn(reason ?? thrown, { url, text }, line && [offset, offset + 1])
    }
  }
}
