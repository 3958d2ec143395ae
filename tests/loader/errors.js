// An error says which file and line, and who imported it.
import assert from 'node:assert/strict'
import { VUE_DEV } from './support.js'

const inComponent = script =>
  `<template><p /></template>\n<script setup lang="ts">\n${script}\n</script>`

// The text of a.vue, the message, and the place. Other files may follow.
const FAULTS = {
  'a script': [inComponent('const a: = 1'), /./, 'a.vue:3:10'],
  'a rule beyond the grammar': [inComponent('let a = 1\nlet b, a'), /declar/, 'a.vue:4:8'],
  'a name that is imported too':
    [inComponent('import "./b.js"'), /declar/, 'b.js:2:5', { 'b.js': 'import a from "x"\nlet a' }],
  'a template': ['<template>\n  <p v-else />\n</template>', /v-else/, 'a.vue:2:3'],
  'a style': ['<template><p /></template>\n<style>\np { a: b\n</style>', /./, 'a.vue:3:1'],
  'a missing file':
    [inComponent('// import "./b"\nimport "./b"'), /Cannot find .*b\.ts, nor b\.js/, 'a.vue:4:9'],
  'an unmapped name':
    [inComponent('import "pinia"'), /"pinia" is not in the import map/, 'a.vue:3:9'],
  'a missing library': [inComponent('import "gone"'), /cannot import .*gone\.js/, 'a.vue:3:9'],
  'a missing export':
    [inComponent('import { no } from "vue"; no()'), /no export named "no"/, 'a.vue:3:21'],
  'a missing stylesheet':
    ['<template><p /></template>\n<style>@import "b.css";</style>', /b\.css/, 'a.vue:2:17'],
  'a language':
    ['<template><p /></template>\n<style lang="less">p {}</style>', /"less"/, 'a.vue:2:20'],
  'a file of JavaScript':
    [inComponent('import "./b.js"'), /./, 'b.js:2:9', { 'b.js': '1\nlet é = )' }],
  'a file of JSON':
    [inComponent('import "./b.json"'), /JSON/, 'b.json:2:6', { 'b.json': '{\n"a":1]' }],
  'a file of types': [
    inComponent('import type { P } from "./b"; defineProps<P>()'), /./, 'b.ts:2:17',
    { 'b.ts': '\nexport type P = }' },
  ],
}

export default function (test, visit) {
  for (const [name, [text, reason, place, more]] of Object.entries(FAULTS)) {
    test(`a fault in ${name}`, async () => {
      const files = { 'main.ts': '\nimport "./a.vue"', 'a.vue': text, ...more }
      const { value: [error, panels], url, problems } =
        await visit({ files, imports: { gone: './gone.js' } }, async ({ load, failure }) =>
          [await failure(load('./main.ts')), document.querySelectorAll('[role=alert]').length])
      assert.match(error.reason, reason)
      assert.equal(`${error.file}:${error.line}:${error.column}`, url + place)
      const line = files[place.split(':')[0]].split('\n')[error.line - 1]
      for (const part of [error.reason, url + place, `|  ${line}\n`, '^']) {
        assert.ok(error.message.includes(part), error.message)
      }
      if (name !== 'a missing export') assert.ok(error.message.endsWith(`by ${url}main.ts:2:9`))
      // The page's listeners may hear of what the engine refuses, as for any script.
      const others = problems.filter(problem => !problem.includes('already been declared'))
      assert.deepEqual([panels, others], [0, []])
    })
  }

  test('a CommonJS file is called that, as a file of the project and as a library', async () => {
    const files = {
      'plain.js': 'module.exports = 1',
      'umd.js': '(it => typeof module === "object" ? module.exports = it : self.It = it)(1)',
      'a.js': 'import one from "./plain.js"',
      'b.js': 'import "./plain.js"',
      'c.js': 'import one from "./umd.js"',
      'd.js': 'import "plain"',
      'e.js': 'import one from "umd"',
    }
    const imports = { plain: './plain.js?library', umd: './umd.js?library' }
    const { value } = await visit({ files, imports }, async ({ createLoader, failure }) =>
      Promise.all([...'abcde'].map(name => failure(createLoader().load(`./${name}.js`)))))
    for (const { message } of value) assert.match(message, /is CommonJS[^]*in \S*[a-e]\.js:1:/)
  })

  test('a missing file inside a library is named, and its own error is left alone', async () => {
    const files = {
      'lib/index.js': 'import "./part.js"',
      'lib/part.js': '\nimport "./gone.js"',
      'lib/throws.js': 'throw new TypeError("Mine")',
    }
    const site = { files, imports: { lib: './lib/index.js', throws: './lib/throws.js' } }
    const { value: [missing, thrown] } = await visit(site, async ({ load, failure }) =>
      [await failure(load('lib')), await failure(load('throws'))])
    assert.match(missing.message, /Cannot find \S*lib\/gone\.js[^]*lib\/part\.js:2:9/)
    assert.deepEqual([thrown.name, thrown.message], ['TypeError', 'Mine'])
  })

  test('on a Vue that lacks Vapor, the error names the file to use', async () => {
    const files = { 'a.js': 'import { createVaporApp } from "vue"; createVaporApp()' }
    const { value } = await visit({ files }, async ({ load, failure }) => failure(load('./a.js')))
    assert.match(value.reason, /no Vapor.*vue\.runtime-with-vapor\.esm-browser\.js/)
  })

  test('nothing is shown after `dispose`', async () => {
    const { value } = await visit({}, async ({ createLoader, failure }) => {
      const { load, dispose } = createLoader({ overlay: true })
      const failing = failure(load('./gone.js'))
      dispose()
      return [(await failing).name, document.querySelectorAll('[role=alert]').length]
    })
    assert.deepEqual(value, ['Error', 0])
  })

  test('a failed fetch can be tried again, and nothing runs twice', async () => {
    const files = {
      'main.ts': 'import "./once.ts"; export const get = () => import("./lazy.ts")',
      'once.ts': 'window.runs = (window.runs ?? 0) + 1',
      'lazy.ts': 'import "./once.ts"; export { default } from "./flaky.ts"',
      'flaky.ts': 'export default "at last"',
    }
    const answers = [{ status: 503 }, { status: 404 }]
    const respond = path => path === 'flaky.ts' && answers.shift()
    const site = { files, respond, imports: { vue: VUE_DEV } }
    const { value } = await visit(site, async ({ load, failure }) => {
      const { get } = await load('./main.ts')
      const panels = () => document.querySelectorAll('[role=alert]').length
      return [(await failure(get())).message, (await failure(get())).message, panels(),
        (await get()).default, window.runs, panels()]
    })
    assert.match(value[0], /answered 503[^]*lazy\.ts:1:46[^]*imported by .*main\.ts:1:54/)
    assert.match(value[1], /Cannot find/)
    assert.deepEqual(value.slice(2), [1, 'at last', 1, 0])
  })

  test('in development an error shows on the page, as text', async () => {
    const files = { 'a.vue': '<template><img src=x onerror="window.ran=1"><p v-else /></template>' }
    const body = '<script type="vuewasm" src="a.vue"></script>'
    const site = { files, body, imports: { vue: VUE_DEV } }
    const { value } = await visit(site, async ({ find }) =>
      [(await find('[role=alert]')).textContent, document.images.length])
    assert.match(value[0], /a\.vue:1:\d+[^]*<img src=x onerror/)
    assert.equal(value[1], 0)
  })

  test('a stack trace names the file, and in a script its line', async () => {
    const files = {
      'a.vue': '<script setup>import { fail } from "./b"; fail()</script>',
      'b.ts': `import {
          ref,
        } from 'vue'
        type T = 1
        export function fail() {
          throw new Error(ref)
        }`,
    }
    const { value, url } = await visit({ files }, async ({ load, failure }) => {
      const { setup } = (await load('./a.vue')).default
      return (await failure((async () => setup({}, { expose() {} }))())).stack
    })
    assert.match(value, new RegExp(`${url}b\\.ts:6:[^]*${url}a\\.vue:`))
  })
}
