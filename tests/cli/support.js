// Runs the package's `bin` in a scratch folder.
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { compile } from 'vuewasm'
import { root } from '../support/cache.js'

export const bin = join(root, 'bin/vuewasm.js')

export function vuewasm(args, { cwd, input = '' } = {}) {
  const { status, stdout, stderr } =
    spawnSync(process.execPath, [bin, ...args], { cwd, input, encoding: 'utf8', maxBuffer: 1e8 })
  return { status, stdout, stderr }
}

const BARE = `const { WASI } = require('node:wasi')
const wasi = new WASI({ version: 'preview1', args: process.argv, preopens: { '/': '.' } })
const bytes = require('node:fs').readFileSync(${JSON.stringify(join(root, 'wasm/dist/cli.wasm'))})
const program = new WebAssembly.Module(bytes)
process.exitCode = wasi.start(new WebAssembly.Instance(program, wasi.getImportObject()))`

// cli.wasm as another runtime has it: with one folder, and nothing from `bin`.
export const bareModule = (args, cwd) =>
  spawnSync(process.execPath, ['--no-warnings', '-e', BARE, ...args], { cwd, encoding: 'utf8' })

// A folder that holds `files` and is removed with the test.
export function scratch(t, files = {}) {
  const path = mkdtempSync(join(tmpdir(), 'vuewasm é '))
  t.after(() => rmSync(path, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true })
    writeFileSync(join(path, name), content)
  }
  return {
    path,
    run: (...args) => vuewasm(args, { cwd: path }),
    read: name => readFileSync(join(path, name), 'utf8'),
    list: (name = '.') => readdirSync(join(path, name)).sort(),
  }
}

// What the command should write, according to the library.
export function moduleFor(template, options) {
  const { preamble, code } = compile(template, { mode: 'module', onWarn() {}, ...options })
  return `${preamble}${code}\n`
}

export const success = stdout => ({ status: 0, stdout, stderr: '' })
