// Short descriptions of the first difference between the reference's result and ours.
import { inspect } from 'node:util'
import { decode } from '@jridgewell/sourcemap-codec'
import { helperName } from './reference.js'

const show = value => inspect(value, { depth: 1, breakLength: Infinity, maxStringLength: 200 })
const sides = (place, expected, actual) => `${place}\n- ${show(expected)}\n+ ${show(actual)}`

function firstMismatch(expected, actual) {
  let index = 0
  while (index < expected.length && expected[index] === actual[index]) index++
  return index
}

export function diffText(name, expected, actual) {
  if (expected === actual) return
  if (typeof expected !== 'string' || typeof actual !== 'string') {
    return sides(name, expected, actual)
  }
  const [theirs, ours] = [expected.split('\n'), actual.split('\n')]
  const line = firstMismatch(theirs, ours)
  const column = firstMismatch(theirs[line] ?? '', ours[line] ?? '')
  const from = Math.max(0, column - 80)
  const excerpt = (mark, lines) =>
    lines.map(text => `${mark} ${from ? '…' : ''}${text.slice(from, column + 120)}`)
  return [
    `${name}, line ${line + 1}, column ${column + 1}`,
    ...excerpt(' ', theirs.slice(Math.max(0, line - 2), line)),
    ...excerpt('-', theirs.slice(line, line + 3)),
    ...excerpt('+', ours.slice(line, line + 3)),
  ].join('\n')
}

// One line per mapping, so that a difference shows as positions and not as base64.
function describeMap(map) {
  const segments = decode(map.mappings).flatMap((segments, line) =>
    segments.map(([column, , sourceLine, sourceColumn, name]) =>
      `${line + 1}:${column} from ${sourceLine + 1}:${sourceColumn} ${map.names[name] ?? ''}`))
  return segments.join('\n')
}

export function diffMap(expected, actual) {
  if (JSON.stringify(expected) === JSON.stringify(actual)) return
  if (!expected || !actual) return sides('map', expected, actual)
  return diffText('mappings', describeMap(expected), describeMap(actual)) ??
    diffText('map', JSON.stringify(expected, null, 1), JSON.stringify(actual, null, 1))
}

function asPlainData(value) {
  if (typeof value === 'symbol') return helperName(value)
  return value instanceof Set ? [...value] : value
}

// Babel's tree, and two fields that the reference puts on nodes whose type does not have them.
const isLeftOut = ({ type }, key) =>
  key === 'ast' || (key === 'arg' && type === 6) || (key === 'isBlock' && type !== 13)

// Our trees are plain data: arrays for sets, and names for helpers.
export function diffTree(name, expectedRoot, actualRoot) {
  // Codegen nodes share their elements' children, so a walk with no memory is exponential.
  const visited = new Map()
  const path = [name]

  function walk(original, actual) {
    const expected = asPlainData(original)
    // JSON has no `undefined` for an array to hold.
    if (expected === actual || (expected === undefined && actual === null)) return
    if (!expected || !actual || typeof expected !== 'object' || typeof actual !== 'object' ||
      Array.isArray(expected) !== Array.isArray(actual) || expected.length !== actual.length) {
      return sides(path.join('.'), expected, actual)
    }
    if ('type' in expected) {
      if (!visited.has(expected)) visited.set(expected, new Set())
      if (visited.get(expected).has(actual)) return
      visited.get(expected).add(actual)
    }
    for (const key in { ...expected, ...actual }) {
      path.push(key)
      const difference = walk(isLeftOut(expected, key) ? undefined : expected[key], actual[key])
      if (difference) return difference
      path.pop()
    }
  }

  return walk(expectedRoot, actualRoot)
}
