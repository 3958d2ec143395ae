// The project that `create-vue --ts --router --pinia` writes, and Vite's settings for it.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { root } from './cache.js'

// Gives the project's `folder`, and a function to `remove` it.
export function createProject() {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'vuewasm-created-')))
  const creator = join(root, 'node_modules/create-vue/bundle.js')
  execFileSync(process.execPath, [creator, 'app', '--ts', '--router', '--pinia'], { cwd: parent })
  const folder = join(parent, 'app')
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'))
  // They extend packages that only check types.
  for (const name of readdirSync(folder)) if (/^tsconfig/.test(name)) rmSync(join(folder, name))
  return { folder, remove: () => rmSync(parent, { recursive: true }) }
}

// Those of its vite.config.ts, without the developer tools.
export async function viteSettings(folder, pluginOptions) {
  const { default: vue } = await import('@vitejs/plugin-vue')
  return {
    root: folder,
    cacheDir: join(folder, '.vite'),
    configFile: false,
    logLevel: 'error',
    plugins: [vue(pluginOptions)],
    resolve: { alias: { '@': join(folder, 'src') } },
  }
}

// The texts of the files under `folder`, by their paths from `from`.
export const readFolder = (folder, from = folder) => Object.fromEntries(
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter(entry => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map(path => [relative(from, path), readFileSync(path, 'utf8')]))
