// Holds the order of the layers in docs/architecture.md.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { root } from '../support/cache.js'

// A folder may use those of earlier rows, and not the others of its own row.
const C_LAYERS = [
  ['base'],
  ['request'],
  ['edit', 'js'],
  ['html', 'css', 'interpret'],
  ['template/tree'],
  ['template/parse', 'template/analysis', 'template/write'],
  ['template/vdom', 'template/vapor'],
  ['template/ssr'],
  ['template/plugins'],
  ['template'],
  ['component'],
  ['module'],
  ['.'],
]
const JS_LAYERS = [
  ['generated'],
  ['core'],
  ['page', 'plugins', 'interpreter', 'graph'],
  ['languages', 'sfc', 'loader'],
  ['commands'],
  ['.'],
]

const read = (top, extension) => readdirSync(join(root, top), { recursive: true })
  .filter(name => extension.test(name))
  .map(name => [name, readFileSync(join(root, top, name), 'utf8')])

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name)

const includes = read('src', /\.[ch]$/)
  .flatMap(([name, text]) => found(text, /^#include "(.+)"/gm).map(used => [name, used]))

const imports = read('web', /\.js$/).flatMap(([name, text]) =>
  found(text, /^(?:import|(?:import|export|\}).* from) '(.+)'$/gm)
    .map(used => [name, used.startsWith('.') ? join(dirname(name), used) : used]))

function findBreaches(uses, layers) {
  const folders = layers.flat().sort((a, b) => b.length - a.length)
  const folderOf = path => folders.find(folder => path.startsWith(`${folder}/`)) ?? dirname(path)
  const rowOf = folder => layers.findIndex(row => row.includes(folder))
  return uses.filter((use) => {
    const [user, used] = use.map(folderOf)
    return user !== used && !(rowOf(used) >= 0 && rowOf(used) < rowOf(user))
  })
}

test('the compiler includes only lower layers', () => {
  assert.ok(includes.length > 500)
  assert.deepEqual(findBreaches(includes, C_LAYERS), [])
})

test('the JavaScript imports only lower layers', () => {
  const own = imports.filter(([, used]) => used.endsWith('.js'))
  assert.ok(own.length > 200)
  assert.deepEqual(findBreaches(own, JS_LAYERS), [])
})

test('only the commands and the entries import a package or a module of Node', () => {
  const users = imports.filter(([, used]) => !used.endsWith('.js'))
    .map(([name]) => dirname(name).split('/')[0])
  assert.deepEqual([...new Set(users)].sort(), ['.', 'commands'])
})

test('a use of a higher layer, a sibling or an unlisted folder is a breach', () => {
  const uses =
    [['js/a.c', 'css/b.h'], ['template/vapor/a.c', 'template/vdom/b.h'], ['x/a.c', 'js/b.h']]
  assert.deepEqual(findBreaches([...uses, ['css/a.c', 'base/b.h']], C_LAYERS), uses)
})
