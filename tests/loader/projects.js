// What a Vite project assumes, and the servers that it meets.
import assert from 'node:assert/strict'

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>'

const WITHOUT_EXTENSIONS = {
  'src/main.ts': `import a from '@/a'; import b from './folder'; import c from './plain'
    import d from './user.service'; import e from './typed.js'; import f from './data'
    import g from './old/'; import again from './folder/index.ts'
    export default [a, b.name, c, d, e, f, g, b === again]`,
  'src/a.ts': 'export default "é" as string',
  'src/folder/index.ts': 'export default { name: "index" }',
  'src/plain.js': 'export default "js"',
  'src/user.service.ts': 'export default "dotted"',
  'src/typed.ts': '\ufeffexport default "ts"\r\n',
  'src/data.json': '"json"',
  'src/old/index.js': 'export default "slash"',
}

const html = body => ({ body, headers: { 'content-type': 'text/html' } })
const isFolder = (path, { files }) =>
  path && Object.keys(files).some(name => name.startsWith(`${path}/`))

const SERVERS = {
  'a plain server': undefined,
  'a server that lists folders': (path, site) => {
    if (isFolder(path, site)) return { status: 301, headers: { location: `${site.path}${path}/` } }
    return path.endsWith('/') && html('<!DOCTYPE HTML><ul><li>index.ts</ul>')
  },
  'a host that answers every missing path with its page':
    (path, site) => path && !(path in site.files) && html(site.page),
  'a server that calls every file HTML': (path, { files }) => path in files && html(files[path]),
}

export default function (test, visit) {
  for (const [name, respond] of Object.entries(SERVERS)) {
    test(`prefixes, folders and missing extensions on ${name}`, async () => {
      const files = { ...WITHOUT_EXTENSIONS, 'A.vue': '<!-- a --><template>ü</template>' }
      const { value, url } = await visit({ files, respond }, async ({ load, mount, failure }) => [
        (await load('@/main')).default,
        (await mount(load('./A.vue'))).textContent,
        (await failure(load('./B.vue'))).message,
      ])
      const found = ['é', 'index', 'js', 'dotted', 'ts', 'json', 'slash', true]
      assert.deepEqual(value, [found, 'ü', `Cannot find ${url}B.vue.`])
    })
  }

  test('a file that has moved imports from its new place', async () => {
    const files = { 'v2/a.ts': 'export { b } from "./b"', 'v2/b.ts': 'export const b = 2' }
    const respond = path => path === 'a.ts' && { status: 302, headers: { location: 'v2/a.ts' } }
    const { value } = await visit({ files, respond }, async ({ load }) => (await load('./a.ts')).b)
    assert.equal(value, 2)
  })

  test('data, text, addresses and the environment', async () => {
    const files = {
      'src/main.ts': `import data, { name } from './data.json' with { type: 'json' }
        import picture from './a b.svg'; import text from './a b.svg?raw'
        import address from '@/main.ts?url'; import css from './a.css?inline'
        export default [data, name, picture, text, address, css, import.meta.env]`,
      'src/data.json': '{ "name": "n" }',
      'src/a b.svg': PICTURE,
      'src/a.css': 'body{margin:1px}',
    }
    const { value, url, requests } = await visit({ files }, async ({ createLoader, style }) => {
      const { load } = createLoader({ env: { VITE_A: 'a' } })
      return [...(await load('@/main.ts')).default, style('body', 'margin')]
    })
    const env = { BASE_URL: new URL(url).pathname, MODE: 'production', DEV: false, PROD: true }
    assert.deepEqual(value, [{ name: 'n' }, 'n', `${url}src/a%20b.svg`, PICTURE,
      `${url}src/main.ts`, files['src/a.css'], { ...env, SSR: false, VITE_A: 'a' }, '8px'])
    assert.equal(requests.filter(path => path.includes('.svg')).length, 1)
  })

  test('blocks from other files, and addresses from the file that holds them', async () => {
    const files = {
      'src/App.vue': `<template><Part /><img src="./a.svg" srcset="@/a.svg 2x"><i /><b /></template>
        <script setup>import Part from './part/Part.vue'</script>
        <style scoped>@import './css/base.css'; i { background: url( 'a.svg#x' ) }</style>`,
      'src/part/Part.vue': `<template src="./part.html" /><script src="./part.ts"></script>
        <style scoped src="../css/part.css"></style>`,
      'src/part/part.html': '<p>{{ n }}</p>',
      'src/part/part.ts': 'export default { data: () => ({ n: 3 as number }) }',
      'src/css/part.css': 'p, b { background: url(@/a.svg); order: 1 }',
      'src/css/base.css': `@import url(deep/print.css) print;
        @import "deep/low" layer(low) supports(order: 1);
        @import "base.css"; /* url(no.svg) */ i { order: 2; content: "url(no.svg)" }`,
      'src/css/deep/print.css': 'i { z-index: 9 }',
      'src/css/deep/low.css': '#app i { order: 3; mask-image: image-set("../../a.svg" 1x) }',
      'src/a.svg': PICTURE,
    }
    const { value, url, problems } = await visit({ files }, async ({ load, mount, style }) => {
      const app = await mount(load('./src/App.vue'))
      const { src, srcset } = app.querySelector('img')
      const styles = ['p backgroundImage', 'p order', 'b order', 'i backgroundImage', 'i order',
        'i content', 'i zIndex', 'i maskImage'].map(each => style(...each.split(' ')))
      return [app.textContent, src, srcset, ...styles]
    })
    const picture = `${url}src/a.svg`
    assert.match(value.pop(), new RegExp(`^image-set\\(url\\("${picture}"\\)`))
    assert.deepEqual([value, problems], [['3', picture, `${picture} 2x`, `url("${picture}")`,
      '1', '0', `url("${picture}#x")`, '2', '"url(no.svg)"', 'auto'], []])
  })

  test('styles apply in import order, whatever order they arrive in', async () => {
    const files = {
      'App.vue': `<script setup>import './first.css'; import Child from './Child.vue'</script>
        <template><Child /></template><style>p { z-index: 3 }</style>`,
      'first.css': 'p { order: 1; z-index: 1; flex-grow: 1 }',
      'Child.vue': '<template><p /></template><style src="./child.css" />',
      'child.css': 'p { order: 2; z-index: 2 }',
    }
    let release
    const held = new Promise(resolve => (release = resolve))
    const respond = path => (path === 'first.css' ? held : path === 'child.css' && release())
    const { value } = await visit({ files, respond }, async ({ load, mount, style }) => {
      await mount(load('./App.vue'))
      return ['flexGrow', 'order', 'zIndex'].map(name => style('p', name))
    })
    assert.deepEqual(value, ['1', '2', '3'])
  })

  test('an @import of a whole URL is left to the browser', async () => {
    const files = { 'font.css': 'body { order: 4 }' }
    const { value } = await visit({ files }, async ({ createLoader, until, style }) => {
      const css = `@import url("${new URL('font.css', location)}") screen;`
      const { load, dispose } = createLoader({ files: { 'a.css': css } })
      await load('./a.css')
      await until(() => style('body', 'order') === '4')
      dispose()
      return style('body', 'order')
    })
    assert.equal(value, '0')
  })

  test('a component may have a template string', async () => {
    const files =
      { 'a.js': 'export default { template: "<b>{{ n }} &hearts;</b>", data: () => ({ n: 1 }) }' }
    const { value, problems } = await visit({ files }, async ({ load, mount }) =>
      (await mount(load('./a.js'))).innerHTML)
    assert.deepEqual([value, problems], ['<b>1 ♥</b>', []])
  })
}
