// Vapor: throughput on the corpus in Node, and what it saves a page that uses the loader.
import { createRequire } from 'node:module'
import { compile } from 'vuewasm'
import { QUIET, timeRow } from './measure.js'
import { contender, quietly, row, takeTurns } from './node.js'
import { timeUpdates } from './update.js'
import { loadVize } from './vize.js'

const VUE = '/node_modules/vue-3.6/dist/vue.runtime-with-vapor.esm-browser.prod.js'

const TABLE = `
  <script setup>
  import { ref } from 'vue'
  const rows = ref(Array.from({ length: 1000 }, (_, id) => ({ id, label: 'item ' + id })))
  const selected = ref(0)
  window.app = { set selected(id) { selected.value = id } }
  </script>

  <template>
    <table><tbody>
      <tr v-for="row in rows" :key="row.id" :class="{ selected: row.id === selected }">
        <td class="id">{{ row.id }}</td>
        <td><a @click="selected = row.id">{{ row.label }}</a></td>
      </tr>
    </tbody></table>
  </template>`

// The same table, in which an update changes the label of every tenth row.
const RELABELLED = TABLE.replace('selected.value = id',
  'for (let at = 0; at < 1000; at += 10) rows.value[at].label = "item " + id')

// Runs in the page.
async function mount() {
  const [Vue, { load }] = await Promise.all(['vue', '/wasm/dist/vuewasm.loader.js']
    .map(address => import(address)))
  const { default: Table } = await load(document.querySelector('link').href)
  window.Vue = Vue
  Vue[Table.__vapor ? 'createVaporApp' : 'createApp'](Table).mount('#app')
}

async function updateRow(measure, source) {
  const routes = { '/ours.vue': source.replace('setup', 'setup vapor'), '/vnodes.vue': source }
  const map = `<script type="importmap">{ "imports": { "vue": "${VUE}" } }</script>`
  const tags = { ours: `${map}<link href="/ours.vue">`, vnodes: `${map}<link href="/vnodes.vue">` }
  return timeRow({ measure, times: await timeUpdates(mount, '', tags, routes), peer: 'vnodes' })
}

export default async function* rows() {
  process.env.NODE_ENV = 'production'
  const official = createRequire(import.meta.url)('@vue/compiler-vapor')
  const vize = loadVize()
  const contenders = takeTurns({
    ours: contender(compile, { ...QUIET, vapor: true, dev: false }),
    official: contender(official.compile, { ...QUIET, prefixIdentifiers: true }),
    ...vize && { vize: contender(quietly(vize.compileVapor), { prefixIdentifiers: true }) },
  })
  yield row('Node, Vapor', contenders, 20)
  if (vize) yield row('  the same', contenders, 4, 'vize')
  yield await updateRow('Chromium, Vapor, every tenth of 1,000 rows', RELABELLED)
  yield await updateRow('  selecting another row', TABLE)
}
