import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { compile, parse } from 'vuewasm'
import { root } from '../support/cache.js'
import { moduleFor, success, vuewasm } from './support.js'

const input = `<div>
  <!-- note --> <b>a   b</b> <my-icon/> <x-y/> <tree-item/> <slot/> <élan @éclair="go"/>
  <i @click="count++">{{ id }} [[ count ]]</i>
</div>`
const bindingMetadata =
  { count: 'setup-ref', id: 'props-aliased', __propsAliases: { id: 'user:id' } }
const bindings = '--binding-metadata count=setup-ref,id=props-aliased:user:id'
const plain = { mode: 'function' }

// Flags, the options that they build on, and the one that they are about.
const FLAGS = [
  ['--mode function', {}, plain],
  ['--mode=function --prefix-identifiers', plain, { prefixIdentifiers: true }],
  ['--mode function --runtime-global-name V', plain, { runtimeGlobalName: 'V' }],
  ['--hoist-static --hmr', {}, { hoistStatic: true }],
  ['--cache-handlers', {}, { cacheHandlers: true }],
  ['--ssr', {}, { ssr: true }],
  ['--ssr --scope-id data-v-1', { ssr: true }, { scopeId: 'data-v-1' }],
  ['--scope-id s --no-slotted', { scopeId: 's' }, { slotted: false }],
  ['--ssr --ssr-css-vars {a:b}', { ssr: true }, { ssrCssVars: '{a:b}' }],
  ['--ssr --ssr-runtime-module-name s', { ssr: true }, { ssrRuntimeModuleName: 's' }],
  ['--runtime-module-name ./vue.js', {}, { runtimeModuleName: './vue.js' }],
  ['--whitespace preserve', {}, { whitespace: 'preserve' }],
  ['--no-comments', {}, { comments: false }],
  ['--no-dev', {}, { dev: false }],
  ['--comments --no-dev', { dev: false }, { comments: true }],
  ['--delimiters [[,]]', {}, { delimiters: ['[[', ']]'] }],
  ['--custom-element my-*,z --custom-element x-y', {}, { isCustomElement: tag => /y-/.test(tag) ||
    tag === 'x-y' }],
  ['--filename TreeItem.vue', {}, { filename: 'TreeItem.vue' }],
  ['--optimize-imports', {}, { optimizeImports: true }],
  ['--is-ts', {}, { isTS: true }],
  ['--target 3.0', {}, { target: '3.0' }],
  [bindings, {}, { bindingMetadata }],
  [`${bindings} --inline`, { bindingMetadata }, { inline: true }],
]

for (const [flags, base, option] of FLAGS) {
  test(flags, () => {
    const expected = moduleFor(input, { ...base, ...option })
    assert.notEqual(expected, moduleFor(input, base))
    assert.deepEqual(vuewasm(flags.split(' '), { input }), success(expected))
  })
}

test('--expression-plugins typescript', () => {
  const input = '{{ a as B }}'
  assert.deepEqual(
    vuewasm(['--expression-plugins', 'typescript', '-'], { input }),
    success(moduleFor(input, { expressionPlugins: ['typescript'] })))
})

test('--no-script-setup', () => {
  const args = ['--binding-metadata', 'Foo=setup-const', '--no-script-setup']
  const bindingMetadata = { Foo: 'setup-const', __isScriptSetup: false }
  assert.deepEqual(
    vuewasm(args, { input: '<Foo/>' }), success(moduleFor('<Foo/>', { bindingMetadata })))
})

test('--parse-tree and --ast give the trees of the library', () => {
  const tree = flag => JSON.parse(vuewasm([flag], { input }).stdout)
  const parsed = JSON.parse(JSON.stringify(parse(input, { mode: 'module' })))
  assert.deepEqual(tree('--parse-tree'), parsed)
  const { helpers, components, children } = compile(input, { mode: 'module' }).ast
  const ast = tree('--ast')
  assert.deepEqual([ast.helpers, ast.components], [helpers, components])
  assert.deepEqual(ast.children[0].loc, children[0].loc)
})

test('--version is that of the package', () => {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json')))
  assert.deepEqual(vuewasm(['--version']), success(`${version}\n`))
})

test('--help and the manual name every flag', () => {
  const table = readFileSync(join(root, 'wasm/cli/arguments.c'), 'utf8')
  const names = [...table.matchAll(/^ {4}\{"([\w-]+)"/gm)].map(match => match[1])
  const help = vuewasm(['--help'])
  assert.equal(help.status, 0)
  assert.ok(names.length > 20)
  for (const text of [help.stdout, readFileSync(join(root, 'docs/command-line.md'), 'utf8')]) {
    assert.deepEqual(names.filter(name => !new RegExp(`--(no-)?${name}\\b`).test(text)), [])
  }
})

const WRONG_CALLS = {
  '--nope': /no flag --nope/,
  '-x': /no flag -x/,
  '--mode': /--mode needs a value/,
  '--out-dir --ssr': /--out-dir needs a value/,
  '--mode esm': /function or module, not "esm"/,
  '--ssr=yes': /--ssr takes no value/,
  '--delimiters [[': /takes a pair/,
  '--binding-metadata a': /NAME=TYPE/,
  '--binding-metadata a=ref': /"ref" is not a binding type/,
  '--binding-metadata a=props-aliased': /a=props-aliased:PROP/,
  '--mode function --cache-handlers': /needs --prefix-identifiers/,
  '--mode function --scope-id s': /needs --mode module/,
  '--ssr --target 3.0': /does not work with/,
  '--ast --source-map': /no --source-map/,
  '--component a.vue': /--component needs --out-dir/,
  '--component -o out --mode function': /needs --mode module/,
  '--component -o out --ast': /gives no tree/,
  '--component -o out --inline': /finds the bindings itself/,
  '--out-dir out': /not standard input/,
  'a.html b.html': /need --out-dir/,
  'missing.html': /cannot read missing.html: No such file/,
  '.': /is a folder/,
}

for (const [call, message] of Object.entries(WRONG_CALLS)) {
  test(`a wrong call: ${call}`, () => {
    const { status, stdout, stderr } = vuewasm(call.split(' '))
    assert.match(stderr, message)
    assert.deepEqual([status, stdout], [2, ''])
  })
}

const mapped = '<p :a="one">\n  é😀 {{ two }}</p>'
const libraryMap = options => compile(mapped, { mode: 'module', sourceMap: true, ...options }).map

test('a map on standard output is that of the library', () => {
  for (const filename of ['a', 'ab', 'abc']) {
    const { stdout } = vuewasm(['--source-map', '--filename', filename], { input: mapped })
    const [code, url] = stdout.split('//# sourceMappingURL=')
    const base64 = Buffer.from(JSON.stringify(libraryMap({ filename }))).toString('base64')
    assert.equal(code, moduleFor(mapped))
    assert.equal(url, `data:application/json;charset=utf-8;base64,${base64}\n`)
  }
})

