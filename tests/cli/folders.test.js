// A folder of components becomes a folder that runs.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { useBrowser } from '../support/browser.js'
import { root } from '../support/cache.js'
import { scratch, success } from './support.js'

const open = useBrowser()
const PICTURE = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64')

const APP = {
  'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
  'src/main.js': `import { createApp } from 'vue'
    import App from '@/App.vue'
    import './App.css'
    createApp(App).mount('#app')`,
  'src/App.css': '@import "styles/base.css";',
  'src/App.vue': `<script setup lang="ts">
    import { defineAsyncComponent } from 'vue'
    import { Badge } from './badge'
    import { twice } from './lib/50% off.js'
    import data from './data.json'
    import note from './note.txt?raw'
    import classes from './styles/a.module.css'
    const page = 'Late'
    const Late = defineAsyncComponent(() => import(\`./pages/\${page}.vue\`))
    </script>
    <template>
      <p :class="[classes.wide, $style.tall]">{{ twice(data.n) }} {{ note }} <Badge /> <Late /></p>
      <img src="./img/a.gif">
    </template>
    <style module>.tall { height: 7px; background: url(./img/b.gif) }</style>`,
  'src/badge/index.ts': "export { default as Badge } from './index.vue'",
  'src/badge/index.vue': '<template><b>{{ name }}</b></template><script src="./script.ts"/>',
  'src/badge/script.ts': "export default { data: (): object => ({ name: 'badge' }) }",
  'src/pages/Late.vue': '<template><i>late</i></template>',
  'src/lib/50% off.ts': 'export const twice = (n: number) => 2 * n',
  'src/data.json': '\ufeff{ "n": 21 }',
  'src/note.txt': '"note"',
  'src/styles/base.css': 'p { color: rgb(1, 2, 3); border-image: url("../img/c.gif") }',
  'src/styles/a.module.css': '.wide { width: 9px }',
  'src/img/a.gif': PICTURE,
  'src/img/b.gif': PICTURE,
  'src/img/c.gif': PICTURE,
  'src/img/unused.gif': PICTURE,
  'src/env.d.ts': 'declare const a: 1',
}

const PAGE = `<link rel="stylesheet" href="App.css"><div id="app"></div>
  <script type="importmap">{ "imports": { "vue": "/vue.js" } }</script>
  <script type="module" src="main.js"></script>`

test('the output runs in a page', async (t) => {
  const { path, run, list } = scratch(t, APP)
  for (let turn = 0; turn < 2; turn++) {
    assert.deepEqual(run('--component', 'src', '--out-dir', 'dist'), success(''))
  }
  assert.deepEqual(list('dist/img'), ['a.gif', 'a.gif.js', 'b.gif', 'c.gif'])
  assert.deepEqual(list('dist/badge'), ['index.js', 'index.ts.js', 'script.js'])
  assert.ok(!list('dist').some(name => name.startsWith('env')))
  assert.deepEqual(readFileSync(join(path, 'dist/img/a.gif')), PICTURE)

  const read = name => readFileSync(join(path, name))
  const routes = {
    '/': PAGE,
    '/vue.js': readFileSync(join(root, 'node_modules/vue/dist/vue.runtime.esm-browser.js')),
    '/lib/50%25%20off.js': read('dist/lib/50% off.js'), // The server decodes no path.
  }
  const { page, problems } = await open(t, { directory: join(path, 'dist'), routes })
  await page.getByText('42 "note" badge late').waitFor()
  await page.waitForFunction(() => {
    const { color, width, height } = getComputedStyle(document.querySelector('p'))
    const { naturalWidth } = document.images[0]
    return `${color} ${width} ${height} ${naturalWidth}` === 'rgb(1, 2, 3) 9px 7px 1'
  })
  assert.deepEqual(problems, [])
})

test('an import that the output cannot satisfy is named', (t) => {
  const specifiers = ['../shared.ts', './a.scss', './b.ts?worker', './.env?raw']
  const { run, read, list } = scratch(t, {
    'shared.ts': '', 'src/a.scss': '', 'src/.env': 'secret', 'src/c.vue': '<template/>',
    'src/b.ts': `import '${specifiers.join("'\nimport '")}'\nimport.meta.glob('./*.vue')`,
  })
  const { status, stderr } = run('-o', 'out', 'src')
  assert.deepEqual(stderr.match(/(?<=^src\/b.ts:\d:\d+: warning: ").*(?=")/gm),
    [...specifiers, './*.vue'])
  assert.deepEqual([status, list('out')], [0, ['b.js', 'c.js']])
  assert.match(read('out/b.js'), /'\.\.\/shared\.ts'/)
})

test('of files that are named, imports lead to the outputs of the others', (t) => {
  const { run, read, list } = scratch(t, {
    'a.ts': "import './x/B.vue'\nimport './C.vue'\nimport './d.png'\n",
    'x/B.vue': '<template/>', 'C.vue': '<template/>', 'd.png': '',
  })
  assert.deepEqual(run('-o', 'out', 'a.ts', 'x/B.vue'), success(''))
  assert.equal(read('out/a.js'), "import './B.js'\nimport './C.vue'\nimport './d.png'\n")
  assert.deepEqual(list('out'), ['B.js', 'a.js'])
})

test('earlier output in the folder is no input', (t) => {
  const files = { 'A.vue': '<template><img src="./a.png"></template>', 'a.png': '', 'b.js': 'b' }
  for (const [out, written] of [
    ['dist', ['A.js', 'a.png', 'a.png.js', 'b.js']],
    ['.', ['A.js', 'A.vue', 'a.png', 'a.png.js', 'b.js']],
  ]) {
    const { run, list } = scratch(t, files)
    for (let turn = 0; turn < 2; turn++) assert.deepEqual(run('-o', out, '.'), success(''))
    assert.deepEqual(list(out), written)
  }
})

test("a folder's scripts have Vite's own environment", async (t) => {
  const { run, read } = scratch(t, {
    'src/A.VUE': '<template/>',
    'src/a.ts': `const env = import.meta.env
      export default [import.meta.env.BASE_URL, import.meta.env.MODE, import.meta.env.PROD, env]`,
  })
  assert.deepEqual(run('--no-dev', '-o', 'out', 'src'), success(''))
  const code = encodeURIComponent(read('out/a.ts.js'))
  const { default: values } = await import(`data:text/javascript,${code}`)
  assert.deepEqual(values, ['/', 'production', true, undefined])
  assert.match(read('out/A.js'), /export default _sfc_main/)
})
