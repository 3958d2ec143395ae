// A page on the two script tags behaves as on Vue's full build.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { after, before, describe, test } from 'node:test'
import { launchBrowser, serve } from '../support/browser.js'
import { fuzzBehaviour, vueScript } from './fuzzer.js'

const SEED = 1
// The planted faults are looked for among apps that are alike without them.
const COUNT = 200
const BUILDS = ['production', 'development']

const pages = readFileSync(new URL('../cases/page-behaviour.jsonl', import.meta.url), 'utf8')
  .trim().split('\n').map(line => JSON.parse(line))

let browser
before(async () => (browser = await launchBrowser()))
after(() => browser.close())

// Runs in the page. Gives the text that each case ends with.
async function showAll(cases) {
  const texts = []
  for (const { template, script, click } of cases) {
    document.body.innerHTML = '<div id="app"></div>'
    try {
      new Function('template', script)(template)
      for (const selector of click) {
        document.querySelector(`#app ${selector}`).click()
        await window.Vue.nextTick()
      }
      texts.push(document.querySelector('#app').textContent.replace(/\s+/g, ' ').trim())
    } catch (error) {
      texts.push(String(error))
    }
  }
  return texts
}

async function textsWith(t, scripts) {
  const tags = scripts.map(source => `<script src="${source}"></script>`).join('')
  const server = await serve({ routes: { '/': `<!doctype html>${tags}<body>` } })
  t.after(server.close)
  const page = await browser.newPage()
  t.after(() => page.close())
  await page.goto(server.url)
  return page.evaluate(showAll, pages)
}

for (const build of BUILDS) {
  test(`the known pages are right on Vue's ${build} build`, async (t) => {
    const runtime = vueScript('vue.runtime', build)
    const texts = await textsWith(t, [runtime, '/wasm/dist/vuewasm.global.js'])
    assert.deepEqual(pages.filter(({ text }, at) => texts[at] !== text)
      .map(page => [page.about, texts[pages.indexOf(page)]]), [])
  })

  test(`random apps do the same as on the full ${build} build`, async () => {
    const count = build === 'production' ? COUNT : COUNT / 4
    const { compared, failure } = await fuzzBehaviour(browser, { seed: SEED, count, build })
    assert.ifError(failure)
    assert.ok(compared > 0.9 * count, `Only ${compared} had sound templates.`)
  })
}

test('the full build gets right just the pages that say so', async (t) => {
  const texts = await textsWith(t, [vueScript('vue', 'production')])
  assert.deepEqual(
    pages.map(({ about, text }, at) => [about, texts[at] === text ? 'right' : 'wrong']),
    pages.map(({ about, fullBuild }) => [about, fullBuild]))
})

describe('the fuzzer finds a compiler that', () => {
  const rewriting = (pattern, replacement) => `{
    const compile = Vue.compile
    Vue.registerRuntimeCompiler((template, options) =>
      compile(template.replace(${pattern}, ${JSON.stringify(replacement)}), options))
  }`
  const find = (afterwards, shrinks = false) =>
    fuzzBehaviour(browser, { seed: SEED, count: COUNT, afterwards, shrinks })

  for (const [fault, afterwards] of Object.entries({
    'optimises as for a built app': 'VueWasm.install(Vue, { prefixIdentifiers: true })',
    'loses keys, which only the identity of elements shows': rewriting(/ :key="[nxy]"/g, ''),
    'loses the refs that have a name': rewriting(/ ref="."/g, ''),
    'runs a hook at the wrong time': rewriting(/@vue:mounted/g, '@vue:before-mount'),
    'lets a stopped event through': rewriting(/@click\.stop/g, '@click'),
  })) {
    test(fault, async () => assert.match((await find(afterwards)).failure ?? '', /^Seed 1, app/))
  }

  test('drops v-show, and shrinks the app to that', async () => {
    const { failure } = await find(rewriting(/v-show=/g, ':lang='), true)
    const templates = [...failure.matchAll(/^[\w-]+ \(.*?\): (.*)/gm)].map(([, text]) => text)
    assert.match(templates.join(''), /v-show/)
    assert.ok(templates.join('').length < 120, failure)
  })
})
