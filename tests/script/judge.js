// Says whether our answer differs from the reference's in a way that counts.
import { diffArrays, diffChars } from 'diff'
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

const AWAIT_END = /\)\),\n {2}(__temp = )?await __temp,\n {2}__restore\(\)(,\n {2}__temp)?\n\)/g
const STRAY = /^(__props(\.[\p{L}\w$]+|\["[^"]*"\]))+$/u

const tokensOf = code => code.match(/[\p{L}\d_$]+|\S/gu) ?? []

// differences.test.js has the kinds of valid script that it turns into invalid code. Each takes
// only a bracket, a comma, quotes or the end of an `await` to mend, or has a stray `__props.a`.
function isRepair(theirs, ours) {
  if (tryParsing(theirs) || !tryParsing(ours)) return false
  const [before, after] =
    [theirs, ours].map(code => code.replace(AWAIT_END, '').replaceAll('__skip_', ''))
  const changes = parts => parts.filter(({ added, removed }) => added || removed)
  const isStray = ({ removed, value }) => removed && STRAY.test(value)
  if (changes(diffChars(before, after)).every(isStray)) return true
  const changed = changes(diffArrays(tokensOf(before), tokensOf(after))).flatMap(part => part.value)
  return changed.length <= 4 && changed.every(token => /[(){},'"]/.test(token))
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
  const [kinds] = JSON.parse(bindings)
  const stays = word =>
    /\w/.test(word) && !REWRITTEN_WORDS.has(word) && kinds[word] !== 'props-aliased'
  return scriptsIn(source).every(({ code }) => (tryParsing(code)?.body ?? []).every((statement) => {
    const text = code.slice(statement.start, statement.end)
    if (statement.type === 'ImportDeclaration' || statement.specifiers?.length) return true
    return MACRO.test(text) || isSubsequence(tokensOf(text).filter(stays), tokens)
  }))
}

const nodesOf = ({ source }) => scriptsIn(source).flatMap(({ code, start }) =>
  [...nodesIn(tryParsing(code))].map(node => ({ ...node, offset: start + node.start })))

const nameOf = prop => (prop.left ?? prop).name

function destructuredProps(testCase) {
  const { id } = nodesOf(testCase).find(node => node.id?.type === 'ObjectPattern' &&
    [...nodesIn(node.init)].some(({ callee }) => callee?.name === 'defineProps')) ?? {}
  return (id?.properties ?? []).flatMap(({ value }) => value ?? [])
}

// Those whose default mentions another. The reference's code for them throws.
function derivedProps(testCase) {
  const props = destructuredProps(testCase)
  return props.filter(prop => [...nodesIn(prop.right)]
    .some(({ name }) => props.some(other => other !== prop && nameOf(other) === name))).map(nameOf)
}

// So does its code for one in the argument of a macro, which we refuse.
function isPropOutOfReach({ message, loc }, testCase) {
  const holdsIt = ({ callee, offset, start, end }) =>
    /^define(Props|Emits|Options)$/.test(callee?.name) &&
    offset < loc.start.offset && loc.start.offset < offset + end - start
  return /^The prop .* is out of reach/.test(message) && nodesOf(testCase).some(holdsIt) &&
    destructuredProps(testCase).some(prop => nameOf(prop) === loc.source)
}

// differences.test.js runs such components. Here the rest of the script must be there.
function judgeDerived(expected, actual, testCase, names) {
  const others = ({ bindings }) => JSON.stringify(
    Object.entries(JSON.parse(bindings)[0]).filter(([name]) => !names.includes(name)).sort())
  if (!keepsScripts(actual, testCase)) return 'content'
  if (others(expected) !== others(actual)) return 'bindings'
  return expected.imports === actual.imports ? undefined : 'imports'
}

function differingPart(expected, actual, testCase) {
  const names = actual.content.includes(' = _computed(() => __props') ? derivedProps(testCase) : []
  if (names.length) return judgeDerived(expected, actual, testCase, names)
  return Object.keys(expected).find(part => expected[part] !== actual[part] &&
    !(part === 'content' && isRepair(expected.content, actual.content)))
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
  if (actual.error && isPropOutOfReach(actual.error, testCase)) return undefined
  if (expected.error) return judgeFailure(expected.error, actual, testCase)
  if (actual.error) return { kind: 'rejected', diff: `Only ours fails: ${actual.error.message}` }
  const kind = differingPart(expected, actual, testCase)
  return kind && { kind, diff: diffText(kind, `${expected[kind]}`, `${actual[kind]}`) }
}
