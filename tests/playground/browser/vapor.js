// Vapor: the switch of the template mode, and components that have the attribute.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { compile } from 'vuewasm'
import { download, holds, lists, open, putCursor, replaceText, shows } from '../support.js'

const TEMPLATE = '<button @click="count++">{{ count }}</button>\n'
  + '<A v-if="count > 1" :go-to="count" #default="{ goTo }"><b>{{ goTo }}</b></A><i v-else />'
const COUNTER = { template: TEMPLATE, data: '{ "count": 1 }' }

async function counts(frame) {
  await frame.getByRole('button').click()
  await shows(frame.locator('[data-stand-in="A"]'), /^2$/)
}

test('the switch loads Vapor on demand, and its code is followed and explained', async (t) => {
  const { page, template, code, option, tab, responses } = await open(t, {
    ...COUNTER, mode: 'function', hoistStatic: true, target: '3.0',
  })
  assert.deepEqual(responses.filter(response => /sfc|vapor/.test(response.url())), [])
  await option('Vapor').check()
  await holds(code, compile(TEMPLATE, { vapor: true }).code)
  assert.ok(await option('hoistStatic').isDisabled())
  await putCursor(template, 'count }}')
  await lists(code.locator('.linked'), ['_ctx.count'])
  await putCursor(code, '_createIf(')
  await shows(template.locator('.linked'), /v-if/)
  await shows(page.locator('#output-hint'), /^_createIf Runs a v-if/)
  await putCursor(code, 'TRUE_SINGLE_ROOT')
  await shows(page.locator('#output-hint'), /^vapor flag \d+ TRUE_SINGLE_ROOT: the first branch/)
  await tab('Transformed tree').click()
  await shows(page.getByRole('tree'), /No tree: Vapor/)
  await tab('Code').click()
  await option('Vapor').uncheck()
  await shows(code, /_hoisted_|with \(_ctx\)/)
})

test('a Vapor template runs, is identical to the official, and can be downloaded', async (t) => {
  const { page, preview, template, runErrors, press } = await open(t, {
    ...COUNTER, vapor: true, inline: true,
  }, { run: true })
  await counts(preview)
  assert.equal(await runErrors.textContent(), '')
  await press('Compare with official')
  await shows(page.locator('#comparison'), /^Identical to Vue 3\.6\./)
  const file = await download(t, page, 'Download page')
  await replaceText(template, '{{ count.a.b }}')
  await shows(runErrors, /TypeError/)
  await page.goto(pathToFileURL(file).href)
  await counts(page)
})

test('if Vapor cannot load, the page says so and goes on', async (t) => {
  const { code, diagnostics, option } = await open(t, { ...COUNTER, vapor: true }, {
    routes: { 'assets/sfc.wasm': { status: 404 } },
  })
  await shows(diagnostics, /Vapor could not be loaded/)
  await option('Vapor').uncheck()
  await shows(code, /_createElementVNode/)
})

test('a Vapor component is followed, compared and explored', async (t) => {
  const { page, source, result, option, press } = await open(t)
  await option('Examples').selectOption('Vapor components')
  await putCursor(source('App.vue'), 'count++')
  await shows(result.locator('.linked'), /^count\.value/)
  await press('Compare with official')
  await shows(page.locator('#file-comparison'), /^Identical to Vue 3\.6\./)
  await press('Explore template')
  assert.ok(await option('Vapor').isChecked())
})
