import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { watch } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { test } from 'node:test'
import { bin, moduleFor, scratch } from './support.js'

test('pipes that are non-blocking carry all input and output', async () => {
  // Node makes a pipe non-blocking when its stream is first used.
  const unblock = 'data:text/javascript,process.stdin;process.stdout;console.error("ready")'
  const child = spawn(process.execPath, ['--import', unblock, bin])
  const input = '<p>{{ a }}</p>'.repeat(50000)
  const ending = once(child, 'exit')
  await once(child.stderr, 'data')
  child.stdin.end(input)
  assert.equal(await text(child.stdout), moduleFor(input))
  assert.deepEqual(await ending, [0, null])
})

test('Ctrl-C while files are written leaves no draft', async (t) => {
  const names = Array.from({ length: 500 }, (_, index) => `src/${index}.html`)
  const { path, list } = scratch(t, Object.fromEntries([...names, 'out/x'].map(name => [name, ''])))
  const watcher = watch(join(path, 'out'))
  t.after(() => watcher.close())
  const child = spawn(process.execPath, [bin, '-o', 'out', 'src'], { cwd: path })
  watcher.once('change', () => child.kill('SIGINT'))
  await once(child, 'exit')
  assert.deepEqual(list('out').filter(name => name.startsWith('.')), [])
  assert.equal(list('out').length, names.length + 1)
})
