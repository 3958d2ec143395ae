// Declares a test for each case, given a way to start worker.js.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import * as reference from '../support/reference.js'
import { cases, MiB } from './cases.js'

// Far more than any case takes, and far less than quadratic time would.
const timeout = 120_000
// The limit, the request, and the eighth by which memory grows.
const MOST_MEMORY = 1200 * MiB

function check({ limit, length, leastMemory = 0 }, outcome) {
  if (limit) {
    assert.match(outcome.error ?? 'no error', /^RangeError: /)
    assert.match(outcome.error, limit)
  } else {
    assert.equal(outcome.error, undefined)
    assert.ok(outcome.hasCore, 'The innermost part is missing.')
  }
  if (length) assert.equal(outcome.length, length)
  const { memory } = outcome
  assert.ok(memory >= leastMemory && memory <= MOST_MEMORY, `It took ${memory / MiB} MiB.`)
  assert.equal(outcome.nextCode, reference.compile('<p>{{ next }}</p>').code)
}

// `start` resolves to `{ ask(name), stop() }`. A worker that gave no answer is replaced.
export function testLimits(start) {
  let worker
  let isBusy = false
  after(() => worker?.stop())
  for (const [name, expected] of cases) {
    test(name, { timeout }, async () => {
      if (isBusy) await worker.stop()
      if (isBusy || !worker) worker = await start()
      isBusy = true
      const outcome = await worker.ask(name)
      isBusy = false
      check(expected, outcome)
    })
  }
}
