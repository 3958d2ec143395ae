import assert from 'node:assert/strict'
import { test } from 'node:test'
import { corpus } from '../support/corpus.js'
import { sample } from '../parity/sample.js'
import { moduleFor, scratch } from './support.js'

const SETS = {
  '--is-ts --hoist-static --cache-handlers': { isTS: true, hoistStatic: true, cacheHandlers: true },
  '--is-ts --ssr --no-dev': { isTS: true, ssr: true, dev: false },
}

function compiles(template) {
  try {
    return Object.values(SETS).map(options => moduleFor(template.replace(/\r\n?/g, '\n'), options))
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
  }
}

test('the command equals the library on the templates of the corpus', (t) => {
  const inputs = sample(corpus, 5)
  const templates = inputs
    .map(({ id, template }) => ({ id, text: template, modules: compiles(template) }))
    .filter(({ modules }) => modules)
  assert.ok(templates.length > 0.98 * inputs.length)
  const files = Object.fromEntries(templates.map(({ text }, index) => [`${index}.html`, text]))
  const { run, read } = scratch(t, files)
  Object.keys(SETS).forEach((flags, set) => {
    const { status, stderr } = run(...flags.split(' '), '-o', `${set}`, ...Object.keys(files))
    assert.equal(status, 0, stderr)
    templates.forEach(({ id, modules }, index) => {
      assert.equal(read(`${set}/${index}.js`), modules[set], id)
    })
  })
})
