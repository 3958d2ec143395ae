// Decides whether we are identical to the reference on a case, differ on purpose, or are at fault.
import { Script } from 'node:vm'
import { camelize } from '@vue/shared'
import * as vuewasm from 'vuewasm'
import { diffDiagnostics, diffResults, run } from '../support/compare.js'
import * as reference from '../support/reference.js'
import { loadMended } from '../vapor/mended.js'
import { evaluatesMoreThanLiterals, rendersTheSame } from './folding.js'
import {
  asBody, hasRenderFrame, namesRead, parseScript, returnsAFunction, tokensOf, typescript,
  wronglyPrefixed,
} from './generated-code.js'
import { ENDLESS, runAll } from './patience.js'
import {
  expressionsIn, hasSyntax, parseLeniently, plainTagsIn, propsIn, valuesIn, variablesOf,
} from './reference-tree.js'

const INVALID_EXPRESSION = 46

const isPrefixed = ({ prefixIdentifiers, mode, ssr }) =>
  prefixIdentifiers || mode === 'module' || ssr

const hasLocatedError = ({ diagnostics }) =>
  diagnostics.some(({ kind, loc }) => kind === 'error' && loc)

const invalidOffsets = ({ diagnostics }) =>
  diagnostics.filter(({ code }) => code === INVALID_EXPRESSION).map(({ loc }) => loc.start.offset)

const isReserved = text => /^\s*\w+\s*$/.test(text) && !parseScript(`(${text})`)

// What both compilers copy into the code unchecked: a blank value; a name that is none, as in
// `:class`, `v-if="class"` or one with a no-break space; and statements where an expression
// belongs, as in `v-on="a;"` and `@a="b => 1; c"`. Both call a cached `@a="b as T"` as `b as T()`.
function isUnchecked({ name, arg, exp }, options) {
  if (/\s/.test(arg?.content ?? name)) return true
  const text = exp?.content ?? (name === 'bind' ? arg?.content : undefined)
  if (text === undefined) return false
  if (!exp?.ast) return /^\s*$/.test(text) || (!isPrefixed(options) && isReserved(text))
  if (name === 'on' && /^TS(As|Satisfies)/.test(exp.ast.type)) return options.cacheHandlers
  const startsWithFunction = /Function/.test(exp.ast.body?.[0]?.expression?.type)
  return exp.ast.type === 'Program' && (!arg || startsWithFunction)
}

const hasUncheckedText = input =>
  propsIn(parseLeniently(input)).some(prop => isUnchecked(prop, input.options))

// Without prefixing nobody checks expressions, so it takes a second compilation to blame one.
function canBlameAnExpression(input, actual) {
  const { template, options } = input
  const checked = isPrefixed(options)
    ? actual
    : run(vuewasm, template, { ...options, prefixIdentifiers: true })
  return invalidOffsets(checked).length > 0 || hasUncheckedText(input)
}

function hasInOrder(tokens, wanted) {
  let found = 0
  for (const token of tokens) if (token === wanted[found]) found++
  return found >= wanted.length
}

// An error may cost the top node that it is in, and no other.
function keepsWhatIsFaultless(input, { diagnostics }, body) {
  const isFaulty = ({ loc: { start, end } }) => diagnostics.some(({ kind, loc }) =>
    kind === 'error' && loc?.start.offset >= start.offset && loc.start.offset <= end.offset)
  const children = parseLeniently(input).children.filter(child => !isFaulty(child))
  const tokens = tokensOf(body)
  // A constant may have become HTML.
  const isVariable = ({ ast, content }) =>
    (ast ? variablesOf(ast).length > 0 : ast === null && !isReserved(content))
  return plainTagsIn({ children }).every(tag => new RegExp(`["<]${tag}\\b`).test(body)) &&
    valuesIn({ children }).filter(isVariable)
      .every(({ content }) => hasInOrder(tokens, tokensOf(content)))
}

// It reads no name, and throws nothing, that is not in the template. Only the names of an invalid
// expression, which is copied as it is, may lack their prefix.
function addsNothing(input, actual, body, isValid) {
  const { template, options } = input
  const expressions = expressionsIn(parseLeniently(input))
  const props = Object.values(options.bindingMetadata?.__propsAliases ?? {})
  const names = expressions.flatMap(({ ast }) => (ast ? variablesOf(ast) : []))
  const written = [template, camelize(template), options.ssrCssVars, '$slots', props, names].join()
  const invalid = expressions
    .filter(({ loc }) => invalidOffsets(actual).includes(loc.start.offset))
    .flatMap(({ content }) => tokensOf(content))
  const unprefixed = isValid ? wronglyPrefixed(body, options) : []
  if (isPrefixed(options) && unprefixed.some(name => name && !invalid.includes(name))) return false
  return [...unprefixed, ...namesRead(body), ...body.match(/\bthrow\b/) ?? []]
    .every(name => written.includes(name))
}

// Every excuse demands this of our code.
function isSound(input, expected, actual) {
  if (input.tree === 'parse') return actual.ast?.type === 0
  const body = asBody(actual, input.options)
  if (!keepsWhatIsFaultless(input, actual, body)) return false
  const isValid = returnsAFunction(body)
  if (!addsNothing(input, actual, body, isValid)) return false
  if (isValid) return true
  const isTheirsBroken = !expected.thrown && !diffDiagnostics(expected, actual) &&
    !returnsAFunction(asBody(expected, input.options))
  return hasRenderFrame(body) && (isTheirsBroken || canBlameAnExpression(input, actual))
}

const PREFIXES = /(_ctx|\$(props|setup|data|options))\./g

const withoutPrefixes = ({ preamble, code }) =>
  (preamble + code).replace(PREFIXES, '').replace(/([\w$]+): \1\b/g, '$1')

export const differsInPrefixes = (expected, actual) =>
  Boolean(expected.code && actual.code) && expected.code !== actual.code &&
  withoutPrefixes(expected) === withoutPrefixes(actual)

function hasWrongScoping({ options }, result) {
  const body = asBody(result, options)
  return !returnsAFunction(body) || wronglyPrefixed(body, options).length > 0
}

// The reference does not take the own name of a class or a function for a declaration, nor the
// parameters of an arrow that is a statement.
const hasOddIdentifiers = input => hasSyntax(input, /^(Class|Function)(Expr|Decl)/) ||
  expressionsIn(parseLeniently(input)).some(({ ast }) => ast?.type === 'Program' &&
    ast.body.some(({ expression }) => expression?.type === 'ArrowFunctionExpression'))

// Whether `first` rejects all the expressions that `second` does, and more that all pass `test`.
// Their other diagnostics must be the same.
function rejectsMore(input, first, second, test) {
  const fewer = invalidOffsets(second)
  const extra = invalidOffsets(first).filter(offset => !fewer.includes(offset))
  const diagnostics = first.diagnostics.filter(({ code, loc }) =>
    code !== INVALID_EXPRESSION || !extra.includes(loc.start.offset))
  if (diffDiagnostics({ diagnostics }, second)) return false
  const expressions = expressionsIn(parseLeniently(input))
  return extra.every(offset =>
    expressions.some(node => node.loc.start.offset === offset && test(node)))
}

// Babel lets a few things through that are neither JavaScript nor TypeScript, such as `(a: b = 1)`.
function isNonsense({ content, ast }) {
  const isParameters = ast?.type === 'ArrowFunctionExpression' && !ast.extra?.parenthesized
  const code = ast?.type === 'Program' ? content : `(${content})${isParameters ? '=>{}' : ''}`
  const ts = typescript()
  return ts.createSourceFile('a.ts', code, ts.ScriptTarget.Latest).parseDiagnostics.length > 0
}

// Babel can take the colon of a conditional for that of a return type, and not come back from it.
function isValidConditionalWithArrows({ content }) {
  try {
    new Script(`(${content})`)
    return /\?[^]*\) *:[^]*=>/.test(content)
  } catch {
    return false
  }
}

// Without its assertions, the production build goes on with a damaged tree.
function failsItsAssertion(input) {
  if (input.options.dev !== false) return false
  const [{ thrown }] = runAll(reference, [{ ...input, options: { ...input.options, dev: true } }])
  return /already removed/.test(thrown?.message)
}

// In SSR the reference gives error 62 no place, and nearly always crashes right after.
const withoutPlaceOf62 = diagnostics =>
  diagnostics.map(each => (each.code === 62 ? { ...each, loc: undefined } : each))

function addsOnlyAPlace(expected, actual) {
  const diagnostics = withoutPlaceOf62(actual.diagnostics)
  return !diffResults({ ...expected, ast: undefined }, { ...actual, ast: undefined, diagnostics })
}

// What the reference reported before it threw still counts.
function startsWithItsDiagnostics(expected, actual) {
  const [theirs, ours] = [expected, actual].map(({ diagnostics }) =>
    ({ diagnostics: withoutPlaceOf62(diagnostics).slice(0, expected.diagnostics.length) }))
  return !diffDiagnostics(theirs, ours)
}

function excuseDiagnostics(input, expected, actual) {
  if (failsItsAssertion(input) && hasLocatedError(actual)) return 'the reference throws'
  if (addsOnlyAPlace(expected, actual)) return 'a place for error 62'
  if (rejectsMore(input, actual, expected, isNonsense)) return 'only Babel accepts it'
  const isValid = rejectsMore(input, expected, actual, isValidConditionalWithArrows)
  return isValid ? 'only Babel rejects it' : undefined
}

function findExcuse(input, expected, actual, diff) {
  if (expected === ENDLESS) return 'the reference never returns'
  if (expected.thrown) return startsWithItsDiagnostics(expected, actual) && 'the reference throws'
  if (diffDiagnostics(expected, actual)) return excuseDiagnostics(input, expected, actual)
  if (expected.code === actual.code && expected.preamble === actual.preamble) {
    const isInIdentifiers = /^ast\S*\.identifiers\s/.test(diff)
    return isInIdentifiers && hasOddIdentifiers(input) && 'scoping in a tree'
  }
  if (differsInPrefixes(expected, actual)) {
    const isRight = !hasWrongScoping(input, actual) ||
      (!returnsAFunction(asBody(expected, input.options)) && hasUncheckedText(input))
    return isRight && hasWrongScoping(input, expected) && 'scoping'
  }
  return `${expected.preamble}${expected.code}`.includes('createStaticVNode') &&
    evaluatesMoreThanLiterals(input) && rendersTheSame(input, expected, actual) &&
    'a constant that we do not fold'
}

function excuseVapor(input, expected, actual) {
  if (expected.thrown) {
    const isEndless = expected === ENDLESS || /call stack/.test(expected.thrown.message)
    return isEndless && hasLocatedError(actual) && 'the reference never returns'
  }
  if (diffDiagnostics(expected, actual)) {
    return invalidOffsets(actual).length > invalidOffsets(expected).length &&
      rejectsMore(input, actual, expected, isNonsense) && 'only Babel accepts it'
  }
  const hasTwoConditions = /v-(if|else)[^<]*v-(if|else)/.test(input.template)
  if (hasTwoConditions && actual.diagnostics.some(({ code }) => code === 30)) {
    return 'two conditions on an element'
  }
  // A stray v-else or v-slot leaves the reference looking for a child that is nowhere.
  const isLost = /_nthChild\w*\(\w+, -1\)/.test(expected.code)
  return isLost && hasLocatedError(actual) && 'a lost child after an error'
}

let mended

// Nothing is taken on trust: we must give the bytes of the reference with its faults mended.
function judgeVapor(input, official, actual) {
  const [expected] = runAll(mended ??= loadMended(), [input])
  const diff = diffResults(expected, actual)
  if (!diff) return { excuse: official.thrown ? 'the reference throws' : 'a mended fault' }
  const excuse = !actual.thrown && excuseVapor(input, expected, actual)
  return excuse ? { excuse } : { ...input, expected, actual, diff }
}

// For each case: undefined if we are identical, `{ excuse }`, or a failure with a `diff`.
// `compiler` is for planting faults.
export function judge(cases, compiler = vuewasm) {
  const theirs = runAll(reference, cases)
  return runAll(compiler, cases).map((actual, index) => {
    const [input, expected] = [cases[index], theirs[index]]
    const diff = diffResults(expected, actual)
    if (!diff) return undefined
    if (input.options.vapor) return judgeVapor(input, expected, actual)
    const excuse = !actual.thrown && findExcuse(input, expected, actual, diff)
    const hasItsCode = !expected.thrown && expected.code === actual.code
    const isExcused = excuse && (hasItsCode || isSound(input, expected, actual))
    return isExcused ? { excuse } : { ...input, expected, actual, diff }
  })
}
