// The preview and the comparison: the two places where a template's code runs.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { serve } from '../../support/browser.js'
import { eventually, open, replaceText, shows } from '../support.js'


const run = (t, fields) => open(t, fields, { run: true })
const COUNTER = { template: '<button @click="n++">{{ n }}</button>', data: '{ "n": 1 }' }
// An expression whose value is the origin that it runs in.
const ORIGIN = '(() => {}).constructor(\'return origin\')()'

test('the preview is live, and follows the state and the template', async (t) => {
  const { template, data, preview, option, press, page } = await run(t, COUNTER)
  const button = preview.getByRole('button')
  await button.click()
  await shows(button, /^2$/)
  await press('Restart')
  await shows(button, /^1$/)
  await replaceText(data, '{ "n": 7 }')
  await shows(button, /^7$/)
  await replaceText(template, '<A :go-to="n" #default="{ goTo }"><a href="#">{{ goTo }}</a></A>')
  await preview.getByRole('link').click()
  await shows(preview.locator('[data-stand-in="A"]'), /^7$/)
  await option('Run').uncheck()
  assert.equal(await page.locator('iframe').count(), 0)
  assert.ok(await data.isVisible())
  await option('Run').check()
  await shows(preview.getByRole('link'), /^7$/)
})

test('the preview runs whatever form of code is on show', async (t) => {
  const forms = [
    { ssr: true, scopeId: true },
    { mode: 'function' },
    { inline: true, isTS: true, bindings: '{ "n": "setup-ref" }' },
    { target: '3.0', hoistStatic: true, cacheHandlers: true, dev: false },
  ]
  for (const fields of forms) {
    const { preview } = await run(t, { ...COUNTER, ...fields })
    await preview.getByRole('button').click()
    await shows(preview.getByRole('button'), /^2$/)
  }
})

test('what goes wrong shows in the preview\'s pane, until it is fixed', async (t) => {
  const { template, data, preview, runErrors } = await run(t, { template: '{{ a.b }}' })
  await shows(runErrors, /Property "a" was accessed.*TypeError: Cannot read/)
  await replaceText(data, '{ "a": ')
  await shows(runErrors, /^error The state is not JSON/)
  await replaceText(data, '[]')
  await shows(runErrors, /must be a JSON object/)
  await replaceText(data, '{ "a": { "b": "fine" } }')
  await shows(preview.locator('body'), /^fine$/)
  await shows(runErrors, /^$/)
  await replaceText(template, '<button @click="a.b()">go</button>')
  await preview.getByRole('button').click()
  await shows(runErrors, /not a function/)
  await replaceText(template, '<button @click="localStorage.clear()">go</button>')
  await shows(runErrors, /sees only its component, so not the browser’s localStorage/)
  await replaceText(template, '{{ a + }}')
  await shows(runErrors, /Fix the template first/)
  await replaceText(template, '{{ a as string }}')
  await shows(runErrors, /TypeScript\? SyntaxError/)
  await shows(preview.locator('body'), /^go$/)
})

test('a form or a link that would leave a downloaded page gives a warning', async (t) => {
  const { preview, runErrors } = await run(t, {
    template: `<form @submit.prevent><button>stay</button></form><a href="#a">here</a>
      <a href="b" @click.prevent>held</a><a href="c" @click.stop>away</a>
      <form><button>send</button></form>`,
  })
  for (const text of ['stay', 'here', 'held', 'away']) await preview.getByText(text).click()
  await shows(runErrors, /^warning Outside the preview, this link goes to “c”[^“]*stay\. $/)
  await preview.getByText('send').click()
  await shows(runErrors, /sending this form leaves the page/)
  assert.equal(await runErrors.getByRole('listitem').count(), 2)
})

test('a project has dialogs and storage, and the colours of a page of its own', async (t) => {
  const App = `<script setup>
    alert('early')
    const visits = localStorage.visits = Number(localStorage.getItem('visits')) + 1
    const ask = (event) => { event.target.textContent = confirm('Sure?') }
    </script><template><button @click="ask">{{ visits }}</button></template>`
  const { page, preview, runErrors, press } = await open(t, { files: { 'App.vue': App } }, {
    run: true, colorScheme: 'dark',
  })
  const button = preview.getByRole('button')
  // A look into the frame counts as a click there, so this comes first.
  await shows(runErrors, /only after a click or a key, so not alert\(“early”\)\. App\.vue$/)
  await shows(button, /^1$/)
  await press('Restart')
  await shows(button, /^2$/)
  page.once('dialog', dialog => dialog.accept())
  await button.click()
  await shows(button, /^true$/)
  const colour = await preview.locator('body').evaluate(body => getComputedStyle(body).color)
  assert.equal(colour, 'rgb(0, 0, 0)')
  const { x, y, width, height } = await page.locator('#preview').boundingBox()
  const clip = { x: x + width / 2, y: y + height / 2, width: 1, height: 1 }
  const pixel = () => page.screenshot({ clip })
  const shown = await pixel()
  await page.goto('about:blank')
  await page.setContent('<body style="background: white">')
  assert.ok(shown.equals(await pixel()), 'the background is white')
})

test('the preview has no origin', async (t) => {
  const { preview } = await run(t, { template: `{{ ${ORIGIN} }}` })
  await shows(preview.locator('body'), /^null$/)
})

test('the preview reaches no server, and comes back after it tries to leave', async (t) => {
  let visits = 0
  const other = await serve({ routes: { get '/a'() { return String(++visits) } } })
  t.after(other.close)
  const { template, preview, runErrors } = await run(t, {
    template: `<img src="${other.url}/a" alt="">
      <button @click="$event.view.location = '${other.url}/a'">leave</button>`,
  })
  await shows(runErrors, /no network, so http.* was not loaded/)
  await preview.getByRole('button').click()
  await shows(runErrors, /tried to leave/)
  await replaceText(template, 'back')
  await shows(preview.locator('body'), /^back$/)
  assert.equal(visits, 0)
})

test('outside the frame, a link\'s text stays text', async (t) => {
  const markup = '<img src="x" onerror="document.title = 1" class="planted">'
  const { page, tab, runErrors, press, diagnostics } = await run(t, {
    template: `${markup}{{ JSON.parse(text) }}<p v-else>${markup}</p>`,
    data: JSON.stringify({ text: markup }),
    bindings: JSON.stringify({ [markup]: 1 }),
    inDom: true,
  })
  await shows(runErrors, /<img/)
  await shows(diagnostics, /error/)
  await shows(page.locator('#hint-bindings'), /<img/)
  await tab('Parse tree').click()
  await press('Compare with official')
  await shows(page.locator('#comparison'), /Identical/)
  assert.equal(await page.locator('.planted').count(), 0)
  assert.equal(await page.title(), 'vuewasm playground')
})

test('the official compiler loads on demand, and agrees under each build', async (t) => {
  const { page, template, option, press, responses } = await open(t)
  const loaded = () => responses.flatMap(response => response.url().match(/official\.\w+/) ?? [])
  const comparison = page.locator('#comparison[aria-busy="false"]')
  const identical = /^Identical to Vue 3\.5\.\d+, .*vuewasm [\d.]+ ms official [\d.]+ ms $/
  assert.deepEqual(loaded(), [])
  await press('Compare with official')
  await shows(comparison, identical)
  assert.deepEqual(loaded(), ['official.development'])
  await replaceText(template, '<p v-else>{{ a }}<div></div></p>')
  await shows(comparison, identical)
  await shows(comparison, /Both report the same errors/)
  for (const label of ['dev', 'SSR', 'SSR', 'inline', '3.0']) {
    await option(label).click()
    await shows(comparison, identical)
  }
  await shows(comparison, /Compared at target 3\.5/)
  assert.deepEqual(loaded(), ['official.development', 'official.production'])
  await press('Compare with official')
  assert.ok(await comparison.isHidden())
})

test('a difference shows as a diff, and the official compiler runs in a sandbox', async (t) => {
  // The official compiler evaluates this constant to make a string of the list. Ours runs no code.
  const template = `<ul>${'<li class="a">{{ 6 * 7 }}</li>'.repeat(5)}</ul>`
  const { page, press, template: editor } = await open(t, { template, hoistStatic: true })
  await press('Compare with official')
  await shows(page.locator('#comparison'), /^Different on purpose .* runs constant expressions/)
  assert.match((await page.locator('.diff del').allTextContents()).join(), />42</)
  assert.match((await page.locator('.diff ins').allTextContents()).join(), /6 \* 7/)
  const frame = page.frameLocator('iframe[title="Official compiler"]').locator('body')
  assert.equal(await frame.evaluate(() => origin), 'null')
  await replaceText(editor, '{{ (function own() { return own })() }}')
  await shows(page.locator('#comparison'), /^Different on purpose .* scoping/)
  await replaceText(editor, '<template v-if="a"><b v-once>x</b></template>')
  await shows(page.locator('#comparison'), /^Different on purpose .* crashes/)
})

test('an old verdict is not shown for a new template', async (t) => {
  const { page, press, option } = await open(t)
  await press('Compare with official')
  await shows(page.locator('#comparison'), /^Identical/)
  let held
  await page.route('**/official.production.js', route => held = route)
  await option('dev').uncheck()
  await eventually(() => assert.ok(held))
  assert.match(await page.locator('#comparison').textContent(), /^Comparing/)
})

test('a comparison that cannot load says so, and can be tried again', async (t) => {
  const { page, press } = await open(t)
  await page.route('**/official.*', route => route.abort())
  await press('Compare with official')
  await shows(page.locator('#comparison'), /official\.development\.js could not be loaded/)
  await page.unroute('**/official.*')
  await press('Compare with official')
  await press('Compare with official')
  await shows(page.locator('#comparison'), /Identical/)
})

function shortenFirstWait() {
  const wait = setTimeout
  window.setTimeout = (task, delay) => {
    if (delay === 5000) window.setTimeout = wait
    return wait(task, delay === 5000 ? 500 : delay)
  }
}

test('a template that never ends is stopped, and the next one runs', async (t) => {
  const { template, preview, runErrors } = await open(t, {
    template: '{{ (() => { for (;;); })() }}',
  }, { run: true, beforeLoad: shortenFirstWait })
  await shows(runErrors, /Stopped after/)
  await replaceText(template, 'next')
  await shows(preview.locator('body'), /^next$/)
})
