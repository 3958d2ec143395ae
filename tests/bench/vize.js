// vize, a compiler for Vue in Rust, as a native addon.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { cachePath } from '../support/cache.js'

const VIZE = { name: '@vizejs/native-linux-x64-gnu', version: '0.859.0' }

// Undefined, after a notice, where vize cannot be had or cannot run.
export function loadVize() {
  const prefix = cachePath(`vize-${VIZE.version}`)
  const path = join(prefix, 'node_modules', VIZE.name)
  try {
    if (!existsSync(path)) {
      console.error(`Installing ${VIZE.name} into .cache/.`)
      const flags = ['--prefix', prefix, '--ignore-scripts', '--no-audit', '--loglevel=error']
      execFileSync('npm', ['install', ...flags, `${VIZE.name}@${VIZE.version}`], { stdio: 'pipe' })
    }
    return createRequire(import.meta.url)(path)
  } catch (error) {
    console.error(`Skipping vize: ${error.message.split('\n', 2).join(' ')}`)
  }
}
