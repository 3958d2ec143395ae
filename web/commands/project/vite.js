// Reads vite.config through the project's own Vite, which alone knows what it means there.
import { promises as files } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { findPackage, isFile, readPackageJson } from '../files.js'
import { note } from '../report.js'

/**
 * @typedef {Record<string, any> & { name: string }} VitePlugin
 *
 * @typedef {object} ViteProject
 * @property {Record<string, any>} config as Vite has resolved it
 * @property {VitePlugin[]} plugins those that the project lists
 * @property {number} major Vite's version
 */

const CONFIG_FILES = ['js', 'mjs', 'ts', 'cjs', 'mts', 'cts'].map(end => `vite.config.${end}`)

const PLUGINS_THAT_WE_REPLACE = new RegExp('^(vite:vue$|@tailwindcss/vite|unplugin-auto-import$|' +
  'unplugin-vue-components$|vite-tsconfig-paths$|vuetify:import$)')

/** The names of those whose work is not done. @type {(plugins: VitePlugin[]) => string[]} */
export const pluginsLeftOut = plugins =>
  [...new Set(plugins.map(({ name }) => name ?? '(unnamed)'))]
    .filter(name => !PLUGINS_THAT_WE_REPLACE.test(name))

/** @type {(list: any) => Promise<VitePlugin[]>} */
async function flatten(list) {
  const value = await list
  if (Array.isArray(value)) return (await Promise.all(value.map(flatten))).flat()
  return value ? [value] : []
}

// Plugins write into the project when they are set up or asked: components.d.ts would be left with
// our questions in place of the project's components. Our own files are written synchronously.
function keepPluginsFromWriting() {
  files.writeFile = async () => {}
  syncBuiltinESMExports()
}

/**
 * @param {string} folder
 * @param {{ base?: string, mode: string }} flags
 * @returns {Promise<ViteProject | undefined>}
 */
export async function readViteConfig(folder, { base, mode }) {
  const name = CONFIG_FILES.find(name => isFile(join(folder, name)))
  if (!name) return undefined
  const installed = findPackage(folder, 'vite')
  if (!installed) {
    note(`${name} is not read, since Vite is not installed. Aliases come from tsconfig.json.`)
    return undefined
  }
  const { resolveConfig } = await import(`${pathToFileURL(join(installed, 'dist/node/index.js'))}`)
  /** @type {VitePlugin[]} */
  let plugins = []
  const observer = {
    name: 'vuewasm',
    enforce: 'pre',
    async config(/** @type {{ plugins: unknown }} */ config) {
      plugins = (await flatten(config.plugins)).filter(plugin => plugin !== observer)
      keepPluginsFromWriting()
    },
  }
  const overrides = { configFile: join(folder, name), base, mode, logLevel: 'silent' }
  try {
    const config = await resolveConfig({ ...overrides, plugins: [observer] }, 'build', mode)
    return { config, plugins, major: parseInt(readPackageJson(installed).version) }
  } catch (cause) {
    throw new Error(`Vite could not read ${name}: ${Object(cause).message ?? cause}`, { cause })
  }
}

/**
 * Calls a hook as a bundler would, with a context that does nothing.
 * @type {(plugin: VitePlugin, name: string, ...args: unknown[]) => Promise<any>}
 */
export async function callHook(plugin, name, ...args) {
  const context = { addWatchFile() {}, warn() {} }
  return (plugin[name]?.handler ?? plugin[name])?.apply(context, args)
}
