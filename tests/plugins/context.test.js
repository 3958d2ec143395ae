// What a transform sees and can do, beside the official compiler.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as vuewasm from 'vuewasm'
import { assertIdentical, run } from '../support/compare.js'
import * as reference from '../support/reference.js'
import { MODULE, SSR, assertOfficial, diffFromCompile, staged } from './support.js'
import { attribute, element, isTag, onTag, text } from './transforms.js'

const { dom } = reference.development
const { createSimpleExpression: simple, createCompoundExpression: compound } = dom

const RICH = `<div id="é" style="a: b" :title>😀 {{ a + b }}<!-- c -->
  <p v-if="x" @click="go(1)">1</p> <!-- d --> <template v-else-if="y">2<i/></template><b v-else/>
  <ul v-once><li v-for="({ n }, i) in list" :key="i" v-memo="[n]">{{ n }}</li></ul>
  <Card v-model="m.n"><template #top="{ t }">{{ t }}<u/></template>rest</Card>
  <slot name="s" :a-b="c">else</slot>
</div>`

// A node's own data, with none of the nodes below it.
const outline = node => JSON.stringify(node, (key, value) => {
  if (key === 'ast' || /codegenNode/i.test(key) || key === 'source' && !value.type) return undefined
  if (key === 'branches' || (key === 'children' && !value.some(part => typeof part === 'string'))) {
    return value.map(({ type }) => type)
  }
  const isRecord = value && typeof value === 'object' && !Array.isArray(value)
  if (!isRecord) return value
  return Object.fromEntries(Object.keys(value).sort().map(name => [name, value[name]]))
})

function visits(compiler, options) {
  const log = []
  const note = (step, node, context) => {
    const { parent, grandParent, childIndex, currentNode, identifiers, scopes } = context
    const names = Object.keys(identifiers).filter(name => identifiers[name] && name[0] !== '_')
    log.push([
      step, node.type ? outline(node) : 'root', parent?.type, grandParent?.type, childIndex,
      currentNode === node, names.sort(), scopes.vFor, scopes.vSlot, context.inVOnce, context.ssr,
    ])
  }
  const spy = name => (node, context) => {
    note(`enter ${name}`, node, context)
    return [() => note(`exit ${name}`, node, context)]
  }
  compiler.compile(RICH, { ...options, nodeTransforms: [spy(1), spy(2)] })
  return log
}

for (const [name, options] of Object.entries({ default: {}, MODULE, SSR })) {
  test(`transforms meet the official nodes in the official order: ${name}`, () => {
    const expected = visits(reference, options)
    const actual = visits(vuewasm, options)
    expected.forEach((visit, index) => assert.deepEqual(actual[index], visit))
    assert.equal(actual.length, expected.length)
  })
}

test('the context has the official options', () => {
  const names = `filename selfName prefixIdentifiers hoistStatic cacheHandlers hmr scopeId slotted
    ssr inSSR ssrCssVars bindingMetadata inline isTS`.split(/\s+/)
  const given = { filename: 'a/tree-item.vue?b', bindingMetadata: { a: 'props' }, inline: true }
  const sets = [{}, { ...MODULE, ...given, isTS: true }, { ...MODULE, ...SSR, scopeId: 'c' }]
  for (const options of sets) {
    const [expected, actual] = [reference, vuewasm].map((compiler) => {
      let seen
      compiler.compile('', { ...options, nodeTransforms: [(_, context) => void (seen = context)] })
      return names.map(name => seen[name])
    })
    assert.deepEqual(actual, expected)
  }
})

const directive = (name, exp, arg) => ({ type: 7, name, arg, exp, modifiers: [], loc: dom.locStub })
const bind = (name, exp) => directive('bind', exp, simple(name, true))
const OWN = Symbol('ownHelper')
dom.registerRuntimeHelpers({ [OWN]: 'ownHelper' })
const CLIENT = [{}, MODULE]

const CASES = {
  'hoist': [onTag('div', (node, { hoist }) => {
    node.props.push(bind('x', hoist('[1]')))
  }), CLIENT],
  'cache': [onTag('p', (node, { cache }) => () => {
    node.props.push(bind('x', compound([cache(simple('f()'))])))
  }), CLIENT],
  'helpers, known or not': [(node, { helper, helperString }) => {
    if (node.type !== 5) return
    const call = dom.createCallExpression(helper(OWN), [node.content])
    const callee = helper(dom.V_ON_WITH_KEYS)
    node.content = compound([callee, '(', call, `, ${helperString(dom.CAPITALIZE)})`])
  }],
  'imports': [onTag('b', (node, { imports }) => {
    imports.push({ exp: simple(`_i${imports.length}`), path: './a.png' })
    node.props.push(bind('src', imports.at(-1).exp))
  })],
  'assets': [onTag('b', (_, { components, directives, helper }) => {
    helper(dom.RESOLVE_DIRECTIVE)
    helper(dom.RESOLVE_COMPONENT)
    components.add('x-y')
    directives.add('z')
  })],
  'identifiers': [onTag('div', (_, context) => {
    context.addIdentifiers('a')
    context.identifiers.list = 1
    return () => context.removeIdentifiers('a')
  })],
  'the whole tree, from the root': [(node) => {
    if (node.type || !node.source) return
    const [div] = node.children
    div.children.at(-1).props[0].value.content = 'renamed'
    div.children.reverse().reverse().pop()
    node.children = [element('main', [div], [attribute('style', 'c: d')])]
  }],
  'text, after its turn': [node => () => {
    if (!node.type && node.source) node.children[0].children.at(-1).props.length = 0
    if (isTag(node, 'p')) node.children[0].content = 'late'
  }],
  'a vnode, after its turn': [node => () => {
    if (!isTag(node, 'div')) return
    const { codegenNode } = node.children.find(child => isTag(child, 'Card'))
    codegenNode.patchFlag |= 512
    const empty = dom.createObjectExpression([])
    codegenNode.props.properties.push(dom.createObjectProperty('late', empty))
  }, CLIENT],
  'a patch flag that turns optimisation off': [node => () => {
    if (!isTag(node, 'div')) return
    node.children.find(child => isTag(child, 'Card')).codegenNode.patchFlag = -2
  }, CLIENT],
  'a type, in place': [(node) => {
    if (node.content === '1') Object.assign(node, { type: 5, content: simple('one') })
    if (!isTag(node, 'div')) return
    delete Object.assign(node.props[0], bind('id', simple('made'))).value
  }],
  'a copy of an element': [onTag('p', (node, { replaceNode }) => {
    replaceNode({ ...node, tag: 'h1' })
  }), CLIENT],
  'a wrapper': [onTag('u', (node, { parent, replaceNode }) => {
    if (parent.tag !== 'span') replaceNode(element('span', [node]))
  }), CLIENT],
  'text becomes an element': [(node, { replaceNode }) => {
    if (node.content === 'rest') replaceNode(element('em', [text('in')]))
  }, CLIENT],
  'an element becomes a component': [onTag('p', (node) => {
    Object.assign(node, { tag: 'P', tagType: 1 })
  }), CLIENT],
  'siblings': [onTag('ul', (_, { parent, childIndex, removeNode }) => {
    parent.children.splice(childIndex + 1, 0, element('hr'))
    removeNode(parent.children.at(-1))
    removeNode(parent.children[0])
  })],
  'a handler and a model': [onTag('b', (node, context) => {
    const loc = { ...dom.locStub, source: 'a.b' }
    const model = dom.processExpression(simple('a.b', false, loc), context)
    node.tag = 'input'
    node.props.push(directive('on', simple('n++'), simple('input', true)))
    node.props.push(directive('model', model))
  })],
  'a v-if for a child': [onTag('ul', (node) => {
    node.children.push(element('li', [], [directive('if', simple('a > 1'))]))
  })],
  'a structural directive': [dom.createStructuralDirectiveTransform('memo', node => () => {
    node.tag = 'dd'
  })],
  'nodes of another template': [onTag('ul', (node) => {
    node.children.push(...vuewasm.parse('\n\n <a :b="c.d">é {{ e }}</a>').children)
  }), [{ ...MODULE, sourceMap: true }, SSR]],
}

for (const [name, [transform, sets = [...CLIENT, SSR]]] of Object.entries(CASES)) {
  test(`the official code: ${name}`, () => {
    const options = { nodeTransforms: [transform] }
    assertOfficial(RICH, options, sets)
    assert.notEqual(run(vuewasm, RICH, { ...MODULE, ...options }).code,
      run(vuewasm, RICH, MODULE).code)
    for (const set of sets) {
      assert.equal(diffFromCompile(staged, RICH, { ...set, ...options })?.diff, undefined)
    }
  })
}

test('the root of server code is the one that is left', () => {
  const nodeTransforms = [onTag('a', (_, { removeNode }) => removeNode())]
  const templates = ['<a/><b/>', '<b/><a/>', '<a/><b v-if="c"/><i v-else/>', '<a/><a/><b/><i/>']
  for (const template of templates) {
    assertOfficial(template, { nodeTransforms }, [SSR])
  }
})

test('a directive transform gives props or a run-time directive, or replaces ours', () => {
  const template = '<p v-a:b.c="d" id="e">f</p><X v-a @g="h"><b v-a :i="j">k</b></X><slot v-a/>'
  const props = ({ exp }) => [
    dom.createObjectProperty('raw', 'code'),
    dom.createObjectProperty(simple('key'), exp ?? simple('1')),
  ]
  for (const needRuntime of [false, true, dom.V_SHOW, OWN]) {
    const a = given => ({ props: props(given), needRuntime })
    assertOfficial(template, { directiveTransforms: { a } })
  }
  const ofCore = { a: dom.noopDirectiveTransform, bind: dom.transformBind, on: dom.transformOn }
  assertOfficial(template, { directiveTransforms: ofCore })
})

test('a directive transform may fill its element, among other such directives', () => {
  const push = ({ arg }, node) => (node.children.push(text(arg.content)), { props: [] })
  const template = '<p v-t:a/><p v-t:b v-t:c id="d" v-bind="e"/><p :f="g" v-bind="h"/>'
  assertOfficial(template, { directiveTransforms: { t: push, bind: push } }, CLIENT)
})

test('a helper may be a name', () => {
  const transform = (node, { helper }) => {
    if (node.type === 5) node.content = dom.createCallExpression(helper('unref'), [node.content])
  }
  const directiveTransforms = { a: () => ({ props: [], needRuntime: 'vShow' }) }
  const { code } = vuewasm.compile('<p v-a>{{ b }}</p>',
    { mode: 'module', nodeTransforms: [transform], directiveTransforms })
  assert.match(code, /import { unref as _unref, .*vShow as _vShow/)
  assert.match(code, /_toDisplayString\(_unref\(_ctx.b\)\)[^]*\[_vShow\]/)
})

test('replaceNode and removeNode work on the way up, unlike the official ones', () => {
  const transform = (node, context) => () => {
    if (isTag(node, 'a')) context.removeNode()
    if (isTag(node, 'b')) context.replaceNode(text('new'))
  }
  for (const options of [MODULE, SSR]) {
    const template = '<p><a><i/></a><b><i/></b><u/></p>'
    assert.equal(
      vuewasm.compile(template, { ...options, nodeTransforms: [transform] }).code,
      vuewasm.compile('<p>new<u/></p>', options).code)
  }
})

test('errors of transforms and of the template come in the official order', () => {
  const transform = onTag('b', ({ loc }, { onError, onWarn }) => {
    onError({ code: 1000, loc })
    return () => onWarn({ loc })
  })
  const template = '<p a a><i v-else/><b v-html/><u v-for/></p>'
  assertOfficial(template, { nodeTransforms: [transform] })
  assert.throws(() => vuewasm.compile(template, { nodeTransforms: [assert.fail] }), { code: 2 })
  assert.throws(() => vuewasm.compile('<b/>', { nodeTransforms: [transform] }), { code: 1000 })
})

test('`ast` is the tree that the transforms saw, and they run once', () => {
  const seen = []
  const { ast } = vuewasm.compile('<p>a</p>', { nodeTransforms: [node => void seen.push(node)] })
  assert.equal(seen.length, 3)
  assert.ok(seen[0] === ast && seen[1] === ast.children[0])
  assert.equal(ast.codegenNode.children, seen[2])
})

test('code is there whenever it is first read: in the walk, after it, or by a copy', () => {
  const READERS = [
    node => () => node.children?.map(child => child.codegenNode?.type),
    node => () => node.children?.map(child => ({ ...child }).ssrCodegenNode?.type),
    (node, { root }) => () => isTag(node, 'ul') &&
      root.children[0].children.find(child => child.branches).codegenNode?.type,
    (node, context) => () => context.root === node && (() => node.codegenNode.type),
  ]
  for (const read of READERS) {
    for (const options of [MODULE, SSR]) {
      const [expected, actual] = [reference, vuewasm].map((compiler) => {
        const log = []
        const spy = (node, context) => () =>
          context.ssr === !!options.ssr && log.push(read(node, context)())
        const { code } = compiler.compile(RICH, { ...options, nodeTransforms: [spy] })
        return [code, log.map(entry => typeof entry === 'function' ? entry() : entry)]
      })
      assert.deepEqual(actual, expected)
    }
  }
})

test('`ast` is the official tree', () => {
  const nodeTransforms = [onTag('p', node => void node.props.push(attribute('a', 'b')))]
  for (const options of [{}, MODULE, SSR]) {
    assertIdentical(RICH, { ...options, nodeTransforms }, 'transformed')
  }
})
