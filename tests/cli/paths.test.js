import assert from 'node:assert/strict'
import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { moduleFor, scratch, success } from './support.js'

function linkedFolder(t) {
  const folder = scratch(t, { 'y.html': 'wrong', 'real/y.html': 'right', 'real/sub/file': '' })
  const link = (target, name) => symlinkSync(target, join(folder.path, name))
  link('real/sub', 'link')
  link('../y.html', 'real/sub/up.html')
  return { ...folder, link }
}

test('".." after a link is the parent of its target', (t) => {
  const { path, run, read, list } = linkedFolder(t)
  for (const input of ['link/up.html', 'link/../y.html', `${path}/link/.././y.html`]) {
    assert.deepEqual(run(input), success(moduleFor('right')))
  }
  assert.deepEqual(run('-o', 'link/../out', 'link/up.html'), success(''))
  assert.equal(read('real/out/up.js'), moduleFor('right'))
  assert.deepEqual(list(), ['link', 'real', 'y.html'])
})

test('a circle of links is a wrong call', (t) => {
  const { run, link } = linkedFolder(t)
  link('a', 'b')
  link('b', 'a')
  const { status, stderr } = run('a')
  assert.match(stderr, /^vuewasm: cannot follow a: /)
  assert.equal(status, 2)
})

test("a map's source resolves from the map's folder", (t) => {
  const { path, run, read } = scratch(t, { 'src/a/50% #1?.html': 'one', 'src2/b.html': 'two' })
  for (const [out, input, map, content] of [
    ['out/deep', 'src2/b.html', 'out/deep/b.js.map', 'two'],
    ['src', join(path, 'src2/b.html'), 'src/b.js.map', 'two'],
    ['.', 'src', 'a/50% #1?.js.map', 'one'],
  ]) {
    assert.deepEqual(run('--source-map', '-o', out, input), success(''))
    const [source] = JSON.parse(read(map)).sources
    assert.equal(readFileSync(new URL(source, pathToFileURL(join(path, map))), 'utf8'), content)
  }
})

test('a folder keeps its layout', (t) => {
  const { path, run, read, list } = scratch(t, {
    'src/a.html': 'a', 'src/x/a.html': 'b', 'src/x/a.js': '(', 'src/x/y/c.HTML': 'c',
    'src/notes.txt': '<', 'src/.hidden/d.html': '<p', 'src/node_modules/e.html': '<p',
    'f.html': 'f',
  })
  symlinkSync('..', join(path, 'src/x/circle'))
  assert.deepEqual(run('-o', 'out', 'src/', 'f.html'), success(''))
  assert.deepEqual([list('out'), list('out/x')], [['a.js', 'f.js', 'x'], ['a.js', 'y']])
  assert.deepEqual(['a.js', 'x/a.js', 'x/y/c.js'].map(name => read(`out/${name}`)),
    ['a', 'b', 'c'].map(template => moduleFor(template)))
})

test('a fault in a folder is named by its path, and an empty folder is a wrong call', (t) => {
  const { run, list } = scratch(t, { 'src/x/a.html': '<p>', 'src/b.html': '', 'empty/a.txt': '' })
  assert.match(run('-o', 'out', 'src').stderr, /^src\/x\/a.html:1:1: error/)
  assert.deepEqual(run('-o', 'out', 'empty'),
    { status: 2, stdout: '', stderr: 'vuewasm: empty holds no file to compile.\n' })
  assert.deepEqual(list(), ['empty', 'src'])
})
