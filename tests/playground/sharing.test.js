// Ways in and out: the address, saved work, files, the clipboard and the downloaded page.
import assert from 'node:assert/strict'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { watchProblems } from '../support/browser.js'
import {
  eventually, holds, linkTo, replaceText, shows, textOf, usePlayground,
} from './support.js'

const open = usePlayground()
const saved = page => page.evaluate(() => localStorage.getItem('vuewasm:playground'))
const clipboard = page => page.evaluate(() => navigator.clipboard.readText())
const withSaved = link => ({
  beforeLoad: `if (top === self) localStorage['vuewasm:playground'] = '${link}'`,
})

async function visit(page, address) {
  await page.goto('about:blank')
  await page.goto(address)
}

test('work is kept in the address and in local storage', async (t) => {
  const { page, template, option, url } = await open(t, { template: 'a' })
  await replaceText(template, '<b>你好</b>')
  await option('inline').check()
  const link = linkTo({ template: '<b>你好</b>', inline: true })
  await eventually(() => assert.equal(page.url(), `${url}#${link}`))
  assert.equal(await saved(page), link)
  await visit(page, url)
  await holds(template, '<b>你好</b>')
  assert.ok(await option('inline').isChecked())
})

test('work saved by version 1 is found', async (t) => {
  const { template } = await open(t, undefined, withSaved('v1.eyJ0ZW1wbGF0ZSI6ImEifQ'))
  await holds(template, 'a')
})

test('a reload keeps the keystrokes that the address has not caught up with', async (t) => {
  const { page, template } = await open(t, { template: 'a' })
  await template.press('End')
  await page.evaluate(() => {
    window.setTimeout = () => 1
  })
  await page.keyboard.type('bcd')
  assert.ok(page.url().endsWith(linkTo({ template: 'ab' })))
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload()
    await holds(template, 'abcd')
  }
})

test('neither a link nor a damaged link overwrites saved work', async (t) => {
  const { page, template, notice, url } = await open(t, { template: 'a' })
  await replaceText(template, 'mine')
  await visit(page, `${url}#${linkTo({ template: 'theirs' })}`)
  await holds(template, 'theirs')
  await visit(page, `${url}#${linkTo({ template: 'theirs' }).slice(0, -4)}`)
  await shows(notice.getByRole('alert'), /link is damaged: it is cut short/)
  await holds(template, 'mine')
  await notice.getByLabel('Dismiss').click()
  await shows(notice, /^$/)
  assert.equal(await saved(page), linkTo({ template: 'mine' }))
})

test('a link put in the address of an open playground is followed', async (t) => {
  const { page, template, code, notice, url } = await open(t)
  const link = { src: '<p>é</p>', ssr: true, options: { mode: 'function' } }
  await page.goto(`${url}#${Buffer.from(JSON.stringify(link)).toString('base64')}`)
  await holds(template, '<p>é</p>')
  await shows(code, /return function ssrRender/)
  await page.goto(`${url}#v9.e30`)
  await shows(notice, /v9/)
  await holds(template, '<p>é</p>')
})

test('damaged saved work gives a notice and stays, and storage is not needed', async (t) => {
  const { page, notice } = await open(t, undefined, withSaved('v1.!'))
  await shows(notice, /saved work is damaged/)
  assert.equal(await saved(page), 'v1.!')
  const { template, code } = await open(t, undefined, {
    beforeLoad: 'Storage.prototype.getItem = Storage.prototype.setItem = () => { throw Error() }',
  })
  await replaceText(template, 'works')
  await shows(code, /"works"/)
})

test('the code and the link can be copied', async (t) => {
  const { page, code, option, press, notice, url } = await open(t)
  await option('inline').check()
  await press('Copy code')
  await shows(notice, /Copied the code/)
  assert.equal(await clipboard(page), await textOf(code))
  await press('Copy link')
  await shows(notice, /Copied the link/)
  const hash = (await clipboard(page)).replace(`${url}#`, '')
  const other = await open(t, undefined, { hash })
  await holds(other.code, await textOf(code))
})

test('examples opened over own work can be undone', async (t) => {
  const { template, option, press } = await open(t, { template: 'mine', ssr: true })
  await option('Examples').selectOption('Caching')
  await option('Examples').selectOption('Patch flags')
  await shows(template, /Only my class/)
  await press('Undo')
  await holds(template, 'mine')
  assert.ok(await option('SSR').isChecked())
})

test('a file is opened, or refused with the reason', async (t) => {
  const { page, template, notice, option, press } = await open(t)
  const choose = async (name, text) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open file')])
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })
  }
  await choose('A.vue', '\uFEFF<template>\r\n  <p>\r\n  </p>\r\n</template><script lang="ts">')
  await holds(template, '<p>\n</p>')
  assert.ok(await option('isTS').isChecked())
  await choose('B.vue', '<style></style>')
  await shows(notice, /B\.vue was not opened: it has no <template>/)
  await holds(template, '<p>\n</p>')
})

test('a file dropped on the editor replaces the template', async (t) => {
  const { page, template } = await open(t)
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer()
    transfer.items.add(new File(['\uFEFF<i>a</i>\r\n<br>'], 'a.html'))
    return transfer
  })
  const zone = page.locator('#drop-zone')
  await template.dispatchEvent('dragenter', { dataTransfer })
  assert.ok(await zone.isVisible())
  await template.dispatchEvent('drop', { dataTransfer })
  await holds(template, '<i>a</i>\n<br>')
  assert.ok(await zone.isHidden())
})

test('the downloaded page runs by itself, and its text stays text', async (t) => {
  const text = '</script><!--<script> $& 你好'
  const { page, press, template, notice } = await open(t, {
    template: `<button title="${text}" @click="n++">{{ text }}{{ n }}</button>`,
    data: JSON.stringify({ n: 1, text }),
    ssr: true,
  })
  const folder = await mkdtemp(join(tmpdir(), 'vuewasm-page-'))
  t.after(() => rm(folder, { recursive: true }))
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download page')])
  const file = join(folder, download.suggestedFilename())
  await download.saveAs(file)

  const standalone = await page.context().newPage()
  const [problems, requests] = [watchProblems(standalone), []]
  standalone.on('request', request => requests.push(request.url()))
  await standalone.goto(pathToFileURL(file).href)
  await standalone.getByRole('button').click()
  assert.equal(await standalone.getByRole('button').textContent(), `${text}2`)
  assert.equal(await standalone.getByRole('button').getAttribute('title'), text)
  assert.deepEqual([problems, requests], [[], [standalone.url()]])

  await replaceText(template, '{{ a + }}')
  await press('Download page')
  await shows(notice, /No page was made\. Fix the template first/)
})
