// The mode for components: its files, results, preview, comparison and downloads.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { deflateSync } from 'node:zlib'
import { PROJECT_SAMPLES } from '../../../playground/state/project-samples.js'
import {
  drop, eventually, fileTabs, holds, lists, open, putCursor, replaceText, shows, textOf,
} from '../support.js'

const COUNTER = `<script setup lang="ts">
import { ref } from 'vue'
import { step } from '@/lib/step'
const count = ref<number>(1)
</script>
<template><button @click="count += step">你好 {{ count }}</button></template>
<style scoped>
button { color: rgb(1, 2, 3) }
</style>`
const files = { 'App.vue': COUNTER, 'lib/step.ts': 'export const step: number = 2 // </script>' }

const problemsOf = page => page.getByLabel('Problems in the files').getByRole('listitem')

async function counts(frame) {
  const button = frame.getByRole('button')
  await button.click()
  await shows(button, /^你好 3$/)
  assert.equal(await button.evaluate(element => getComputedStyle(element).color), 'rgb(1, 2, 3)')
}

test('each mode keeps its work, and every example of a project runs', async (t) => {
  const { page, template, source, preview, runErrors, option, press } = await open(t, {
    template: 'mine',
  }, { run: true })
  await press('Components')
  await preview.getByLabel('Transform').check()
  await shows(preview.getByRole('heading'), /^1 left$/)
  for (const { title, state } of PROJECT_SAMPLES.toReversed()) {
    await option('Examples').selectOption(title)
    await holds(source('App.vue'), state.files['App.vue'])
    await shows(preview.locator('#app'), /\w/)
    await lists(problemsOf(page), [])
    assert.equal(await runErrors.textContent(), '', title)
  }
  await press('Template')
  await holds(template, 'mine')
  await shows(preview.locator('body'), /^mine$/)
})

test('a component shows its JavaScript, CSS, server code and bindings', async (t) => {
  const { page, source, result, tab, option, press, notice } = await open(t, { files })
  await shows(result, /const count = ref\s*\(1\)/)
  await lists(page.locator('#bindings code'), ['ref', 'step', 'count'])
  await shows(page.locator('#bindings li').last(), /^count setup-ref Certainly a ref/)
  await shows(result, /TEXT/)
  await option('Production').check()
  await eventually(async () => assert.doesNotMatch(await textOf(result), /TEXT/))
  await tab('SSR').click()
  await shows(result, /_ssrInterpolate\(count\.value\)/)
  await tab('CSS').click()
  await shows(result, /button\[data-v-\w+\]/)
  await press('Copy code')
  await shows(notice, /Copied/)
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await textOf(result))

  await putCursor(source('App.vue'), 'button {')
  await page.evaluate(() => {
    window.setTimeout = () => 0
  })
  await page.keyboard.press('x')
  assert.match(await textOf(result), /bxutton\[data-v/)
})

test('pieces of the script, the template and the style are matched both ways', async (t) => {
  const { source, result, tab } = await open(t, { files, isProd: true })
  const app = source('App.vue')
  const pieces = [
    ['JavaScript', 'count = ref', 'count', 'count = ref', /^count$/],
    ['JavaScript', 'count }}', 'count', 'count.value), 1', /^count\.value$/],
    ['JavaScript', '@click', '@click="count += step"', 'onClick', /^onClick: _cache/],
    ['SSR', 'count }}', 'count', 'count.value)', /^count\.value$/],
    ['CSS', 'color', 'color', 'color', /^color$/],
  ]
  for (const [name, inSource, marked, inResult, pattern] of pieces) {
    await putCursor(app, inSource)
    await tab(name).click()
    await shows(result.locator('.linked'), pattern)
    await putCursor(result, inResult)
    await lists(app.locator('.linked'), [marked])
  }
})

test('a problem names its file and leads there, and the last good preview stays', async (t) => {
  const { page, source, preview, runErrors, tab } = await open(t, { files }, { run: true })
  await counts(preview)
  await tab('lib/step.ts').click()
  await replaceText(source('lib/step.ts'), '// a\nexport const step = ]')
  await tab('App.vue').click()
  await shows(problemsOf(page), /^error .* lib\/step\.ts:2:21$/)
  await shows(runErrors, /Fix lib\/step\.ts first/)
  await shows(preview.getByRole('button'), /你好 3/)
  await problemsOf(page).click()
  await page.keyboard.press('ArrowLeft')
  await page.keyboard.type('(')
  await holds(source('lib/step.ts'), '// a\nexport const step = (]')
  await replaceText(source('lib/step.ts'), 'export { step } from "./missing"')
  await shows(problemsOf(page), /Cannot find lib\/missing.* lib\/step\.ts:1:23$/)
  await replaceText(source('lib/step.ts'), 'export const step = 10')
  await shows(preview.getByRole('button'), /你好 1/)
  await preview.getByRole('button').click()
  await shows(preview.getByRole('button'), /你好 11/)
  assert.equal(await preview.locator('body').evaluate(() => origin), 'null')
})

test('props follow a type in another file as it is edited', async (t) => {
  const { page, source, tab } = await open(t, {
    files: {
      'App.vue': '<script setup lang="ts">import type { P } from "./p"; defineProps<P>()</script>',
      'p.ts': 'export interface P { first: string }',
    },
  })
  await shows(page.locator('#bindings'), /first props/)
  await tab('p.ts').click()
  await replaceText(source('p.ts'), 'export interface P { second: string }')
  await tab('App.vue').click()
  await shows(page.locator('#bindings'), /second props/)
})

test('main.ts runs first, and its app\'s warnings and errors show', async (t) => {
  const { preview, runErrors } = await open(t, {
    files: {
      'Root.vue': '<template><button @click="lost.a()">{{ lost }}go</button></template>',
      'main.ts': 'import { createApp } from "vue"\nimport Root from "./Root.vue"\n'
        + 'createApp(Root).mount("#app")',
    },
  }, { run: true })
  await shows(runErrors, /warning Property "lost" was accessed/)
  await preview.getByRole('button').click()
  await shows(runErrors, /TypeError/)
})

test('files are added, renamed and deleted, each with its own undo, and are saved', async (t) => {
  const { page, source, press, tab, option, url } = await open(t, { files })
  const name = async (text) => {
    await option('Name of the file').last().fill(text)
    await press('Save')
  }
  await press('New file')
  for (const refused of ['App.vue', 'a.exe', 'a.png', '../a.ts']) {
    await name(refused)
    assert.ok(await page.locator('#file-name:invalid').isVisible(), refused)
  }
  await name('a.css')
  await replaceText(source('a.css'), 'b {}')
  await tab('App.vue').click()
  await source('App.vue').press('ControlOrMeta+z')
  await holds(source('App.vue'), COUNTER)
  await tab('a.css').click()
  await press('Rename')
  await name('b.css')
  await holds(source('b.css'), 'b {}')
  await press('Delete')
  await lists(fileTabs(page), ['App.vue', 'lib/step.ts'])
  await replaceText(source('App.vue'), 'later')
  await press('Undo')
  await lists(fileTabs(page), ['App.vue', 'lib/step.ts', 'b.css'])
  await holds(source('b.css'), 'b {}')
  await holds(source('App.vue'), 'later')
  await option('Production').check()
  await page.goto(url)
  await lists(fileTabs(page), ['App.vue', 'lib/step.ts', 'b.css'])
  assert.match(page.url(), /#v2\./)
})

test('a dropped component opens whole, and its template can be explored', async (t) => {
  const { page, source, template, code, press, option, notice } = await open(t)
  const text = '<script setup lang="ts">const a = ref(1)</script>\n<i18n>{"a":"<b> {{"}</i18n>\n'
    + '<template>\n  <p>{{ a }}</p>\n  <svg><![CDATA[</template>]]></svg>\n</template>'
  await drop(page, { 'Card.vue': `\uFEFF${text.replaceAll('\n', '\r\n')}` })
  await holds(source('Card.vue'), text)
  await press('Explore template')
  await holds(template, '<p>{{ a }}</p>\n<svg><![CDATA[</template>]]></svg>')
  await shows(code, /_unref\(a\)/)
  assert.ok(await option('isTS').isChecked())
  await drop(page, { 'B.vue': '<template lang="pug">p</template>', 'b.ts': '' })
  await shows(problemsOf(page), /pug/i)
  await press('Explore template')
  await shows(notice, /it is pug/)
  await drop(page, { 'c.css': '' })
  await lists(fileTabs(page), ['B.vue', 'b.ts', 'c.css'])
})

test('a link of the SFC Playground opens, and is identical to the official', async (t) => {
  const { files } = PROJECT_SAMPLES[0].state
  const link = JSON.stringify({ ...files, 'import-map.json': '{}' })
  const { page, press, source, tab } = await open(t, undefined, {
    hash: `__DEV__${deflateSync(link).toString('base64')}`,
  })
  const comparison = page.locator('#file-comparison')
  await lists(fileTabs(page), Object.keys(files))
  await press('Compare with official')
  await shows(comparison, /^Identical to Vue/)
  await tab('tasks.ts').click()
  await shows(comparison, /only \.vue files/)
  await tab('TaskItem.vue').click()
  await shows(comparison, /^Identical to Vue/)
  await replaceText(source('TaskItem.vue'), '<script setup lang="tsx">const a = <b /></script>')
  await shows(comparison, /^Nothing to compare: .*tsx/)
  await replaceText(source('TaskItem.vue'), '<script setup>const a = ]</script>')
  await shows(comparison, /^Both fail on the script/)
})

test('if the compiler for components cannot load, the page says so and goes on', async (t) => {
  const { template, notice, press } = await open(t, { files }, {
    routes: { 'assets/sfc.wasm': { status: 404 } },
  })
  await shows(notice, /components could not be loaded/)
  await press('Template')
  await shows(template, /hello/)
})
