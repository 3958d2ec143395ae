// Builds driver.c under ASan and UBSan, unless nothing has changed since the last time.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { digest, digestOfFiles, root } from '../support/cache.js'

const compiler = process.env.CC ?? 'clang-19'
const FLAGS = [
  '-std=c11', '-Isrc', '-g', '-fsanitize=address,undefined', '-fno-sanitize-recover=all',
  '-DARENA_BLOCK_SIZE=0',
]

const run = args => execFileSync(compiler, args, { cwd: root, encoding: 'utf8' })

export function buildDriver() {
  const files = readdirSync(join(root, 'src'), { recursive: true })
    .filter(name => /\.[ch]$/.test(name))
    .map(name => join('src', name))
    .concat('tests/native/driver.c', 'tests/native/host.c', 'tests/native/host.h', 'wasm/sfc.c')
    .concat('tests/native/blocks.c', 'tests/native/blocks.h')
    .sort()
  const folder = join(root, 'build/native')
  const driver = join(folder, `driver-${digest(run(['--version']) + FLAGS + digestOfFiles(files))}`)
  if (!existsSync(driver)) {
    rmSync(folder, { recursive: true, force: true })
    mkdirSync(folder, { recursive: true })
    run([...FLAGS, '-o', `${driver}.draft`, ...files.filter(name => name.endsWith('.c'))])
    renameSync(`${driver}.draft`, driver)
  }
  return driver
}
