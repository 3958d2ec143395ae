// What a template holds, by the reference's parse tree. That has Babel's tree of each expression.
import * as reference from '../support/reference.js'

// It crashes on a modifier of a directive with no name, so that becomes an attribute.
export const parseLeniently = ({ template, options }) =>
  reference.parse(template.replace(/(?<=[\s"'/])v-(?=(:[^\s=>]*)?\.)/g, 'v_'),
    { ...options, prefixIdentifiers: true, onError() {} })

export function expressionsIn(node) {
  const inner = [node.content, node.exp, node.arg, ...Object.values(node.forParseResult ?? {}),
    ...node.props ?? [], ...node.children ?? []]
  return node.type === 4 ? [node] : inner.filter(each => each?.type).flatMap(expressionsIn)
}

// An interpolation counts as a prop with no name.
export const propsIn = ({ type, content, props = [], children = [] }) =>
  (type === 5 ? [{ name: '', exp: content }] : [...props, ...children.flatMap(propsIn)])

const dropsItsChildren = ({ props = [] }) => props.some(({ name }) => /^(html|text)$/.test(name))

// The tags that any code for the template must name.
export function plainTagsIn(node) {
  const { tag, tagType, children = [] } = node
  if (/^(script|style)$/i.test(tag)) return []
  const inner = dropsItsChildren(node) ? [] : children.flatMap(plainTagsIn)
  return tagType === 0 && /^[a-z\d]+$/.test(tag) ? [tag, ...inner] : inner
}

// Some types are dropped.
const isKept = value => value?.content && !holds(value.ast, /^TS/)

// The values that any code for the template must compute, if it has no faults.
export function valuesIn(node) {
  const { type, tag, tagType, content, props = [], children = [] } = node
  if (type === 5) return [content]
  if (/^(script|style)$/i.test(tag)) return []
  const isBound = ({ name, arg }) => name === 'bind' && arg?.isStatic &&
    !/^(key|ref|is|name)$/.test(arg.content) &&
    props.filter(other => (other.arg?.content ?? other.name) === arg.content).length === 1
  const own = tagType === 1 ? props.filter(isBound).map(({ exp }) => exp) : []
  const isReplaced = dropsItsChildren(node) || tag === 'textarea'
  return [...own, ...isReplaced ? [] : children.flatMap(valuesIn)].filter(isKept)
}

export function variablesOf(ast) {
  const names = []
  if (ast.type === 'Program' && !ast.body.length) return names
  reference.development.dom.walkIdentifiers(ast, ({ name }) => names.push(name))
  return names.filter(name => name !== 'undefined')
}

const MODIFIERS = ['abstract', 'accessibility', 'declare', 'definite', 'override', 'readonly']

// Babel has no nodes for TypeScript's modifiers.
function typeOf(node) {
  const isOptional = node.optional && !/^Optional/.test(node.type)
  return isOptional || MODIFIERS.some(name => node[name]) ? 'TSModifier' : node.type
}

const holds = (node, pattern) => Boolean(node) && typeof node === 'object' &&
  (pattern.test(typeOf(node)) || Object.values(node).some(value => holds(value, pattern)))

// Whether an expression has a node of Babel's whose type matches.
export const hasSyntax = (input, pattern) =>
  expressionsIn(parseLeniently(input)).some(({ ast }) => holds(ast, pattern))
