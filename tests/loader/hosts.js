// Files from an editor or a CMS, other languages, and policies.
import assert from 'node:assert/strict'
import { compileString } from 'sass'
import { VUE_DEV } from './support.js'

// As docs/loader.md gives it.
const POLICY = "default-src 'self'; script-src 'nonce-n' 'wasm-unsafe-eval'"

const APP = {
  'main.ts': `import { createApp } from 'vue'
    createApp((await import('./App.vue')).default).mount('#app')`,
  'App.vue': `<script setup>const Inner = { template: '<i>{{ 1 + 1 }}</i>' }, n = 5</script>
    <template><p style="z-index: 2"><Inner /></p></template>
    <style scoped>p { order: v-bind(n) }</style>`,
}

const withPolicy = (policy, body) =>
  ({ files: APP, headers: { 'content-security-policy': policy }, body })

export default function (test, visit) {
  test('files from memory, and a changed version without the old styles', async () => {
    const { value, requests } = await visit({}, async ({ createLoader, mount, style, failure }) => {
      const version = (text, css) => createLoader({
        base: 'https://project.invalid/',
        imports: { '~/': './src/' },
        files: {
          'src/App.vue': `<script setup lang="ts">import text from '~/text'</script>
            <template>{{ text }}<img src="./a.svg"></template><style>body { ${css} }</style>`,
          'src/text.ts': new Blob([`export default '${text}'`]),
          'src/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
        },
      })
      const seen = []
      for (const [text, css] of [['one', 'order: 1'], ['two', 'z-index: 2']]) {
        const { load, dispose } = version(text, css)
        const app = await mount(load('./src/App.vue'))
        const picture = app.querySelector('img')
        await picture.decode()
        seen.push(app.textContent, picture.naturalWidth,
          style('body', 'order'), style('body', 'zIndex'))
        dispose()
      }
      return [...seen, style('body', 'zIndex'), (await failure(version().load('./a.vue'))).message]
    })
    assert.deepEqual(value, ['one', 7, '1', 'auto', 'two', 7, '0', '2', 'auto',
      'Cannot find https://project.invalid/a.vue.'])
    assert.deepEqual(requests, [])
  })

  test('files through a fetch of the user\'s', async () => {
    const files =
      { 'api/a.ts': 'export { b } from "./b"', 'api/b.js': 'export const b = import.meta.url' }
    const { value, url } = await visit({ files }, async ({ createLoader }) => {
      const { load } = createLoader({ fetch: url => fetch(url.replace('/cms/', '/api/')) })
      return (await load('./cms/a.ts')).b
    })
    assert.equal(value, `${url}cms/b.js`)
  })

  test('hooks compile Sass, a template language and a kind of file', async () => {
    const files = {
      'App.vue': `<script setup>import './a.scss'; import words from './a.words';
        const n = 4</script>
        <template lang="tags">p b</template>
        <style scoped lang="scss">$one: 1;
          p { order: $one; &:empty { z-index: v-bind(n) } }</style>`,
      'a.scss': '@mixin wide { flex-grow: 3 } b { @include wide }',
      'a.words': 'x y',
      'B.vue': '<template lang="tags" src="./b.tags" /><script lang="words">z</script>',
      'b.tags': 'i',
    }
    // The package runs on the server, since its build for browsers is slow to start.
    const respond = path =>
      path.startsWith('sass/') && { body: compileString(atob(path.slice(5))).css }
    const site = { files, respond }
    const { value, problems } = await visit(site, async ({ createLoader, mount, style }) => {
      const languages = {
        scss: async text => (await fetch(`sass/${btoa(text)}`)).text(),
        tags: text => `${text.split(' ').map(tag => `<${tag} />`).join('')}{{ words }}`,
        words: text => (text === 'z'
          ? 'export default { data: () => ({ words: "z" }) }'
          : `export default ${JSON.stringify(text.split(' ').join('+'))}`),
      }
      const { load } = createLoader({ languages })
      const other = (await mount(load('./B.vue'))).innerHTML
      const app = await mount(load('./App.vue'))
      document.body.append(document.createElement('p'))
      return [app.textContent, style('p', 'order'), style('p', 'zIndex'), style('b', 'flexGrow'),
        style('body > p', 'order'), other]
    })
    assert.deepEqual([value, problems], [['x+y', '1', '4', '3', '0', '<i></i>z'], []])
  })

  test('the documented policy is enough, and is never violated', async () => {
    const trusted = `${POLICY}; require-trusted-types-for 'script'; trusted-types vue vuewasm`
    for (const policy of [POLICY, trusted]) {
      const site = withPolicy(policy, '<script nonce="n" type="vuewasm" src="main.ts"></script>')
      const { value, problems } = await visit(site, async ({ find, style }) =>
        [(await find('i')).textContent, style('p', 'order'), style('p', 'zIndex')])
      assert.deepEqual([value, problems], [['2', '5', '2'], []])
    }
  })

  test('a refusal says what to add', async () => {
    const site = { ...withPolicy("script-src 'nonce-n'"), imports: { vue: VUE_DEV } }
    const { value: wasm } = await visit(site, async ({ load, failure, find }) =>
      [(await failure(load('./main.ts'))).message, (await find('[role=alert]')).textContent])
    for (const text of wasm) assert.match(text, /Add 'wasm-unsafe-eval' to script-src/)

    const { value: script } = await visit(withPolicy(POLICY), async ({ createLoader, failure }) =>
      (await failure(createLoader({ nonce: '' }).load('./main.ts'))).message)
    assert.match(script, /Add a nonce to script-src/)
  })
}
