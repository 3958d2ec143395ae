// The real applications of ../shared/apps, installed in the ignored cache and built by their Vite.
import { execFileSync } from 'node:child_process'
import {
  cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync,
} from 'node:fs'
import { join } from 'node:path'
import { cachePath, root } from './cache.js'
import { unpack } from './packages.js'

const shared = join(root, '../shared/apps')

// Undefined without ../shared.
export const apps = existsSync(shared)
  ? JSON.parse(readFileSync(join(shared, 'apps.json'), 'utf8'))
  : undefined

// `npm test` passes its own settings on, among them the checkout as the place to install to.
export const usersEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local|package)/.test(name)))

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env: usersEnv, stdio: 'pipe' })

export const npm = (cwd, ...args) =>
  run(cwd, 'npm', ...args, '--ignore-scripts', '--legacy-peer-deps', '--no-audit', '--no-fund')

// A folder in the cache, which `fill` makes the first time.
function installed(name, fill) {
  const folder = cachePath('apps', name)
  if (existsSync(folder)) return folder
  console.error(`Installing ${name}.`)
  mkdirSync(cachePath('apps'), { recursive: true })
  const draft = mkdtempSync(`${folder}-`)
  fill(draft)
  // In our repository the whole app is ignored, and Tailwind would find no classes in it.
  run(draft, 'git', 'init', '--quiet')
  renameSync(draft, folder)
  return folder
}

// Gives the app's folder, with its packages.
export const installApp = ({ name, commit }) => installed(`${name}-${commit}`, (folder) => {
  run(folder, 'tar', '-xzf', join(shared, `${name}.tar.gz`))
  npm(folder, 'ci')
})

const CREATOR = 'create-vue@3.24.0'

// The same for what today's `create-vue --ts --router --pinia` writes. It has Vite 8.
export const installCreated = () => installed(CREATOR.replace('@', '-'), (folder) => {
  const creator = join(unpack([CREATOR]), 'create-vue/bundle.js')
  run(folder, process.execPath, creator, 'app', '--ts', '--router', '--pinia')
  cpSync(join(folder, 'app'), folder, { recursive: true })
  rmSync(join(folder, 'app'), { recursive: true })
  npm(folder, 'install')
})

// Gives the folder of what the app's own Vite builds. It is outside the app, where no tool looks.
export function viteBuild(app) {
  const built = cachePath('apps', `${app.name}-${app.commit}-vite`)
  if (existsSync(built)) return built
  const folder = installApp(app)
  run(folder, process.execPath, 'node_modules/vite/bin/vite.js', 'build')
  renameSync(join(folder, 'dist'), built)
  return built
}
