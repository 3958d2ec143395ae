// How soon a page with empty caches has its templates compiled, from its first script on.
import assert from 'node:assert/strict'
import * as Vue from 'vue'
import { renderToString } from 'vue/server-renderer'
import { isValid, templates } from './inputs.js'
import { figure, QUIET, timeRow } from './measure.js'
import { OFFICIAL_BROWSER_BUILD, projectFiles, SCRIPT_TAGS, timeFreshPages } from './pages.js'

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
export async function pickTemplates() {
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

const GLUE = '/wasm/dist/vuewasm.js'

// The page asks for the module itself, so that it comes while the script does.
const bothAtOnce = name => `<script>const wasm = fetch('/wasm/dist/${name}')</script>
  ${compileScript(GLUE, 'await compiler.init(wasm)')}`

// The least that any compiler could take.
const NO_COMPILER = 'export const compile = () => ({ code: "" })'

const MOUNT_SCRIPT = `<script>
  Vue.createApp({ render: () => templates.map(template => Vue.h({ template })) }).mount('#app')
  finish()
</script>`

const BODIES = {
  full: bothAtOnce('compiler.wasm'),
  lean: bothAtOnce('runtime.wasm'),
  inTurn: compileScript(GLUE, 'await compiler.init()'),
  floor: compileScript('/nothing.js'),
  official: compileScript(OFFICIAL_BROWSER_BUILD),
  twoTags: SCRIPT_TAGS.ours + MOUNT_SCRIPT,
  fullBuild: SCRIPT_TAGS['full build'] + MOUNT_SCRIPT,
}

// `names` are those of BODIES.
export async function timeTemplates(sample, names, how) {
  const pages = Object.fromEntries(names.map(name => [name, pageOf(sample, BODIES[name])]))
  const paths = Object.values(BODIES).join().match(/\/(wasm|node_modules)\/[^'"]+/g)
  const files = { ...projectFiles(paths), '/nothing.js': NO_COMPILER }
  const { times, contents } = await timeFreshPages(pages, files, how)
  assert.equal(contents.twoTags[0], contents.fullBuild[0], 'The two apps differ.')
  return times
}

export const startupRow = (measure, ours, peer, theirs) =>
  timeRow({ measure, times: { ours, [peer]: theirs }, peer })

export default async function* rows() {
  const sample = await pickTemplates()
  const times = await timeTemplates(sample, Object.keys(BODIES), { rounds: 11 })
  const size = `${COUNT} templates, ${figure(Buffer.byteLength(sample.join('')) / 1000)} KB`
  yield startupRow(`Fresh page: compile ${size}`, times.full, 'official', times.official)
  yield startupRow('  the same with runtime.wasm', times.lean, 'official', times.official)
  yield startupRow('  compiler.wasm after its script', times.inTurn, 'official', times.official)
  yield startupRow('  the floor: an empty script', times.floor, 'official', times.official)
  yield startupRow('  two script tags, to mounted app', times.twoTags,
    'full build', times.fullBuild)
}
