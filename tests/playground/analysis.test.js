import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import { EditorState } from '@codemirror/state'
import { helperNameMap, NodeTypes } from '@vue/compiler-dom'
import '@vue/compiler-ssr' // Adds its helpers to the map.
import { PatchFlagNames } from '@vue/shared'
import { compileState } from '../../playground/analysis/compilation.js'
import {
  addVaporTerms, explainIdentifier, patchFlagParts,
} from '../../playground/analysis/glossary.js'
import { describe } from '../../playground/analysis/outline.js'
import { counterparts } from '../../playground/analysis/spans.js'
import { changesBetween } from '../../playground/editor/changes.js'
import { scanScript } from '../../playground/editor/script-syntax.js'
import { templateScanner } from '../../playground/editor/template-syntax.js'
import * as inPreview from '../../playground/frames/helpers.js'
import { toCompilerOptions } from '../../playground/state/options.js'
import { SAMPLES } from '../../playground/state/samples.js'
import { DEFAULTS } from '../../playground/state/state.js'
import { explainFlags, NAMES } from '../../playground/vapor/glossary.js'

test('every official helper, patch flag and node type is known', () => {
  const helpers = Object.getOwnPropertySymbols(helperNameMap).map(symbol => helperNameMap[symbol])
  assert.ok(helpers.includes('ssrRenderSlot'))
  assert.deepEqual(helpers.filter(name => !explainIdentifier(`_${name}`)), [])
  const unused = /^(ssr|resolveFilter)/
  assert.deepEqual(helpers.filter(name => !(name in inPreview) && !unused.test(name)), [])
  assert.equal(explainIdentifier('_constructor'), undefined)
  for (const [flag, name] of Object.entries(PatchFlagNames)) {
    assert.deepEqual(patchFlagParts(Number(flag)).map(part => part[0]), [name])
  }
  for (const [name, type] of Object.entries(NodeTypes)) {
    if (typeof type === 'number') assert.equal(describe({ type }).type, name)
  }
})

test('every helper and flag of the official Vapor compiler is known', () => {
  addVaporTerms(NAMES, explainFlags)
  const path = createRequire(import.meta.url).resolve('@vue/compiler-vapor')
  const official = readFileSync(path, 'utf8')
  const namesOf = pattern => [...official.matchAll(pattern)].map(([, name]) => name)
  const helpers = namesOf(
    /(?:helper\(|name: |[?:] )"((?:set|create|with|apply|Vapor)[A-Z]\w+|(?<=helper\(")\w+)"/g)
  const flags = namesOf(/(?:names\.push\(|genFlags\(1, \[)"(\w+)"/g)
  assert.ok(helpers.length > 50 && flags.length > 15, `${helpers.length}, ${flags.length}`)
  assert.deepEqual(helpers.filter(name => !explainIdentifier(`_${name}`)), [])
  assert.deepEqual(flags.filter(name => !explainFlags(`1 /* ${name} */`).startsWith(name)), [])
  assert.match(explainFlags('3'), /^ROOT: .*; STATIC: /)
})

// The texts on the other side that the cursor leads to, from just inside `text`.
function follow(title, side, text) {
  const compilation = compileState(SAMPLES.find(sample => sample.title === title).state)
  const other = side === 'source' ? 'code' : 'source'
  assert.ok(compilation[side].includes(text), text)
  const position = compilation[side].indexOf(text) + 1
  return counterparts(compilation.spans(), side, { from: position, to: position })
    .slice(0, side === 'code' ? 1 : undefined)
    .map(span => compilation[other].slice(span[other].from, span[other].to)).join('\n')
}

test('each name in the code leads to that name in the template', () => {
  for (const { title, state } of SAMPLES.filter(({ state }) => !state.inline && !state.inDom)) {
    const names = [...compileState(state).code.matchAll(/_ctx\.(\w+)/g)]
    assert.ok(names.length > 0, title)
    for (const [text, name] of names) assert.equal(follow(title, 'code', text), name, title)
  }
})

test('elements and directives lead to their own code, and back', () => {
  const cases = [
    ['Static content', 'source', '<li class="item">in a', /^<li [^<]*in a row<\/li>$/],
    ['Static content', 'code', 'become one', /^become one$/],
    ['Components and slots', 'source', '<h3', /^_createElementVNode\("h3".*\)$/],
    ['Lists and forms', 'source', 'v-for', /^_renderList\(_ctx\.todos/m],
    ['Lists and forms', 'code', '_renderList(', /^v-for="[^"]*"$/],
    ['Lists and forms', 'source', 'v-model.trim', /^\[\s*_vModelText,/m],
    ['Lists and forms', 'code', '_vModelCheckbox, todo', /^v-model="todo\.done"$/],
    ['Server rendering', 'source', '<h3', /^<h3>.*<\/h3>$/s],
    ['Server rendering', 'code', '<h3', /^<h3>{{ title }}<\/h3>$/],
  ]
  for (const [title, side, text, expected] of cases) {
    assert.match(follow(title, side, text), expected)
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

test('Vapor’s flags are told from other numbers', () => {
  const code = '_template("a", 2, 1); _createIf(f(1, 2), 5 /* ONCE, KEYED_INDEX_0 */);'
    + ' ({ _: 1 /* NON_STABLE */ }); _createFor(a, 3)'
  assert.deepEqual(tokensOf(scanScript, code).filter(token => /Flag/.test(token)), [
    'vaporFlag 2', 'vaporFlag 5 /* ONCE, KEYED_INDEX_0 */', 'vaporFlag 1 /* NON_STABLE */',
  ])
})

test('a regular expression hides no flag, and a division is not one', () => {
  const values = ['/["(]/.test(a)', 'a.split(/[/,`]\\//g)', 'a / f(b / 2, 1)', 'a++ / (b / 2)']
  for (const value of values) {
    const { code } = compileState({ ...DEFAULTS, template: `<p>{{ ${value} }}</p>` })
    assert.ok(tokensOf(scanScript, code).includes('patchFlag 1 /* TEXT */'), value)
  }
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
