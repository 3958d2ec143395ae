// Ways in and out: the address, files, the clipboard and the downloaded page.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { watchProblems } from '../../support/browser.js'
import { download, drop, holds, open, replaceText, shows, textOf } from '../support.js'

const clipboard = page => page.evaluate(() => navigator.clipboard.readText())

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

test('with no code, the clipboard keeps what it has', async (t) => {
  const { page, press, notice } = await open(t, { template: '<i>'.repeat(300) })
  await page.evaluate(() => navigator.clipboard.writeText('mine'))
  await press('Copy code')
  await shows(notice, /no code to copy/)
  assert.equal(await clipboard(page), 'mine')
})

test('a file is opened with none of the last example, or refused with the reason', async (t) => {
  const { page, template, code, notice, option, press } = await open(t)
  const choose = async (name, buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open file')])
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer })
  }
  await option('Examples').selectOption('Markup in a page')
  await choose('a.html', Buffer.from('\uFEFF<p>\r\n{{ a }}</p>'))
  await holds(template, '<p>\n{{ a }}</p>')
  await shows(code, /_ctx\.a/)
  await choose('shift-jis.html', Buffer.from([0x93, 0xfa, 0x96, 0x7b]))
  await shows(notice.getByRole('alert'), /shift-jis\.html is not UTF-8/)
  await holds(template, '<p>\n{{ a }}</p>')
})

test('a file dropped on an editor replaces the template', async (t) => {
  const { page, template, data } = await open(t, undefined, { run: true })
  await drop(page, { 'a.html': '<i>a</i>' })
  await holds(template, '<i>a</i>')
  await holds(data, '{}')
})

test('the downloaded page runs by itself, and its text stays text', async (t) => {
  const text = '</script><!--<script> $& 你好'
  const { page, press, template, notice } = await open(t, {
    template: `<button title="${text}" @click="n++">{{ text }}{{ n }}</button>`,
    data: JSON.stringify({ n: 1, text }),
    ssr: true,
  })
  const file = await download(t, page, 'Download page')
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

test('a template that throws is not downloaded, and a later error shows in the page', async (t) => {
  const { page, press, template, notice } = await open(t, {
    template: '{{ a.b.c }}', data: '{ "a": {} }',
  })
  await press('Download page')
  await shows(notice, /No page was made\. It throws while rendering: TypeError/)
  await replaceText(template, '<button @click="a = null">{{ a.b }}</button>')
  const file = await download(t, page, 'Download page')
  await shows(notice, /^(?!.*No page)/)
  await page.goto(pathToFileURL(file).href)
  await page.getByRole('button').click()
  await shows(page.getByRole('alert'), /TypeError/)
})
