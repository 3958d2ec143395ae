import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile } from 'vuewasm'
import { sample } from '../parity/sample.js'
import { assertNoFailures, compare } from '../support/compare.js'
import { corpus } from '../support/corpus.js'
import { applySet, optionSets } from '../support/option-sets.js'
import { diffFromCompile, fromTree, staged } from './support.js'
import { directiveTransforms, nodeTransforms } from './transforms.js'

const QUIET = { onError() {}, onWarn() {} }
const withDirectives = corpus.filter(({ template }) => /v-(show|ripple|tooltip)/.test(template))

const CASES = [
  ...Object.entries(nodeTransforms)
    .map(([name, transform]) => [name, { nodeTransforms: [transform] }, corpus, 75]),
  ...Object.entries(directiveTransforms)
    .map(([name, transforms]) => [name, { directiveTransforms: transforms }, withDirectives, 8]),
]

let turn = 0
for (const [name, transforms, inputs, step] of CASES) {
  test(`the official code: ${name}`, () => {
    let changed = 0
    for (const set of ['default', 'map-module', 'ssr-module', 'inline']) {
      assertNoFailures(sample(inputs, step, turn++).flatMap((input) => {
        const { template, options } = applySet(optionSets[set], input, turn % 3 > 0)
        const failure = compare(template, { ...options, ...transforms })
        changed += compile(template, { ...options, ...QUIET }).code !==
          compile(template, { ...options, ...QUIET, ...transforms }).code
        return failure ? { id: input.id, ...failure } : []
      }))
    }
    assert.ok(changed > 3, 'the transform changes some code')
  })
}

for (const [name, compiler] of Object.entries({ 'the three stages': staged, 'a tree': fromTree })) {
  test(`${name} give what compile gives`, () => {
    for (const set of Object.values(optionSets).filter(({ tree }) => tree !== 'parse')) {
      assertNoFailures(sample(corpus, 100, turn++).flatMap((input) => {
        const { template, options } = applySet(set, input, turn % 3 > 0)
        return diffFromCompile(compiler, template, options, set.tree) ?? []
      }))
    }
  })
}
