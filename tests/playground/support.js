// Builds the site and drives the playground as a visitor would. It is always served from a
// sub-path, and every test fails on an uncaught exception or on a request to another origin.
import assert from 'node:assert/strict'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { encodeLink } from '../../playground/state/link.js'
import { DEFAULTS } from '../../playground/state/state.js'
import { buildSite } from '../../scripts/site.js'
import { launchBrowser, serve } from '../support/browser.js'

export const SUB_PATH = '/any/sub-path/'
const PATIENCE = Number(process.env.PATIENCE ?? 30_000)
const DESKTOP = { width: 1440, height: 900 }

export const linkTo = (fields) => {
  return encodeLink(fields.files ? { isProd: false, ...fields } : { ...DEFAULTS, ...fields })
}

// Retries until the check passes, or throws what it last threw.
export async function eventually(check, patience = PATIENCE) {
  for (const deadline = Date.now() + patience; ; await sleep(25)) {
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

export const fileTabs = page => page.getByRole('tablist', { name: 'Files' }).getByRole('tab')

export const selection = page => page.evaluate(() => getSelection().toString())

// Follows a link as if it were pasted into the address bar.
export const paste = (page, hash) => page.evaluate(hash => location.assign(`#${hash}`), hash)

// Gives the path of what a button downloads.
export async function download(t, page, name) {
  const folder = await mkdtemp(join(tmpdir(), 'vuewasm-download-'))
  t.after(() => rm(folder, { recursive: true }))
  const [file] = await Promise.all([
    page.waitForEvent('download'), page.getByRole('button', { name }).click(),
  ])
  const path = join(folder, file.suggestedFilename())
  await file.saveAs(path)
  return path
}

export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer()
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name))
    return transfer
  }, files)
  const editor = page.getByRole('textbox').locator('visible=true').last()
  await editor.dispatchEvent('dragenter', { dataTransfer })
  assert.ok(await page.locator('#drop-zone').isVisible())
  await editor.dispatchEvent('drop', { dataTransfer })
  assert.ok(await page.locator('#drop-zone').isHidden())
}

function partsOf(page) {
  return {
    page,
    template: page.getByLabel('Template', { exact: true }),
    code: page.getByLabel('Generated code'),
    data: page.getByLabel('State', { exact: true }),
    source: name => page.getByLabel(`Source of ${name}`),
    result: page.getByLabel('Compiled file'),
    preview: page.locator('iframe[title="Preview"]').first().contentFrame(),
    diagnostics: page.getByLabel('Diagnostics').getByRole('listitem'),
    runErrors: page.getByLabel('Run-time errors'),
    notice: page.locator('#notice'),
    option: name => page.getByLabel(name, { exact: true }),
    press: name => page.getByRole('button', { name, exact: true }).click(),
    tab: name => page.getByRole('tab', { name, exact: true }),
  }
}

export const directory = await mkdtemp(join(tmpdir(), 'vuewasm-site-'))
const [browser] = await Promise.all([
  // As in a desktop browser, a sandboxed frame gets a process of its own.
  launchBrowser(['--site-per-process']),
  buildSite(join(directory, SUB_PATH)),
  build({
    entryPoints: [fileURLToPath(new URL('real-pages.js', import.meta.url))],
    outdir: join(directory, SUB_PATH), bundle: true, format: 'esm',
  }),
])
after(() => Promise.all([browser.close(), rm(directory, { recursive: true })]))

// These two run in a page of the site. See real-pages.js.
export const compareWithPages = async seeds =>
  (await import(new URL('real-pages.js', location.href))).compareWithPages(seeds)
export const notesOn = async templates =>
  (await import(new URL('real-pages.js', location.href))).notesOn(templates)

// A preview costs a process, so it runs only in the tests that ask for it.
function switchPreviewOff() {
  document.addEventListener('readystatechange', () => {
    document.getElementById('run')?.removeAttribute('checked')
  }, { once: true })
}

// A comparison times both compilers for a quarter of a second or more, and no test reads the times.
function hurryFrames() {
  const now = performance.now.bind(performance)
  if (origin === 'null') performance.now = () => 50 * now()
}

const server = await serve({ directory })
after(server.close)
export const url = server.url + SUB_PATH

async function newContext(options) {
  const permissions = ['clipboard-read', 'clipboard-write']
  const context = await browser.newContext({ permissions, ...options })
  await context.addInitScript(hurryFrames)
  return context
}

// A new context and page take longer than most tests, so all that can use the same ones.
const sharedPage = await (await newContext()).newPage()

async function pageFor(t, contextOptions) {
  if (Object.keys(contextOptions).length) {
    const context = await newContext(contextOptions)
    t.after(() => context.close())
    return context.newPage()
  }
  await sharedPage.unrouteAll({ behavior: 'ignoreErrors' })
  await sharedPage.goto(`${url}assets/icon.svg`)
  await sharedPage.evaluate(() => [localStorage, sessionStorage].forEach(area => area.clear()))
  return sharedPage
}

// Gives the responses as they come, and fails the test on an exception or on another origin.
function watch(t, context) {
  const [responses, exceptions] = [[], []]
  context.on('response', response => responses.push(response))
  context.on('weberror', event => exceptions.push(event.error().stack))
  t.after(async () => {
    await context.removeAllListeners('response')
    await context.removeAllListeners('weberror')
    const others = context.pages().filter(page => page !== sharedPage)
    await Promise.all(others.map(page => page.close()))
    // What a visitor's project throws in the preview is no fault of the page.
    assert.deepEqual(exceptions.filter(stack => !stack.includes('//project.invalid/')), [])
    const addresses = responses.map(response => response.url())
    assert.deepEqual(addresses.filter(to => /^http/.test(to) && !to.startsWith(url)), [])
  })
  return responses
}

// Visits the link to `fields` (or the bare address) as a new visitor.
export async function open(t, fields, options = {}) {
  const { hash, routes = {}, beforeLoad, run, viewport = DESKTOP, ...contextOptions } = options
  const first = await pageFor(t, contextOptions)
  const responses = watch(t, first.context())
  first.setDefaultTimeout(PATIENCE)
  for (const [path, response] of Object.entries(routes)) {
    await first.route(url + path, route => route.fulfill(response))
  }
  const visit = async (page, hash) => {
    for (const script of [!run && switchPreviewOff, beforeLoad].filter(Boolean)) {
      const added = await page.addInitScript(script)
      if (page === sharedPage) t.after(() => added.dispose())
    }
    await page.setViewportSize(viewport)
    await page.goto(hash ? `${url}#${hash}` : url)
    await page.locator('body:not([data-phase="loading"])').waitFor()
    const openTab = async () => visit(await page.context().newPage())
    return { ...partsOf(page), url, responses, openTab }
  }
  return visit(first, hash ?? (fields && linkTo(fields)))
}
