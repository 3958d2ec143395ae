// Says whether our answer differs from the reference's in a way that counts.
import { diffArrays } from 'diff'
import { diffText } from '../support/diff.js'
import { nodesIn, parseModule, scriptsIn } from './blocks.js'
import { isSameError } from './judge-errors.js'

// Its own errors are plain ones, or Babel's. The last two are those of its list of edits.
const isCrash = error =>
  error instanceof TypeError ||
  error instanceof RangeError ||
  /^Cannot (split a chunk|overwrite across)/.test(error?.message)

const isLocated = error => error instanceof SyntaxError && error.loc?.start.line > 0

function tryParsing(code) {
  try {
    return parseModule(code, { attachComment: false }).program
  } catch {
    return undefined
  }
}

const tokensOf = code => code.match(/[\p{L}\d_$]+|\S/gu) ?? []

// differences.test.js has the kinds of valid script that it turns into invalid code. Each takes
// only a parenthesis, a comma or quotes to mend.
function isRepair(theirs, ours) {
  if (tryParsing(theirs) || !tryParsing(ours)) return false
  const [before, after] = [theirs, ours].map(code => tokensOf(code.replaceAll('__skip_', '')))
  const changed = diffArrays(before, after)
    .flatMap(({ added, removed, value }) => (added || removed ? value : []))
  return changed.length <= 4 && changed.every(token => /[(,'"]/.test(token))
}

const MACRO = /\b(define(Props|Emits|Model|Options|Slots|Expose))\b/
const REWRITTEN_WORDS = new Set(['const', 'export', 'default', 'as', 'from', 'await'])

function isSubsequence(wanted, tokens) {
  let at = 0
  return wanted.every(word => (at = tokens.indexOf(word, at) + 1))
}

// With no code to compare: ours must be a component, with the words of every plain statement.
function keepsScripts({ content, bindings }, { source, options }) {
  const program = tryParsing(content)
  const isComponent = node => (options?.genDefaultAs
    ? node.type === 'VariableDeclarator' && node.id.name === options.genDefaultAs
    : node.type === 'ExportDefaultDeclaration')
  if (!program || ![...nodesIn(program)].some(isComponent) || bindings === undefined) return false
  const tokens = tokensOf(content)
  return scriptsIn(source).every(({ code }) => (tryParsing(code)?.body ?? []).every((statement) => {
    const text = code.slice(statement.start, statement.end)
    if (statement.type === 'ImportDeclaration' || statement.specifiers?.length) return true
    const words = tokensOf(text).filter(word => /\w/.test(word) && !REWRITTEN_WORDS.has(word))
    return MACRO.test(text) || isSubsequence(words, tokens)
  }))
}

function judgeFailure(theirs, actual, testCase) {
  if (actual.error) {
    if (isSameError(theirs, actual.error, testCase)) return undefined
    return { kind: 'error', diff: `Theirs: ${theirs.message}\nOurs: ${actual.error.message}` }
  }
  if (!isCrash(theirs)) return { kind: 'accepted', diff: `Only theirs fails: ${theirs.message}` }
  if (keepsScripts(actual, testCase)) return undefined
  return { kind: 'invalid', diff: `Theirs crashes, and ours is not whole:\n${actual.content}` }
}

// Gives nothing, or a `kind` and a `diff`.
export function judge(expected, actual, testCase) {
  if (actual.error && !isLocated(actual.error)) return { kind: 'crash', diff: actual.error.stack }
  if (expected.error) return judgeFailure(expected.error, actual, testCase)
  if (actual.error) return { kind: 'rejected', diff: `Only ours fails: ${actual.error.message}` }
  const kind = Object.keys(expected).find(
    part =>
      expected[part] !== actual[part] &&
      !(part === 'content' && isRepair(expected.content, actual.content)),
  )
  return kind && { kind, diff: diffText(kind, `${expected[kind]}`, `${actual[kind]}`) }
}
