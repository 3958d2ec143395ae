#!/usr/bin/env node
// Runs the command line, a WASI program, with this process's arguments, files and streams.
import { readFileSync } from 'node:fs'
import { parse, relative, sep } from 'node:path'
import { setFlagsFromString } from 'node:v8'

// Loading node:wasi warns that it is experimental, which is nothing that a user can act on.
process.removeAllListeners('warning')
const { WASI } = await import('node:wasi')
// Node aborts if a garbage collection starts inside one of its fast WASI calls, as on large input.
setFlagsFromString('--no-turbo-fast-api-calls')

const { root } = parse(process.cwd())
const wasi = new WASI({
  version: 'preview1',
  args: ['vuewasm', ...process.argv.slice(2)],
  env: { VUEWASM_CWD: `/${relative(root, process.cwd()).replaceAll(sep, '/')}` },
  preopens: { '/': root },
  returnOnExit: true,
})
const bytes = readFileSync(new URL('../wasm/dist/cli.wasm', import.meta.url))
const imports = { wasi_snapshot_preview1: wasi.wasiImport }
process.exitCode = wasi.start(new WebAssembly.Instance(new WebAssembly.Module(bytes), imports))
