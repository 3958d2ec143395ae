// Transforms of the kinds that people write. Each runs as it is under both compilers.
import { development } from '../support/reference.js'

const { dom } = development
const [ELEMENT, TEXT, COMMENT, INTERPOLATION, ATTRIBUTE, DIRECTIVE] = [1, 2, 3, 5, 6, 7]

export const isTag = (node, ...tags) => node.type === ELEMENT && tags.includes(node.tag)
export const onTag = (tag, transform) => (node, context) =>
  (isTag(node, tag) ? transform(node, context) : undefined)
export const text = content => ({ type: TEXT, content, loc: dom.locStub })

export const attribute = (name, value) =>
  ({ type: ATTRIBUTE, name, nameLoc: dom.locStub, value: text(value), loc: dom.locStub })

export const element = (tag, children = [], props = []) =>
  ({ type: ELEMENT, ns: 0, tag, tagType: 0, props, children, loc: dom.locStub })

// The official compiler crashes if the element of a v-for goes and had elements in it.
const isRepeated = ({ parent }) => parent?.type === dom.NodeTypes.FOR

export const nodeTransforms = {
  'drop an attribute'(node) {
    if (node.type !== ELEMENT) return
    node.props = node.props.filter(prop => (prop.arg?.content ?? prop.name) !== 'class')
  },
  'add an attribute'(node) {
    if (node.type === ELEMENT) node.props.push(attribute('data-line', `${node.loc.start.line}`))
  },
  'rename a tag on exit'(node) {
    return () => {
      if (isTag(node, 'div')) node.tag = 'section'
    }
  },
  'change text'(node) {
    if (node.type === TEXT) node.content = `«${node.content.toUpperCase()}»`
    if (node.type === ELEMENT) {
      for (const { value } of node.props) if (value) value.content += '!'
    }
  },
  'replace a node'(node, context) {
    if (isTag(node, 'svg', 'img', 'i') && !isRepeated(context))
      context.replaceNode(text(`[${node.tag}]`))
    if (node.type === INTERPOLATION) context.replaceNode({ ...node, type: COMMENT, content: 'x' })
  },
  'remove a node'(node, context) {
    const isUnwanted = isTag(node, 'span', 'Primitive') && !isRepeated(context)
    if (node.type === COMMENT || isUnwanted) context.removeNode()
  },
  'add children'(node) {
    if (!isTag(node, 'div')) return
    node.children.unshift(element('b', [text('new')], [attribute('id', 'a')]))
  },
  'change expressions'(node, context) {
    if (node.type === INTERPOLATION) {
      const escape = dom.processExpression(dom.createSimpleExpression('f(item, a)'), { ...context })
      node.content = dom.createCompoundExpression([escape, '(', node.content, ')'])
    }
    for (const { type, name, exp } of node.props ?? []) {
      if (type !== DIRECTIVE || name !== 'bind') continue
      for (const part of exp?.children ?? []) {
        if (part.content?.startsWith('_ctx.')) part.content = part.content.replace('.', '.$')
      }
    }
  },
}

function pushChild({ exp, loc }, node) {
  node.children.push({ type: INTERPOLATION, content: exp ?? dom.createSimpleExpression('1'), loc })
  return { props: [] }
}

// The corpus has few custom directives, so these also take over a built-in one.
export const directiveTransforms = {
  'return props': {
    show: ({ exp }) => ({ props: [dom.createObjectProperty('title', exp)] }),
    ripple: () => ({
      props: [dom.createObjectProperty('a', dom.createSimpleExpression('b', true))],
      needRuntime: true,
    }),
  },
  'push children': { show: pushChild, ripple: pushChild, tooltip: pushChild },
}
