import assert from 'node:assert/strict'
import { test } from 'node:test'
import { sample } from '../../parity/sample.js'
import {
  compareWithPages, eventually, holds, lists, notesOn, open, putCursor, replaceText, selection,
  shows,
} from '../support.js'
import { DOM_NOTES } from './in-dom-notes.js'

const SEEDS = sample([...Array(20_000).keys()], 100)

test('in-DOM compiles what the browser parsed, and says what changed', async (t) => {
  const written = '<table><tr><td>a</td></tr><my-row></my-row></table>\n'
    + '<MyBox :myProp="a +" /><br/><svg viewBox="0"><path/></svg><td>b</td>'
  const { page, template, code, option } = await open(t, { template: written })
  await option('in-DOM').check()
  const reprinted = page.getByLabel('Markup from the browser')
  await holds(reprinted, '<my-row></my-row><table><tbody><tr><td>a</td></tr></tbody></table>\n'
    + '<mybox :myprop="a +"><br><svg viewBox="0"><path></path></svg>b</mybox>')
  await holds(template, written)
  await shows(code, /_resolveComponent\("mybox"\)/)
  const notes = page.getByLabel('What the browser changed').locator('span')
  await eventually(async () => {
    assert.deepEqual((await notes.allTextContents()).map(text => text.split(/[:.,] /)[0]), [
      '<tbody> was added inside <table>.',
      '<table> cannot hold <my-row>',
      '<MyBox> became <mybox>',
      '<MyBox /> is not closed',
      ':myProp was lower-cased to :myprop',
      '<br>',
      '<td> was dropped',
    ])
  })
  assert.ok((await reprinted.locator('.changed').allTextContents()).includes('<tbody>'))
  await lists(reprinted.locator('.underline'), ['a'])
  await notes.nth(1).click()
  await eventually(async () => assert.equal(await selection(page), '<my-row'))
  await replaceText(template, '<p>a</p>')
  await lists(notes, ['Nothing changed.'])
  await option('in-DOM').uncheck()
  assert.ok(await reprinted.isHidden())
})

test('each note says what really happened, with advice that works', async (t) => {
  const { page } = await open(t)
  const notes = await page.evaluate(notesOn, DOM_NOTES.map(([template]) => template))
  for (const [index, expected] of DOM_NOTES.entries()) assert.deepEqual(notes[index], expected)
})

test('the markup is that of a real page, and the notes leave out no difference', async (t) => {
  const { page } = await open(t)
  assert.deepEqual((await page.evaluate(compareWithPages, SEEDS)).slice(0, 5), [])
})

test('problems and pieces lead to the template, where it can be edited', async (t) => {
  const { page, template, code, diagnostics } = await open(t, {
    template: '<table><tr><td>{{ cell }}</td></tr>\n<my-row v-model="a + b"></my-row></table>',
    inDom: true,
  })
  await shows(diagnostics, /^error .* 2:18$/)
  await lists(template.locator('.underline'), ['a + b'])
  await diagnostics.click()
  await eventually(async () => assert.equal(await selection(page), 'a + b'))
  await page.keyboard.type('a')
  await lists(diagnostics, [])
  await putCursor(template, 'cell')
  await lists(code.locator('.linked'), ['_ctx.cell'])
})

test('Tab into the browser’s markup or the code leaves the followed piece alone', async (t) => {
  const { page, template, code } = await open(t, {
    template: '<p id="a">{{ first }}{{ second }}</p>', inDom: true,
  })
  const reprinted = page.getByLabel('Markup from the browser')
  await lists(page.locator('#dom-notes span'), ['Nothing changed.'])
  await putCursor(template, 'second')
  for (const editor of [reprinted, code]) {
    const hasFocus = () => editor.evaluate(element => element.matches(':focus'))
    while (!await hasFocus()) await page.keyboard.press('Tab')
    await page.evaluate(() => new Promise(resolve => setTimeout(resolve, 50)))
    await lists(reprinted.locator('.linked'), ['second'])
    await lists(code.locator('.linked'), ['_ctx.second'])
  }
  await page.keyboard.press('ArrowRight')
  await lists(template.locator('.linked'), ['second'])
})
