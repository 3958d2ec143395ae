// CSS modules in `compileStyleAsync`, beside the official compiler.
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, test } from 'node:test'
import * as official from '@vue/compiler-sfc'
import { preprocessCSS, resolveConfig } from 'vite'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import * as vuewasm from 'vuewasm/sfc'
import { run } from '../unit/support.js'
import { corpusStyles, suiteStyles } from './inputs.js'
import { load } from './project.js'

const folder = mkdtempSync(join(tmpdir(), 'vuewasm-modules-'))
after(() => rmSync(folder, { recursive: true }))

const compile = (compiler, source, options) => compiler.compileStyleAsync(
  { source, filename: join(folder, 'My card.module.css'), id: '7ba5', modules: true, ...options })

async function assertIdentical(source, options, tidy = code => code) {
  const [theirs, ours] = await Promise.all([official, vuewasm].map(async (compiler) => {
    const { code, modules, errors } = await compile(compiler, source, options)
    return { code: tidy(code), modules, errors }
  }))
  assert.deepEqual(theirs.errors, [], source)
  assert.deepEqual(ours, theirs)
}

for (const source of [
  '.titles, #top {}\r\n.title > p.é😀:not(.a, [b=".c"]):hover { top: 0 }',
  '.sm\\:a, .\\31 0, .2xl, .__proto__x {}',
  ':global(.a) .b, .c:global(.d > .e):local(.f) {}',
  ':global .a .b :local .c, .d :global .e :local(.f) :local .g {}',
  '.a:global.b .c {}',
  '.a { &:hover .b { top: 0 } @media print { .c & { left: 0 } } }',
  '@keyframes a { from { top: 0 } 50.5% { top: 1px } } @-webkit-keyframes :global(b) {}',
  '.a { animation: 1s ease-in a infinite, b .5s steps(2, end), ease ease; animation-name: none }',
  '.a { animation: 1s, var(--c) } :global .d { animation: e }',
  '.a { top: 0 } .b { composes: a; left: 0 } .c, :local(.d) { composes: b a, global(x) }',
  '.a { composes: b c from global; color: v-bind(d) }',
  '@scope (.a) to (.b) { .c {} }',
  '.a {}\n:export { wide: 12px; shade: rgb(0 0 0) }',
  '',
]) test(JSON.stringify(source), () => assertIdentical(source))

test('the plain styles of the corpus, and those of Vue\'s own tests', async () => {
  const suite = suiteStyles?.filter(({ options }) => options.modules) ?? []
  for (const { source, options } of [...corpusStyles, ...suite]) {
    await assertIdentical(source, options)
  }
})

test('each option', async () => {
  const source = `.foo-bar, :local(.XMLHttp_2x--a), :global(.g), .sm\\:${'long'.repeat(12)} {}`
  for (const modulesOptions of [
    ...['camelCase', 'camelCaseOnly', 'dashes', 'dashesOnly', (name, value) => name + value]
      .map(localsConvention => ({ localsConvention })),
    ...['[name]__[local]___[hash:base64:5]', '[path][folder]-[ext]-[contenthash]', '[hash:8]']
      .map(generateScopedName => ({ generateScopedName, hashPrefix: 'é' })),
    { generateScopedName: (name, file, css) => `${name}-${file.length}-${css.length}` },
    { scopeBehaviour: 'global' },
    { globalModulePaths: [/other/, /CARD/i] },
    { exportGlobals: true, generateScopedName: '_[local]' },
  ]) {
    for (const filename of [join(folder, 'My card.module.css'), 'src/a/B.vue']) {
      await assertIdentical(source, { modulesOptions, filename })
    }
  }
})

test('composes from other files', async () => {
  writeFileSync(join(folder, 'base.css'), '.base { top: 0 }')
  writeFileSync(join(folder, 'a.css'), '.a { composes: base from "./base.css"; left: 0 } .b {}')
  const source = '.c { composes: a b from "./a.css"; right: 0 }'
  await assertIdentical(source, {}, code => code.replace(/\s+/g, ''))
  const { code, dependencies } =
    await compile(vuewasm, `${source} .d { composes: base from './base.css' }`)
  assert.deepEqual(code.match(/\._[a-z]+/g), ['._base', '._a', '._b', '._c', '._d'])
  assert.deepEqual([...dependencies], [join(folder, 'base.css'), join(folder, 'a.css')])
})

test('differs on purpose: a list in :global() stays a list', async () => {
  const source = 'p:global(.a, .b) {}'
  assert.equal((await compile(vuewasm, source)).code, 'p:is(.a, .b) {}')
  assert.equal((await compile(official, source)).code, 'p.a .b {}')
})

test('differs on purpose: global() and local() in an animation', async () => {
  const { code } = await compile(vuewasm, ':global p { animation: local(a), global(b) }')
  assert.match(code, /animation: _a_\w+, b\s/)
})

test('differs on purpose: as under Vite, a scoped module gets its names first', async () => {
  const source = '.a {} .b { composes: a } :global(.c) {}'
  const modulesOptions = { generateScopedName: '_[local]' }
  const { code, modules } = await compile(vuewasm, source, { scoped: true, modulesOptions })
  assert.equal(code, '._a[data-v-7ba5] {}\n._b[data-v-7ba5] {\n}\n.c[data-v-7ba5] {}')
  assert.deepEqual(modules, { a: '_a', b: '_b _a' })
})

test('what is wrong, or not compiled, is an error with its place', async () => {
  writeFileSync(join(folder, 'loop.css'), '.a { composes: a from "./loop.css" }')
  for (const [source, column, message] of [
    ['.a { composes: b } .b {}', 6, /"b" must be defined before/],
    ['.a {} .b p { composes: a }', 14, /one local class/],
    ['.a { .b { composes: a } }', 11, /one local class/],
    ['.a { composes: b from "./none.css" }', 6, /Cannot find the class "b" in ".\/none.css"/],
    ['.b { composes: a from "./loop.css" }', 6, /Cannot find the class "a"/],
    ['.a {} @value b: red;', 7, /@value/],
    [':import("./a.css") { b: c }', 1, /:import/],
    [':global { .a {} }', 1, /:global needs a selector/],
  ]) {
    const { code, errors: [error] } = await compile(vuewasm, source)
    assert.match(error.message, message)
    assert.deepEqual([code, error.line, error.column], ['', 1, column])
  }
})

test('a module of the graph has the names and the rules that Vite gives it', async () => {
  const files = {
    'main.module.css': `@import "./parts.css";
      .a { composes: far from "./far.module.css"; animation: spin 1s } :global(.b) .part {}`,
    'parts.css': '.part { top: 0 } @keyframes spin {}',
    'far.module.css': '\n.far { left: 0 }',
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  const config = await resolveConfig({ root: folder, configFile: false }, 'build')
  const [[name, text]] = Object.entries(files)
  const { code, modules } = await preprocessCSS(text, join(folder, name), config)
  const { styles, values } = await load(files)
  const tidy = css => css.replace(/\s+/g, '')
  assert.deepEqual([tidy(styles[0]), values.default], [tidy(code), modules])
})

test('compileFile: blocks, named ones, composed files and a module that is a file', async () => {
  const files = {
    'in/b.css': '.b { composes: c from "./c.css" }',
    'in/c.css': '.c { mask: url(d) }',
  }
  const fs = { fileExists: path => path in files, readFile: path => files[path] }
  const sheet = '.a { composes: b from "./in/b.css" } .a-b, .if {}'
  const { js, css, dependencies } = vuewasm.compileFile(`
    <script setup>import { useCssModule } from 'vue'; const named = useCssModule('x')</script>
    <template><p :class="[$style.a, x.e, named.e]" /></template>
    <style module>${sheet}</style><style module="x">.e {}</style>`, { filename: 'A.vue', fs })
  const html = await renderToString(createSSRApp((await run({ code: js })).default))
  assert.match(html, /^<p class="_a_\w+ _b_\w+ _c_\w+ (_e_\w+) \1">/)
  for (const name of html.match(/_\w+/g)) assert.ok(css.includes(`.${name} {`), name)
  assert.match(css, /^\._c_\w+ { mask: url\(\.\/in\/d\)/)
  assert.deepEqual(dependencies, ['in/b.css', 'in/c.css'])

  const file = vuewasm.compileFile(sheet, { filename: 'a.module.css', fs })
  const { default: classes, ...named } = await run({ code: file.js })
  assert.deepEqual(named, { a: classes.a, if: classes.if })
  assert.ok(html.includes(`"${classes.a} `) && file.css.includes(`.${classes['a-b']},`))
})
