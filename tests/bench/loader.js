// From navigation to a mounted app, for a project of TypeScript components with scoped styles.
import assert from 'node:assert/strict'
import { bundle } from './bundle.js'
import { precompiledFiles, sourceFiles } from './loader-project.js'
import { figure, milliseconds, timeRow, verdict } from './measure.js'
import { projectFiles, timeFreshPages } from './pages.js'

const VUE = '/node_modules/vue/dist/vue.runtime.esm-browser.prod.js'
const SFC_LOADER = '/node_modules/vue3-sfc-loader/dist/vue3-sfc-loader.esm.js'

const pageOf = tags => `<!doctype html><div id="app"></div>
  <script>const elapsed =
    new Promise((resolve) => { window.finish = () => resolve(performance.now()) })</script>
  <script type="importmap">{ "imports": { "vue": "${VUE}" } }</script>${tags}`

const PAGES = {
  ours: pageOf(`<script type="module" src="/wasm/dist/vuewasm.loader.js"></script>
    <script type="vuewasm" src="/src/main.ts"></script>`),
  precompiled: pageOf(`<link rel="stylesheet" href="/built/style.css">
    <script type="module" src="/built/main.js"></script>`),
  sfcLoader: pageOf(`<script type="module">
    import * as vue from 'vue'
    import { loadModule } from '${SFC_LOADER}'
    const App = await loadModule('/src/Panel0.vue', {
      moduleCache: { vue },
      getFile: async url => (await fetch(url)).text(),
      addStyle: css =>
        (document.head.appendChild(document.createElement('style')).textContent = css),
    })
    vue.createApp(App, { title: 'All' }).mount('#app')
    finish()
  </script>`),
  official: pageOf(`<script type="module">
    import 'vue'
    import { prepare } from '/peer.js'
    import(await prepare(new URL('/src/main.ts', location).href))
  </script>`),
}

const PEERS = { sfcLoader: 'vue3-sfc-loader', official: 'official + sucrase' }

async function timeProject(pages, count, how) {
  const sources = sourceFiles(count)
  const { times, contents } = await timeFreshPages(pages, {
    ...sources,
    ...precompiledFiles(sources),
    ...projectFiles([VUE, SFC_LOADER, '/wasm/dist/vuewasm.loader.js', '/wasm/dist/loader.wasm']),
    '/peer.js': bundle('prepare', './tests/bench/loader-peer.js'),
  }, how)
  // The text is in capitals only where the styles apply.
  assert.equal(contents.ours[1].match(/1 OPEN/g).length, count)
  for (const name in pages) assert.deepEqual(contents[name], contents.ours, `${name} differs.`)
  return times
}

const besidePrecompiled = (measure, { ours, precompiled }, goal) => ({
  measure,
  ours: milliseconds(ours),
  peer: `precompiled ${milliseconds(precompiled)}`,
  ratio: `${figure(ours / precompiled)}× as long`,
  goal: goal && verdict(`at most ${goal}×`, ours / precompiled <= goal),
})

export async function* projectRows(measure, count, how) {
  const [firstGoal, secondGoal] = count === 20 ? [1.5, 1.1] : []
  const times = await timeProject(PAGES, count, how)
  yield besidePrecompiled(measure, times, firstGoal)
  for (const [name, peer] of Object.entries(PEERS)) {
    yield timeRow({ measure: '  the same', times: { ours: times.ours, [peer]: times[name] }, peer })
  }
  const { ours, precompiled } = PAGES
  const again = await timeProject({ ours, precompiled }, count, { ...how, isSecondVisit: true })
  yield besidePrecompiled('  the same, second visit', again, secondGoal)
}

export default async function* rows() {
  yield* projectRows('Loader: mount 20 components', 20, { rounds: 11 })
  yield* projectRows('Loader: mount 200 components', 200, { rounds: 5 })
}
