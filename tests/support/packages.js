// The files of npm packages, in the ignored cache.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { cachePath, digest } from './cache.js'

// Gives a folder with one folder for each package. Nothing in them is installed or run.
export function unpack(packages) {
  const sources = cachePath('corpus', digest(packages.join()))
  if (existsSync(sources)) return sources
  console.error(`Fetching ${packages.length} packages of the corpus with npm pack.`)
  mkdirSync(cachePath('corpus'), { recursive: true })
  const cwd = mkdtempSync(`${sources}-`)
  const run = (program, args) => execFileSync(program, args, { cwd, encoding: 'utf8' })
  const archives = run('npm', ['pack', '--loglevel=error', ...packages]).trim().split('\n')
  archives.forEach((archive, index) => {
    const folder = packages[index].replace(/@[^@]+$/, '')
    mkdirSync(join(cwd, folder), { recursive: true })
    run('tar', ['-xzf', archive, '-C', folder, '--strip-components=1'])
    rmSync(join(cwd, archive))
  })
  if (existsSync(sources)) rmSync(cwd, { recursive: true })
  else renameSync(cwd, sources)
  return sources
}
