// The lean module takes other paths than the full one. On sound templates they must end alike.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { decodeHTML, decodeHTMLStrict } from 'entities'
import * as full from 'vuewasm'
import { createCompiler } from '../../web/core/bridge.js'
import { toRequest } from '../../web/core/options.js'
import { makeCases, QUICK, sources } from './campaign.js'
import { hasSyntax, parseLeniently } from './reference-tree.js'

const { cases: CASES } = QUICK

function decodeEntity(reference) {
  const text = (reference.endsWith(';') ? decodeHTMLStrict : decodeHTML)(reference)
  return text.length <= (reference.endsWith(';') ? 2 : 1) ? text : ''
}

const bytes = readFileSync(new URL(import.meta.resolve('vuewasm/runtime.wasm')))
const lean = createCompiler(new WebAssembly.Module(bytes), decodeEntity)

// What the lean profile treats otherwise: see docs/api.md.
const ODDITIES = [
  /(@|v-on|v-model)[^=]*=[^=]*[^\p{ASCII}\p{ID_Continue}]/u, // a name that no engine accepts
  /_filter_/, /[;"' ]\d+ *:/, /<\/\s*[^a-z]/i, /<[^>]*$/,
]

function repeatsAStructuralDirective({ props = [], children = [] }) {
  const count = pattern => props.filter(({ type, name }) => type === 7 && pattern.test(name)).length
  return count(/^for$/) > 1 || count(/^(if|else|else-if)$/) > 1 ||
    children.some(repeatsAStructuralDirective)
}

// Whether the template could be compared. The lean module has no say in what is sound.
function compare({ template, options: given }, compileLean = lean) {
  const { hoistStatic, cacheHandlers, dev, comments, whitespace } = given
  const options = { prefixIdentifiers: true, hoistStatic, cacheHandlers, dev, comments, whitespace }
  let isSound = true
  const onError = () => (isSound = false)
  const { code } = full.compile(template, { ...options, onError, onWarn() {} })
  const actual = compileLean(template, toRequest(options))
  if (!isSound || code.includes('_createStaticVNode')) return false
  const errors = actual.diagnostics.filter(each => each.code).map(({ reason }) => reason)
  if (actual.code === code && !errors.length) return true
  if (ODDITIES.some(pattern => pattern.test(template))) return false
  // Expressions before a `v-pre` are checked, but left out of the tree.
  const parsed = { template: template.replaceAll('v-pre', 'v-not'), options }
  if (hasSyntax(parsed, /^TS/) || repeatsAStructuralDirective(parseLeniently(parsed))) return false
  assert.deepEqual(errors, [], JSON.stringify({ template, options }))
  assert.equal(actual.code, code, JSON.stringify({ template, options }))
}

test('it is a fault to reject a sound template, or to give it other code', () => {
  const input = { template: '<p :a="b as c">{{ d }}</p>', options: {} }
  const sound = { ...input, template: '<p :a="b">{{ d }}</p>' }
  const rejects = (...given) => ({ ...lean(...given), diagnostics: [{ code: 46, reason: 'No' }] })
  const garbles = (...given) => ({ ...lean(...given), code: '' })
  assert.equal(compare(sound), true)
  assert.throws(() => compare(sound, rejects))
  assert.throws(() => compare(sound, garbles))
  assert.equal(compare(input, rejects), false)
})

for (const source of Object.keys(sources)) {
  test(`both modules agree on ${CASES} cases from the ${source}`, () => {
    let compared = 0
    for (let at = 0; at < CASES; at++) compared += compare(makeCases(source, QUICK.seed, at, 1)[0])
    assert.ok(compared > CASES / 5, `Only ${compared} could be compared.`)
  })
}
