// A command replaces only what it wrote and nobody has changed since.
import assert from 'node:assert/strict'
import { existsSync, mkdirSync, mkdtempSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { listFiles, MANIFEST } from '../../web/commands/files.js'
import { writeOutput } from '../../web/commands/output.js'
import { readTree, scratch, writeFiles } from './support.js'

const write = (folder, files) => writeOutput(folder, new Map(Object.entries(files)))

function written(files) {
  const folder = join(mkdtempSync(join(scratch, 'output-')), 'out')
  write(folder, files)
  return folder
}

function contentsOf(folder) {
  const { [MANIFEST]: manifest, ...files } = readTree(folder)
  return files
}

test('its own files are replaced or removed, and those of others stay', () => {
  const folder = written({ 'a.js': '1', 'old/deep/b.js': '2' })
  writeFiles(folder, { CNAME: 'mine' })
  write(folder, { 'a.js': '3' })
  assert.deepEqual(contentsOf(folder), { 'a.js': '3', 'CNAME': 'mine' })
  assert.ok(!existsSync(join(folder, 'old')))
})

test('a changed or foreign file in the way stops all writing', () => {
  const folder = written({ 'a.js': '1', 'b.js': '2' })
  writeFiles(folder, { 'a.js': 'edited', 'c.js': 'mine', 'd': 'a file' })
  const before = readTree(folder)
  assert.throws(
    () => write(folder, { 'a.js': '1', 'b.js': '3', 'c.js': '4', 'd/e.js': '5' }),
    /a\.js was changed since.*c\.js was not written.*e\.js was not written/s)
  assert.deepEqual(readTree(folder), before)
})

test('an edit that has been made in the source too is no conflict', () => {
  const folder = written({ 'a.js': '1' })
  writeFiles(folder, { 'a.js': '2' })
  write(folder, { 'a.js': '2' })
  write(folder, { 'a.js': '3' })
  assert.deepEqual(contentsOf(folder), { 'a.js': '3' })
})

test('a changed file that is no longer needed stays, and is named', () => {
  const folder = written({ 'a.js': '1' })
  writeFiles(folder, { 'a.js': 'edited' })
  assert.deepEqual(write(folder, {}), ['a.js'])
  assert.deepEqual(contentsOf(folder), { 'a.js': 'edited' })
})

test('a file that cannot be written leaves the last output whole', () => {
  const folder = written({ 'a.js': '1', 'b.js': '2' })
  const before = readTree(folder)
  assert.throws(() => write(folder, { 'a.js': '3', 'c': '4', 'c/d/e.js': '5' }), /both a file and/)
  assert.deepEqual(readTree(folder), before)
})

test('nothing is written through a link, or after a damaged list', () => {
  const folder = written({})
  mkdirSync(join(folder, '../elsewhere'))
  symlinkSync('../elsewhere', join(folder, 'lib'))
  assert.throws(() => write(folder, { 'lib/a.js': '1' }), /lib\/a\.js was not written/)
  writeFiles(folder, { [MANIFEST]: '{' })
  assert.throws(() => write(folder, { 'a.js': '1' }), /is damaged/)
})

test('dotfiles, links out of the project and earlier outputs are not listed', () => {
  const project = join(mkdtempSync(join(scratch, 'listed-')), 'app')
  writeFiles(project, { 'src/a.js': '', '.env': '', '../secret': '', [`old/${MANIFEST}`]: '' })
  const links = { out: '../../secret', env: '../.env', own: 'a.js', loop: '.', broken: 'absent' }
  for (const [name, to] of Object.entries(links)) symlinkSync(to, join(project, 'src', name))
  const { files, withheld } = listFiles(project, project)
  assert.deepEqual(files, ['src/a.js', 'src/own'])
  assert.deepEqual(withheld.sort(), ['.env', 'src/env', 'src/out'])
})
