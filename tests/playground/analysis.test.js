import assert from 'node:assert/strict'
import { test } from 'node:test'
import { EditorState } from '@codemirror/state'
import { helperNameMap, NodeTypes } from '@vue/compiler-dom'
import '@vue/compiler-ssr' // Adds its helpers to the map.
import { PatchFlagNames } from '@vue/shared'
import { compileState } from '../../playground/analysis/compilation.js'
import { readTemplateFile } from '../../playground/analysis/files.js'
import { explainIdentifier, patchFlagParts } from '../../playground/analysis/glossary.js'
import { describe } from '../../playground/analysis/outline.js'
import { changesBetween } from '../../playground/editor/changes.js'
import { scanScript } from '../../playground/editor/script-syntax.js'
import { templateScanner } from '../../playground/editor/template-syntax.js'
import { toCompilerOptions } from '../../playground/state/options.js'
import { SAMPLES } from '../../playground/state/samples.js'
import { DEFAULTS } from '../../playground/state/state.js'

const read = (name, text) => readTemplateFile(new File([text], name))

test('every official helper, patch flag and node type is known', () => {
  const helpers = Object.getOwnPropertySymbols(helperNameMap).map(symbol => helperNameMap[symbol])
  assert.ok(helpers.includes('ssrRenderSlot'))
  assert.deepEqual(helpers.filter(name => !explainIdentifier(`_${name}`)), [])
  assert.equal(explainIdentifier('_constructor'), undefined)
  for (const [flag, name] of Object.entries(PatchFlagNames)) {
    assert.deepEqual(patchFlagParts(Number(flag)).map(part => part[0]), [name])
  }
  for (const [name, type] of Object.entries(NodeTypes)) {
    if (typeof type === 'number') assert.equal(describe({ type }).type, name)
  }
})

test('each name in the code is linked to that name in the template', () => {
  for (const { title, state } of SAMPLES.filter(sample => !sample.state.inDom)) {
    const { spans, source, code } = compileState(state)
    const linked = new Map(spans().map(({ source: from, code: to }) => {
      return [to.from, source.slice(from.from, from.to)]
    }))
    const names = [...code.matchAll(/_ctx\.(\w+)/g)].filter(match => linked.has(match.index))
    assert.ok(names.length > 0 || state.inline, title)
    for (const match of names) assert.equal(linked.get(match.index), match[1], title)
  }
})

function tokensOf(scan, text) {
  const tokens = []
  let done = 0
  scan(text, (kind, from, to) => {
    assert.ok(done <= from && from <= to && to <= text.length, `${kind} in ${text}`)
    if (from < to) tokens.push(`${kind} ${text.slice(from, done = to)}`)
  })
  return tokens
}

test('flags are told from other numbers, and helpers from text', () => {
  const code = '_createBlock(A, f(1, 2), { _: 3 }, 8 /* PROPS */, `_a${_b.if}_c`)'
  assert.deepEqual(tokensOf(scanScript, code).filter(token => token !== 'helper _'), [
    'helper _createBlock', 'number 1', 'number 2', 'slotFlag 3', 'patchFlag 8 /* PROPS */',
    'string `_a', 'helper _b', 'string _c`',
  ])
})

test('the scanners keep their tokens in order, wherever the text is cut', () => {
  for (const { state } of SAMPLES) {
    const { code, settings } = compileState({ ...state, inDom: false })
    const scanTemplate = templateScanner(settings.delimiters)
    for (const [scan, text] of [[scanScript, code], [scanTemplate, state.template]]) {
      assert.ok(tokensOf(scan, text).length > 5)
      for (let end = 0; end < text.length; end++) tokensOf(scan, text.slice(0, end))
    }
  }
})

test('the changes between two texts turn one into the other', () => {
  const texts = ['', 'a', 'aa', 'a\nb\nc', 'x\nb\nyy', 'a\nc', '\n\n', '🎉\nb\n🎊', '🎊\nb\n🎉']
  for (const doc of texts) {
    for (const after of texts) {
      const { newDoc } = EditorState.create({ doc }).update({ changes: changesBetween(doc, after) })
      assert.equal(newDoc.toString(), after)
    }
  }
  assert.equal(changesBetween('a\nb\nc', 'x\nb\nyy').length, 2)
})

test('custom elements are tag names, with * for any text', () => {
  const { isCustomElement } = toCompilerOptions({ customElements: 'a.b, ion-*  *-x-*-y ab*ba' })
  const tags = ['a.b', 'axb', 'ion-', 'ion-tab', 'lion-tab', 'a-x-b-y', 'a-x-y', 'aba', 'abba']
  assert.deepEqual(tags.filter(isCustomElement), ['a.b', 'ion-', 'ion-tab', 'a-x-b-y', 'abba'])
})

test('a limit is a problem, not an exception', () => {
  const { code, problems } = compileState({ ...DEFAULTS, template: '<i>'.repeat(300) })
  assert.equal(code, '')
  assert.match(problems[0].message, /256/)
})

test('a .vue file gives its top-level template, with or without BOM and CRLF', async () => {
  const file = `<!-- <template>old</template> -->
<script setup lang="ts" generic="T extends A<B>">
const text = '<template>{{'
</script>
<template data-note="a > b">
  <ul>
    <template v-if="a"><li>{{ a < b }}</li></template>
  </ul>
</template>
<style>a > b {}</style>
`
  const expected = {
    template: '<ul>\n  <template v-if="a"><li>{{ a < b }}</li></template>\n</ul>',
    isTS: true,
    inDom: false,
  }
  assert.deepEqual(await read('A.vue', file), expected)
  assert.deepEqual(await read('A.VUE', `\uFEFF${file.replaceAll('\n', '\r\n')}`), expected)
})

test('an interpolation that looks like markup does not end a .vue template', async () => {
  for (const template of ['<p>{{ a<b }}</p>', '{{ a<b }}', '<p>{{ "</template>" }}</p>']) {
    const fields = await read('a.vue', `<template>${template}</template>\n<i18n/>`)
    assert.equal(fields.template, template)
  }
})

test('indentation that shows is kept', async () => {
  const { template } = await read('a.vue', '<template>\n  <pre>\n  a\n  </pre>\n</template>')
  assert.equal(template, '<pre>\n  a\n  </pre>')
})

test('an .html file gives itself, or the part of a page that Vue mounts on', async () => {
  const cases = [
    ['<div id="app">{{ a }}</div>\n', '<div id="app">{{ a }}</div>\n'],
    ['<!DOCTYPE html><h1>Hi</h1><div id="app">\n  <p>{{ a }}</p>\n</div>', '<p>{{ a }}</p>'],
    ['<html><head><title>a</title></head><body><p>b</p></body></html>', '<p>b</p>'],
  ]
  for (const [file, template] of cases) assert.deepEqual(await read('a.html', file), { template })
})

test('a file with no template says why', async () => {
  await assert.rejects(read('a.vue', '<script></script>'), /no <template>/)
  await assert.rejects(read('a.vue', '<template lang="pug">p</template>'), /pug/)
  await assert.rejects(read('a.vue', '<template src="./b.html" />'), /b\.html/)
  await assert.rejects(read('a.vue', '<template> </template>'), /empty/)
  await assert.rejects(read('a.html', Buffer.from('<p>a</p>', 'utf16le')), /UTF-8/)
  await assert.rejects(read('a.png', 'x'), /\.html or \.vue/)
})
