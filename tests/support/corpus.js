// Real templates: those of the .vue files in the npm packages of tests/cases/corpus.json.
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, relative } from 'node:path'
import { cached, digest } from './cache.js'
import { unpack } from './packages.js'

const require = createRequire(import.meta.url)
const packages = require('../cases/corpus.json')
const version = digest(packages.join())
const sources = unpack(packages)

function parseComponent(id, edit = source => source) {
  const filename = join(sources, id)
  const source = edit(readFileSync(filename, 'utf8'))
  return require('@vue/compiler-sfc').parse(source, { filename, sourceMap: false }).descriptor
}

function extractTemplates() {
  const ids = readdirSync(sources, { recursive: true, withFileTypes: true })
    .filter(entry => entry.isFile() && entry.name.endsWith('.vue'))
    .map(entry => relative(sources, join(entry.parentPath, entry.name)))
  const distinct = new Map()
  for (const id of ids.sort()) {
    const template = parseComponent(id).template?.content
    if (template?.trim() && !distinct.has(template)) distinct.set(template, { id, template })
  }
  return [...distinct.values()]
}

// The packages' dependencies are absent, so props inherited from their types are left out.
const ignoreBaseTypes = source =>
  source.replace(/(interface \w+(<.*>)?\s+extends) /g, '$1 /* @vue-ignore */ ')

function findBindings(id) {
  const { compileScript } = require('@vue/compiler-sfc')
  for (const edit of [undefined, ignoreBaseTypes]) {
    try {
      const { bindings } = compileScript(parseComponent(id, edit), { id })
      // The flag is not enumerable, and JSON would lose it.
      return bindings && { ...bindings, __isScriptSetup: bindings.__isScriptSetup }
    } catch {
      // No script, or one that needs files outside its package.
    }
  }
}

let bindings
function allBindings() {
  return bindings ??= cached(`corpus/${version}-bindings`, () => {
    require('@vue/compiler-sfc').registerTS(() => require('typescript'))
    return Object.fromEntries(corpus.map(({ id }) => [id, findBindings(id)]))
  })
}

// Each entry has an `id`, a `filename`, a `template` and, if its script gives any, `bindings`.
export const corpus = cached(`corpus/${version}-templates`, extractTemplates).map(entry => ({
  ...entry,
  filename: entry.id,
  get bindings() {
    return allBindings()[entry.id]
  },
}))

// The whole .vue file of an entry.
export function readComponent(id) {
  return readFileSync(join(sources, id), 'utf8')
}
