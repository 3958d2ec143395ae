// Each language gives the same in Node and in a page.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, test } from 'node:test'
import { findCandidates } from '../../web/languages/candidates.js'
import {
  createProject, findIn, PAGE, readTree, runCommand, runVite, tryCommand, writeFiles,
} from '../commands/support.js'
import { launchBrowser } from '../support/browser.js'
import { PREPROCESSED, TAILWIND } from './project.js'

const PREPROCESSORS = ['sass', 'less', 'stylus']
const browser = await launchBrowser()
after(() => browser.close())

async function assertFinds(folder, expected) {
  const { found, problems } = await findIn(browser, folder)
  assert.deepEqual({ found, problems }, { found: expected, problems: [] })
}

function edit(folder, name, from, to) {
  writeFiles(folder, { [name]: readFileSync(join(folder, name), 'utf8').replace(from, to) })
}

test('Sass, Less and Stylus are as after Vite, and an edit in place shows', async () => {
  const { files, found } = PREPROCESSED
  const folder = createProject(files, [...PREPROCESSORS, 'vite', '@vitejs/plugin-vue'])
  const site = join(folder, 'site')
  await Promise.all([runVite(folder, '--outDir', '../vite'), runCommand(folder, 'site')])
  await assertFinds(join(folder, '../vite'), found)
  await assertFinds(site, found)

  edit(site, 'src/theme/_sizes.scss', '1px', '21px')
  edit(site, 'src/parts/sizes.less', '4px', '24px')
  edit(site, 'src/look/sizes.styl', '6', '26')
  await assertFinds(site, found.with(0, '21px').with(4, '24px').with(7, '26px'))
})

test('Tailwind has plugins and packages, and a class that is edited in place shows', async () => {
  const { files, found } = TAILWIND
  const folder = createProject(files, ['tailwindcss', '@tailwindcss/forms'])
  const site = join(folder, 'site')
  await Promise.all([runCommand(folder, 'build'), runCommand(folder, 'site')])
  await assertFinds(join(folder, 'dist'), found)
  await assertFinds(site, found)
  const vendored = Object.values(readTree(join(site, 'vendor')))
  assert.ok(!vendored.some(text => text.includes('hunter2')))

  edit(site, 'src/App.vue', 'p-2', 'p-7')
  await assertFinds(site, found.with(0, '28px'))
})

test('a mistake has its file and its line', async () => {
  const mistakes = [
    ['_a.scss:3', { 'a-user.scss': '@use "a";', '_a.scss': '\n\np { color: $none }' }],
    ['b.scss:2', { 'b.scss': '\n@use "none";' }],
    ['c.less:2', { 'c-user.less': '@import "c";', 'c.less': '\np { color: @none }' }],
    ['d.less:3', { 'd.less': '\n\n@import "none";' }],
    ['e.styl:3', { 'e-user.styl': '@import "e"', 'e.styl': 'p\n  top 0\n  color darken(1)\n' }],
    ['f.styl:3', { 'f.styl': 'p\n  top 0\n@import "none"' }],
    ['g.css:2', { 'g-user.css': '@import "./g.css";', 'g.css': 'p {\n  @apply flex no-such;\n}' }],
    ['H.vue:3', { 'H.vue': '<template><p/></template>\n<style lang="scss">\np{top:$a}</style>' }],
  ]
  const folder = createProject({ 'index.html': PAGE }, [...PREPROCESSORS, 'tailwindcss'])
  const main = mistakes.map(([, files]) => `import './${Object.keys(files)[0]}'\n`).join('')
  for (const [, files] of mistakes) writeFiles(join(folder, 'src'), { ...files, 'main.js': main })
  const { code, stderr } = await tryCommand(folder, 'build')
  assert.equal(code, 1)
  for (const [place] of mistakes) assert.ok(stderr.includes(`/${place}:`), `${place}\n${stderr}`)
})

test("the candidates are those of Tailwind's own scanner", () => {
  const classes = [
    "bg-[url('/a_b.png')]", 'w-1/2', 'p-0.5', '!mt-2', 'mt-2!', '-mt-2', '[&>*]:p-1', '**:p-3',
    '@md:flex', 'bg-red-500/(--o)', 'group-hover/a:underline', '[mask-type:alpha]', 'from-10%',
    'grid-cols-[repeat(2,minmax(0,1fr))]', "[&_a[x='1']]:p-1",
  ]
  const found = findCandidates(`<p class="${classes.join(' ')}" :class="['p-7','p-8', { flex: a }]"
    :style="f(table, fixed) + 'var(--ink)'">`)
  for (const name of [...classes, 'p-7', 'p-8', 'flex', '--ink']) assert.ok(found.includes(name))
  assert.deepEqual(['table', 'fixed'].filter(name => found.includes(name)), [])
})
