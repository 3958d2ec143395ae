// Work is never lost: the address, the list of recent work, and Undo.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import {
  drop, eventually, fileTabs, holds, linkTo, lists, open, paste, replaceText, shows,
} from '../support.js'
import { FULL, FULL_LINK } from '../version-1.js'
import { STORAGE } from '../version-2.js'

const FIRST_KEY = 'vuewasm:playground'
const withFirstSlot = link => ({
  beforeLoad: `if (location.host) localStorage['${FIRST_KEY}'] ??= '${link}'`,
})
const firstSlot = page => page.evaluate(key => localStorage[key], FIRST_KEY)

async function visit(page, address) {
  await page.goto('about:blank')
  await page.goto(address)
}

async function recent({ page, press }) {
  await press('Recent')
  await page.getByRole('dialog').waitFor()
  const titles = await page.getByRole('dialog').locator('code').allTextContents()
  await press('Close')
  return titles
}

// A reload that starts before the browser has heard of the new address would load the old one.
async function editAndReload(editor, text) {
  const [page, before] = [editor.page(), editor.page().url()]
  await replaceText(editor, text)
  await eventually(() => assert.notEqual(page.url(), before))
  await page.reload()
}

const stopTimers = page => page.evaluate(() => {
  window.setTimeout = () => 1
})

test('work is kept in the address and in local storage', async (t) => {
  const { page, template, option, url } = await open(t, { template: 'a' })
  await replaceText(template, '<b>你好</b>')
  await option('inline').check()
  const link = linkTo({ template: '<b>你好</b>', inline: true })
  await eventually(() => assert.equal(page.url(), `${url}#${link}`))
  await visit(page, url)
  await holds(template, '<b>你好</b>')
  assert.ok(await option('inline').isChecked())
})

test('work saved by version 1 opens whole, and outlasts later work', async (t) => {
  const parts = await open(t, undefined, { ...withFirstSlot(FULL_LINK), run: true })
  const { page, template, data, press, url } = parts
  await holds(template, FULL.template)
  await holds(data, FULL.data)
  await press('Copy link')
  await shows(parts.notice, /Copied/)
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${url}#${FULL_LINK}`)
  await replaceText(template, 'later')
  await visit(page, url)
  await holds(template, 'later')
  await press('Recent')
  await press('Earlier work')
  await holds(template, FULL.template)
  assert.equal(await firstSlot(page), FULL_LINK)
})

test('work saved by version 2 opens whole, in each mode, and runs as it did', async (t) => {
  const { page, template, preview, option, press } = await open(t, undefined, {
    beforeLoad: `if (location.host) Object.assign(localStorage, ${JSON.stringify(STORAGE)})`,
    run: true,
  })
  await lists(fileTabs(page), ['Zed.vue', 'Abe.vue', 'n.json'])
  await shows(preview.locator('#app'), /^zed 7 abe$/)
  assert.ok(await option('Production').isChecked())
  await press('Template')
  await holds(template, '<b>mine é</b>')
  assert.ok(await option('SSR').isChecked())
  const stored = await page.evaluate(() => ({ ...localStorage }))
  assert.deepEqual(stored, { ...stored, ...STORAGE })
})

test('after a reload each mode has its work, and a new tab follows an Undo', async (t) => {
  const { page, template, source, press, openTab } = await open(t, { template: 'mine' })
  await press('Components')
  await shows(source('App.vue'), /script/)
  await editAndReload(source('App.vue'), 'project')
  await press('Template')
  await holds(template, 'mine')
  await page.reload()
  await press('Components')
  await holds(source('App.vue'), 'project')
  await drop(page, { 'a.html': 'opened' })
  await holds(template, 'opened')
  await press('Undo')
  await holds((await openTab()).source('App.vue'), 'project')
})

test('Undo brings back a file of an example, and Recent keeps a deleted one', async (t) => {
  const { page, source, press, tab } = await open(t)
  await press('Components')
  await tab('base.css').click()
  await press('Delete')
  await press('Undo')
  await replaceText(source('base.css'), 'mine')
  await press('Delete')
  await press('Recent')
  await page.getByRole('button', { name: /base\.css .*4 files/ }).first().click()
  await tab('base.css').click()
  await holds(source('base.css'), 'mine')
})

test('rows of Recent that have one title say how they differ', async (t) => {
  const start = '<p>The same long start, and the same title</p>\n'.repeat(3)
  const { page, template, option, press } = await open(t, { template: 'a' })
  for (const end of ['<b>one</b>', '<b>two</b>']) await editAndReload(template, start + end)
  await option('SSR').check()
  await press('Recent')
  await lists(page.locator('#recent-list samp'), [
    'ssr on', 'ssr off', 'template: …me title</p> <b>one</b>',
  ])
})

test('Back from a pasted link returns to the saved work', async (t) => {
  const parts = await open(t, { template: 'a' })
  const { page, template, option, url } = parts
  await replaceText(template, 'mine')
  await visit(page, url)
  await holds(template, 'mine')
  await paste(page, linkTo({ template: 'theirs' }))
  await holds(template, 'theirs')
  await page.goBack()
  await holds(template, 'mine')
  await option('inline').check()
  assert.deepEqual(await recent(parts), ['mine', 'mine'])
})

test('a second tab, an example and a changed link all leave work in the list', async (t) => {
  const first = await open(t, { template: 'a' })
  await replaceText(first.template, 'mine')
  const second = await first.openTab()
  await holds(second.template, 'mine')
  await replaceText(second.template, 'other')
  await second.option('Examples').selectOption('Caching')
  await paste(second.page, linkTo({ template: 'theirs' }))
  await holds(second.template, 'theirs')
  assert.deepEqual(await recent(second), ['other', 'mine'])
  await second.option('SSR').check()
  assert.deepEqual(await recent(second), ['theirs', 'other', 'mine'])
  await second.press('Recent')
  await second.page.getByRole('button', { name: /^mine/ }).click()
  await holds(second.template, 'mine')

  await second.press('Recent')
  const remove = second.page.getByText('Remove', { exact: true }).first()
  for (let row = 0; row < 2; row++) await remove.click()
  await second.page.getByText('Keep', { exact: true }).last().click()
  await second.press('Close')
  await eventually(async () => assert.deepEqual(await recent(second), ['other', 'mine']))
})

test('the last keystrokes outlast a reload, a link, and a closed tab', async (t) => {
  const { page, template, openTab } = await open(t, { template: 'a' })
  const typeQuickly = async (text) => {
    await template.press('End')
    await stopTimers(page)
    await page.keyboard.type(text)
  }
  await typeQuickly('bcd')
  assert.ok(page.url().endsWith(linkTo({ template: 'ab' })))
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload()
    await holds(template, 'abcd')
  }
  await typeQuickly('ef')
  await paste(page, linkTo({ template: 'theirs' }))
  await holds(template, 'theirs')
  await page.goBack()
  await holds(template, 'abcdef')
  await typeQuickly('gh')
  await holds((await openTab()).template, 'abcdefgh')
})

test('Ctrl+Z takes back typing, and never what was opened', async (t) => {
  const { page, template, data } = await open(t, { template: 'a', data: '{ "b": 1 }' }, {
    run: true,
  })
  for (const [editor, text] of [[template, 'a'], [data, '{ "b": 1 }']]) {
    await editor.press('ControlOrMeta+z')
    await holds(editor, text)
  }
  await replaceText(template, 'typed')
  await paste(page, linkTo({ template: 'theirs' }))
  await holds(template, 'theirs')
  await template.press('x')
  for (let times = 0; times < 3; times++) await template.press('ControlOrMeta+z')
  await holds(template, 'theirs')
})

test('Undo for a run of examples outlasts a copy and an option', async (t) => {
  const { template, option, press, notice } = await open(t, { template: 'mine', ssr: true })
  await option('Examples').selectOption('Caching')
  await option('Examples').selectOption('Patch flags')
  await press('Copy link')
  await shows(notice, /Copied/)
  await option('inline').check()
  await press('Undo')
  await holds(template, 'mine')
  assert.ok(await option('SSR').isChecked())
})

test('a damaged link gives a notice, beside the saved work', async (t) => {
  const { page, template, notice, url } = await open(t, { template: 'a' })
  await replaceText(template, 'mine')
  await visit(page, `${url}#${linkTo({ template: 'theirs' }).slice(0, -4)}`)
  await shows(notice.getByRole('alert'), /link is damaged: it is cut short/)
  await holds(template, 'mine')
  await notice.getByLabel('Dismiss').click()
  await shows(notice, /^$/)
})

test('damaged saved work gives a notice, and stays', async (t) => {
  const { page, notice } = await open(t, undefined, withFirstSlot('v1.!'))
  await shows(notice, /saved work is damaged/)
  assert.equal(await firstSlot(page), 'v1.!')
})

test('when storage is full the page says so, and the address has the work', async (t) => {
  const { page, template, notice, press } = await open(t, { template: 'a' })
  await replaceText(template, 'stored')
  await page.evaluate(() => {
    Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }
  })
  await replaceText(template, 'not stored')
  await shows(notice, /storage is full/)
  await press('Copy link')
  await shows(notice, /Copied.*storage is full/)
  await paste(page, linkTo({ template: 'other' }))
  await holds(template, 'other')
  await replaceText(template, 'not stored')
  await shows(notice, /storage is full/)
  await eventually(() => assert.ok(page.url().endsWith(linkTo({ template: 'not stored' }))))
  await page.reload()
  await holds(template, 'not stored')
})

test('storage is not needed', async (t) => {
  const { template, code } = await open(t, undefined, {
    beforeLoad: 'Object.defineProperty(window, "localStorage", { get() { throw Error() } })',
  })
  await replaceText(template, 'works')
  await shows(code, /"works"/)
})
