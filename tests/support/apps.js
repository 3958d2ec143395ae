// The real applications of ../shared/apps, installed in the ignored cache and built by their Vite.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { cachePath, root } from './cache.js'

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

// Gives the app's folder, with its packages.
export function installApp({ name, commit }) {
  const folder = cachePath('apps', `${name}-${commit}`)
  if (existsSync(folder)) return folder
  console.error(`Installing ${name}.`)
  mkdirSync(cachePath('apps'), { recursive: true })
  const draft = mkdtempSync(`${folder}-`)
  run(draft, 'tar', '-xzf', join(shared, `${name}.tar.gz`))
  // In our repository the whole app is ignored, and Tailwind would find no classes in it.
  run(draft, 'git', 'init', '--quiet')
  run(draft, 'npm', 'ci', '--ignore-scripts', '--legacy-peer-deps', '--no-audit', '--no-fund')
  renameSync(draft, folder)
  return folder
}

// Gives the folder of what the app's own Vite builds. It is outside the app, where no tool looks.
export function viteBuild(app) {
  const built = cachePath('apps', `${app.name}-${app.commit}-vite`)
  if (existsSync(built)) return built
  const folder = installApp(app)
  run(folder, process.execPath, 'node_modules/vite/bin/vite.js', 'build')
  renameSync(join(folder, 'dist'), built)
  return built
}
