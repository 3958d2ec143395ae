import assert from 'node:assert/strict'
import { test } from 'node:test'
import { zipSync } from 'fflate'
import { readChosen } from '../../playground/opening/index.js'
import { revert } from '../../playground/state/project.js'
import { DEFAULTS } from '../../playground/state/state.js'

const read = async (name, text) => (await readChosen([new File([text], name)])).work

function readZip(files) {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])
  return readChosen([new File([zipSync(Object.fromEntries(entries))], 'a.zip')])
}

test('an .html file gives itself, or the part of a page that Vue mounts on', async () => {
  const page = (markup, script) => `<!DOCTYPE html><h1>Hi</h1>${markup}<script>${script}</script>`
  const cases = [
    ['<div id="app">{{ a }}</div>\n', '<div id="app">{{ a }}</div>\n'],
    [page('<div id="app">\n  <p>{{ a }}</p>\n</div>'), '<p>{{ a }}</p>'],
    [page('<div id="app">\n  <pre>\n  a\n  </pre>\n</div>'), '<pre>\n  a\n  </pre>'],
    [page('<DIV ID="app">a</DIV>'), 'a'],
    [page('<div id="root">a</div>'), 'a'],
    [page('<p id="app"></p><p id="shop">a</p>', 'app.mount("#shop")'), 'a'],
    [page('<p class="b c">a</p>', 'app.mount(document.querySelector(`.c`))'), 'a'],
    [page('<p id="b">a</p>', 'app.mount(document.getElementById("b"))'), 'a'],
    ['<html><head><title>a</title></head><body><p>b</p></body></html>', '<p>b</p>'],
  ]
  for (const [file, template] of cases) {
    assert.deepEqual(await read('a.html', file), { ...DEFAULTS, template })
  }
  const jinja = page('<p id="app">[[ a ]]</p>', 'createApp({ delimiters: ["[[", "]]"] })')
  assert.equal((await read('a.html', jinja)).delimiters, '[[ ]]')
})

test('a .vue file opens whole, with or without BOM and CRLF', async () => {
  const text = '<script setup>\n</script>\n<template>a</template>\n'
  const expected = { files: { 'A.vue': text }, isProd: false }
  assert.deepEqual(await read('A.vue', text), expected)
  assert.deepEqual(await read('A.VUE', `\uFEFF${text.replaceAll('\n', '\r\n')}`), expected)
})

test('a file that makes no work says why', async () => {
  await assert.rejects(read('a.html', ' '), /empty/)
  await assert.rejects(read('a.html', Buffer.from('\uFEFF<p>a</p>', 'utf16le')), /UTF-8/)
  await assert.rejects(read('gbk.vue', Buffer.from([0xc4, 0xe3, 0xba, 0xc3])), /UTF-8/)
  await assert.rejects(read('a.exe', 'x'), /a\.exe is of a kind that does not run/)
  await assert.rejects(read('a.zip', 'x'), /zip/)
  await assert.rejects(read('.env', 'x'), /\.env is hidden/)
})

test('a project is found wherever it lies in a folder', async () => {
  const layouts = [
    [['App.vue', 'a/B.vue'], ['App.vue', 'a/B.vue']],
    [['shop/App.vue', 'shop/src/B.vue'], ['App.vue', 'src/B.vue']],
    [['src/App.vue', 'public/a.svg', 'vite.config.ts'], ['App.vue', 'public/a.svg']],
    [['repo/main.js', 'repo/web/src/main.ts', 'repo/web/e2e/src/main.ts'], ['main.ts']],
    [['shop\\src\\App.vue', '__MACOSX/shop/._a'], ['App.vue']],
  ]
  for (const [paths, names] of layouts) {
    const { work } = await readZip(Object.fromEntries(paths.map(path => [path, ''])))
    assert.deepEqual(Object.keys(work.files), names)
  }
})

test('all that is left out or renamed is named', async () => {
  const { work, remarks } = await readZip({
    'App.vue': '', '.env': '', 'a/node_modules/b.js': '', 'c.exe': '', '../d.js': '', 'e#.js': '',
    'f.js': [0xff], 'g.png': Buffer.alloc(9_000_000),
  })
  assert.deepEqual(Object.keys(work.files), ['App.vue'])
  assert.equal(remarks, 'Left out: .env, node_modules, .. (hidden or installed);'
    + ' c.exe (of a kind that does not run here); e#.js (not a plain path); f.js (not UTF-8 text);'
    + ' g.png (over the 8 MB of a project).')
  const twins = await readChosen(['a', 'b'].map(text => new File([text], 'index.vue')))
  assert.deepEqual(twins.work.files, { 'index.vue': 'a', 'index-2.vue': 'b' })
  assert.match(twins.remarks, /index-2\.vue/)
})

test('a folder of pictures is a part of a project, under its own name', async () => {
  assert.deepEqual((await readZip({ 'assets/a.png': 'a' })).addition, { 'assets/a.png': 'YQ' })
  assert.equal((await readZip({ 'widgets/A.vue': '' })).addition, undefined)
})

test('taking back a change keeps all that came after it', () => {
  const before = { 'a.js': 'a', 'b.js': 'b', 'c.js': 'c' }
  const after = { 'a.js': 'a', 'c.js': 'theirs', 'd.js': 'd' }
  assert.deepEqual(Object.entries(revert(after, before, after)), Object.entries(before))
  const later = { 'a.js': '1', 'b.js': '2', 'c.js': '3', 'd.js': '4' }
  assert.deepEqual(revert(later, before, after), { ...later, 'b-2.js': 'b', 'c-2.js': 'c' })
})
