import assert from 'node:assert/strict'
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { chromium } from 'playwright-core'
import { vendorRoutes } from '../runtime/support.js'
import { launchOptions, watchProblems } from '../support/browser.js'

test('a page of a Manifest V3 extension renders and updates its markup', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'vuewasm-extension-'))
  const extension = join(folder, 'extension')
  cpSync(new URL('extension', import.meta.url), extension, { recursive: true })
  for (const file of Object.entries(vendorRoutes(`${extension}/`))) writeFileSync(...file)

  const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
    ...launchOptions([`--disable-extensions-except=${extension}`, `--load-extension=${extension}`]),
    ignoreDefaultArgs: ['--disable-extensions'],
  })
  t.after(async () => {
    await context.close()
    rmSync(folder, { recursive: true, maxRetries: 10 })
  })
  const worker = context.serviceWorkers()[0] ?? await context.waitForEvent('serviceworker')
  const page = await context.newPage()
  const problems = watchProblems(page)
  await page.goto(new URL('popup.html', worker.url()).href)
  assert.match(page.url(), /^chrome-extension:/)
  assert.equal(await page.textContent('button'), 'Clicked 0 times')
  await page.click('button')
  assert.equal(await page.textContent('button'), 'Clicked 1 times')
  assert.deepEqual(problems, [])
})
