// A model-written project with one case of each thing that the commands take from Vite. Its page
// puts what it finds in `window.found`.
import { packageOf } from './support.js'

const svg = width => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="1">` +
  `<!-- ${'too large to be inlined '.repeat(200)}--></svg>`

export const PACKAGES = {
  ...packageOf('plain-cjs', {}, {
    'index.js': `module.exports = function () { return 'called' }
      for (const name of ['first', 'second']) module.exports[name] = name
      module.exports.mode = process.env.NODE_ENV
      module.exports.ref = require('vue').ref
      module.exports.hasFiles = Boolean(require('fs').readFileSync)`,
  }),
  ...packageOf('transpiled', {}, {
    'index.js': `Object.defineProperty(exports, '__esModule', { value: true })
      exports.default = 'its default'; exports.named = 'its name'`,
  }),
  ...packageOf('passes-on', { type: 'module' }, { 'index.js': "export * from 'transpiled'" }),
  ...packageOf('by-browser', { browser: { './server.js': './client.js' } }, {
    'index.js': "module.exports = require('./server.js')",
    'server.js': "module.exports = 'server'",
    'client.js': "module.exports = 'client'",
  }),
  ...packageOf('by-exports', {
    type: 'module',
    exports: { '.': { node: './node.js', browser: './browser.js' }, './parts/*': './lib/*' },
  }, {
    'node.js': "export default 'node'",
    'browser.js': "export default 'browser'; export const spare = 'not used at first'",
    'lib/one.js': "export const picture = new URL('./one.svg', import.meta.url).href",
    'lib/one.svg': svg(7),
  }),
  ...packageOf('widgets', { type: 'module', types: 'index.d.ts', sideEffects: ['*.css'] }, {
    'index.js': `import './base.css'
      import Badge from './Badge.vue'
      export const install = app => app.component('TheBadge', Badge)
      export { Badge }`,
    'index.d.ts': "export * from './props'",
    'props.d.ts': 'export interface WideProps { wide?: boolean }',
    'base.css': '.badge { width: 1px; height: 1px; background: url(./dot.svg) }',
    'dot.svg': svg(8),
    'Badge.vue': `<script setup lang="ts">defineProps<{ text: string }>()</script>
      <template><b class="badge">{{ text }}</b></template>
      <style scoped>b { display: block; order: 3 }</style>`,
    'scss/_tokens.scss': '$gap: 11px;',
    'scss/_more.scss': '$more: 17px;',
    'theme.css': '.themed { flex-grow: 4 }',
  }),
}

const MAIN = `import { createApp, ref } from 'vue'
import './first'
import call, { first, mode, ref as theirRef, hasFiles } from 'plain-cjs'
import theirDefault, { named } from 'transpiled'
import { named as passedOn } from 'passes-on'
import side from 'by-browser'
import condition from 'by-exports'
import { picture } from 'by-exports/parts/one'
import { install } from 'widgets'
import App from '@/App.vue'
import './late.css'
import { shared } from '../../shared/words'
import { name } from './data.json'
import text from './words.txt?raw'
import Doubler from './doubler?worker'

const widthOf = (src: string) => new Promise((resolve) => {
  const image = Object.assign(new Image(), { src })
  image.onload = image.onerror = () => resolve(image.naturalWidth)
})
const style = (selector: string) => getComputedStyle(document.querySelector(selector)!)
const backgroundOf = (selector: string) => widthOf(style(selector).backgroundImage.slice(5, -2))
const answerOf = (worker: Worker) => new Promise((resolve) => {
  worker.onmessage = ({ data }) => resolve(data)
  worker.postMessage(21)
})

async function look() {
  createApp(App).use(install).mount('#app')
  const before = style('.lazy').order
  const page = 'two'
  const lazy = await import(\`./pages/\${page}.vue\`)
  return {
    commonJs: [call(), first, mode, theirRef === ref, hasFiles, theirDefault, named, passedOn],
    lazyCommonJs: (await import('transpiled')).named,
    fields: [side, condition],
    order: window.order,
    values: [shared, name, text, __VERSION__, document.title, import.meta.env.VITE_GREETING],
    glob: Object.keys(import.meta.glob('./pages/*.vue')),
    text: document.querySelector('main')!.textContent,
    cascade: [style('.badge').width, style('.badge').order, style('.themed').flexGrow],
    sass: [style('.sass').marginTop, style('.sass').paddingTop],
    lazy: [before, style('.lazy').order, Object.keys(lazy), lazy[Symbol.toStringTag]],
    pictures: await Promise.all([
      ...[...document.images].map(({ src }) => widthOf(src)),
      widthOf(picture), backgroundOf('.badge'), backgroundOf('.sass'), backgroundOf('.themed'),
    ]),
    workers: await Promise.all([
      answerOf(new Doubler()),
      answerOf(new Worker(new URL('./doubler.ts', import.meta.url), { type: 'module' })),
    ]),
  }
}
look().then((found) => { window.found = found })
`

export const SAMPLE = {
  ...PACKAGES,
  '../shared/words.ts': "export { shared } from './more'",
  '../shared/more.ts': "export const shared: string = 'from outside'",
  '../shared/unused.ts': "export default 'SECRET beside the project'",
  'package.json': { type: 'module' },
  '.env': 'VITE_GREETING=hello\nVITE_TITLE=Plain\nDATABASE_PASSWORD=SECRET-in-env',
  '.env.production': 'VITE_TITLE="${VITE_GREETING} title"',
  'server.js': "export default 'SECRET of the server'",
  'vite.config.js': `import { fileURLToPath } from 'node:url'
    import vue from '@vitejs/plugin-vue'
    import { loadEnv } from 'vite'
    export default ({ mode }) => ({
      plugins: [vue(), { name: 'some-plugin' }],
      resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
      define: {
        __VERSION__: '"1.2"',
        __UNUSED__: JSON.stringify(loadEnv(mode, '.', '').DATABASE_PASSWORD),
      },
      css: { preprocessorOptions: { scss: { additionalData: '@use "@/settings" as *;' } } },
    })`,
  'index.html': `\ufeff<!doctype html>\r
<html><head><title>%VITE_TITLE%</title><link rel="stylesheet" href="/src/early.css"></head>
<body><!-- <script type="module" src="/src/absent.js"></script> -->
<img src="/logo.svg"><img src="./src/own picture.svg"><div id="app"></div>
<script type="module" src="/src/main.ts"></script></body></html>`,
  'public/logo.svg': svg(5),
  'public/.htpasswd': 'SECRET in a dotfile',
  'src/.notes': 'SECRET in a dotfile',
  'src/own picture.svg': svg(6),
  'src/main.ts': MAIN,
  'src/first.js': "const order = window.order = ['first']; window.unused = () => { order = [] }",
  'src/second.js': "window.order.push('second'); export const word = 'shared'",
  'src/early.css': '.lazy { order: 1 } .badge { width: 9px }',
  'src/late.css': `@import "widgets/theme.css";
    .badge { width: 2px } .themed { background: url(/logo.svg) }`,
  'src/_settings.scss': '$padding: 12px;',
  'src/data.json': { name: 'in JSON' },
  'src/words.txt': 'as text',
  'src/doubler.ts': `import { twice } from './twice'
    onmessage = ({ data }) => postMessage(twice(data))`,
  'src/twice.ts': `import side from 'by-browser'
    export const twice = (value: number) => side === 'client' && 2 * value`,
  'src/App.vue': `<script setup lang="ts">
import { word } from './second'
import Wide from './Wide.vue'
</script>
<template>
  <main><TheBadge :text="word" /> <Wide wide /></main>
  <p class="lazy themed"><img src="/logo.svg"><img src="@/own picture.svg"></p><p class="sass" />
</template>
<style scoped lang="scss">
@use 'widgets/scss/tokens';
.sass { margin: tokens.$gap; padding: $padding; background: url('./own picture.svg') }
</style>`,
  'src/Wide.vue': `<script setup lang="ts">
import type { WideProps } from 'widgets'
defineProps<WideProps>()
</script>
<template>{{ wide }}</template>`,
  'src/pages/one.vue': '<template>one</template>',
  'src/pages/two.vue': `<script setup>import { word } from '../second'</script>
    <template>{{ word }}</template><style>.lazy { order: 2 }</style>`,
}

export const FOUND = {
  commonJs: ['called', 'first', 'production', true, false, 'its default', 'its name', 'its name'],
  lazyCommonJs: 'its name',
  fields: ['client', 'browser'],
  order: ['first', 'second'],
  values: ['from outside', 'in JSON', 'as text', '1.2', 'hello title', 'hello'],
  glob: ['./pages/one.vue', './pages/two.vue'],
  text: 'shared true',
  cascade: ['2px', '3', '4'],
  sass: ['11px', '12px'],
  lazy: ['1', '2', ['default'], 'Module'],
  pictures: [5, 6, 5, 6, 7, 8, 6, 5],
  workers: [42, 42],
}
