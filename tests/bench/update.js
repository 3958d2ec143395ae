// How fast a template that was compiled in the page updates a table. Layout is not timed.
import assert from 'node:assert/strict'
import { interleave, timeRow } from './measure.js'
import { SCRIPT_TAGS, withPages } from './pages.js'

const template = `
  <table><tbody>
    <tr v-for="row in rows" :key="row.id" :class="{ selected: row.id === selected }">
      <td class="id">{{ row.id }}</td>
      <td><a @click="select(row)">{{ prefix }} {{ row.label }}</a></td>
      <td>{{ format(row.price * rate) }} {{ currency }}</td>
      <td><button @click="remove(row)"><span class="icon" aria-hidden="true"></span></button></td>
    </tr>
  </tbody></table>`

// Runs in the page.
function mount(template) {
  const rows = Array.from({ length: 1000 }, (_, id) => ({ id, label: `item ${id}`, price: id * 3 }))
  window.app = window.Vue.createApp({
    template,
    data: () => ({ rows, selected: 0, prefix: 'The', rate: 2, currency: 'EUR' }),
    methods: {
      format: amount => `${amount}.00`,
      select(row) { this.selected = row.id },
      remove(row) { this.rows.splice(this.rows.indexOf(row), 1) },
    },
  }).mount('#app')
}

// Runs in the page. Gives the mean time of selecting another item.
async function update(count) {
  const { app, Vue: { nextTick } } = window
  const start = performance.now()
  for (let id = 1; id <= count; id++) {
    app.selected = id
    await nextTick()
  }
  return (performance.now() - start) / count
}

// `mount(template)` runs in a page with each set of script tags, and sets `window.app`.
export async function timeUpdates(mount, template, tags = SCRIPT_TAGS, files = {}) {
  const names = Object.keys(tags)
  const routes = Object.fromEntries(names.map((name, index) =>
    [`/${index}`, `<!doctype html><div id="app" hidden></div>${tags[name]}`]))
  return withPages({ routes: { ...routes, ...files } }, async (visit) => {
    const pages = await Promise.all(Object.keys(routes).map(visit))
    for (const page of pages) await page.evaluate(mount, template)
    const contenders = pages.map((page, index) => [names[index], () => page.evaluate(update, 20)])
    const times = await interleave(Object.fromEntries(contenders), { seconds: 4, warmUpMs: 1000 })
    const contents = await Promise.all(pages.map(page => page.innerHTML('#app')))
    const shown = contents.map(html => html.replace(/<!--.*?-->| class=""/g, ''))
    assert.equal(new Set(shown).size, 1, 'The pages differ.')
    return times
  })
}

export default async function* rows() {
  const csp = SCRIPT_TAGS.ours.replace('vuewasm.global', 'vuewasm.csp')
  const times = await timeUpdates(mount, template, { ...SCRIPT_TAGS, csp })
  yield timeRow({ measure: 'Chromium, update 1,000 rows', times, peer: 'full build', goal: 2 })
  const interpreted = { ...times, ours: times.csp }
  yield timeRow({ measure: '  the same with vuewasm/csp', times: interpreted, peer: 'full build' })
}
