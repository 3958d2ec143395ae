// Runs the fenced samples of the manual, page by page and in order, in a folder where the package
// is installed. What follows the opening fence decides what happens:
//
//   js              runs as an ES module in Node; a `text` block right after it is what it prints
//   console         each line after "$ " runs in a shell; the other lines are what they print
//   html            opens in Chromium, and must show something in #app with no error
//   ANY file=NAME   is written to that file, for later samples
//   ANY fragment    is not run, and neither is any other language
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { symlinkSync, writeFileSync } from 'node:fs'
import { basename, delimiter, join } from 'node:path'
import { test } from 'node:test'
import { bin, scratch } from '../cli/support.js'
import { useBrowser } from '../support/browser.js'
import { root } from '../support/cache.js'

const open = useBrowser()

// The samples of no-build.md are whole pages under various policies, and have tests of their own.
const pages = ['README.md', ...readdirSync(join(root, 'docs')).map(name => `docs/${name}`)]
  .filter(path => path.endsWith('.md') && path !== 'docs/no-build.md')
  .filter(path => existsSync(join(root, path)))

const BLOCK = /^```(\w*)(.*)\n([^]*?)^```$(?:\s+^```text\n([^]*?)^```$)?/gm

function readSamples(markdown) {
  return [...markdown.matchAll(BLOCK)].map(({ 1: language, 2: words, 3: text, 4: output, index }) =>
    ({ language, words, text, output, line: markdown.slice(0, index).split('\n').length }))
}

function project(t) {
  const { path } = scratch(t, { 'package.json': '{ "type": "module" }' })
  mkdirSync(join(path, 'node_modules/.bin'), { recursive: true })
  symlinkSync(root, join(path, 'node_modules/vuewasm'))
  symlinkSync(bin, join(path, 'node_modules/.bin/vuewasm'))
  for (const name of ['vue', '@vue']) {
    symlinkSync(join(root, 'node_modules', name), join(path, 'node_modules', name))
  }
  return path
}

function shell(cwd, script) {
  const PATH = join(cwd, 'node_modules/.bin') + delimiter + process.env.PATH
  const env = { ...process.env, PATH }
  return spawnSync('bash', ['-c', `exec 2>&1\n${script}`], { cwd, env, encoding: 'utf8' })
}

// Whatever address a sample gives for a file of Vue's or of ours, it gets the local one.
function serveLocally(route) {
  const name = basename(new URL(route.request().url()).pathname)
  const path = ['wasm/dist', 'node_modules/vue/dist']
    .map(folder => join(root, folder, name)).find(existsSync)
  if (path) return route.fulfill({ path, headers: { 'access-control-allow-origin': '*' } })
  return route.request().url().startsWith('http://127.0.0.1:') ? route.continue() : route.abort()
}

const RUNNERS = {
  js(t, folder, { text, output }) {
    writeFileSync(join(folder, 'sample.js'), text)
    const { status, stdout } = shell(folder, 'node sample.js')
    assert.equal(status, 0, stdout)
    if (output !== undefined) assert.equal(stdout, output)
  },
  console(t, folder, { text }) {
    const command = /^\$ (.*\n)/gm
    const script = [...text.matchAll(command)].map(match => match[1]).join('')
    const { stdout } = shell(folder, script.replaceAll('npx vuewasm', 'vuewasm'))
    assert.equal(stdout, text.replace(command, ''))
  },
  async html(t, directory, { text }) {
    const routes = { '/': '', '/sample.html': text }
    const { page, problems, url } = await open(t, { directory, routes })
    await page.route('**', serveLocally)
    await page.goto(`${url}/sample.html`)
    await page.locator('#app[data-v-app]', { hasText: /\S/ }).waitFor()
    assert.deepEqual(problems, [])
  },
}

for (const page of pages) {
  const samples = readSamples(readFileSync(join(root, page), 'utf8'))
    .filter(({ language, words }) => words.includes('file=') || (!words && RUNNERS[language]))
  if (!samples.length) continue
  test(page, async (t) => {
    const folder = project(t)
    for (const sample of samples) {
      const file = sample.words.match(/file=(\S+)/)?.[1]
      if (file) writeFileSync(join(folder, file), sample.text)
      else await t.test(`line ${sample.line}`, t => RUNNERS[sample.language](t, folder, sample))
    }
  })
}
