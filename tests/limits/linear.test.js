// Memory follows the input. Time is for the benchmark's group "growth".
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile } from 'vuewasm'
import * as reference from '../support/reference.js'
import { MiB } from './cases.js'
import { latestMemorySize } from './memories.js'
import { collidingNames, ofLength, SHAPES } from './shapes.js'

const QUIET = { onError() {}, onWarn() {} }

// A refusal drops the instance, so the next call starts with the least memory.
function memoryFor(work) {
  assert.throws(() => compile('<p>'.repeat(300)), RangeError)
  work()
  return latestMemorySize()
}

for (const [name, [write, options]] of Object.entries(SHAPES)) {
  test(`memory for ${name}`, () => {
    const template = ofLength(write, 15_000)
    const memory = memoryFor(() => {
      try {
        compile(template, { prefixIdentifiers: true, ...options, onWarn() {} })
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error
      }
    })
    assert.ok(memory < 48 * MiB, `${template.length} bytes took ${memory / MiB} MiB.`)
  })

  test(`${name} are compiled as by the reference`, () => {
    const template = ofLength(write, 40)
    const given = { prefixIdentifiers: true, ...options, ...QUIET }
    assert.equal(compile(template, given).code, reference.compile(template, given).code)
  })
}

test('a clash of keys is reported for each pair of branches, until there are too many', () => {
  const [write, options] = SHAPES['branches with one key']
  function errorsFor(branches) {
    let count = 0
    const onError = () => {
      if (++count > 1000) throw new Error('Enough.')
    }
    const memory = memoryFor(() => assert.throws(() => {
      compile(ofLength(write, branches), { ...options, onError })
      throw new Error('Enough.')
    }, /Enough/))
    assert.ok(memory < 128 * MiB, `It took ${memory / MiB} MiB.`)
    return count
  }
  assert.equal(errorsFor(10), 55)
  assert.equal(errorsFor(30_000), 1001)
})

test('names that share a bucket stay apart, and are found again', () => {
  const names = collidingNames(300, 8)
  const duplicates = []
  const { code } = compile(`<p ${[...names, ...names.toReversed()].join(' ')}/>`, {
    onError: ({ message }) => duplicates.push(message.split('"')[1]),
  })
  assert.deepEqual(duplicates, names.toReversed())
  assert.deepEqual(code.match(/\w+(?=: "")/g), names)
})

test('code that doubles with each assignment is refused before it is made', () => {
  const options = { prefixIdentifiers: true, inline: true, bindingMetadata: { a: 'setup-let' } }
  const handler = count => `<p @click="${'a = '.repeat(count)}1"/>`
  const memory = memoryFor(() => assert.throws(() => compile(handler(40), options), /code size/))
  assert.ok(memory < 4 * MiB, `It took ${memory / MiB} MiB.`)
  assert.equal(compile(handler(6), options).code, reference.compile(handler(6), options).code)
})

test('a syntax error after what looks like deep type arguments is a syntax error', () => {
  const template = `{{ [${'a<b, '.repeat(200)}] + }}`
  assert.throws(() => compile(template, { prefixIdentifiers: true }), { code: 46 })
})
