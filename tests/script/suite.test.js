// The scripts of Vue's own tests, which are not part of this repository, and our own cases.
import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import * as ours from 'vuewasm/sfc'
import { root } from '../support/cache.js'
import { cases } from './cases.js'
import { answer, compileCase, expectedOf, referenceFor } from './compare.js'
import { judge } from './judge.js'

const path = join(root, '../shared/cases/vue-sfc-suite.jsonl')

// What is not ours: the text that marks such a case, and what our error must name.
const EXCEPTIONS = [
  // `import ... assert`, which JavaScript has dropped, needs a plugin of Babel.
  { marker: "assert { type: 'foobar' }", error: /Unexpected token at `assert`/ },
]

test('the scripts of vue-sfc-suite.jsonl', { skip: !existsSync(path) && 'no ../shared' }, () => {
  const suite = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map(line => JSON.parse(line))
  const failures = []
  const excepted = new Set()
  for (const testCase of suite.filter(({ call }) => call === 'script')) {
    const [expected, actual] = [expectedOf(testCase), answer(ours, testCase)]
    const difference = judge(expected, actual, testCase)
    const exception = EXCEPTIONS.find(
      ({ marker, error }) => testCase.source.includes(marker) && error.test(actual.error?.message),
    )
    if (difference && exception) excepted.add(exception)
    else if (difference) failures.push(`${JSON.stringify(testCase)}\n${difference.diff}`)
  }
  if (failures.length)
    assert.fail(`${failures.length} differ:\n${failures.slice(0, 20).join('\n\n')}`)
  assert.equal(excepted.size, EXCEPTIONS.length, 'an exception is no longer needed')
})

const MODES = [
  {},
  { isProd: true, genDefaultAs: 'main' },
  { inlineTemplate: true, hoistStatic: false },
  { inlineTemplate: true, isProd: true, customElement: true },
  { inlineTemplate: true, templateOptions: { ssr: true } },
]

for (const [name, source] of Object.entries(cases)) {
  test(name, () => {
    for (const options of MODES) {
      for (const saved of [source, `\ufeff${source.replaceAll('\n', '\r\n')}`]) {
        const testCase = { source: saved, options }
        const expected = expectedOf(testCase)
        assert.ifError(expected.error)
        const difference = judge(expected, answer(ours, testCase), testCase)
        if (difference) assert.fail(difference.diff)
      }
    }
  })
}

test('rewriteDefault', () => {
  const modules = [
    'const a = 1',
    'export default {}',
    '// export default 1\nexport default /* a */ async function () {}',
    'export default class A extends B {}',
    'export default class {}',
    'let a, b; export { a as default , b }',
    'let a, b; export { b, a as default }',
    "export { default } from './a'",
    "export { a as default, b } from './a'",
    'const é = "😀"; export default é',
  ].map(code => [code, 'main'])
  const typed = [
    'export default {} as A',
    '@a() @b export default class A {}',
    'export default @a class A {}',
  ].map(code => [code, 'main', ['typescript', 'decorators-legacy']])
  for (const given of [...modules, ...typed]) {
    assert.equal(ours.rewriteDefault(...given), referenceFor({}).rewriteDefault(...given))
  }
  assert.throws(() => ours.rewriteDefault('export default {', 'main'), SyntaxError)
})

test('a script in another language comes back as it is', () => {
  const { descriptor } = ours.parse('<script setup lang="coffee">a = -> 1</script>')
  assert.equal(ours.compileScript(descriptor, { id: 'x' }), descriptor.scriptSetup)
})

test('JSX stays, for the tool that compiles it', () => {
  const element =
    `<a.b c-d:e="}'\\" f={a} {...b} g=<i/>>it's // {/* c */}{{ a }}<>{...[a]}</></a.b>`
  for (const source of [
    `<script lang="tsx">export default { render: () => ${element} }</script>
      <style>a { top: v-bind(b) }</style>`,
    `<script lang="jsx">export default { props: ['a'], render() { return <p>a< / p> } }</script>`,
    `<script setup lang="jsx">const { a } = defineProps([]), b = ${element}\n(<p>{await b}</p>)
      </script>`,
    `<script setup lang="tsx">const f = <T,>(a: T) => <A<T> b={a as T} />, g = 1 < 2</script>`,
  ]) {
    for (const options of [{}, { genDefaultAs: 'main' }]) {
      const expected = expectedOf({ source, options })
      assert.ifError(expected.error)
      assert.deepEqual(answer(ours, { source, options }), expected)
    }
  }
  for (const code of ['<a></b>', '<a>', '<a b=>', '<a b==""/>', '<a b="', '<a {b', '<></a>']) {
    assert.throws(() => compileCase(ours, { source: `<script lang="jsx">${code}</script>` }),
      { name: 'SyntaxError' }, code)
  }
})

test('types come from a file with JSX', () => {
  const testCase = {
    source: `<script setup lang="ts">import type { P } from './p'\ndefineProps<P>()</script>`,
    files: { '/p.tsx': "const a = () => <p>it's</p>\nexport interface P { on?: boolean }" },
    options: { parseOptions: { filename: '/A.vue' } },
  }
  assert.match(answer(ours, testCase).content, /on: \{ type: Boolean/)
})

test('a lone script keeps its padding', () => {
  const source = '<template>\n<p/>\n</template>\n<script>export default {}</script>'
  const testCase = { source, options: { parseOptions: { pad: 'line' }, genDefaultAs: 'main' } }
  assert.deepEqual(answer(ours, testCase), expectedOf(testCase))
})

test('what stands in for a tree changes with its script, as hot updates need', () => {
  const trees = (plain, setup) => {
    const source = `<script>${plain}</script><script setup>${setup}</script>`
    const { scriptAst, scriptSetupAst } = compileCase(ours, { source })
    return { scriptAst, scriptSetupAst }
  }
  assert.deepEqual(trees('a', 'b').scriptAst, trees('a', 'c').scriptAst)
  assert.notDeepEqual(trees('a', 'b').scriptSetupAst, trees('a', 'c').scriptSetupAst)
  assert.deepEqual(trees('f(a)', 'let b = 1'), trees('f( a /* c */ );', '// d\nlet b=1'))
  for (const changed of ['let b = 2', 'var b = 1', 'let b = -1', 'let b = "1"', 'let b\n1']) {
    assert.notDeepEqual(trees('a', 'let b = 1'), trees('a', changed))
  }
  assert.notDeepEqual(trees('a', 'b').scriptAst, trees('c', 'b').scriptAst)
})
