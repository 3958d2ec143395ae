// One project after Vite, after `site` and after `build`.
import assert from 'node:assert/strict'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, test } from 'node:test'
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import { launchBrowser } from '../support/browser.js'
import { FOUND, SAMPLE } from './sample.js'
import { createProject, findIn, readTree, runCommand, runVite, writeFiles } from './support.js'

const base = '/a/b/'
const folder = createProject(SAMPLE, ['vite', '@vitejs/plugin-vue', 'sass', 'typescript'])
const [, site, built] = await Promise.all([
  runVite(folder, '--base', base, '--outDir', '../vite'),
  runCommand(folder, 'site', '--base', base),
  runCommand(folder, 'build', '--base', './', '--sourcemap'),
])
const browser = await launchBrowser()
after(() => browser.close())

const open = (name, headers) => findIn(browser, join(folder, name), { base, headers })

test('Vite finds what the others must', async () => {
  assert.deepEqual((await open('../vite')).found, FOUND)
})

test('a site is the same, with no compiler and no request in vain', async () => {
  const { requests, ...result } = await open('site')
  assert.deepEqual(result, { found: FOUND, problems: [], missing: [] })
  assert.deepEqual(requests.filter(name => /\.wasm$|sass-/.test(name)), [])
  assert.deepEqual(requests.filter(name => name === 'src/App.vue'), ['src/App.vue'])
})

test('a build is the same, with no script but its own', async () => {
  const policy = { 'content-security-policy': "script-src 'self'" }
  const { requests, ...result } = await open('dist', policy)
  assert.deepEqual(result, { found: FOUND, problems: [], missing: [] })
})

test('a site has the sources as they are, and edits show', async () => {
  const copy = join(folder, '../edited')
  cpSync(join(folder, 'site'), copy, { recursive: true })
  assert.equal(readFileSync(join(copy, 'src/App.vue'), 'utf8'), SAMPLE['src/App.vue'])
  writeFiles(copy, {
    'src/_settings.scss': '@use "widgets/scss/more"; $padding: more.$more;',
    'src/unlisted.js': `import { second } from 'plain-cjs'
      import { spare } from 'by-exports'
      export default \`\${second}, \${spare}\``,
    'src/second.js': "window.order.push('second'); export { default as word } from './unlisted'",
  })
  const changes = { text: 'second, not used at first true', sass: ['11px', '17px'] }
  assert.deepEqual((await open('../edited')).found, { ...FOUND, ...changes })

  writeFiles(copy, { 'src/_settings.scss': SAMPLE['src/_settings.scss'] })
  writeFiles(copy, { 'src/first.js': "import 'new-package'" })
  assert.match(`${(await open('../edited')).found}`, /"new-package".*`vuewasm site`/)
})

test('nothing private is published', () => {
  for (const name of ['site', 'dist']) {
    for (const [path, content] of Object.entries(readTree(join(folder, name)))) {
      assert.doesNotMatch(path, /(^|\/)\.|node_modules/)
      assert.ok(!/SECRET[ -]|vuewasm-commands-/.test(content), `${name}/${path}`)
    }
  }
})

test('a command tells what it leaves out, its sizes, and what to do next', () => {
  for (const { stderr, stdout } of [site, built]) {
    assert.match(stderr, /plugins of Vite are not run: some-plugin\./)
    assert.match(stderr, /not published: public\/\.htpasswd/)
    assert.match(stdout, /\d KB gzipped\n\nPut it on any static host/)
  }
})

test("a build's maps lead to the sources", () => {
  const files = readTree(join(folder, 'dist/assets'))
  const [, code] = Object.entries(files)
    .find(([name, text]) => name.endsWith('.js') && text.includes('window.found'))
  const map = new TraceMap(files[/sourceMappingURL=(.*)/.exec(code)[1]])
  const lines = code.slice(0, code.indexOf('window.found')).split('\n')
  const place = originalPositionFor(map, { line: lines.length, column: lines.at(-1).length })
  assert.match(place.source, /src\/main\.ts$/)
  assert.match(SAMPLE['src/main.ts'].split('\n')[place.line - 1], /window\.found/)
})
