// Builds the site and drives the playground as a visitor would. It is always served from a
// sub-path, and every test fails on an uncaught exception or on a request to another origin.
import assert from 'node:assert/strict'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { encodeLink } from '../../playground/state/link.js'
import { DEFAULTS } from '../../playground/state/state.js'
import { buildSite } from '../../scripts/site.js'
import { launchBrowser, serve } from '../support/browser.js'

export const SUB_PATH = '/any/sub-path/'

export const linkTo = fields => encodeLink({ ...DEFAULTS, ...fields })

// Retries until the check passes, or throws what it last threw.
export async function eventually(check) {
  for (const deadline = Date.now() + 20_000; ; await sleep(25)) {
    try {
      return await check()
    } catch (error) {
      if (Date.now() > deadline) throw error
    }
  }
}

export const shows = (locator, pattern) => {
  return eventually(async () => assert.match(await locator.textContent(), pattern))
}

export const lists = (locator, texts) => {
  return eventually(async () => assert.deepEqual(await locator.allTextContents(), texts))
}

// An editor holds only the lines near the view in the page, so this suits short texts.
export const textOf = editor => editor.evaluate((element) => {
  return [...element.children].map(line => line.textContent).join('\n')
})

export const holds = (editor, text) => {
  return eventually(async () => assert.equal(await textOf(editor), text))
}

export async function replaceText(editor, text) {
  await editor.press('ControlOrMeta+a')
  await editor.page().keyboard.insertText(text)
}

// Puts the cursor just inside the first place where `text` stands.
export async function putCursor(editor, text) {
  await eventually(async () => assert.ok((await textOf(editor)).includes(text), text))
  const { x, y } = await editor.evaluate((element, text) => {
    let offset = element.textContent.indexOf(text) + 1
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
    while (walker.nextNode().length <= offset) offset -= walker.currentNode.length
    walker.currentNode.parentElement.scrollIntoView({ block: 'nearest' })
    const range = new Range()
    range.setStart(walker.currentNode, offset)
    range.setEnd(walker.currentNode, offset + 1)
    const box = range.getBoundingClientRect()
    return { x: box.left + 1, y: box.top + box.height / 2 }
  }, text)
  await editor.page().mouse.click(x, y)
}

function partsOf(page) {
  return {
    page,
    template: page.getByLabel('Template'),
    code: page.getByLabel('Generated code'),
    data: page.getByRole('textbox', { name: 'State' }),
    preview: page.frameLocator('iframe[title="Preview"]'),
    diagnostics: page.getByLabel('Diagnostics').getByRole('listitem'),
    runErrors: page.getByLabel('Run-time errors'),
    notice: page.locator('#notice'),
    option: name => page.getByLabel(name, { exact: true }),
    press: name => page.getByRole('button', { name, exact: true }).click(),
    tab: name => page.getByRole('tab', { name, exact: true }),
  }
}

export async function buildTemporarySite() {
  const directory = await mkdtemp(join(tmpdir(), 'vuewasm-site-'))
  await buildSite(join(directory, SUB_PATH))
  return { directory, remove: () => rm(directory, { recursive: true }) }
}

// Call once in a test file. Gives `open(t, fields, options)`, which visits the link to `fields`
// (or the bare address) as a new visitor.
export function usePlayground() {
  const ready = Promise.all([launchBrowser(), buildTemporarySite()])
  after(async () => {
    const [browser, site] = await ready
    await Promise.all([browser.close(), site.remove()])
  })
  return async function open(t, fields, { hash, routes, beforeLoad, ...contextOptions } = {}) {
    const [browser, { directory }] = await ready
    const server = await serve({ directory, routes })
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      permissions: ['clipboard-read', 'clipboard-write'],
      ...contextOptions,
    })
    const [responses, exceptions] = [[], []]
    const page = await context.newPage()
    page.on('response', response => responses.push(response))
    page.on('pageerror', error => exceptions.push(error.stack))
    const url = server.url + SUB_PATH
    t.after(async () => {
      await context.close()
      server.close()
      assert.deepEqual(exceptions, [])
      const addresses = responses.map(response => response.url())
      assert.deepEqual(addresses.filter(address => !address.startsWith(url)), [])
    })
    if (beforeLoad) await page.addInitScript(beforeLoad)
    hash ??= fields && linkTo(fields)
    await page.goto(hash ? `${url}#${hash}` : url)
    await page.locator('body:not([data-phase="loading"])').waitFor()
    return { ...partsOf(page), url, responses }
  }
}
