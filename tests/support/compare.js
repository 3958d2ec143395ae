// Runs a template through the reference and through us, and says how the results differ.
import * as vuewasm from 'vuewasm'
import { diffMap, diffText, diffTree } from './diff.js'
import * as reference from './reference.js'

// `tree` is 'parse' to call `parse`, or 'transformed' to read `ast`. What the compiler throws
// becomes `thrown`: with `onError` given, that is never a fault of the template.
export function run(compiler, template, given, tree) {
  const diagnostics = []
  const collect = kind => ({ code, loc }) => diagnostics.push({ kind, code, loc })
  const options = {
    ...reference.expandOptions(given),
    onError: collect('error'),
    onWarn: collect('warning'),
  }
  try {
    if (tree === 'parse') return { diagnostics, ast: compiler.parse(template, options) }
    const result = compiler.compile(template, options)
    const { code, preamble, map } = result
    const comparable = options.vapor ? undefined : map // Vapor's is right, not identical.
    return { diagnostics, code, preamble, map: comparable, ast: tree && result.ast }
  } catch (thrown) {
    return { diagnostics, thrown }
  }
}

const describePosition = ({ line, column, offset }) => `${line}:${column} (${offset})`

export function describeDiagnostics({ diagnostics }) {
  const describeLocation = ({ start, end, source }) =>
    `${describePosition(start)} to ${describePosition(end)} ${JSON.stringify(source)}`
  return diagnostics
    .map(({ kind, code, loc }) => `${kind} ${code} at ${loc && describeLocation(loc)}`)
    .join('\n')
}

export const diffDiagnostics = (expected, actual) =>
  diffText('diagnostics', describeDiagnostics(expected), describeDiagnostics(actual))

// Takes two results of `run`. Undefined if they are identical.
export function diffResults(expected, actual) {
  if (actual.thrown) return `We threw ${actual.thrown.stack.split('\n', 8).join('\n')}`
  if (expected.thrown) return `The reference threw ${expected.thrown}\nWe gave ${actual.code}`
  return diffDiagnostics(expected, actual) ??
    diffText('code', expected.code, actual.code) ??
    diffText('preamble', expected.preamble, actual.preamble) ??
    diffMap(expected.map, actual.map) ??
    diffTree('ast', expected.ast, actual.ast)
}

// Undefined if we are identical to the reference; otherwise a failure for `describeFailure`.
export function compare(template, options, tree) {
  const expected = run(reference, template, options, tree)
  const actual = run(vuewasm, template, options, tree)
  const diff = diffResults(expected, actual)
  return diff && { template, options, expected, actual, diff }
}

const clip = (text, length) => text.length > length ? `${text.slice(0, length)}…` : text

export function describeFailure({ id = '', template, options, diff }) {
  const heading = `--- ${id} ${clip(JSON.stringify(options ?? {}), 600)}`
  return `${heading}\n${clip(template.trim(), 1500)}\n--- reference (-) and ours (+): ${diff}\n`
}

export const smallest = (failures, count) =>
  failures.toSorted((a, b) => a.template.length - b.template.length).slice(0, count)

export function assertNoFailures(failures) {
  if (failures.length === 0) return
  const examples = smallest(failures, 3).map(describeFailure).join('\n')
  throw new Error(`${failures.length} inputs differ. The smallest:\n${examples}`)
}

export function assertIdentical(template, options, tree) {
  const failure = compare(template, options, tree)
  if (failure) throw new Error(describeFailure(failure))
}
