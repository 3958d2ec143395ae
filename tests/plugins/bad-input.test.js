import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile, generate, parse, transform } from 'vuewasm'
import { MODULE, SSR } from './support.js'
import { element, onTag, text } from './transforms.js'

const TEMPLATE = '<div><p id="a" :b="c.d">e {{ f }}</p><i/></div>'
const SOUND = compile(TEMPLATE).code

const onP = edit => ({ nodeTransforms: [onTag('p', edit)] })
const compound = (...children) => ({ type: 8, children })
const nested = (depth, wrap, inner) => Array.from({ length: depth }).reduce(wrap, inner)

function assertRefused(work, message, name = 'TypeError') {
  assert.throws(work, { name, message })
  assert.equal(compile(TEMPLATE, onP(() => {})).code, SOUND)
}

const FAULTS = [
  [p => void (p.tag = 1), /`tag` of <p> must be a string, not that number/],
  [p => void (p.tagType = 4), /`tagType` of <p> must be 0, 1, 2 or 3/],
  [p => void (p.props[1].exp = p.props[1]), /`exp` of .* must be an expression, not a directive/],
  [p => void delete p.props, /`props` of <p> must be an array/],
  [p => void p.props.push(null),
    /`props\[2\]` of <p> must be an attribute or a directive, not null/],
  [p => void (p.children = {}), /`children` of <p> must be an array/],
  [p => void p.children.push({ type: 99 }), /`children` of <p> .* unknown `type` 99/],
  [p => void p.children.push(p.props[0]), /`children` of <p> .* not an attribute/],
  [p => void p.children.push({ type: 2 }),
    /`content` of a text node must be a string, not undefined/],
  [p => void (p.props[0].value = 'a'),
    /`value` of the attribute id must be a text node, not a string/],
  [p => void (p.props[1].exp = 'a'), /`exp` of v-bind must be an expression/],
  [p => void (p.props[1].modifiers = ['camel']), /`modifiers\[0\]` of v-bind/],
  [p => void (p.loc = {}), /`loc` of <p> must be a place/],
  [p => void p.children.push(p), /`children` of <p> is circular/],
  [(p, { parent }) => () => p.children.push(parent), /`children` of <\w+> is circular/],
  [(p) => {
    const exp = (p.props[1].exp = compound())
    exp.children.push(compound(exp))
  }, /`children` of a compound expression is circular/],
  [p => () => p.children.push(element('b')),
    /[cC]odegenNode` of <b> is missing: .* after its turn/],
  [() => 'a', /nodeTransforms returned what is no exit function/],
  [(_, context) => context.replaceNode(), /replaceNode needs a node/],
  [(_, context) => context.removeNode(text('a')), /removeNode takes only/],
  [(_, context) => void context.helper(Symbol()), /symbol with no description/],
  [(_, context) => void context.helper('a b'), /no helper can be named "a b"/],
  [(_, context) => void Array.from({ length: 33 }, (_, n) => context.helper(`h${n}`)),
    /only 32 helpers/],
  [(_, context) => void context.nodeTransforms, /context.nodeTransforms is not supported/],
]

test('a malformed node, or what we cannot honour, is an error that names it', () => {
  for (const [edit, message] of FAULTS) {
    for (const options of [MODULE, SSR]) {
      assertRefused(() => compile(TEMPLATE, { ...options, ...onP(edit) }), message)
    }
  }
  const onRoot = { nodeTransforms: [(_, { removeNode }) => removeNode()] }
  assertRefused(() => compile('', onRoot), /removeNode does not work on the root/)
  const onServer = { ...SSR, ...onP(p => void (p.tagType = 1)) }
  assertRefused(() => compile(TEMPLATE, onServer), /`tagType` of <p> cannot change/)
})

test('so is a wrong result of a directive transform', () => {
  for (const [result, message] of [
    [undefined, /v-a must return an array `props`/],
    [{ props: [text('a')] }, /`props\[0\]` of v-a must be a property/],
    [{ props: [{ type: 16, key: 'a', value: 'b' }] }, /`key` of a property/],
    [{ props: [], ssrTagParts: ['a'] }, /`ssrTagParts` of v-a is not supported/],
  ]) {
    assertRefused(() => compile('<p v-a/>', { directiveTransforms: { a: () => result } }), message)
  }
})

test('a tree that is too deep, or that grows without end, is a RangeError', () => {
  const grow = { nodeTransforms: [node => void node.children.push(element('b'))] }
  assertRefused(() => compile('', grow), /`children` of <b> is too deep/, 'RangeError')
  const deep = nested(1e4, inner => element('b', [inner]), text('a'))
  const elements = onP(p => void p.children.push(deep))
  assertRefused(() => compile(TEMPLATE, elements), /`children` of <b> is too deep/, 'RangeError')
  for (const wrap of [inner => compound(inner), inner => [inner]]) {
    const code = depth => onP(p => void (p.props[1].exp = compound(nested(depth, wrap, 'deepest'))))
    assert.match(compile(TEMPLATE, code(1000)).code, /deepest/)
    assertRefused(() => compile(TEMPLATE, code(1e4)), /is too deep/, 'RangeError')
  }
})

test('a transform may throw, or compile', () => {
  const thrown = new Error('mine')
  const fail = () => {
    throw thrown
  }
  for (const options of [onP(fail), onP(() => fail), { directiveTransforms: { bind: fail } }]) {
    assert.throws(() => compile(TEMPLATE, options), error => error === thrown)
  }
  const again = () => assert.equal(compile(TEMPLATE, onP(() => {})).code, SOUND)
  assert.equal(compile(TEMPLATE, onP(() => (again(), again))).code, SOUND)
})

// Every place in a tree that holds a value.
function placesIn(tree) {
  const holders = new Set([tree])
  const places = []
  for (const holder of holders) {
    for (const [key, value] of Object.entries(holder)) {
      places.push([holder, key])
      if (typeof value === 'object' && value && !/loc/i.test(key)) holders.add(value)
    }
  }
  return { places, values: [...holders, undefined, null, '', 'a', 0, 1, 3, -1, 0.5, true, [], {}] }
}

test('no value, in any field, at any time, makes the module trap or write past its nodes', () => {
  const template = `<div a="b" style="c: d">
    <X v-for="e in f" :key="e" #g="h" v-model="i.j">{{ h }} k</X>
    <p v-if="l" v-once @m.stop="n()" v-o:[p].q/><slot v-else :r="s">t</slot><b><u/><u/></b>
    <Y><template #a v-if="b"><i v-memo="[c]"/></template><template #d><i/></template></Y></div>`
  let seed = 1
  const pick = list => list[(seed = seed * 48271 % 0x7fffffff) % list.length]
  function damage(tree) {
    const { places, values } = placesIn(tree)
    const [holder, key] = pick(places)
    holder[key] = pick(values)
  }
  const WAYS = [
    (options) => {
      const tree = parse(template, options)
      damage(tree)
      return compile(tree, options)
    },
    (options) => {
      const tree = parse(template, options)
      transform(tree, options)
      damage(tree)
      return generate(tree, options)
    },
    (options) => {
      let countdown = pick([...Array(40).keys()])
      const tick = root => countdown-- || damage(root)
      const nodeTransforms = [(_, { root }) => (tick(root), () => tick(root))]
      return compile(template, { ...options, nodeTransforms })
    },
  ]
  let refused = 0
  const rounds = process.env.WHOLE_MATRIX ? 30000 : 450
  for (let round = 0; round < rounds; round++) {
    try {
      const { code } = WAYS[round % 3]({ ...pick([{}, MODULE, SSR]), onError() {}, onWarn() {} })
      assert.doesNotMatch(code, /[\0\ufffd]/)
    } catch (error) {
      assert.match(error.message, /^vuewasm: /, `round ${round}: ${error.stack}`)
      refused++
    }
  }
  assert.ok(refused > rounds / 4 && refused < rounds)
})
