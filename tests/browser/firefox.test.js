// A second engine. Playwright cannot drive a stock Firefox, so the page posts what it saw.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { test } from 'node:test'
import { vendorRoutes } from '../runtime/support.js'
import { serve } from '../support/browser.js'
import { root } from '../support/cache.js'
import { diffResults, run } from '../support/compare.js'
import { corpus } from '../support/corpus.js'
import { applySet, optionSets } from '../support/option-sets.js'
import * as reference from '../support/reference.js'
import { startFirefox } from './firefox.js'

const timeout = 240_000

// Gives the port to post to, and a promise of what is posted.
async function listenForReport(t) {
  const server = createServer(async (request, response) => {
    if (request.url === '/report') server.emit('report', await json(request))
    response.writeHead(204).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.after(() => server.close().closeAllConnections())
  return { port: server.address().port, report: once(server, 'report') }
}

// What `work(input)` resolves to in a page.
async function inFirefox(t, work, input) {
  const { port, report } = await listenForReport(t)
  const page = `<!doctype html><body><script type="module">
    const input = await (await fetch('/input.json')).json()
    const outcome = await (${work})(input).then(value => ({ value }), e => ({ error: String(e) }))
    const body = JSON.stringify(outcome)
    fetch('http://127.0.0.1:${port}/report', { method: 'POST', mode: 'no-cors', body })
  </script>`
  const routes = { '/': page, '/input.json': JSON.stringify(input) }
  const site = await serve({ routes: { ...routes, ...vendorRoutes('/playground/vendor/') } })
  t.after(site.close)
  const ended = startFirefox(t, site.url, port).then(() => [{ error: 'Firefox ended early.' }])
  const [{ value, error }] = await Promise.race([report, ended])
  assert.ifError(error)
  return value
}

// Each step is an action, if any, and what the page shows after it.
const EXAMPLES = {
  'hello': [[{}, /^Hello, world!$/]],
  'reactive-text': [[{}, /25 characters/], [{ type: '<b>' }, />b<3 characters/]],
  'create-app': [[{ click: 'Count' }, /Clicked 1 time$/], [{ click: 'Reset' }, /0 times/]],
  'todo': [
    [{ type: 'Ship' }, /script tags⨯.*1 left/s],
    [{ click: 'Add' }, /Ship⨯.*2 left/s],
    [{ click: 'Done' }, /^(?!.*Ship).*script tags/s],
    [{ click: '⨯' }, /Nothing here/],
  ],
  'server-rendered': [[{}, /€17.*\[\[ 1 \+ 1 \]\] {{ thanks }}/s], [{ type: '3' }, /€21/]],
  'import-map': [[{}, /68 °F/], [{ type: '100' }, /212 °F/]],
  'strict-csp': [[{}, /★★★☆☆3 of 5/], [{ click: '☆' }, /★★★★☆4 of 5/]],
}

async function playExamples(examples) {
  const pause = () => new Promise(resolve => setTimeout(resolve, 20))
  const texts = {}
  for (const [name, steps] of Object.entries(examples)) {
    const frame = document.body.appendChild(document.createElement('iframe'))
    frame.src = `/playground/examples/${name}.html`
    const findApp = () => frame.contentDocument.querySelector('[data-v-app]')
    for (let tries = 0; !findApp(); tries++) {
      if (tries === 1000) throw new Error(`${name} did not mount.`)
      await pause()
    }
    const app = findApp()
    texts[name] = []
    for (const [{ click, type }] of steps) {
      const buttons = [...app.querySelectorAll('button')]
      if (click) buttons.find(button => button.textContent.trim() === click).click()
      if (type) {
        app.querySelector('input').value = type
        app.querySelector('input').dispatchEvent(new Event('input'))
      }
      await pause()
      texts[name].push(app.textContent)
    }
  }
  return texts
}

test('the examples work in Firefox', { timeout }, async (t) => {
  const folder = join(root, 'playground/examples')
  const untested = readdirSync(folder)
    .filter(file => file.endsWith('.html') && !(file.slice(0, -5) in EXAMPLES))
    .filter(file => readFileSync(join(folder, file), 'utf8').includes('vendor/vuewasm.global.js'))
  assert.deepEqual(untested, [])

  const texts = await inFirefox(t, playExamples, EXAMPLES)
  for (const [name, steps] of Object.entries(EXAMPLES)) {
    steps.forEach(([, expected], index) => assert.match(texts[name][index], expected))
  }
})

async function compileAll(inputs) {
  const { compile, init } = await import('/web/index.js')
  await init()
  return inputs.map(({ template, options }) => {
    const diagnostics = []
    const collect = kind => ({ code, loc }) => diagnostics.push({ kind, code, loc })
    const callbacks = { onError: collect('error'), onWarn: collect('warning') }
    return { ...compile(template, { ...options, ...callbacks }), diagnostics }
  })
}

test('a fifth of the corpus is identical in Firefox', { timeout }, async (t) => {
  const sets = Object.values(optionSets).filter(set => !set.tree)
  const inputs = corpus
    .filter((_, index) => index % 5 === 0)
    .map((entry, index) => applySet(sets[index % sets.length], entry, index % 3 > 0))
  const results = await inFirefox(t, compileAll, inputs)
  inputs.forEach(({ template, options }, index) => {
    const diff = diffResults(run(reference, template, options), results[index])
    assert.equal(diff, undefined, `${options.filename}: ${diff}`)
  })
})
