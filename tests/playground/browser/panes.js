import assert from 'node:assert/strict'
import { test } from 'node:test'
import { SAMPLES } from '../../../playground/state/samples.js'
import {
  eventually, holds, lists, open, putCursor, replaceText, selection, shows, textOf,
} from '../support.js'


test('both panes are highlighted, and the code cannot be edited', async (t) => {
  const { page, template, code } = await open(t, {
    template: '<p id="a" :b="1">[[ \'c\' ]]</p><!--d-->', delimiters: '[[ ]]',
  })
  await lists(template.locator('.token-keyword'), [':b', '[[', ']]'])
  await lists(template.locator('.token-string'), ['"a"', '\'c\''])
  await lists(template.locator('.token-comment'), ['<!--d-->'])
  await shows(code.locator('.token-keyword').first(), /^import$/)
  const before = await textOf(code)
  await code.click()
  await page.keyboard.type('x\n')
  assert.equal(await textOf(code), before)
})

test('errors are underlined, listed in source order, and lead to their place', async (t) => {
  const { page, template, diagnostics } = await open(t, {
    template: '<p>🎉</p>\n<input v-model="a + b">\n<div>',
  })
  await lists(template.locator('.underline'), ['a + b', '<div'])
  await shows(diagnostics.last(), /^error 24 .* 3:1$/)
  await shows(page.locator('#problem-summary'), /^2 errors$/)
  await diagnostics.first().click()
  await eventually(async () => assert.equal(await selection(page), 'a + b'))
  await replaceText(template, '<p')
  await eventually(async () => assert.ok(await template.locator('.underline').isVisible()))
  await replaceText(template, '<p><div></div></p>')
  await shows(diagnostics, /^warning /)
  await replaceText(template, '<p></p>')
  await lists(diagnostics, [])
  await lists(template.locator('.underline'), [])
})

test('a broken expression is a problem in function mode too', async (t) => {
  const { diagnostics, runErrors } = await open(t, {
    template: '<p :title="user."></p>', mode: 'function',
  }, { run: true })
  await shows(diagnostics, /^error 46 .* 1:12$/)
  await shows(runErrors, /Fix the template first/)
})

test('a limit is listed, and the next template compiles', async (t) => {
  const { template, code, diagnostics, tab, page } = await open(t, { template: '<i>'.repeat(300) })
  await shows(diagnostics.first(), /256/)
  await tab('Parse tree').click()
  await shows(page.getByRole('tree'), /No tree/)
  await tab('Code').click()
  await replaceText(template, '<b/>')
  await shows(code, /"b"/)
})

test('helpers and flags are explained on hover, and at the cursor', async (t) => {
  const { page, code, option } = await open(t, {
    template: '<A><p :class="a" :id="f(1, 2, 3, 4)">{{ b }}</p></A>',
  })
  const tooltip = page.getByRole('tooltip')
  await code.locator('.token-helper', { hasText: '_openBlock' }).last().hover()
  await shows(tooltip, /^_openBlock Starts collecting/)
  await code.locator('.token-slotFlag').hover()
  await shows(tooltip, /^slot flag 1 STABLE/)
  await option('dev').uncheck()
  await lists(code.locator('.token-patchFlag'), ['11'])
  await code.locator('.token-patchFlag').hover()
  await shows(tooltip, /^patch flag 11 TEXT: .*; CLASS: .*; PROPS: /)
  await putCursor(code, '_withCtx(')
  await shows(page.locator('#output-hint'), /^_withCtx Wraps a slot/)
})

test('the trees name their nodes, fold, and highlight the source', async (t) => {
  const { page, template, tab } = await open(t, { template: '<p v-if="a">{{ b }}</p>' })
  const rows = page.getByRole('treeitem')
  const row = text => rows.filter({ hasText: text }).first()
  await tab('Parse tree').click()
  await lists(rows.locator('b'), [
    'ROOT', 'ELEMENT', 'DIRECTIVE', 'SIMPLE_EXPRESSION', 'INTERPOLATION', 'SIMPLE_EXPRESSION',
  ])
  await row('DIRECTIVE').hover()
  await lists(template.locator('.linked'), ['v-if="a"'])
  await row('ELEMENT').locator('.twist').click()
  await lists(rows.locator('b'), ['ROOT', 'ELEMENT'])
  await replaceText(template, '<h1 v-if="a">{{ b }}</h1>')
  await shows(row('ELEMENT'), /"h1"/)
  await lists(rows.locator('b'), ['ROOT', 'ELEMENT'])
  await row('ELEMENT').click()
  await putCursor(template, '{{')
  await shows(page.getByRole('treeitem', { selected: true }), /INTERPOLATION/)

  await tab('Transformed tree').click()
  await shows(row('IF_BRANCH'), /0 IF_BRANCH/)
  await shows(row('VNODE_CALL'), /"h1" .*patchFlag TEXT/)
  await row(/^helpers/).click()
  await shows(row('openBlock'), /"openBlock"/)
})

test('tabs and trees work by keyboard', async (t) => {
  const { page, template, tab } = await open(t, { template: '<p>a</p><br>' })
  const focused = page.locator(':focus')
  const after = async (key, pattern) => {
    await page.keyboard.press(key)
    await shows(focused, pattern)
  }
  await tab('Code').focus()
  await after('ArrowLeft', /Transformed tree/)
  await after('Home', /Parse tree/)
  await after('Tab', /Compare/)
  await after('Tab', /Copy code/)
  await after('Tab', /ROOT/)
  await after('ArrowRight', /children/)
  await after('ArrowDown', /"p"/)
  await lists(template.locator('.linked'), ['<p>a</p>'])
  await after('ArrowLeft', /"p"/)
  await after('ArrowDown', /"br"/)
  await after('ArrowUp', /"p"/)
  await after('Enter', /"p"/)
  assert.equal(await focused.getAttribute('aria-expanded'), 'true')
  await after('ArrowDown', /children/)
  await after('ArrowDown', /TEXT/)
  await after('ArrowLeft', /children/)
  await after('Home', /ROOT/)
})

test('every example opens and runs, and only the last has mistakes', async (t) => {
  const { page, template, preview, diagnostics, runErrors, option } = await open(t, {}, {
    run: true,
  })
  for (const { title, state } of SAMPLES.slice(0, -1)) {
    await option('Examples').selectOption(title)
    await holds(template, state.template)
    await shows(preview.locator('[data-v-app]'), /\w/)
    assert.deepEqual(await diagnostics.allTextContents(), [], title)
    assert.equal(await runErrors.textContent(), '', title)
  }
  await option('Examples').selectOption('Mistakes')
  await shows(page.locator('#problem-summary'), /^5 errors$/)
})
