// Vapor components in a page, through the loader.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { useSites } from '../loader/support.js'
import { root } from '../support/cache.js'
import { readFolder } from '../support/create-vue.js'

const DEVELOPMENT = '/node_modules/vue-3.6/dist/vue.runtime-with-vapor.esm-browser.js'
const BUILDS = { development: DEVELOPMENT, production: DEVELOPMENT.replace('.js', '.prod.js') }

const EXAMPLE = readFolder(join(root, 'playground/examples/vapor'))

// The example's own page, in a frame.
function exampleWith(vue) {
  const page = EXAMPLE['index.html']
    .replace(/[./]+vendor\/vue\.[\w.-]+/, vue).replace(/[./]+vendor\//, '/wasm/dist/')
  return { files: { ...EXAMPLE, 'index.html': page }, body: '<iframe src="index.html"></iframe>' }
}

async function playExample({ until, find }) {
  const { contentWindow: frame } = await find('iframe')
  const all = selector => [...frame.document.querySelectorAll(selector)]
  const shows = text => until(() => all('output')[0]?.textContent === text)
  await shows('33 of 100 are multiples of 3')
  all('button')[39].click()
  await shows('2 of 100 are multiples of 40')
  const pressed = all('[aria-pressed=true]').map(button => button.textContent)
  Object.assign(all('input')[0], { value: 10 }).dispatchEvent(new Event('input'))
  await shows('No multiple of 40')
  return [pressed, all('button').length, frame.getComputedStyle(all('.cells')[0]).display]
}

const MIXED = {
  'App.vue': `<script setup>import Middle from './Middle.vue'</script>
    <template><Middle a="x" v-slot="{ count }">[{{ count }}]</Middle></template>`,
  'Middle.vue': `<script setup vapor>
    import { ref } from 'vue'
    import Inner from './Inner.vue'
    import Bare from './Bare.vue'
    defineProps(['a'])
    const count = ref(1)
    const color = 'rgb(1, 2, 3)'
    </script>
    <template>
      <p :class="$style.b"><Inner @go="count++"><slot :count/></Inner><Bare :a/></p>
    </template>
    <style module>.b { color: v-bind(color) }</style>`,
  'Inner.vue': '<template><button @click="$emit(\'go\')"><slot/></button></template>',
  'Bare.vue': `<template vapor><i>{{ $attrs.a }}</i></template>
    <style scoped>i { order: 7 }</style>`,
}

async function playMixed({ load, style }) {
  const { createApp, nextTick, vaporInteropPlugin } = await import('vue')
  createApp((await load('./App.vue')).default).use(vaporInteropPlugin).mount('#app')
  document.querySelector('button').click()
  await nextTick()
  return [document.querySelector('#app').textContent, style('p', 'color'), style('i', 'order')]
}

for (const browser of ['Chromium', 'Firefox']) {
  const visit = useSites(browser)

  for (const [name, vue] of Object.entries(BUILDS)) {
    test(`${browser}: the example works in ${name}`, async () => {
      const { value } = await visit(exampleWith(vue), playExample)
      assert.deepEqual(value, [['40', '80'], 10, 'grid'])
    })

    test(`${browser}: Vapor and vnode components work together in ${name}`, async () => {
      const { value, problems } = await visit({ files: MIXED, imports: { vue } }, playMixed)
      assert.deepEqual([value, problems], [['[2]x', 'rgb(1, 2, 3)', '7'], []])
    })
  }

  test(`${browser}: on Vue 3.5, one error names the file to use`, async () => {
    const { value } = await visit({ files: MIXED }, page => page.failure(page.load('./Bare.vue')))
    assert.match(value.message, /vue\.runtime-with-vapor\.esm-browser\.js/)
  })
}
