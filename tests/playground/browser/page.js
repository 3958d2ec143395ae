// The page as a whole: its weight, its failures, its themes, and who can use it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { gzipSync } from 'node:zlib'
import axe from 'axe-core'
import { eventually, open, shows } from '../support.js'


async function violations(page) {
  await page.evaluate(axe.source)
  const results = await page.evaluate(() => window.axe.run({ iframes: false }))
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map(node => node.html)}`)
}

test('the first load, preview included, is under 300 KB gzipped', async (t) => {
  const { preview, responses } = await open(t, undefined, { run: true })
  await shows(preview.locator('body'), /hello world/)
  assert.ok(responses.some(response => response.url().endsWith('.wasm')))
  assert.deepEqual(responses.filter(response => /sfc|loader|mode|vapor/.test(response.url())), [])
  const bodies = await Promise.all(responses.map(async (response) => {
    return (await fetch(response.url())).arrayBuffer()
  }))
  const size = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)
  t.diagnostic(`${size} bytes`)
  assert.ok(size < 300_000, `${size} bytes`)
})

for (const [file, body] of [['compiler.wasm', { status: 404, body: '' }],
  ['compiler.wasm', { body: '<!doctype html>' }], ['main.js', { status: 404, body: '' }]]) {
  test(`a clear message if ${file} is ${body.status ? 'missing' : 'something else'}`, async (t) => {
    const routes = { [`assets/${file}`]: body }
    const { page, template } = await open(t, undefined, { routes })
    assert.match(await page.getByRole('alert').innerText(), /compiler could not be loaded/)
    assert.ok(await template.isHidden())
  })
}

test('the no-build pages are a click away', async (t) => {
  const { page, url } = await open(t)
  const [response] = await Promise.all([
    page.waitForResponse(`${url}examples/`), page.getByRole('link').click(),
  ])
  assert.ok(response.ok())
})

test('the theme follows the system until one is chosen, and is remembered', async (t) => {
  const isDark = (frame, dark) => eventually(async () => {
    const color = await frame.locator('body').evaluate(body => getComputedStyle(body).color)
    assert.equal(Number(color.match(/\d+/)) > 128, dark)
  })
  const system = await open(t, undefined, { colorScheme: 'dark' })
  await isDark(system.page, true)
  await system.page.emulateMedia({ colorScheme: 'light' })
  await isDark(system.page, false)
  // Not emulated, since that would also override what the page passes on to its frames.
  const { page, press, preview, url } = await open(t, undefined, { colorScheme: null, run: true })
  const dark = await page.getByLabel('Dark theme').getAttribute('aria-pressed') === 'false'
  await press('Dark theme')
  await isDark(page, dark)
  await isDark(preview, dark)
  await page.reload()
  await isDark(page, dark)
  for (const path of ['', 'strict-csp.html', 'precompiled/']) {
    await page.goto(`${url}examples/${path}`)
    await isDark(page, dark)
  }
})

const screens = [['light', 1280], ['dark', 360]]
for (const [colorScheme, width] of screens) {
  test(`axe finds nothing, and nothing overflows: ${colorScheme}, ${width} px`, async (t) => {
    const viewport = { width, height: 740 }
    const { page, preview, option, tab, press } = await open(t, undefined, {
      colorScheme, viewport, run: true,
    })
    const check = async () => {
      assert.deepEqual(await violations(page), [])
      const outside = await page.evaluate(() => {
        return [...document.querySelectorAll('body, .pane, button, label, select')]
          .filter(element => element.getBoundingClientRect().right > innerWidth)
          .map(element => element.textContent)
      })
      assert.deepEqual(outside, [])
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width)
    }
    await shows(preview.locator('body'), /hello world/)
    await check()
    const { y, height } = await option('SSR').boundingBox()
    assert.ok(y + height < viewport.height, 'the last main option is in view')
    if (width < 1000) await page.getByText('More options').click()
    await option('Examples').selectOption('Mistakes')
    await option('in-DOM').check()
    await option('delimiters').fill('[[')
    await tab('Transformed tree').click()
    await press('Compare with official')
    await shows(page.locator('#comparison'), /Identical/)
    await check()
    await press('Components')
    await shows(page.locator('#bindings'), /setup-ref/)
    await check()
  })
}

test('Tab reaches every control, and no editor traps it', async (t) => {
  const { page } = await open(t, undefined, { run: true })
  const reached = new Set()
  // Twice around, since the focus comes back from the preview's process in its own time.
  for (let step = 0; step < 90; step++) {
    await page.keyboard.press('Tab')
    reached.add(await page.evaluate(() => {
      const { name, id, ariaLabel } = document.activeElement
      return name || id || ariaLabel
    }))
  }
  const controls = [
    'samples', 'open', 'open-folder',
    'copy-link', 'download', 'theme', 'vapor', 'mode', 'whitespace', 'hoistStatic',
    'cacheHandlers', 'scopeId', 'inline', 'ssr', 'target', 'dev', 'comments', 'optimizeImports',
    'isTS', 'delimiters', 'customElements', 'bindings', 'in-dom', 'Template', 'code-tab', 'compare',
    'copy-code', 'Generated code', 'State', 'run', 'restart', 'project-mode', 'recent',
    'column-splitter', 'row-splitter',
  ]
  assert.deepEqual(controls.filter(control => !reached.has(control)), [])
})
