import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { compile, init } from 'vuewasm'
import { assertNoFailures } from '../support/compare.js'
import { corpus } from '../support/corpus.js'
import * as reference from '../support/reference.js'
import { check } from './check.js'

await init(readFileSync(new URL(import.meta.resolve('vuewasm/runtime.wasm'))))

const options = { prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true }
const quiet = { ...options, onError() {}, onWarn() {} }

// The reference's parse tree holds Babel's, whose TypeScript nodes have types that start with TS.
const usesTypeScript = template =>
  /"type":"TS[A-Z]/.test(JSON.stringify(reference.parse(template, quiet)))
const isStringified = (template, dev) =>
  reference.compile(template, { ...quiet, dev }).code.includes('_createStaticVNode(')

test('the lean profile is the one in use', () => {
  assert.throws(() => compile('<p/>', { ssr: true }), /ssr/i)
})

for (const dev of [true, false]) {
  test(`it is identical on the corpus, but for TypeScript and stringification, dev: ${dev}`, () => {
    const { failures } = check(corpus, { options }, dev)
    const unexcused = ({ template }) => !usesTypeScript(template) && !isStringified(template, dev)
    assertNoFailures(failures.filter(unexcused))
    assert.ok(failures.length < corpus.length / 10, `${failures.length} templates were left out`)
  })
}
