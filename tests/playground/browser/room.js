// Room to work in: panes, notices, and targets for a finger.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { eventually, open, shows } from '../support.js'

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true }
const LINE = 20

test('in-DOM leaves room on a small laptop, and each bar can be dragged or keyed', async (t) => {
  const { page } = await open(t, { template: '<A :b="c +" />', inDom: true }, {
    viewport: { width: 1366, height: 650 }, run: true,
  })
  const size = () => page.locator('#template').boundingBox()
  assert.ok((await size()).height > 7 * LINE)
  for (const bar of await page.getByRole('separator').all()) {
    const side = await bar.getAttribute('aria-orientation') ? 'width' : 'height'
    const [before, { x, y, width, height }] = [await size(), await bar.boundingBox()]
    await page.mouse.move(x + width / 2, y + height / 3)
    await page.mouse.down()
    await page.mouse.move(x + width / 2 + 50, y + height / 3 + 50, { steps: 2 })
    await page.mouse.up()
    const dragged = await size()
    assert.ok(dragged[side] > before[side] + LINE, side)
    await bar.press('ArrowUp')
    assert.ok((await size())[side] < dragged[side], side)
  }
})

test('no bar can hide a button, and each is remembered', async (t) => {
  const { page } = await open(t, undefined, { viewport: { width: 1100, height: 650 } })
  const hidden = () => page.evaluate(() => {
    return [...document.querySelectorAll('.pane :is(button, label)')].filter((control) => {
      const own = control.getBoundingClientRect()
      const pane = control.closest('.pane').getBoundingClientRect()
      return control.checkVisibility() && (own.right > pane.right || own.bottom > pane.bottom)
    }).map(control => control.textContent)
  })
  for (const [x, y] of [[1, 1], [1099, 649]]) {
    for (const bar of await page.getByRole('separator').all()) {
      await bar.hover({ position: { x: 3, y: 3 } })
      await page.mouse.down()
      await page.mouse.move(x, y)
      await page.mouse.up()
    }
    assert.deepEqual(await hidden(), [])
  }
  const size = () => page.locator('#template').boundingBox()
  const dragged = await size()
  await page.reload()
  await eventually(async () => {
    const { width, height } = await size()
    assert.ok(Math.abs(width - dragged.width) + Math.abs(height - dragged.height) < 2)
  })
})

test('on a phone, a problem’s message has the width of its pane', async (t) => {
  const files = { 'components/forms/AVeryLongName.vue': '<template><p v-else /></template>' }
  const { page } = await open(t, { files }, { viewport: { width: 390, height: 700 } })
  assert.ok((await page.locator('#file-problems span').boundingBox()).width > 200)
})

for (const screen of [{ viewport: { width: 1280, height: 650 } }, PHONE]) {
  test(`notices lie outside the page's controls: ${screen.viewport.width} px`, async (t) => {
    const { page, option, press, notice } = await open(t, { template: 'mine' }, screen)
    await option('Examples').selectOption('Caching')
    await press('Copy code')
    await shows(notice, /Undo.*Copied/)
    const [controls, bar] = await page.evaluate(() => ['page', 'notice'].map((id) => {
      return document.getElementById(id).getBoundingClientRect().toJSON()
    }))
    assert.ok(controls.bottom <= bar.top && bar.bottom <= screen.viewport.height)
  })
}

test('on a phone, every control is large enough for a finger', async (t) => {
  const { page, option, press } = await open(t, { template: 'mine' }, { ...PHONE, run: true })
  const smallControls = () => page.evaluate(() => {
    const controls = 'a, button, select, summary, label:has(input), input:not(label *), textarea'
    return [...document.querySelectorAll(controls)].filter((control) => {
      const { width, height } = control.getBoundingClientRect()
      return control.checkVisibility() && Math.min(width, height) < 44
    }).map(control => control.outerHTML)
  })
  await page.getByText('More options').click()
  await option('Examples').selectOption('Mistakes')
  assert.deepEqual(await smallControls(), [])
  await option('inline').check()
  await press('Components')
  await shows(page.locator('#bindings'), /setup-ref/)
  await press('Recent')
  await page.getByRole('dialog').waitFor()
  assert.deepEqual(await smallControls(), [])
})

test('the example pages wrap a long word', async (t) => {
  const { page, url } = await open(t, undefined, PHONE)
  for (const name of ['reactive-text', 'todo']) {
    await page.goto(`${url}examples/${name}.html`)
    await page.locator('input').first().fill('m'.repeat(120))
    await page.keyboard.press('Enter')
    await shows(page.locator('main'), /m{120}/)
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360)
  }
})
