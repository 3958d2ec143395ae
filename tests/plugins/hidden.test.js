// Fields that start as getters, and the shortcuts for common shapes: neither may show.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as vuewasm from 'vuewasm'
import * as C from '../../web/generated/convention.js'
import { MADE_FIELDS, isUntouched, makeCommon } from '../../web/plugins/common.js'
import { Twin, shapes } from '../../web/plugins/twin.js'
import { sample } from '../parity/sample.js'
import { assertNoFailures, compare } from '../support/compare.js'
import { corpus } from '../support/corpus.js'
import * as reference from '../support/reference.js'
import { MODULE, SSR, assertOfficial } from './support.js'
import { onTag } from './transforms.js'

const { createSimpleExpression: simple } = reference.development.dom
const TEMPLATE = '<div><p v-mine="a.b" :c="d + e"/><i v-if="f"/></div>'

const EDITS = {
  'deleted': ([mine]) => delete mine.exp,
  'assigned': ([mine]) => (mine.exp = simple('g')),
  'deleted, then assigned': ([mine]) => delete mine.exp && (mine.exp = simple('g')),
  'defined': ([mine]) => Object.defineProperty(mine, 'exp', { value: simple('g') }),
  'spread': props => (props[0] = { ...props[1], name: 'other' }),
  'cloned': props => (props[0] = { ...structuredClone(props[1]), name: 'other' }),
  'inherited': ([mine, bound]) => (mine.exp = Object.create(bound).exp),
  'read through a proxy': ([mine, bound]) => (mine.exp = new Proxy(bound, {}).exp),
  'read by a getter of a new node': (props) => {
    const [mine, bound] = props
    props[0] = {
      type: mine.type, name: 'other', arg: simple('h', true), modifiers: [], loc: mine.loc,
      get exp() {
        return bound.exp
      },
    }
  },
}

for (const [name, edit] of Object.entries(EDITS)) {
  test(`an expression that has not been read is ${name}`, () => {
    const nodeTransforms = [onTag('p', ({ props }) => void edit(props))]
    assertOfficial(TEMPLATE, { nodeTransforms }, [{}, MODULE])
    const { code, ast } = vuewasm.compile(TEMPLATE, { nodeTransforms })
    assert.notEqual(code, vuewasm.compile(TEMPLATE).code)
    assert.equal(vuewasm.generate(ast).code, code)
  })
}

test('an expression is there after the walk, after other calls, and after a throw', () => {
  for (const isThrown of [false, true]) {
    let kept
    const keep = onTag('p', (node) => {
      kept = node
      if (isThrown) throw new Error('mine')
    })
    const work = () => vuewasm.compile(TEMPLATE, { nodeTransforms: [keep] })
    if (isThrown) assert.throws(work, /mine/)
    else work()
    vuewasm.compile('<b :x="y"/>'.repeat(50), { nodeTransforms: [() => {}] })
    assert.deepEqual(kept.props.map(({ exp }) => exp.content), ['a.b', 'd + e'])
  }
})

test('reading expressions may make the memory grow, and the tree is whole afterwards', () => {
  const sum = Array.from({ length: 2000 }, (_, index) => `a${index}`).join(' + ')
  const counts = []
  const nodeTransforms = [onTag('p', ({ props }) => void counts.push(props[0].exp.children.length))]
  const template = `<p :a="${sum}" :b="c"/>`.repeat(60)
  const { ast } = vuewasm.compile(template, { ...MODULE, nodeTransforms })
  assert.deepEqual(counts, Array(60).fill(3999))
  assert.equal(ast.children[59].props[1].exp.content, '_ctx.c')
})

test('`identifiers` has a parameter that shadows a name of the template', () => {
  const template = '<p v-for="a in b" :c="[a.find(a => a)]"/>'
  const options = { ...MODULE, nodeTransforms: [() => {}] }
  assert.equal(compare(template, options, 'transformed'), undefined)
})

test('on the corpus, reading some fields leaves the code and the tree as the official ones', () => {
  const readSome = node => () => {
    for (const prop of node.props ?? []) if (prop.loc.start.offset % 2) void prop.exp
    for (const child of node.children ?? []) if (child.loc?.start.offset % 3) void child.codegenNode
  }
  for (const [turn, set] of [{}, MODULE, SSR].entries()) {
    const options = { ...set, nodeTransforms: [readSome] }
    assertNoFailures(sample(corpus, 60, turn).flatMap(({ template }) =>
      compare(template, options, 'transformed') ?? []))
  }
})

test('the shortcuts name the fields of the module\'s table, and miss a change to none', () => {
  vuewasm.compile('<p/>', { nodeTransforms: [() => {}] })
  for (const [key, count] of Object.entries(MADE_FIELDS)) {
    const [shape, fields] = [Number(key), shapes[key]]
    const known = fields.map(({ name, form }) => (form === C.TYPE_ITEMS ? [name] : name))
    const entries = fields.map(({ name }, index) => [name, known[index]])
    assert.deepEqual(makeCommon(shape, known),
      { type: shape, ...Object.fromEntries(entries.slice(0, count)) })
    const node = { type: shape, ...Object.fromEntries(entries) }
    const isSame = changes => isUntouched(new Twin({ ...node, ...changes }, shape, 1, known), 1)
    assert.ok(isSame({}))
    for (const { name } of [{ name: 'type' }, ...fields.filter(field => field.isEditable)]) {
      assert.ok(!isSame({ [name]: 'changed' }), `${name} of shape ${shape}`)
    }
  }
})
