// Says whether our answer differs from the reference's in a way that counts.
import { createRequire } from 'node:module'
import { diffText } from '../support/diff.js'

const require = createRequire(import.meta.url)

// Its own errors are plain ones, or Babel's. The last two are those of its list of edits.
const isCrash = error =>
  error instanceof TypeError ||
  error instanceof RangeError ||
  /^Cannot (split a chunk|overwrite across)/.test(error?.message)

const isLocated = error => error instanceof SyntaxError && error.loc?.start.line > 0

function syntaxFault(code) {
  try {
    require('@babel/parser').parse(code, { sourceType: 'module', plugins: ['typescript'] })
  } catch (error) {
    return {
      kind: 'invalid',
      diff: `Theirs crashes, and ours is invalid: ${error.message}\n${code}`,
    }
  }
}

// differences.test.js has the kinds of valid script that it turns into invalid code.
const isRepair = (theirs, ours) => syntaxFault(theirs) && !syntaxFault(ours)

// Gives nothing, or a `kind` and a `diff`. Where the reference crashes, ours must fail or parse.
export function judge(expected, actual) {
  if (actual.error && !isLocated(actual.error)) return { kind: 'crash', diff: actual.error.stack }
  if (expected.error && actual.error) return undefined
  if (isCrash(expected.error)) return syntaxFault(actual.content)
  if (expected.error)
    return { kind: 'accepted', diff: `Only theirs fails: ${expected.error.message}` }
  if (actual.error) return { kind: 'rejected', diff: `Only ours fails: ${actual.error.message}` }
  const kind = Object.keys(expected).find(
    part =>
      expected[part] !== actual[part] &&
      !(part === 'content' && isRepair(expected.content, actual.content)),
  )
  return kind && { kind, diff: diffText(kind, `${expected[kind]}`, `${actual[kind]}`) }
}
