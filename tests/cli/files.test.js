import assert from 'node:assert/strict'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { moduleFor, scratch, success, vuewasm } from './support.js'

const template = '<pre title="a\nb">\n é😀\n{{ a }}</pre>\n'
const expected = moduleFor(template)

test('relative, absolute, linked and odd paths', (t) => {
  const { path } = scratch(t, { 'a/名 前.html': template, 'b/-x.html': template })
  const cwd = join(path, 'b')
  const absolute = join(path, 'a/名 前.html')
  symlinkSync(absolute, join(cwd, 'link.html'))
  for (const args of [['../a/名 前.html'], [absolute], ['link.html'], ['--', '-x.html']]) {
    assert.deepEqual(vuewasm(args, { cwd }), success(expected))
  }
})

test('an empty template, and one larger than a pipe', () => {
  for (const input of ['', '<p>{{ a }}</p>'.repeat(20000)]) {
    assert.deepEqual(vuewasm([], { input }), success(moduleFor(input)))
  }
})

test('the stack holds the deepest template', () => {
  const expression = `${'['.repeat(120)}a${']'.repeat(120)}`
  const input = `${'<A v-if="a" v-for="b in c">'.repeat(250)}{{ ${expression} }}` +
    '</A>'.repeat(250)
  assert.deepEqual(vuewasm([], { input }), success(moduleFor(input)))
})

test('a BOM, CRLF and CR change nothing', () => {
  const clean = vuewasm(['--source-map'], { input: template })
  assert.ok(clean.stdout.startsWith(expected))
  for (const lineBreak of ['\r\n', '\r']) {
    const input = `\ufeff${template.replaceAll('\n', lineBreak)}`
    assert.deepEqual(vuewasm(['--source-map'], { input }), clean)
  }
})

test('other encodings are refused, with the place', (t) => {
  const files = {
    'ansi.html:2:7': Buffer.from('<br>\n<p>café</p>', 'latin1'),
    'utf16.html:1:1': Buffer.from('\ufeff<p/>', 'utf16le'),
    'cut.html:1:2': Buffer.from('a😀').subarray(0, -1),
    'surrogate.html:1:1': Buffer.from([0xed, 0xa0, 0x80]),
    'overlong.html:1:1': Buffer.from([0xc0, 0xbc]),
  }
  const named = Object.entries(files).map(([place, bytes]) => [place.split(':')[0], bytes])
  const { run } = scratch(t, Object.fromEntries(named))
  const stderr = Object.keys(files)
    .map(place => `${place}: error: The file is not UTF-8 text. Save it as UTF-8.\n`).join('')
  assert.deepEqual(run('-o', 'out', ...named.map(([name]) => name)),
    { status: 1, stdout: '', stderr })
})

test('a NUL is refused by its name', () => {
  for (const input of ['<\0', Buffer.from('<p/>', 'utf16le')]) {
    const { status, stderr } = vuewasm([], { input })
    assert.match(stderr, /^<stdin>:1:2: error: The file has a NUL character/)
    assert.equal(status, 1)
  }
})

test('--out-dir makes the folder, and replaces earlier output', (t) => {
  const { run, list, read } = scratch(t, { 'a.b.html': template, 'src/c': '<br>' })
  assert.deepEqual(run('--out-dir', 'x/y/', 'a.b.html', 'src/c', '--ssr'), success(''))
  assert.deepEqual(run('--out-dir', 'x/y', 'a.b.html', 'src/c'), success(''))
  assert.deepEqual(run('--out-dir', 'x/y', 'src/c', '--ast'), success(''))
  assert.deepEqual(list('x/y'), ['a.b.js', 'c.js', 'c.json'])
  assert.equal(read('x/y/a.b.js'), expected)
})

const FAILURES = {
  'a faulty template': [1, /^b.html:1:1: error/, 'b.html', '<p>'],
  'a sheet': [1, /^b.css:1:1: error: The file's name must end/, 'b.css', 'p {}'],
  'a limit': [1, /^b.html: error: Element depth limit/, 'b.html', '<p>'.repeat(300)],
  'a template that is too large': [1, /size limit of 8 MiB/, 'b.html', ' '.repeat(9 << 20)],
  'a shared name': [2, /would both be written to out\/a.js/i, 'x/a.vue', '<template/>'],
  'a name shared but for case': [2, /would both be written/, 'x/A.html', ''],
  'an input in the place of its output': [2, /would be overwritten/, 'out/b.js', ''],
  'a folder in the place of an output': [2, /out\/folder.js: it is a folder/, 'folder.html', ''],
}

for (const [name, [expectedStatus, message, path, content]] of Object.entries(FAILURES)) {
  test(`${name} leaves the folder as it was`, (t) => {
    const { run, list, read } = scratch(t, {
      'a.html': template, 'z.html': template, 'out/a.js': 'earlier', 'out/folder.js/file': '',
      [path]: content,
    })
    const before = list('out')
    const { status, stderr } = run('-o', 'out', 'a.html', path, 'z.html')
    assert.match(stderr, message)
    assert.deepEqual([status, list('out'), read('out/a.js')], [expectedStatus, before, 'earlier'])
  })
}

test('an error has its place and a frame', () => {
  const input = '1\n2\n3\n\t<p>😀<b v-if/></p>\n5\n6\n7\n'
  const { status, stdout, stderr } = vuewasm([], { input })
  const [heading, ...frame] = stderr.split('\n')
  assert.deepEqual([status, stdout], [1, ''])
  assert.match(heading, /^<stdin>:4:10: error: The condition has no expression/)
  assert.deepEqual(frame, [
    '   2 | 2', '   3 | 3', '   4 | \t<p>😀<b v-if/></p>', '     | \t       ^^^^', '   5 | 5',
    '   6 | 6', '',
  ])
})

test('an error at the very end of a file', () => {
  const { status, stderr } = vuewasm([], { input: '\n\n<p\n' })
  assert.equal(status, 1)
  assert.match(stderr, /^<stdin>:4:1: error: .*\n {3}2 \| \n {3}3 \| <p\n {3}4 \| \n {5}\| \^\n$/)
})

test('a warning does not fail', () => {
  const input = '<p><div/></p>'
  const { status, stdout, stderr } = vuewasm([], { input })
  assert.deepEqual([status, stdout], [0, moduleFor(input)])
  assert.match(stderr, /^<stdin>:1:4: warning: <div> cannot be a child of <p>/)
})

test('many errors on one long line give a short report', () => {
  const { status, stderr } = vuewasm([], { input: '文字</b>'.repeat(5000) })
  assert.equal(status, 1)
  assert.match(stderr, /<stdin>: 4950 more are not shown.\n$/)
  assert.ok(stderr.length < 20000 && !stderr.includes('\ufffd'))
})

test('a letter with no single capital is refused where it would need one', () => {
  const input = '<p @été="a" title="ß"/>'
  assert.deepEqual(vuewasm([], { input }), success(moduleFor(input)))
  const { status, stderr } = vuewasm([], { input: '<p @ßa="a"/>' })
  assert.match(stderr, /cannot capitalize "ß"/)
  assert.equal(status, 1)
})
