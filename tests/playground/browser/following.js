// One piece of the template, through the trees and the code.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { eventually, lists, open, putCursor, replaceText, shows } from '../support.js'

// Whether the start of the element is what a visitor sees at its place.
const isInSight = locator => eventually(async () => assert.ok(await locator.evaluate((element) => {
  const { left, top, height } = element.getClientRects()[0]
  return element.contains(document.elementFromPoint(left + 2, top + height / 2))
})))

for (const fields of [{}, { inline: true }, { ssr: true }]) {
  test(`the cursor highlights the matching span: ${JSON.stringify(fields)}`, async (t) => {
    const { template, code } = await open(t, {
      template: '<p :title="first">\n  你好🎉 {{ second + third }}\n</p>', ...fields,
    })
    await putCursor(template, 'third')
    await lists(code.locator('.linked'), ['_ctx.third'])
    await putCursor(code, '_ctx.first')
    await lists(template.locator('.linked'), ['first'])
    await lists(code.locator('.linked'), [])
  })
}

test('the matching span is scrolled into view, also while typing', async (t) => {
  const { template, code } = await open(t, { template: `${'<br>\n'.repeat(400)}{{ last }}` })
  await template.press('ControlOrMeta+End')
  for (let step = 0; step < 4; step++) await template.press('ArrowLeft')
  await lists(code.locator('.linked'), ['_ctx.last'])
  await template.press('x')
  await lists(code.locator('.linked'), ['_ctx.lasxt'])
})

test('a piece stays chosen from tab to tab, and stays marked in the template', async (t) => {
  const { page, template, code, tab } = await open(t)
  const row = page.getByRole('treeitem', { selected: true })
  await putCursor(template, 'flag')
  await tab('Parse tree').click()
  await shows(row, /SIMPLE_EXPRESSION "flag"/)
  await putCursor(template, 'msg')
  await tab('Transformed tree').click()
  await shows(row, /SIMPLE_EXPRESSION "_ctx.msg"/)
  await tab('Code').click()
  await lists(code.locator('.linked'), ['_ctx.msg'])
  await lists(template.locator('.chosen'), ['msg'])
  const colour = await template.locator('.chosen')
    .evaluate(mark => getComputedStyle(mark).backgroundColor)
  assert.notEqual(colour, 'rgba(0, 0, 0, 0)')
  await putCursor(code, '_ctx.flag')
  await tab('Parse tree').click()
  await shows(row, /"flag"/)
  await page.getByRole('treeitem').filter({ hasText: 'ATTRIBUTE "class"' }).click()
  await tab('Code').click()
  await shows(code.locator('.linked').first(), /class/)
})

test('a tree follows past its first rows, and into a deep one', async (t) => {
  const nest = `${'<div>'.repeat(60)}{{ deep }}${'</div>'.repeat(60)}`
  const { page, template, tab } = await open(t, { template: `${'<p>a</p>\n'.repeat(200)}${nest}` })
  const row = page.getByRole('treeitem', { selected: true })
  await template.press('ControlOrMeta+End')
  await putCursor(template, 'deep')
  for (const name of ['Parse tree', 'Transformed tree']) {
    await tab(name).click()
    await shows(row, /SIMPLE_EXPRESSION "(_ctx.)?deep"/)
    await isInSight(row.locator('b'))
  }
})

test('a highlight far into a long line is in sight, and the page stays still', async (t) => {
  const { page, template, code } = await open(t, {}, { viewport: { width: 390, height: 720 } })
  await replaceText(template, `<p>${'{{ a }} '.repeat(300)}{{ last }}</p>`)
  await putCursor(template, 'last')
  await lists(code.locator('.linked'), ['_ctx.last'])
  await isInSight(template.locator('.chosen'))
  await page.locator('#code-panel').scrollIntoViewIfNeeded()
  await isInSight(code.locator('.linked'))
})
