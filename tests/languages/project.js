// A model-written project in Sass, Less and Stylus, and one in Tailwind.
import { MAIN, packageOf, PAGE } from '../commands/support.js'

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>'

// Puts the computed values in `window.found`. A picture is given as its width.
const main = (imports, wanted) => `${imports.map(name => `import './${name}'\n`).join('')}${MAIN}
Promise.all(${JSON.stringify(wanted)}.map(async ([selector, property]) => {
  const value = getComputedStyle(document.querySelector(selector))[property]
  if (!value.startsWith('url(')) return value
  const image = Object.assign(new Image(), { src: value.slice(5, -2).replaceAll('\\\\', '') })
  return image.decode().then(() => image.naturalWidth)
})).then(values => (window.found = values))
`

const project = (imports, checks, files) => ({
  files: { 'index.html': PAGE, 'src/main.js': main(imports, checks), ...files },
  found: checks.map(([, , value]) => value),
})

export const PREPROCESSED = project(['main.scss', 'main.less', 'main.styl'], [
  ['.sass', 'top', '1px'], ['.sass', 'left', '2px'], ['.sass', 'backgroundImage', 7],
  ['.sass', 'right', '3px'],
  ['.less', 'top', '4px'], ['.less', 'left', '5px'], ['.less', 'backgroundImage', 7],
  ['.stylus', 'top', '6px'], ['.stylus', 'left', '7px'], ['.stylus', 'right', '8px'],
], {
  'vite.config.js': `import vue from '@vitejs/plugin-vue'
    export default {
      plugins: [vue()],
      resolve: { alias: { '@': new URL('src', import.meta.url).pathname } },
      css: { preprocessorOptions: { less: { modifyVars: { given: '10px' } } } },
    }`,
  'package.json': { type: 'module' },
  'src/App.vue': `<template><p class="sass"/><p class="less"/><p class="stylus"/></template>
<style scoped lang="sass">\n.sass\n  right: 1px + 2\n</style>`,
  'src/parts/i.svg': SVG,

  'src/main.scss': `@use '@/theme' as t;\n@use 'kit';\n@use '@/parts/picture';
    .sass { top: t.$top; @include kit.left }`,
  'src/theme/_index.scss': '@forward "sizes";',
  'src/theme/_sizes.scss': '\ufeff$top: 1px;\r\n',
  'src/parts/_picture.sass': '.sass\n  background: url(./i.svg)\n',
  ...packageOf('kit', { sass: 'scss/kit.scss' }, {
    'scss/kit.scss': '@use "sizes";\n@mixin left { left: sizes.$left }',
    'scss/_sizes.scss': '$left: 2px;',
  }),

  'src/main.less': `@import '@/parts/picture';
    .less { top: @top; left: (@given / 2) }`,
  'src/parts/picture.less': '@import "sizes";\n.less { background: url("./i.svg") }',
  'src/parts/sizes.less': '@top: 4px;',

  'src/main.styl': `@import 'look'\n@require 'all/*'\n@require 'all/a'\n.stylus\n  at-top(size)\n`,
  'src/look/index.styl': '@import "sizes"\nat-top(n)\n  top unit(n, px)\n',
  'src/look/sizes.styl': 'size = 6\n',
  'src/all/a.styl': '.stylus\n  left 7px\n  right 0\n',
  'src/all/b.styl': '.stylus\n  right 8px\n',
})

export const TAILWIND = project(['main.css'], [
  ['p', 'paddingTop', '8px'], ['p', 'top', '3px'], ['p', 'left', '9px'], ['p', 'marginTop', '4px'],
  ['p', 'color', 'rgb(1, 2, 3)'], ['input', 'paddingLeft', '12px'], ['b', 'display', 'grid'],
], {
  'src/main.css': `@import 'tailwindcss';
    @import './theme/index.css';
    @plugin '@tailwindcss/forms';
    @plugin './plugin.ts';
    @source '../node_modules/kit';`,
  'src/theme/index.css': "@import './colors.css';",
  'src/theme/colors.css': '@theme { --color-ink: rgb(1, 2, 3) }',
  'src/plugin.ts': `export default (api: any) => api.addUtilities({ '.nine': { left: '9px' } })`,
  'src/App.vue': `<script setup>import { name } from 'kit'</script>
<template><p class="p-2 nine" :class="{ 'top-[3px]': true }"/><input><b :class="name"/></template>
<style scoped>@reference './main.css';\np { @apply m-1; color: var(--color-ink) }</style>`,
  'server/page.php': '<?php $password = "hunter2" ?>',
  ...packageOf('kit', { type: 'module' }, { 'index.js': 'export const name = "md:grid"' }),
})
