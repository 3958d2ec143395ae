// Installs the package as a user would, in folders outside the checkout.
import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after } from 'node:test'
import { promisify } from 'node:util'
import { root } from '../support/cache.js'

const scratch = mkdtempSync(join(tmpdir(), 'vuewasm-package-'))
after(() => rmSync(scratch, { recursive: true }))

// `npm test` passes its own settings on, among them the checkout as the place to install to.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local|package)/.test(name)))

export const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd, env })

export async function pack() {
  const { stdout } = await run(root, 'npm', 'pack', '--json', '--pack-destination', scratch)
  const [{ filename, files }] = Object.values(JSON.parse(stdout))
  return { tarball: join(scratch, filename), files: files.map(file => file.path) }
}

// A repository of all that `git add` would take, so that edits count before they are committed.
export async function gitUrl() {
  const repository = join(scratch, 'repository')
  mkdirSync(repository)
  const git = (...args) => run(root, 'git', `--git-dir=${repository}/.git`, ...args)
  await run(repository, 'git', 'init')
  await git('--work-tree=.', 'add', '.')
  await git('-c', 'user.name=test', '-c', 'user.email=test@localhost', '-c', 'commit.gpgsign=false',
    'commit', '--no-verify', '-qm', 'Test')
  return `git+file://${repository}`
}

// A copy of consumer/, with the package installed and the checkout's Vue beside it.
export async function install(name, specifier) {
  const folder = join(scratch, name)
  cpSync(new URL('consumer', import.meta.url), folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
  await run(folder, 'npm', 'install', '--offline', '--no-audit', '--no-fund', specifier)
  symlinkSync(join(root, 'node_modules/vue'), join(folder, 'node_modules/vue'))
  symlinkSync(join(root, 'node_modules/@vue'), join(folder, 'node_modules/@vue'))
  return folder
}
