// A project's settings, from a page or from an option, and what Vite gives a file.
import assert from 'node:assert/strict'
import { LOADER, VUE } from './support.js'

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>'
const POLICY = "script-src 'nonce-n' 'strict-dynamic' 'wasm-unsafe-eval'"

const loaderTag = (settings, nonce = 'nonce="n"') =>
  `<script ${nonce} type="module" src="${LOADER}" data-settings='${settings}'></script>`

async function resultOf({ createLoader, input: settings }) {
  return (await createLoader({ settings }).load('./src/main.ts')).default
}

async function failureOf({ createLoader, failure, input: settings }) {
  return failure(createLoader({ settings }).load('./src/main.ts'))
}

export default function (test, visit) {
  test('aliases, extensions, define and env; and with a list, no wrong guess', async () => {
    const files = {
      'src/main.ts': `import a from '~/a'; import b from 'lib'; import c from '#x/c'
        import d from '/src/d'; import late from './late.js'
        export default [a, b, c, d.name, late, __V__, import.meta.env]`,
      'src/a.js': 'export default "a"',
      'src/lib/index.json': '"b"',
      'src/c.js': 'export default "c"',
      'src/d.vue': '<script>export default { name: "d" }</script>',
    }
    const alias = [
      { find: '~', replacement: '/src' }, { find: 'lib', replacement: './src/lib' },
      { find: { source: '^#x/(.*)' }, replacement: '/src/$1' },
    ]
    const settings = {
      alias, files: Object.keys(files), extensions: ['.ts', '.js', '.json', '.vue'],
      define: { __V__: '"1.0"' }, env: { VITE_A: 'x' }, base: './', mode: 'trial',
    }
    files['src/late.js'] = 'export default "not listed"'
    const { value, requests } = await visit({ files }, resultOf, settings)
    const env = { BASE_URL: './', MODE: 'trial', DEV: false, PROD: true, SSR: false, VITE_A: 'x' }
    assert.deepEqual(value, ['a', 'b', 'c', 'd', 'not listed', '1.0', env])
    assert.deepEqual(requests.sort(), Object.keys(files).sort())
  })

  test('a page gives settings on the loader\'s tag, but only with its nonce', async () => {
    const files = {
      'main.ts': 'export default import.meta.env.FROM',
      'conf/settings.json': '{ "root": "..", "env": { "FROM": "file" } }',
    }
    const headers = { 'content-security-policy': POLICY }
    const forged = loaderTag('{ "env": { "FROM": "forger" } }', '')
    const outcomes = []
    for (const body of [
      loaderTag('{ "env": { "FROM": "page" } }'), forged + loaderTag('conf/settings.json'), forged,
    ]) {
      const { value } = await visit({ files, body, headers }, async ({ load }) =>
        load('./main.ts').then(module => module.default, error => error.message))
      outcomes.push(value)
    }
    assert.deepEqual(outcomes.slice(0, 2), ['page', 'file'])
    assert.match(outcomes[2], /Add a nonce/)
  })

  test('public files and pictures, under a sub-path', async () => {
    const files = {
      'src/main.ts': `import App from './App.vue'; import { createApp } from 'vue'
        import logo from '/logo.svg'; import inline from './a.svg?inline'
        createApp(App).mount('#app')
        const name = 'a'
        export default [logo, inline, document.images[0].src,
          getComputedStyle(document.images[0]).backgroundImage,
          ...[new URL('@/a.svg', import.meta.url), new URL('a.svg', import.meta.url),
            new URL(\`@/\${name}.svg\`, import.meta.url), new URL('.', import.meta.url),
          ].map(String)]`,
      'src/App.vue': `<template><img src="/logo.svg"></template>
        <style>img { background: url(/logo.svg), url(/api/b.png) }</style>`,
      'src/a.svg': PICTURE,
    }
    const settings = { public: ['logo.svg'], files: Object.keys(files) }
    const { value, url } = await visit({ files }, resultOf, settings)
    const [logo, picture] = [`${url}public/logo.svg`, `${url}src/a.svg`]
    assert.deepEqual(value, [logo, `data:image/svg+xml;base64,${btoa(PICTURE)}`, logo,
      `url("${logo}"), url("${new URL('/api/b.png', url)}")`,
      picture, picture, picture, `${url}src/`])
  })

  test('import() of a computed path finds a file that is not listed', async () => {
    const files = {
      'src/main.ts': `const get = (name: string) => import(\`@/pages/\${name}.ts\`)
        export default [(await get('a')).default,
          (await import(\`./pages/\${'a'}.ts?raw\`)).default]`,
      'src/pages/a.ts': 'export default 1',
    }
    const { value } = await visit({ files }, resultOf, { files: ['src/main.ts'] })
    assert.deepEqual(value, [1, 'export default 1'])
  })

  test('a language is imported only when a file needs it, and gets additionalData', async () => {
    const files = {
      'src/main.ts': 'import css from "./a.scss?inline"; export default css',
      'src/a.scss': 'p { order: $n }',
      'src/_n.scss': '5',
      'scss.js': `export default async (text, url, { resolve, read }) => {
        const [, name, rest] = /^use (\\w+);([^]*)/.exec(text)
        return rest.trim().replace('$n', await read(await resolve(name, url, 'sass')))
      }`,
    }
    const settings = {
      languages: { scss: 'scss.js', less: 'less.js' },
      preprocessors: { scss: { additionalData: 'use n;' } },
    }
    const { value, requests } = await visit({ files }, resultOf, settings)
    assert.match(value, /^p \{ order: 5\s*\}/)
    assert.ok(!requests.includes('less.js'))
  })

  test('auto-imports, components, and libraries of the settings', async () => {
    const files = {
      'src/main.ts': `import App from './App.vue'
        export default createApp(App).mount('#app').$el.textContent`,
      'src/App.vue': `<script setup>const n = ref(twice(2))</script>
        <template><p><KitBox>{{ n }}</KitBox></p></template>`,
      'src/math.ts': 'export const twice = (n: number) => 2 * n',
      'vendor/kit.js': 'export const Box = (_, { slots }) => [window.mark, ...slots.default()]',
      'vendor/kit-style.js': 'window.mark = "#"',
    }
    const { value } = await visit({ files }, resultOf, {
      imports: { 'kit': 'vendor/kit.js', 'kit/box.css': 'vendor/kit-style.js' },
      autoImports: {
        ref: { from: 'vue', name: 'ref' },
        createApp: { from: 'vue', name: 'createApp' },
        twice: { from: '/src/math', name: 'twice' },
      },
      components: { KitBox: { from: 'kit', name: 'Box', sideEffects: ['kit/box.css'] } },
    })
    assert.equal(value, '#4')
  })

  test('types come from beside a library, and from the copies of a package\'s', async () => {
    const files = {
      'src/main.ts': 'import A from "./A.vue"; export default Object.keys(A.props)',
      'src/A.vue': `<script setup lang="ts">import type { P } from 'kit'
        import type { Q } from 'box'; import type { VNode } from 'vue'; import type { F } from 'far'
        defineProps<P & Q & { c: VNode, d: F }>()</script>`,
      'lib/kit.d.ts': 'export * from "./more.js"',
      'lib/more.d.ts': 'export type P = { a: boolean }',
      'vendor/box.d.ts': 'export type Q = { b: boolean }',
    }
    const settings = { resolved: { '': { types: { box: 'vendor/box.d.ts' } } } }
    const imports = { kit: './lib/kit.js', vue: './vue.js', far: 'unreachable://far/far.js' }
    files['vue.js'] = `export * from '${VUE}'`
    const { value, requests } = await visit({ files, imports }, resultOf, settings)
    assert.deepEqual(value, ['a', 'b', 'c', 'd'])
    assert.ok(!requests.includes('vue.d.ts'))
  })

  test('the option customElement chooses the components that keep their styles', async () => {
    const files = { 'A.vue': '<template><p /></template><style>p { order: 1 }</style>' }
    const { value } = await visit({ files }, async ({ createLoader }) => {
      const choices = [true, /A\.vue$/, /B/, path => path.endsWith('/A.vue'), undefined]
      const loading = choices.map(customElement => createLoader({ customElement }).load('./A.vue'))
      return (await Promise.all(loading)).map(({ default: A }) => A.styles?.length ?? 0)
    })
    assert.deepEqual(value, [1, 1, 0, 1, 0])
  })

  test('a file keeps its kind and stays itself through a redirect or a mapped query', async () => {
    const files = {
      'src/main.ts': `import a from './a.js'; import b from './b.js'; import T from './T.vue'
        import c from './c.js?raw'
        export default [a, b, c, typeof T.render, new URL('data:,a?b', import.meta.url).href]`,
      'src/T.vue': '<template src="./t.html" />',
      'src/t': '<p />',
      'src/get': 'export default import.meta.url.split("?")[1]',
      'src/c.js': 'text',
    }
    const moves = { 'src/a.js': 'get?a', 'src/b.js': 'get?b', 'src/t.html': 't' }
    const respond = path => path in moves && { status: 301, headers: { location: moves[path] } }
    const imports = { './src/c.js': './src/c.js?v=2' }
    const { value } = await visit({ files, respond, imports }, resultOf)
    assert.deepEqual(value, ['a', 'b', 'text', 'function', 'data:,a?b'])
  })

  test('all names that lead nowhere come in one error, which names the way out', async () => {
    const files = {
      'src/main.ts': 'import "pinia"; import "./a.ts"',
      'src/a.ts': 'import "axios"; import "pinia"; import "dayjs"',
    }
    const { value: byHand } = await visit({ files }, failureOf, {})
    assert.match(byHand.reason, /^"pinia", "axios" and "dayjs" are not in the import map/)
    const { value: vendored } = await visit({ files }, failureOf, { vendored: 'vendor' })
    assert.match(vendored.reason, /"dayjs" are not among .* run `vuewasm vendor` again/)
  })
}
