// From a keystroke in the playground to the frame that shows the new code.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { root } from '../support/cache.js'
import { templateOfSize } from './inputs.js'
import { figure, milliseconds, quantile, verdict } from './measure.js'
import { withPages } from './pages.js'

const FRAME_MS = 1000 / 60
const KEYSTROKES = 41

// Runs in the page, before the key is pressed.
function expectCode(pane, text) {
  window.latency = new Promise((resolve) => {
    addEventListener('keydown', function check(key) {
      requestAnimationFrame(() =>
        pane.textContent.includes(text) ? resolve(performance.now() - key.timeStamp) : check(key))
    }, { once: true, capture: true })
  })
}

// The editor draws only the lines in view, so we type in the name of the first component.
async function typeInTag(page) {
  const code = page.getByLabel('Generated code', { exact: true })
  await code.getByText('_component_X').first().waitFor()
  await page.getByLabel('Template', { exact: true }).focus()
  for (const key of ['Control+Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key)
  const latencies = []
  for (let count = 1; count <= KEYSTROKES; count++) {
    await code.evaluate(expectCode, `_component_X${'x'.repeat(count)}`)
    await page.keyboard.press('x')
    latencies.push(await (await page.waitForFunction('latency')).jsonValue())
    await page.waitForTimeout(100)
  }
  return latencies
}

export default async function* rows() {
  execFileSync(process.execPath, ['scripts/site.js'], { cwd: root })
  const state = { src: `<X/>\n${templateOfSize(40_000)}`, options: { mode: 'module' } }
  const link = `/#${Buffer.from(JSON.stringify(state)).toString('base64')}`
  const site = { directory: join(root, 'site'), headers: {} }
  const latencies = await withPages(site, async visit => typeInTag(await visit(link)))
  const median = quantile(latencies, 0.5)
  yield {
    measure: 'Playground, keystroke to code in 40 KB',
    ours: milliseconds(median),
    peer: `a frame ${milliseconds(FRAME_MS)}`,
    ratio: `${figure(median / FRAME_MS)} frames`,
    goal: verdict('2 frames', median <= 2 * FRAME_MS),
  }
}
