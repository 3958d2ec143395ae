// What a template holds, by the reference's parse tree. That has Babel's tree of each expression.
import * as reference from '../support/reference.js'

export const parseLeniently = ({ template, options }) =>
  reference.parse(template, { ...options, prefixIdentifiers: true, onError() {} })

export function expressionsIn(node) {
  const inner = [node.content, node.exp, node.arg, ...Object.values(node.forParseResult ?? {}),
    ...node.props ?? [], ...node.children ?? []]
  return node.type === 4 ? [node] : inner.filter(each => each?.type).flatMap(expressionsIn)
}

export const directivesIn = ({ props = [], children = [] }) =>
  [...props.filter(({ type }) => type === 7), ...children.flatMap(directivesIn)]

export const plainTagsIn = ({ tag, tagType, children = [] }) =>
  [...tagType === 0 && /^[a-z\d]+$/.test(tag) ? [tag] : [], ...children.flatMap(plainTagsIn)]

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
