import assert from 'node:assert/strict'
import { test } from 'node:test'
import { decode } from '@jridgewell/sourcemap-codec'
import { parse } from '@vue/compiler-sfc'
import { compile } from 'vuewasm'
import { moduleFor, scratch, success, vuewasm } from './support.js'

const COMPONENTS = [
  '<template><template v-if="a"><template v-for="b in a"/></template>c</template>',
  '<script>const a = "<template>no</template>" < b</script><template>yes</template>',
  '<script generic="T extends A<B>">"</scripts>"</script >\n<template>yes</template\n>',
  '<!-- <template>no</template> --><template>yes<!-- </template> --></template>',
  '<template>yes</template><docs><template>no</template></docs><style src="a.css"/>',
  '<template><p title="</template>" :a=\'b > "<template>"\'/></template><i18n></template></i18n>',
  '<template>{{ "</template>" }}{{ a<b }}</template><script>"</template>"</script>',
  '<template><textarea></template></textarea></template><script>"</template>"</script>',
  '<template><p v-pre>{{</p><template v-if="a">{{ b }}</template></template>',
  '<template><br v-pre><template v-if="a">b</template></template>',
  '<template lang="html"><template-x/><p a=b/></p></template>',
  '<template lang="">yes</template>',
  '<i18n>{"a":"<b> {{"}</i18n><template>yes</template>',
  '<template><svg><![CDATA[</template>]]></svg></template>',
  `<template><p>${'<input v-pre>'.repeat(5000)}</p></template>`,
]

test('the block is the one that Vue finds', (t) => {
  const files = Object.fromEntries(COMPONENTS.map((text, index) => [`${index}.vue`, text]))
  const { run, read } = scratch(t, files)
  assert.deepEqual(run('-o', '.', ...Object.keys(files)), success(''))
  COMPONENTS.forEach((text, index) => {
    assert.equal(read(`${index}.js`), moduleFor(parse(text).descriptor.template.content), text)
  })
})

test('a block that would change the template gives a warning', (t) => {
  const { run } = scratch(t, {
    'a.vue': '<template>a</template>\n<script setup>b</script><style scoped>c {}</style>',
    'b.vue': '<style>c {}</style><style scoped>c {}</style><template>a</template>',
  })
  for (const [name, place] of [['a.vue', '2:9'], ['b.vue', '1:27']]) {
    const { status, stdout, stderr } = run(name)
    assert.deepEqual([status, stdout], [0, moduleFor('a')])
    assert.deepEqual(stderr.match(/^\S+ warning|--component/gm),
      [`${name}:${place}: warning`, '--component'])
  }
})

test('the other blocks need not fit together', (t) => {
  const text = '<script>a</script><script>b</script><template>c</template>'
  const { run } = scratch(t, { 'a.vue': text })
  assert.deepEqual(run('a.vue'), success(moduleFor('c')))
})

test('a fault among the attributes of another block is no matter', (t) => {
  const text = `<script a<%= ' b="c"' %>></script><template>c</template><style d d></style>`
  assert.deepEqual(scratch(t, { 'a.vue': text }).run('a.vue'), success(moduleFor('c')))
})

const FAULTS = {
  '<script></script><template a a>b</template>': /^a.vue:1:30: error: .*duplicate attribute/,
  '<template>a</template><style a a>': /^a.vue:1:23: error: .*missing its end tag/,
  '<script/>\n<template lang="pug">\np a\n</template>': /^a.vue:2:1: error: .*lang is not html/,
  '<template src="./a.html"/>': /^a.vue:1:1: error: .*in another file/,
  '<script>"<template></template>"</script>': /^a.vue:1:1: error: .*no <template> block/,
  '<template>a</template>\n<template>b</template>': /^a.vue:2:1: error: .*only one/,
  '<template>a</template>b</template>': /^a.vue:1:24: error: .*closes no open element/,
  '<template><p/>': /^a.vue:1:1: error: <template> is missing its end tag/,
  '<script>\n<template>a</template>': /^a.vue:1:1: error: .*missing its end tag/,
  '<template>\n<template v-if="a">\n</template>': /^a.vue:1:1: error: <template> is missing/,
  '<template>\n{{ a </template>': /^a.vue:2:1: error: .*Close the interpolation/,
  '<!--\n😀--><template><p v-if/></template>': /^a.vue:2:19: error: The condition/,
  '\ufeff<script>\r\n</script>\r\n<template>\r\n <p v-if/></template>': /^a.vue:4:5: error/,
}

for (const [text, message] of Object.entries(FAULTS)) {
  test(`a faulty component: ${JSON.stringify(text)}`, (t) => {
    const { status, stdout, stderr } = scratch(t, { 'a.vue': text }).run('a.vue')
    assert.match(stderr, message)
    assert.deepEqual([status, stdout], [1, ''])
  })
}

const template = '<p :a="one">\n  é😀 {{ two }}</p>'
const libraryMap = options => compile(template, { mode: 'module', sourceMap: true, ...options }).map

test('a map on standard output is that of the library', () => {
  for (const filename of ['a', 'ab', 'abc']) {
    const { stdout } = vuewasm(['--source-map', '--filename', filename], { input: template })
    const [code, url] = stdout.split('//# sourceMappingURL=')
    const base64 = Buffer.from(JSON.stringify(libraryMap({ filename }))).toString('base64')
    assert.equal(code, moduleFor(template))
    assert.equal(url, `data:application/json;charset=utf-8;base64,${base64}\n`)
  }
})

test('the map of a component points into its file', (t) => {
  const text = `<script>${'\n'.repeat(40)}/*😀*/</script><template>${template}</template>`
  const { run, read } = scratch(t, { 'a b.vue': text })
  for (const flags of [[], ['--inline']]) {
    assert.deepEqual(run('a b.vue', '--source-map', '-o', '.', ...flags), success(''))
    assert.match(read('a b.js'), /\n\/\/# sourceMappingURL=a%20b.js.map\n$/)
    const { sources, sourcesContent, names, mappings } = JSON.parse(read('a b.js.map'))
    assert.deepEqual([sources, sourcesContent], [['a b.vue'], [text]])
    const at = (source, line, column) => source.split('\n')[line].slice(column).match(/[\w.]+/)[0]
    const named = decode(mappings).flatMap((segments, line) => segments
      .filter(segment => segment.length === 5)
      .map(([column, , ...original]) =>
        [at(read('a b.js'), line, column), at(text, ...original), names[original[2]]]))
    assert.deepEqual(named, [['_ctx.one', 'one', 'one'], ['_ctx.two', 'two', 'two']])
  }
})
