import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { useBrowser } from '../support/browser.js'
import { root } from '../support/cache.js'
import { VUE, read, vendorRoutes } from './support.js'

const open = useBrowser()
const directory = join(root, 'playground')

const OURS = { ...vendorRoutes('/vendor/'), '/assets/icon.svg': read('playground/icon.svg') }
// The same pages, with Vue's full build under the runtime's name and nothing under ours.
const FULL_BUILD = {
  ...OURS,
  '/vendor/vue.runtime.global.prod.js': read(VUE.full),
  '/vendor/vue.runtime.esm-browser.prod.js': read('node_modules/vue/dist/vue.esm-browser.prod.js'),
  '/vendor/vuewasm.global.js': '',
  '/vendor/vuewasm.runtime.js': 'export function install() {}',
}

const click = name => page => page.getByRole('button', { name }).first().click()
const type = text => page => page.locator('input').first().fill(text)

// What a page shows first, then each action with what it shows after it.
const EXAMPLES = {
  'hello': [/^Hello, world!$/],
  'reactive-text': [/25 characters/, [type('<b>'), />b<3 characters/]],
  'create-app': [/Clicked 0 times/, [click('Count'), /1 time$/], [click('Reset'), /0 times/]],
  'todo': [
    /script tags⨯.*1 left/s,
    [type('Ship'), /1 left/],
    [click('Add'), /Ship⨯.*2 left/s],
    [page => page.getByLabel('Ship').check(), /1 left/],
    [click('Open'), /^(?!.*Ship).*Tighten/s],
    [click('Remove'), /Nothing here.*0 left/s],
  ],
  'server-rendered': [/€17.*\[\[ 1 \+ 1 \]\] {{ thanks }}/s, [type('3'), /€21/]],
  'import-map': [/68 °F/, [type('100'), /212 °F/]],
  'strict-csp': [/★★★☆☆3 of 5/, [click('5 of 5'), /★★★★★5 of 5/]],
}

// Gives the app's HTML at each step.
async function play(t, name, site) {
  const { page, problems } = await open(t, { path: `/examples/${name}.html`, directory, ...site })
  const app = page.locator('[data-v-app]')
  const [first, ...steps] = EXAMPLES[name]
  const states = []
  for (const [act, expected] of [[() => {}, first], ...steps]) {
    await act(page)
    assert.match(await app.textContent(), expected)
    states.push(await app.innerHTML())
  }
  return { states, problems }
}

for (const name in EXAMPLES) {
  test(`${name} works, with the DOM that the full build gives`, async (t) => {
    const ours = await play(t, name, { routes: OURS })
    assert.deepEqual(ours.problems, [])
    const theirs = await play(t, name, { routes: FULL_BUILD, context: { bypassCSP: true } })
    assert.deepEqual(ours.states, theirs.states)
  })
}

test("the strict example's policy stops the full build", async (t) => {
  const path = '/examples/strict-csp.html'
  const { page, problems } = await open(t, { path, directory, routes: FULL_BUILD })
  assert.match(problems.join('\n'), /Trusted ?(HTML|Script|Type)|unsafe-eval/)
  assert.equal(await page.innerHTML('#app'), '')
})

test('the index links every example, and each is tested', () => {
  const pages = Object.keys(EXAMPLES).map(name => `${name}.html`)
  const links = `${read('playground/examples/index.html')}`.match(/(?<=<li><a href=")[^"]+/g)
  assert.deepEqual(links, [...pages, 'project/', 'vapor/', 'precompiled/'])
  const files = readdirSync(join(directory, 'examples')).filter(name => name.endsWith('.html'))
  assert.deepEqual(files.sort(), [...pages, 'index.html'].sort())
})
