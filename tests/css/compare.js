// Runs a style through the reference and through us.
import * as official from '@vue/compiler-sfc'
import * as vuewasm from 'vuewasm/sfc'
import { diffText } from '../support/diff.js'

export const BASE = { filename: 'a.css', id: 'data-v-7ba5', scoped: true }

// Both compilers log a warning for the old deep combinators.
export function quietly(compiler, options) {
  const { warn } = console
  console.warn = () => {}
  try {
    return compiler.compileStyle({ ...BASE, ...options })
  } finally {
    console.warn = warn
  }
}

// What must be equal: the code, and whether there is an error.
export function outcome(compiler, options) {
  const { code, errors } = quietly(compiler, options)
  return errors.length ? `An error, and ${JSON.stringify(code)}` : code
}

// Undefined if we are identical to the reference; otherwise a failure for `assertNoFailures`.
export function compareStyle({ id, source, options }) {
  const given = { ...options, source }
  const diff = diffText('code', outcome(official, given), outcome(vuewasm, given))
  return diff && { id, template: source, options, diff }
}
