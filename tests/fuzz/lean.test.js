// The lean module takes other paths than the full one. On sound templates they must end alike.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { decodeHTML, decodeHTMLStrict } from 'entities'
import * as full from 'vuewasm'
import { createCompiler } from '../../web/bridge.js'
import { toRequest } from '../../web/options.js'
import { makeCases, QUICK, sources } from './campaign.js'

const { cases: CASES } = QUICK

function decodeEntity(reference) {
  const text = (reference.endsWith(';') ? decodeHTMLStrict : decodeHTML)(reference)
  return text.length <= (reference.endsWith(';') ? 2 : 1) ? text : ''
}

const bytes = readFileSync(new URL(import.meta.resolve('vuewasm/runtime.wasm')))
const lean = createCompiler(new WebAssembly.Module(bytes), decodeEntity)

// What the lean profile treats otherwise: see docs/api.md.
const ODDITIES = [
  /[\p{Cs}\u{10000}-\u{10ffff}，]/u, /<math/, /_filter_/, /[;"' ]\d+ *:/, /<\/\s*[^a-z]/i, /<[^>]*$/,
  /\w<[^"]*> *[(`]/, // type arguments, which JavaScript reads as comparisons
]

function compare({ template, options: given }) {
  const { hoistStatic, cacheHandlers, dev, comments, whitespace } = given
  const options = { prefixIdentifiers: true, hoistStatic, cacheHandlers, dev, comments, whitespace }
  const actual = lean(template, toRequest(options))
  // An invalid expression may be TypeScript.
  let isSound = actual.diagnostics.every(({ code }) => code !== 46) &&
    !ODDITIES.some(pattern => pattern.test(template))
  const onError = () => (isSound = false)
  const { code } = full.compile(template, { ...options, onError, onWarn() {} })
  if (!isSound || code.includes('_createStaticVNode')) return false
  assert.equal(actual.code, code, JSON.stringify({ template, options }))
  return true
}

for (const source of Object.keys(sources)) {
  test(`both modules agree on ${CASES} cases from the ${source}`, () => {
    let compared = 0
    for (let at = 0; at < CASES; at++) compared += compare(makeCases(source, QUICK.seed, at, 1)[0])
    assert.ok(compared > CASES / 5, `Only ${compared} could be compared.`)
  })
}
