// No output replaces a file that a source refers to.
import assert from 'node:assert/strict'
import { linkSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { scratch, success } from './support.js'

const MINE = '/* mine */'
const script = code => `<script lang="ts">${code}\nexport default {}</script><style>a {}</style>`
const style = css => `<template><p/></template><style>${css}\na {}</style>`
const markup = html => `<template>${html}</template><style>a {}</style>`

// The file that compiling Card.vue into its own folder would replace, and the component.
const REFERENCES = [
  ['Card.js', '<template><p/></template><script src="./Card.js"></script>'],
  ['Card.js', '<template><p/></template><script src=./Card&#46;js></script>'],
  ['Card.js', '<template><p/></template><docs src="Card.js"/>'],
  ['Card.js', script("// it's\nimport './Card'")],
  ['Card.js', script('import type { T } from "../src/./Card.js"')],
  ['Card.js', script(String.raw`export * from './\x43ar\u{64}.js'`)],
  ['Card.js', script('import(`./%43ard.js?raw#a`)')],
  ['Card.js', script('import "@/Card.js"')],
  ['Card.js', script('import "/src/Card"')],
  ['Card.js', script('new Worker(new URL("Card.js", import.meta.url))')],
  ['Card.js', script('const load = a => import(`./${a}.js`)')],
  ['Card.js', script('import.meta.glob("../**/src/**/*.{js,ts}")')],
  ['Card.js', script('import "./symbolic.js"')],
  ['Card.js', script('import "./hard.js"')],
  ['Card.js', script('import "./parts"')],
  ['Card.css', script('import "./Card.css?inline"')],
  ['Card.css', style('@import "Card";')],
  ['Card.css', style(String.raw`@import URL( \43 ard.css ) print;`)],
  ['Card.css', style('@import "./parts/base.css";')],
  ['Card.css', markup('<img src="./here/Card.css">')],
]

function project(t, name, component) {
  const folder = scratch(t, {
    'src/Card.vue': component,
    [`src/${name}`]: MINE,
    'src/parts/index.js': 'import "./index.js"\nexport * from "../Card.js"',
    'src/parts/base.css': '@import url(../Card.css);',
  })
  const at = file => join(folder.path, 'src', file)
  symlinkSync(name, at('symbolic.js'))
  symlinkSync('.', at('here'))
  symlinkSync('circle', at('circle'))
  linkSync(at(name), at('hard.js'))
  return folder
}

const compileInPlace = ({ run }) => run('-o', 'src', 'src/Card.vue')

for (const [name, component] of REFERENCES) {
  test(`${name} is kept: ${JSON.stringify(component)}`, (t) => {
    const folder = project(t, name, component)
    const before = folder.list('src')
    const { status, stderr } = compileInPlace(folder)
    assert.match(stderr, new RegExp(`src/${name} is an input, or a source refers to it`))
    assert.deepEqual([status, folder.read(`src/${name}`), folder.list('src')], [2, MINE, before])
  })
}

test("one input's output does not replace what another refers to", (t) => {
  const { run, read } =
    scratch(t, { 'a.html': 'a', 'a.js': MINE, 'b.html': '<img src="./a.js">' })
  assert.equal(run('-o', '.', 'a.html', 'b.html').status, 2)
  assert.equal(read('a.js'), MINE)
})

test('an earlier output that nothing refers to is replaced', (t) => {
  const code = 'import "./Card.vue"\nimport "./circle"\nimport "Card"\nimport(`./parts/${a}.js`)'
  const folder = project(t, 'Card.js', script(code))
  assert.deepEqual(compileInPlace(folder), success(''))
  assert.match(folder.read('src/Card.js'), /export default/)
})
