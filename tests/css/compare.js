// Runs a style through the reference and through us.
import * as official from '@vue/compiler-sfc'
import * as vuewasm from 'vuewasm/sfc'
import { diffText } from '../support/diff.js'
import { withoutIntended } from './intended.js'
import { quietly } from './quietly.js'

// What must be equal: the code, and whether there is an error.
export function outcome(compiler, options) {
  const { code, errors } = quietly(compiler, options)
  return errors.length ? `An error, and ${JSON.stringify(code)}` : code
}

// Undefined if we are identical to the reference; otherwise a failure for `assertNoFailures`.
export function compareExactly({ id, source, options }, ours = vuewasm) {
  const given = { ...options, source }
  const diff = diffText('code', outcome(official, given), outcome(ours, given))
  return diff && { id, template: source, options, diff }
}

// The same, but for the selectors that differ on purpose.
export function compareStyle(input, ours = vuewasm) {
  const failure = compareExactly(input, ours)
  if (!failure || input.options?.scoped === false) return failure
  return compareExactly({ ...input, source: withoutIntended(input.source) }, ours)
}
