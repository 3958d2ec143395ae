// How soon a page with empty caches has its templates compiled, from its first script on.
import assert from 'node:assert/strict'
import * as Vue from 'vue'
import { renderToString } from 'vue/server-renderer'
import { bundle } from './bundle.js'
import { isValid, templates } from './inputs.js'
import { figure, interleave, QUIET, timeRow } from './measure.js'
import { OFFICIAL_BROWSER_BUILD, SCRIPT_TAGS, withPages } from './pages.js'

const COUNT = 30

// Also false for TypeScript, which no browser runs.
async function rendersWithoutData(template) {
  try {
    const app = Vue.createSSRApp({ render: Vue.compile(template, QUIET) })
    let errors = 0
    Object.assign(app.config, { warnHandler() {}, errorHandler: () => errors++ })
    await renderToString(app)
    return errors === 0
  } catch {
    return false
  }
}

// Evenly spaced, among the templates of median size or more that can be mounted on their own.
async function pickTemplates() {
  const usable = []
  for (const template of templates) {
    const isCandidate = template.length > 436 && !/teleport/i.test(template) && isValid(template)
    if (isCandidate && await rendersWithoutData(template)) usable.push(template)
  }
  const step = usable.length / COUNT
  return Array.from({ length: COUNT }, (_, index) => usable[Math.floor(index * step)])
}

const pageOf = (sample, body) => `<!doctype html><div id="app"></div>
  <script>
    const templates = ${JSON.stringify(sample).replaceAll('<', '\\u003c')}
    const start = performance.now()
    let finish
    const elapsed = new Promise((resolve) => { finish = () => resolve(performance.now() - start) })
  </script>${body}`

const compileScript = (url, prepare = '') => `<script type="module">
  import * as compiler from '${url}'
  ${prepare}
  for (const template of templates) {
    compiler.compile(template, { hoistStatic: true, dev: false }).code.charCodeAt(0)
  }
  finish()
</script>`
const ourCompileScript = name =>
  compileScript('/glue.js', `await compiler.init(new URL('/wasm/dist/${name}', location))`)

const FETCH_FIRST = `<script>
  const wasm = fetch('/wasm/dist/runtime.wasm').then(response => response.arrayBuffer())
</script>${compileScript('/glue.js', 'await compiler.init(wasm)')}`

// The least that any compiler could take.
const NO_COMPILER = 'export const compile = () => ({ code: "" })'

const MOUNT_SCRIPT = `<script>
  Vue.createApp({ render: () => templates.map(template => Vue.h({ template })) }).mount('#app')
  finish()
</script>`

export default async function* rows() {
  const sample = await pickTemplates()
  const bodies = {
    lean: ourCompileScript('runtime.wasm'),
    fetchFirst: FETCH_FIRST,
    full: ourCompileScript('compiler.wasm'),
    floor: compileScript('/nothing.js'),
    official: compileScript(OFFICIAL_BROWSER_BUILD),
    twoTags: SCRIPT_TAGS.ours + MOUNT_SCRIPT,
    fullBuild: SCRIPT_TAGS['full build'] + MOUNT_SCRIPT,
  }
  const glue = bundle('init, compile', 'vuewasm')
  const routes = { '/': '', '/glue.js': glue, '/nothing.js': NO_COMPILER }
  for (const name in bodies) routes[`/${name}`] = pageOf(sample, bodies[name])

  const elements = {}
  const times = await withPages({ routes }, (visit) => {
    const load = name => async () => {
      const page = await visit('/')
      await page.waitForTimeout(1000) // The page's new process is still busy starting.
      await page.goto(new URL(name, page.url()).href)
      await page.waitForFunction('elapsed')
      const ms = await page.evaluate('elapsed')
      elements[name] = await page.locator('#app *').count()
      await page.close()
      return ms
    }
    const contenders = Object.fromEntries(Object.keys(bodies).map(name => [name, load(name)]))
    return interleave(contenders, { rounds: 11, warmUpMs: 0 })
  })
  assert.equal(elements.twoTags, elements.fullBuild, 'The two apps differ.')

  const row = (measure, ours, peer, theirs, goal) =>
    timeRow({ measure, times: { ours, [peer]: theirs }, peer, goal })
  const size = `${COUNT} templates, ${figure(Buffer.byteLength(sample.join('')) / 1000)} KB`
  yield row(`Fresh page: compile ${size}`, times.lean, 'official', times.official, 3)
  yield row('  the same, both files at once', times.fetchFirst, 'official', times.official, 3)
  yield row('  the same with compiler.wasm', times.full, 'official', times.official)
  yield row('  the floor: an empty script', times.floor, 'official', times.official)
  yield row('  two script tags, to mounted app', times.twoTags, 'full build', times.fullBuild, 1.5)
}
