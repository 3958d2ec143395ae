// Builds driver.c under ASan and UBSan, and asks it about many scripts at once.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { digest, root } from '../support/cache.js'

const filesIn = (folder, pattern) => readdirSync(join(root, folder), { recursive: true })
  .filter(name => pattern.test(name))
  .map(name => join(folder, name))

function buildDriver() {
  const files = [
    'tests/js/driver.c',
    ...filesIn('tests/native', /^blocks\./),
    ...filesIn('src/request', /^options\.h$/),
    ...filesIn('src/edit', /\.(c|h)$/),
    ...filesIn('src/base', /\.(c|h)$/),
    ...filesIn('src/js', /\.\w+$/),
    ...filesIn('src/component/script', /^erase.*\.(c|h)$/),
  ]
  const folder = join(root, 'build/js')
  const version = digest(files.map(file => readFileSync(join(root, file), 'utf8')).join())
  const driver = join(folder, `driver-${version}`)
  if (existsSync(driver)) return driver
  mkdirSync(folder, { recursive: true })
  for (const name of readdirSync(folder)) {
    if (!name.includes(version)) rmSync(join(folder, name), { force: true })
  }
  // Test files run side by side, so none may see half a file.
  const draft = `${driver}.${process.pid}`
  execFileSync(process.env.CC ?? 'clang-19', [
    '-std=c11', '-Isrc', '-gline-tables-only', '-fsanitize=address,undefined',
    '-fno-sanitize-recover=all', '-ffunction-sections', '-Wl,--gc-sections', '-o', draft,
    ...files.filter(file => file.endsWith('.c')),
  ], { cwd: root, stdio: 'inherit' })
  renameSync(draft, driver)
  return driver
}

// JsDialect bits.
const DIALECTS = { 'script': 0, 'js': 2, 'ts': 3, 'tsx': 7, 'd.ts': 11 }

let driver

// `task` is 'check', 'tree' or 'erase'. A script has a `source` and a `lang`, and may
// have the two flags of tsconfig.json that matter.
export function ask(task, scripts) {
  const input = scripts
    .map(({ source, lang, verbatimModuleSyntax = false, useDefineForClassFields = true }) => {
      const flags = `${+verbatimModuleSyntax} ${+!useDefineForClassFields}`
      return `${task[0]} ${DIALECTS[lang]} ${flags} ${Buffer.byteLength(source)}\n${source}`
    })
    .join('')
  driver ??= buildDriver()
  const { status, stdout, stderr } = spawnSync(driver, { input, maxBuffer: Infinity })
  const lines = stdout.toString().split('\n').slice(0, -1)
  if (status !== 0) {
    assert.fail(`The driver failed on ${JSON.stringify(scripts[lines.length])}\n${stderr}`)
  }
  return lines.map(line => JSON.parse(line))
}

export const askOne = (task, source, lang = 'ts') => ask(task, [{ source, lang }])[0]

// A table with a script on each line. An indented line goes on with the one before it, and ⏎ stands
// for a line break.
export const lines = table =>
  table.raw[0].trim().replaceAll('\n  ', ' ').split('\n').map(line => line.replaceAll('⏎', '\n'))
