// Tells a constant that we leave unfolded from a fault: both codes must render the same HTML.
import { transformSync } from 'esbuild'
import * as Vue from 'vue'
import { ssrRenderVNode } from 'vue/server-renderer'
import * as reference from '../support/reference.js'
import { asBody, parseScript } from './generated-code.js'
import { runAll } from './patience.js'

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
export function evaluatesMoreThanLiterals(input) {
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
  return bodies.some(body => !isFoldable(parseScript(body)?.body[0].argument))
}

// Stands for any value of the component: it can be called, read, printed and looped over.
const anything = new Proxy(function () {}, {
  apply: () => anything,
  construct: () => anything,
  set: () => true,
  get(_, key) {
    if (key === Symbol.toPrimitive) return () => 'x'
    if (key === Symbol.iterator) return () => [anything].values()
    return typeof key === 'symbol' || key.startsWith('__v_') ? undefined : anything
  },
})

const scope = new Proxy({}, {
  has: (_, name) => !(name in globalThis) && !name.endsWith('Vue') && !/^_[a-zA-Z]{3}/.test(name),
  get: (_, name) => (name === Symbol.unscopables ? undefined : anything),
  set: () => true,
})

const everySlot = (_, { slots }) => Object.values(slots).map(slot => slot(anything))

const runtime = {
  ...Vue,
  renderList: (_, renderItem) => [renderItem(anything, anything, anything)],
  renderSlot: (_, name, props, fallback) => Vue.h('slot', fallback?.()),
  resolveComponent: () => everySlot,
  resolveDirective: () => undefined,
  resolveDynamicComponent: () => everySlot,
  toHandlers: () => ({}),
  withDirectives: vnode => vnode,
}

function renderToHtml(result, options) {
  const { code } = transformSync(asBody(result, options), { loader: 'ts' })
  const create = new Function('Vue', 'MyVue', 'scope', `with (scope) {${code}}`)
  const render = create(runtime, runtime, scope)
  const pieces = []
  const root = { render: () => render(scope, [], ...Array(4).fill(anything)) }
  ssrRenderVNode(piece => pieces.push(piece), Vue.h({ ...root, __scopeId: options.scopeId }), null)
  return pieces.flat(Infinity).join('')
}

// Each tag and text, in order. Attributes are sorted, because a string has them in another order.
function piecesOf({ tag, props = [], children, content }) {
  if (!children) return [content]
  const attributes = props.map(({ name, value }) => `${name}=${value?.content ?? ''}`)
  return [`<${tag} ${attributes.sort()}>`, ...children.flatMap(piecesOf), '</>']
}

function renderedPieces(result, options) {
  const { warn, error } = console
  console.warn = console.error = () => {}
  try {
    const html = `<div v-pre>${renderToHtml(result, options).replace(/<!--[[\]]-->/g, '')}</div>`
    return piecesOf(reference.parse(html, { whitespace: 'preserve', onError() {} }))
  } catch (thrown) {
    return [thrown.name]
  } finally {
    Object.assign(console, { warn, error })
  }
}

// The reference's own string and vnodes differ on odd attributes, such as `disabled="a"`. Our code
// is a mix of the two, so each piece must be that of one of them.
export function rendersTheSame(input, expected, actual) {
  const { options } = input
  const [vnodes] = runAll(reference, [{ ...input, options: { ...options, hoistStatic: false } }])
  const [ours, ...theirs] = [actual, expected, vnodes].map(each => renderedPieces(each, options))
  const alike = theirs.filter(({ length }) => length === ours.length)
  return ours.every((piece, at) => alike.some(pieces => pieces[at] === piece))
}
