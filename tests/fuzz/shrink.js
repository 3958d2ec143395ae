// Sorts failures into kinds, and makes one as small as it can be.
import { differsInPrefixes, judge } from './judge.js'

function firstDifference(theirs, ours) {
  let at = 0
  while (at < theirs.length && theirs[at] === ours[at]) at++
  return at
}

// What shrinking has to keep, so that it does not slip to another fault.
function symptomOf({ expected, actual, diff }) {
  if (actual.thrown) return `we throw ${actual.thrown}`
  if (expected.thrown) return 'our code does not parse where the reference throws'
  if (differsInPrefixes(expected, actual)) return 'prefixes'
  const [part] = diff.match(/^\w+/)
  if (part !== 'diagnostics') return part
  const [theirs, ours] = [expected, actual].map(({ diagnostics }) =>
    diagnostics.map(({ code }) => code ?? 'warning'))
  const at = firstDifference(theirs, ours)
  if (at === theirs.length && at === ours.length) return 'the place of a diagnostic'
  return `diagnostic ${ours[at] ?? 'none'} in place of ${theirs[at] ?? 'none'}`
}

// The symptom, and the shape of the first words that differ.
export function kindOf(failure) {
  const sides = ['-', '+'].map(mark =>
    failure.diff.split('\n').find(line => line.startsWith(mark))?.slice(2).match(/\w+|\S/g) ?? [])
  const at = firstDifference(...sides)
  const shape = words =>
    words.slice(at, at + 2).join(' ').replace(/\d+/g, '0').replace(/\b[a-z]\w*/gi, 'a')
  const field = failure.diff.match(/^ast.*?(\w*)\n/)?.[1] ?? ''
  return `${symptomOf(failure)} ${field}: ${sides.map(shape).join(' / ')}`
}

function* smallerOptions(options) {
  const without = (object, name) =>
    Object.fromEntries(Object.entries(object).filter(([key]) => key !== name))
  for (const name of Object.keys(options)) yield without(options, name)
  if (options.mode === 'module') yield { ...without(options, 'mode'), prefixIdentifiers: true }
  const { __propsAliases: aliases, ...bindings } = options.bindingMetadata ?? {}
  for (const name of Object.keys(bindings)) {
    const __propsAliases = without(aliases, name)
    yield { ...options, bindingMetadata: { ...without(bindings, name), __propsAliases } }
  }
}

// From large pieces to small ones, so that most steps keep the markup whole.
const PIECES = [
  /<([\w.:-]+)[^<>]*>[^<]*<\/\1>|<[^<>]*>|[^<]+|</g,
  /\s[^\s"<>]+="[^"]*"|[^\s<>]+|[^]/g,
  /\w+|[^]/gu,
]

function* smallerTemplates(template) {
  for (const [, name] of template.matchAll(/<([\w.:-]+)/g)) {
    const unwrapped = template.replace(new RegExp(`<${name}[^<>]*>([^]*)</${name}>`), '$1')
    if (unwrapped !== template) yield unwrapped
  }
  for (const pattern of PIECES) {
    const pieces = template.match(pattern) ?? []
    for (let size = pieces.length >> 1; size; size = size > 6 ? size >> 1 : size - 1) {
      for (let at = 0; at < pieces.length; at += size > 6 ? size >> 1 : 1) {
        yield pieces.toSpliced(at, size).join('')
      }
    }
  }
}

const smallerCases = failure => [
  ...failure.tree ? [{ tree: undefined }] : [],
  ...Array.from(smallerOptions(failure.options), options => ({ options })),
  ...Array.from(new Set(smallerTemplates(failure.template)), template => ({ template })),
]

const BATCH_SIZE = 12

// After a success it goes on from the same place in the list, where the next is most likely.
export function shrink(failure) {
  const symptom = symptomOf(failure)
  let changes = smallerCases(failure)
  for (let at = 0, isStuck = true; at < changes.length || !isStuck;) {
    if (at >= changes.length) [at, isStuck] = [0, true]
    const batch = changes.slice(at, at + BATCH_SIZE).map(change => ({ ...failure, ...change }))
    const smaller = judge(batch).find(verdict => verdict?.diff && symptomOf(verdict) === symptom)
    if (smaller) [failure, changes, isStuck] = [smaller, smallerCases(smaller), false]
    else at += BATCH_SIZE
  }
  return failure
}
