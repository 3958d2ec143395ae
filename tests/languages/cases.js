// Model-written projects. In each, `entry` must give what Vite gives, in Node and in a page.

export const ALIAS = { '@': '/src' }

export const CASES = {
  'Sass with partials, an alias and a package': {
    entry: 'src/main.scss',
    files: {
      'src/main.scss': `@use 'sass:math';\n@use '@/theme' as t;\n@use 'kit';\n@import './parts/old';
        .a { color: t.$ink; width: math.div(6px, 2); @include kit.pad; content: "é" }`,
      'src/theme/_index.scss': '@forward "colours";',
      'src/theme/_colours.scss': '\ufeff$ink: red;\r\n',
      'src/parts/_old.sass':
        '$p: "/p.png"\n.b\n  background: url(./i.png), url("j.png"), url($p)\n',
      'node_modules/kit/package.json': '{ "name": "kit", "sass": "scss/kit.scss" }',
      'node_modules/kit/scss/kit.scss': '@use "sizes";\n@mixin pad { padding: sizes.$one }',
      'node_modules/kit/scss/_sizes.scss': '$one: 1px;',
    },
  },
  'the indented syntax': {
    entry: 'src/main.sass',
    files: { 'src/main.sass': '@use "a"\np\n  color: a.$c\n', 'src/a.scss': '$c: red;' },
  },
  'Less': {
    entry: 'src/main.less',
    files: {
      'src/main.less': `@import '@/parts/a';\n@import (optional) 'none';\n@import (reference) 'b';
        .a { .pad(); color: darken(@ink, 10%); width: (6px / 2); aspect-ratio: 1 / 2 }`,
      'src/parts/a.less': '@import "c";\n.b { background: url(./i.png) }',
      'src/parts/c.less': '@ink: red;',
      'src/b.less': '.pad { padding: 1px }',
    },
  },
  'Stylus': {
    entry: 'src/main.styl',
    files: {
      'src/main.styl': `@import 'theme'\n@require 'once'\n@require 'once'\n@import 'all/*'
.a\n  color darken(ink, 10%)\n  pad(2)\n  content extname('a.png')\n`,
      'src/theme/index.styl': '@import "ink"\npad(n)\n  padding unit(n, px)\n',
      'src/theme/ink.styl': 'ink = red\n',
      'src/once.styl': '.once\n  top 0\n',
      'src/all/a.styl': '.first\n  top 1px\n',
      'src/all/b.styl': '.second\n  top 2px\n',
    },
  },
}

// Each has a mistake in the file `at`, whose line is given.
export const MISTAKES = {
  'a Sass partial': {
    entry: 'main.scss',
    files: { 'main.scss': '@use "a";', '_a.scss': '\n\np { color: $none }' },
    at: ['_a.scss', 3, /Undefined variable/],
  },
  'a missing Sass file': {
    entry: 'main.scss',
    files: { 'main.scss': '\n@use "none";' },
    at: ['main.scss', 2, /find stylesheet/],
  },
  'a Less file': {
    entry: 'main.less',
    files: { 'main.less': '@import "a";', 'a.less': '\np { color: @none }' },
    at: ['a.less', 2, /@none is undefined/],
  },
  'a missing Less file': {
    entry: 'main.less',
    files: { 'main.less': '\n\n@import "none";' },
    at: ['main.less', 3, /"none"/],
  },
  'a Stylus file': {
    entry: 'main.styl',
    files: { 'main.styl': '@import "a"', 'a.styl': 'p\n  top 0\n  color darken(1)\n' },
    at: ['a.styl', 3, /./],
  },
  'a missing Stylus file': {
    entry: 'main.styl',
    files: { 'main.styl': 'p\n  top 0\n@import "none"' },
    at: ['main.styl', 3, /"none"/],
  },
  'an unknown class of Tailwind': {
    entry: 'main.css',
    files: { 'main.css': '@import "./a.css";', 'a.css': 'p {\n  @apply flex no-such;\n}' },
    at: ['a.css', 2, /no-such/],
  },
}
