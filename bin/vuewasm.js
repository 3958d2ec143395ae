#!/usr/bin/env node
// Runs the command line, a WASI program, with this process's arguments, files and streams.
import { readFileSync } from 'node:fs'
import { parse, relative, sep } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { createResolver, RESOLVER } from './resolver.js'

const [command, ...rest] = process.argv.slice(2)
if (command === 'vendor' || command === 'site' || command === 'build') {
  const code = await (await import('../web/commands/index.js')).main(command, rest)
  // A plugin of Vite's may have left a timer or a watcher.
  await new Promise(resolve => process.stdout.write('', resolve))
  process.exit(code)
}

// Loading node:wasi warns that it is experimental, which is nothing that a user can act on.
process.removeAllListeners('warning')
const { WASI } = await import('node:wasi')
// Node aborts if a garbage collection starts inside one of its fast WASI calls, as on large input.
setFlagsFromString('--no-turbo-fast-api-calls')

const { root } = parse(process.cwd())
const wasi = new WASI({
  version: 'preview1',
  args: ['vuewasm', ...process.argv.slice(2)],
  env: {
    VUEWASM_CWD: `/${relative(root, process.cwd()).replaceAll(sep, '/')}`,
    VUEWASM_RESOLVER: `${RESOLVER}`,
  },
  preopens: { '/': root },
  returnOnExit: true,
})

const ERRNO_AGAIN = 6
const clock = new Int32Array(new SharedArrayBuffer(4))

/**
 * Another process that shares a pipe may have made it non-blocking. The program expects to wait.
 * @param {(...args: number[]) => number} transfer
 */
const blocking = transfer => (/** @type {number[]} */ ...args) => {
  for (let pause = 0.1; ; pause = Math.min(2 * pause, 20)) {
    const errno = transfer(...args)
    if (errno !== ERRNO_AGAIN) return errno
    Atomics.wait(clock, 0, 0, pause)
  }
}

let holdsSignals = false

// A listener cannot run before the program has ended, by when its drafts have their real names.
function holdSignals() {
  holdsSignals = true
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => process.kill(process.pid, signal))
  }
  setImmediate(() => {}) // Listeners alone do not keep the event loop for one more turn.
}

/** @typedef {(...args: number[]) => number} Call */

/** @type {(own: Call, other: Call) => Call} */
const forResolver = (own, other) => (descriptor, ...args) =>
  (descriptor === RESOLVER ? own(...args) : other(descriptor, ...args))

const resolver = createResolver(() => /** @type {WebAssembly.Memory} */ (instance.exports.memory))
const OPEN_CREATES = 1
const system = wasi.wasiImport
const imports = {
  ...system,
  fd_read: forResolver(resolver.read, blocking(system.fd_read)),
  fd_write: forResolver(resolver.write, blocking(system.fd_write)),
  path_open(/** @type {number[]} */ ...args) {
    const [, , , , flags] = args
    if (flags & OPEN_CREATES && !holdsSignals) holdSignals()
    return system.path_open(...args)
  },
}
const bytes = readFileSync(new URL('../wasm/dist/cli.wasm', import.meta.url))
const module = new WebAssembly.Module(bytes)
/** @type {WebAssembly.Instance} */
const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: imports })
process.exitCode = wasi.start(instance)
