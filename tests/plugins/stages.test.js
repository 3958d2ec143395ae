import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile, generate, parse, transform } from 'vuewasm'
import { assertNoFailures } from '../support/compare.js'
import * as reference from '../support/reference.js'
import { MODULE, SSR, diffFromCompile, staged } from './support.js'

const TEMPLATE = `<ul><li v-for="a in b" :c="a.d">é {{ e }}</li>
  <Transition><p v-if="f"/></Transition></ul>`

function deepFreeze(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze)
  }
  return value
}

test('transform works in place, and keeps the nodes and what was noted on them', () => {
  const tree = parse(TEMPLATE)
  const [list] = tree.children
  const [item] = list.children
  item.mine = true
  assert.equal(transform(tree), undefined)
  assert.equal(tree.children[0], list)
  assert.equal(list.children[0].children[0], item)
  assert.ok(item.mine && item.codegenNode && tree.helpers.has('renderList'))
})

test('compile takes a tree, edited or not, from either parser', () => {
  for (const options of [{}, MODULE, SSR]) {
    for (const tree of [parse(TEMPLATE, options), reference.parse(TEMPLATE, options)]) {
      tree.children[0].tag = 'ol'
      const result = compile(tree, options)
      assert.equal(result.code, compile(TEMPLATE.replaceAll('ul>', 'ol>'), options).code)
      assert.equal(result.ast, tree)
    }
  }
})

test('generate only reads, and takes any transformed tree', () => {
  for (const options of [{}, { ...MODULE, sourceMap: true }, SSR]) {
    const { code, map, ast } = compile(TEMPLATE, options)
    const official = reference.compile(TEMPLATE, options).ast
    for (const tree of [deepFreeze(ast), JSON.parse(JSON.stringify(ast)), official]) {
      const result = generate(tree, options)
      assert.deepEqual([result.code, result.map], [code, map])
    }
  }
})

test('generate writes an edit of the transformed tree', () => {
  const tree = parse('<p>a</p>')
  transform(tree)
  tree.codegenNode.tag = '"h1"'
  tree.children[0].children[0].content = 'b'
  assert.equal(generate(tree).code, compile('<h1>b</h1>').code)
})

test('the stages agree with compile on errors, TypeScript, statements and names of helpers', () => {
  const prefix = { prefixIdentifiers: true }
  const bindingMetadata = { Fragment: 'setup-const' }
  const sets = [{}, { ...MODULE, ...prefix, inline: true, bindingMetadata }, { ...SSR, ...prefix }]
  const templates = [
    '', '{{ a + }}<p v-else :b="c d"/>', '<p @a="b; if (c) d()" :e="f as G"/>', '<Fragment/><p/>',
    '<template #a/>',
  ]
  assertNoFailures(templates.flatMap(template =>
    sets.flatMap(options => diffFromCompile(staged, template, options) ?? [])))
})

test('the deepest template and a long chain go through the stages', () => {
  const deep = `${'<X v-if="a" v-for="b in c">'.repeat(256)}{{ b }}${'</X>'.repeat(256)}`
  const long = `<p v-if="a"/>${'<p v-else-if="a"/>'.repeat(3500)}`
  for (const template of [deep, long]) {
    assert.equal(diffFromCompile(staged, template, { nodeTransforms: [() => {}] })?.diff, undefined)
  }
})

test('each stage refuses what is not its input', () => {
  const refusal = message => ({ name: 'TypeError', message })
  const { ast } = compile('<p/>')
  assert.throws(() => transform('<p/>'), refusal(/takes a tree from parse/))
  assert.throws(() => generate(null), refusal(/takes a tree from parse/))
  assert.throws(() => generate(parse('<p/>')), refusal(/Call transform before generate/))
  assert.throws(() => transform(ast), refusal(/`transformed` already/))
  assert.throws(() => compile(ast), refusal(/`transformed` already/))
  assert.throws(() => generate(ast, { ssr: true }), refusal(/option ssr/))
})
