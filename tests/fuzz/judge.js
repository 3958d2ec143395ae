// Decides whether we are identical to the reference on a case, differ on purpose, or are at fault.
import { Script, createContext } from 'node:vm'
import { babelParse } from '@vue/compiler-sfc'
import ts from 'typescript'
import * as vuewasm from 'vuewasm'
import { diffDiagnostics, diffResults, run } from '../support/compare.js'
import * as reference from '../support/reference.js'

const PATIENCE_MS = 1500
const context = createContext()
const callWork = new Script('work()')

// What `work` gives, or undefined if it has to be stopped. Starts a thread, so it is not cheap.
function unlessEndless(work) {
  const { error } = console
  context.work = work
  try {
    return callWork.runInContext(context, { timeout: PATIENCE_MS })
  } catch (thrown) {
    if (thrown.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw thrown
  } finally {
    console.error = error // Stopping skips the `finally` in which the reference puts it back.
  }
}

const ENDLESS = { diagnostics: [], thrown: new Error('It never returned.') }

function runAll(compiler, cases) {
  const results = []
  while (results.length < cases.length) {
    const first = results.length
    const isDone = unlessEndless(() => {
      for (const { template, options, tree } of cases.slice(first)) {
        results.push(run(compiler, template, options, tree))
      }
      return true
    })
    // Only a case that had all the time to itself is to blame.
    if (!isDone && results.length === first) results.push(ENDLESS)
  }
  return results
}

function parseScript(code) {
  try {
    // `v-model="a?.b"` assigns to an optional chain in the official output too.
    const plugins = ['typescript', ['optionalChainingAssign', { version: '2023-07' }]]
    return babelParse(code, { plugins, allowReturnOutsideFunction: true })
  } catch {
    return undefined
  }
}

const hasLocatedError = ({ diagnostics }) =>
  diagnostics.some(({ kind, loc }) => kind === 'error' && loc)

function isAcceptable(input, actual) {
  if (hasLocatedError(actual) || actual.code === undefined) return true
  const code = input.options.inline ? `${actual.preamble};(${actual.code})` : actual.code
  // Without the imports it is a script, so that what only strict mode forbids is no fault.
  const script = code.replace(/^import .*|^export /gm, '')
  // A server slot's own parameters follow a rest or a trailing comma in the official output too.
  if (parseScript(script.replaceAll(', _push, _parent, _scopeId) =>', ') =>'))) return true
  // Without prefixing, nobody checks expressions: a bad one goes into the code as it is.
  if (input.options.prefixIdentifiers) return false
  const prefixed = { ...input, options: { ...input.options, prefixIdentifiers: true } }
  return isAcceptable(prefixed, run(vuewasm, prefixed.template, prefixed.options))
}

const isString = node => node.type === 'StringLiteral' ||
  (node.operator === '+' && node.left && isString(node.left) && isString(node.right))

// The literals that we promise to fold.
function isFoldable(node) {
  switch (node?.type) {
    case 'BooleanLiteral':
    case 'NullLiteral':
      return true
    case 'NumericLiteral':
      return node.extra.raw === String(node.value) && !node.extra.raw.includes('e')
    case 'ArrayExpression':
      return node.elements.every(isFoldable)
    case 'ObjectExpression':
      return node.properties.every(({ computed, key, value }) =>
        !computed && isFoldable(value) && (key.type === 'Identifier' || isFoldable(key)))
    default:
      return Boolean(node && isString(node))
  }
}

// The reference evaluates a constant with `new Function('return (…)')`.
function evaluatesMoreThanLiterals(input) {
  const original = Function
  const bodies = []
  globalThis.Function = new Proxy(original, {
    construct(target, [body]) {
      bodies.push(body)
      return new target(body)
    },
  })
  runAll(reference, [input])
  globalThis.Function = original
  return bodies.some(body => !isFoldable(parseScript(body)?.program.body[0].argument))
}

const DECLARES_OR_DESTRUCTURES =
  /\b(var|let|const|function|class|enum|catch)\b|=>|\) \{|[\]}][ !]*=/
const withoutPrefixes = code => code.replace(/([\w$]+): _ctx\.\1\b/g, '$1').replaceAll('_ctx.', '')

export const differsInPrefixes = (expected, actual) =>
  Boolean(expected.code && actual.code) && expected.code !== actual.code &&
  withoutPrefixes(expected.code) === withoutPrefixes(actual.code)

function expressionsIn(node) {
  const inner = [node.content, node.exp, node.arg, ...Object.values(node.forParseResult ?? {}),
    ...node.props ?? [], ...node.children ?? []]
  return node.type === 4 ? [node] : inner.filter(each => each?.type).flatMap(expressionsIn)
}

const parseLeniently = ({ template, options }) =>
  reference.parse(template, { ...options, prefixIdentifiers: true, onError() {} })

// Once it has passed a type, the reference no longer knows that it is inside a pattern.
function destructuresAfterAType(input) {
  const withoutBigInts = (_, value) => (typeof value === 'bigint' ? 0 : value)
  return expressionsIn(parseLeniently(input)).some(({ ast }) =>
    /"ArrayPattern"|"ObjectPattern"/.test(JSON.stringify(ast, withoutBigInts)) &&
    /"type":"TS[A-Z]/.test(JSON.stringify(ast, withoutBigInts)))
}

// Whether `first` rejects all the expressions that `second` does, and more that all pass `test`.
function rejectsMore(input, first, second, test) {
  const [more, fewer] = [first, second].map(({ diagnostics }) =>
    diagnostics.filter(({ code }) => code === 46).map(({ loc }) => loc.start.offset))
  const extra = more.filter(offset => !fewer.includes(offset))
  if (!extra.length || fewer.some(offset => !more.includes(offset))) return false
  const expressions = expressionsIn(parseLeniently(input))
  return extra.every(offset =>
    expressions.some(node => node.loc.start.offset === offset && test(node)))
}

// Babel lets a few things through that are neither JavaScript nor TypeScript, such as `(a: b = 1)`.
function isNonsense({ content, ast }) {
  const isParameters = ast?.type === 'ArrowFunctionExpression' && !ast.extra?.parenthesized
  const code = ast?.type === 'Program' ? content : `(${content})${isParameters ? '=>{}' : ''}`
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
function addsOnlyAPlace(expected, actual) {
  const diagnostics = actual.diagnostics.map(each =>
    (each.code === 62 ? { ...each, loc: undefined } : each))
  return !diffResults({ ...expected, ast: undefined }, { ...actual, ast: undefined, diagnostics })
}

function findExcuse(input, expected, actual, diff) {
  if (actual.thrown) return undefined
  if (expected.thrown) {
    if (!isAcceptable(input, actual)) return undefined
    return expected === ENDLESS ? 'the reference never returns' : 'the reference throws'
  }
  if (diffDiagnostics(expected, actual)) {
    if (failsItsAssertion(input) && hasLocatedError(actual)) return 'the reference throws'
    if (addsOnlyAPlace(expected, actual)) return 'a place for error 62'
    if (rejectsMore(input, actual, expected, isNonsense)) return 'only Babel accepts it'
    const isValid = rejectsMore(input, expected, actual, isValidConditionalWithArrows)
    return isValid ? 'only Babel rejects it' : undefined
  }
  const isStringified = `${expected.preamble}${expected.code}`.includes('createStaticVNode')
  if (isStringified && evaluatesMoreThanLiterals(input)) return 'a constant that we do not fold'
  // The reference does not take the own name of a class or a function for a declaration.
  const isInTree = /^ast\S*\.identifiers\s/.test(diff) && expected.code === actual.code
  if (isInTree && /\b(class|function)\b/.test(input.template)) return 'scoping in a tree'
  if (differsInPrefixes(expected, actual) && destructuresAfterAType(input)) {
    return 'scoping of a pattern after a type'
  }
  // The grammar avoids the scoping that the reference gets wrong, but a mutation of it cannot.
  const mayBeScoping = input.hasAnyScoping && DECLARES_OR_DESTRUCTURES.test(input.template)
  return mayBeScoping && differsInPrefixes(expected, actual) ? 'scoping in mutated code' : undefined
}

// For each case: undefined if we are identical, `{ excuse }`, or a failure with a `diff`.
export function judge(cases) {
  const theirs = runAll(reference, cases)
  return runAll(vuewasm, cases).map((actual, index) => {
    const expected = theirs[index]
    const diff = diffResults(expected, actual)
    if (!diff) return undefined
    const excuse = findExcuse(cases[index], expected, actual, diff)
    return excuse ? { excuse } : { ...cases[index], expected, actual, diff }
  })
}
