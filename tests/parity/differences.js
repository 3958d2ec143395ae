// The inputs on which we differ from the reference on purpose. An entry excuses only its own kind
// of difference, and only under the options that bring it about.
import { transformSync } from 'esbuild'
import { diffDiagnostics } from '../support/compare.js'

// The reference ends in an internal exception; we give valid code or a located error.
const crashes = {
  'extra#31': 'a same-name shorthand that is not an expression',
  'extra#82': 'a directive named like a member of Object.prototype',
  'extra#83': 'a tag named like a member of Object.prototype',
  'extra#87': 'a slot template outside a component',
  'extra#88': 'a conditional slot template outside a component',
  'extra#91': 'a handler that is only a comment',
  'extra#92': 'v-html without an expression, in a subtree to stringify',
  'extra#105': 'v-model without an expression on <select>, in SSR',
  'extra#122': 'a shorthand that is not an expression, outside SSR',
  'extra#123': 'a shorthand with an unsafe name, outside SSR',
  'parse#70': 'a slot template at the root',
  'vShow#2': 'v-show without an expression, in SSR',
  'vSlot#33': 'a slot template inside a component that has v-slot itself',
}

// The reference runs a constant expression to stringify its subtree; we leave cached vnodes.
const evaluations = {
  'extra#66': 'arithmetic, a template literal, a regular expression, a BigInt and typeof',
}

export const differences = { ...crashes, ...evaluations }

function isValidCode({ code, preamble }, { inline, mode }) {
  const body = inline ? `${preamble};(${code})` : code
  const isModule = mode === 'module'
  try {
    // A parse tree has no code.
    if (code !== undefined) transformSync(isModule ? body : `(() => {${body}})`, { loader: 'ts' })
    return true
  } catch {
    return false
  }
}

export function isIntended(id, { expected, actual, options }) {
  if (actual.thrown) return false
  if (id in crashes && expected.thrown) {
    const isLocatedError = ({ kind, loc }) => kind === 'error' && loc
    return actual.diagnostics.some(isLocatedError) || isValidCode(actual, options)
  }
  return id in evaluations && /createStaticVNode/.test(expected.code) &&
    !diffDiagnostics(expected, actual) && isValidCode(actual, options)
}
