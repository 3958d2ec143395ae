import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compile, parse } from 'vuewasm'

const each = (names, values) => names.split(/\s+/).map(name => [name, values])

const WRONG_VALUES = Object.fromEntries([
  ...each(`prefixIdentifiers hoistStatic cacheHandlers slotted comments inline isTS hmr sourceMap
    optimizeImports optimizeBindings dev ssr spans`, ['true', 0]),
  ...each(`scopeId filename runtimeModuleName runtimeGlobalName ssrRuntimeModuleName
    ssrCssVars`, [1, false, ['a']]),
  ...each('isCustomElement onError onWarn', ['a', /a/, false]),
  ...each('mode whitespace target', ['other', 'toString', 3.5, true]),
  ['delimiters', ['{}', [], ['{'], ['{', ''], ['{', 1], ['{', '}', '}']]],
  ['bindingMetadata', ['a', [], { a: 'ref' }, { a: 'props-aliased' }]],
  ['expressionPlugins', ['typescript', ['jsx'], [['typescript', {}]]]],
  ['nodeTransforms', [['a'], Array(1), () => {}]],
  ['directiveTransforms', [{ a: 1 }, [() => {}], () => {}]],
  ['compatConfig', [{ MODE: 2 }]],
  ['parseMode', ['sfc']],
  ...each(`decodeEntities getNamespace isBuiltInComponent isIgnoreNewlineTag isNativeTag isPreTag
    isVoidTag onContextCreated transformHoist`, [() => {}]),
  ...each('inSSR ns', [1]),
])

for (const [name, values] of Object.entries(WRONG_VALUES)) {
  test(`a wrong ${name} is a TypeError that names it`, () => {
    const expected = { name: 'TypeError', message: RegExp(`the option ${name}\\b`) }
    for (const value of values) {
      assert.throws(() => compile('<p/>', { [name]: value }), expected)
      assert.throws(() => parse('<p/>', { [name]: value }), expected)
    }
  })
}

test('unset, empty and unknown options change nothing', () => {
  const template = '<!-- a --> <p>{{ b }}  c</p><slot/>'
  const all = value => Object.fromEntries(Object.keys(WRONG_VALUES).map(name => [name, value]))
  const empty = { nodeTransforms: [], directiveTransforms: {}, expressionPlugins: [] }
  for (const options of [null, all(undefined), all(null), empty, { other: 1, constructor: 1 }]) {
    assert.equal(compile(template, options).code, compile(template).code)
  }
})

test('the options are only read', () => {
  const options = Object.freeze({ mode: 'module', delimiters: Object.freeze(['[', ']']) })
  assert.match(compile('[a]', options).code, /_ctx\.a/)
})

test('ssr does not combine with the older target', () => {
  assert.throws(() => compile('', { ssr: true, target: '3.0' }), /TypeError.*ssr.*target/)
})

test('the template is a string, and the options an object', () => {
  for (const template of [undefined, null, 1, Buffer.from('<p/>'), parse('<p/>').children[0]]) {
    assert.throws(() => compile(template), /TypeError.*template must be a string/)
    assert.throws(() => parse(template), /TypeError.*template must be a string/)
  }
  assert.throws(() => compile('', 'module'), /TypeError.*options must be an object/)
})
