// How a node of either tree reads as one row, and which rows lie under it.

import { toRange } from './compilation.js'
import { patchFlagParts } from './glossary.js'
import { innermost } from './spans.js'

/** @import { Location } from './compilation.js' */
/** @import { Range } from './spans.js' */

const NODE_TYPES = [
  'ROOT', 'ELEMENT', 'TEXT', 'COMMENT', 'SIMPLE_EXPRESSION', 'INTERPOLATION', 'ATTRIBUTE',
  'DIRECTIVE', 'COMPOUND_EXPRESSION', 'IF', 'IF_BRANCH', 'FOR', 'TEXT_CALL', 'VNODE_CALL',
  'JS_CALL_EXPRESSION', 'JS_OBJECT_EXPRESSION', 'JS_PROPERTY', 'JS_ARRAY_EXPRESSION',
  'JS_FUNCTION_EXPRESSION', 'JS_CONDITIONAL_EXPRESSION', 'JS_CACHE_EXPRESSION',
  'JS_BLOCK_STATEMENT', 'JS_TEMPLATE_LITERAL', 'JS_IF_STATEMENT', 'JS_ASSIGNMENT_EXPRESSION',
  'JS_SEQUENCE_EXPRESSION', 'JS_RETURN_STATEMENT',
]

/** @type {Record<string, string[] | undefined>} */
const ENUMS = {
  tagType: ['ELEMENT', 'COMPONENT', 'SLOT', 'TEMPLATE'],
  constType: ['NOT_CONSTANT', 'CAN_SKIP_PATCH', 'CAN_CACHE', 'CAN_STRINGIFY'],
  ns: ['HTML', 'SVG', 'MATH_ML'],
}

/** The field that says most about a node. It is shown first, without its name. */
const HEADLINES = ['tag', 'name', 'content', 'callee']
const GENERATED = ['codegenNode', 'ssrCodegenNode', 'hoists', 'cached']
const LONGEST_TEXT = 120

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isBranch = value => typeof value === 'object' && value !== null

/**
 * The fields worth a reader's time: not the empty ones, nor those that the row shows anyway.
 * @param {Record<string, unknown>} node
 */
function fieldsOf(node) {
  return Object.entries(node).filter(([key, value]) => {
    if (value === undefined || value === null || value === false) return false
    if (Array.isArray(value) && value.length === 0) return false
    return !/^(type|loc|\w+Loc)$/.test(key) && !(key === 'source' && node.type === 0)
  })
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function formatValue(key, value) {
  if (typeof value === 'string') {
    const text = value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT)}…` : value
    // A vnode's tag is code, which has its quotes already.
    return key === 'tag' && text.startsWith('"') ? text : JSON.stringify(text)
  }
  if (key === 'patchFlag' && value) return patchFlagParts(+value).map(([name]) => name).join('|')
  return (typeof value === 'number' && ENUMS[key]?.[value]) || String(value)
}

/**
 * @param {unknown} value
 * @returns {{ type?: string, headline?: string, details: string[][] }}
 */
export function describe(value) {
  if (Array.isArray(value)) return { details: [['', `[${value.length}]`]] }
  if (!isBranch(value)) return { headline: formatValue('', value), details: [] }
  const leaves = fieldsOf(value).filter(([, field]) => !isBranch(field))
  const headline = leaves.find(([key]) => HEADLINES.includes(key))
  return {
    type: NODE_TYPES[Number(value.type)],
    headline: headline && formatValue(...headline),
    details: leaves.filter(leaf => leaf !== headline).map(([key, field]) => {
      return field === true ? [key, ''] : [key, formatValue(key, field)]
    }),
  }
}

/**
 * @param {unknown} value
 * @returns {[string, unknown][]}
 */
export function childrenOf(value) {
  if (Array.isArray(value)) return Object.entries(value)
  return isBranch(value) ? fieldsOf(value).filter(([, field]) => isBranch(field)) : []
}

/**
 * Nodes that the compiler made up have an empty location, and so no range.
 * @param {unknown} value
 */
export function rangeOf(value) {
  if (!isBranch(value) || !value.loc) return undefined
  const range = toRange(/** @type {Location} */ (value.loc))
  return range.from < range.to ? range : undefined
}

/** @typedef {{ key: string, value: unknown, parent?: Step }} Step */

/**
 * Every node once, by the first way to it. Generated nodes come after the template's own.
 * @param {unknown} root
 * @returns {Generator<Step>}
 */
function* walk(root) {
  const seen = new Set()
  /** @type {Step[][]} */
  const [pending, generated] = [[{ key: '', value: root }], []]
  for (let step; (step = pending.pop() ?? generated.pop());) {
    if (seen.has(step.value)) continue
    seen.add(step.value)
    yield step
    for (const [key, value] of childrenOf(step.value).reverse()) {
      (GENERATED.includes(key) ? generated : pending).push({ key, value, parent: step })
    }
  }
}

/**
 * The keys that lead to the innermost node around a piece of the source.
 * @param {unknown} root
 * @param {Range} piece
 */
export function pathTo(root, piece) {
  // The root's range can equal its only child's, which says more.
  let step = innermost(walk(root), ({ value, parent }) => parent && rangeOf(value), piece)
  const keys = []
  for (; step?.parent; step = step.parent) keys.push(step.key)
  return keys.reverse()
}
