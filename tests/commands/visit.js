// Visits an application, and describes what it shows, so that two sites can be compared.
import { watchProblems } from '../support/browser.js'

function prepare(storage) {
  Object.assign(localStorage, storage)
  let seed = 1
  Math.random = () => (seed = seed * 16807 % 2147483647) / 2147483647
}

function describeElements() {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime === Infinity) animation.cancel()
  }
  const elements = document.querySelectorAll('body, body :not(script, style, link, noscript)')
  return [...elements].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    const { color, backgroundColor, borderTopColor, fontSize } = getComputedStyle(element)
    const texts = [...element.childNodes].filter(node => node instanceof Text)
    return [
      element.localName, texts.map(({ data }) => data).join('').trim(),
      [x, y, width, height].map(Math.round), element.naturalWidth,
      color, backgroundColor, borderTopColor, fontSize,
    ].join(' | ')
  })
}

// The description, once it has stayed the same for a while with no request under way.
async function settle(page, isBusy) {
  let [last, repeats] = ['', 0]
  for (let turn = 0; turn < 100; turn++) {
    const elements = await page.evaluate(describeElements)
    repeats = `${elements}` === last && !isBusy() && elements.length > 8 ? repeats + 1 : 0
    if (repeats === 4) return elements
    last = `${elements}`
    await page.waitForTimeout(200)
  }
  return page.evaluate(describeElements)
}

// Other hosts are answered from `answers`, by path, or not at all.
export async function visit(browser, url, { storage = {}, answers = {} }, screenshot) {
  const context = await browser.newContext({ serviceWorkers: 'block' })
  await context.addInitScript(prepare, storage)
  await context.route(({ hostname }) => hostname !== '127.0.0.1', (route) => {
    const json = answers[new URL(route.request().url()).pathname]
    const headers = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' }
    return json ? route.fulfill({ json, headers }) : route.abort()
  })
  const page = await context.newPage()
  const problems = watchProblems(page)
  const pending = new Set()
  page.on('request', request => pending.add(request))
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, each => pending.delete(each))
  await page.goto(url)
  const elements = await settle(page, () => pending.size > 0)
  if (screenshot) await page.screenshot({ path: screenshot })
  await context.close()
  return { elements, problems: problems.filter(text => !text.includes('net::ERR_FAILED')) }
}

export function findDifferences(ours, theirs) {
  const differing = theirs.elements.map((element, index) => [element, ours.elements[index]])
    .filter(([expected, actual]) => expected !== actual)
  const counts = [ours, theirs].map(({ elements }) => elements.length)
  return [
    ...counts[0] === counts[1] ? [] : [`${counts[0]} elements in place of ${counts[1]}`],
    ...differing.slice(0, 3).map(([expected, actual]) => `Vite: ${expected}\n    ours: ${actual}`),
    ...ours.problems.filter(problem => !theirs.problems.includes(problem)),
  ]
}
