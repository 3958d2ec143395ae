// Seeded edits of a project: after each, a hot page and a cached one equal a fresh one.
import assert from 'node:assert/strict'
import { createDice } from '../fuzz/random.js'
import { VAPOR_DEV, VUE_DEV } from './support.js'

const COMPONENTS = 4
const EDITS = 12

const some = (dice, items) => items.filter(() => dice.chance(0.5)).sort(() => dice.random() - 0.5)

// Each part of a component, so that an edit can change one alone.
const PARTS = {
  children: (dice, n) => some(dice, [1, 2, 3].filter(child => child > n)),
  sheets: dice => some(dice, ['a', 'b']),
  usesValue: dice => dice.chance(0.5),
  own: dice => dice.below(3),
  named: dice => dice.below(2),
  text: dice => dice.pick(['', 'x', '{{ own }}', '{{ $props }}', '<i v-if="own">y</i>']),
  style: dice => dice.pick(['', '<style>p { order: N }</style>',
    '<style scoped>p { order: N }</style>',
    '<style>@import "./part.css";</style>', '<style scoped>p { order: v-bind(own) }</style>',
    '<style module>.c { order: N }</style>']).replace('N', dice.below(9)),
}

const writeComponent = ({ children, sheets, usesValue, own, named, text, style }, kind) => `
  <script lang="ts">export const named = ${named}</script>
  <script setup lang="ts" ${kind}>
  import type { Props } from './types'
  ${children.map(n => `import C${n}, { named as n${n} } from './C${n}.vue'`).join('\n')}
  ${sheets.map(name => `import './${name}.css'`).join('\n')}
  ${usesValue ? 'import { value } from "./middle"' : 'const value = "none"'}
  defineProps<Props>()
  const own = ${own}, names = [${children.filter(n => n > 2).map(n => `n${n}`)}]
  </script>
  <template><p>${text} {{ value }} {{ names }}
    ${children.map(n => `<C${n} on/>`).join('')}</p></template>
  ${style}`

const OTHERS = {
  'types.ts': dice => `export interface Props { on?: ${dice.pick(['boolean', 'string'])} }`,
  'middle.ts': dice => dice.pick(['export { value } from "./leaf"', 'export const value = "own"',
    'import data from "./data.json"; import "./b.css"; export const value = data.n']),
  'leaf.ts': dice => `export const value = ${dice.below(9)}`,
  'data.json': dice => `{ "n": ${dice.below(9)} }`,
  'a.css': dice =>
    `${dice.maybe(0.5, () => '@import "./part.css";')} p { order: ${dice.below(9)} }`,
  'b.css': dice => dice.maybe(0.8, () => `p { z-index: ${dice.below(9)} }`),
  'part.css': dice => `p { top: ${dice.below(9)}px }`,
}

// The files, and then the changes.
function makeHistory(seed, index, kind) {
  const dice = createDice(seed, index)
  const components = Array.from({ length: COMPONENTS }, (_, n) =>
    Object.fromEntries(Object.entries(PARTS).map(([name, write]) => [name, write(dice, n)])))
  const files = Object.fromEntries([
    ...components.map((parts, n) => [`C${n}.vue`, writeComponent(parts, kind)]),
    ...Object.entries(OTHERS).map(([path, write]) => [path, write(dice)]),
  ])
  function editComponent() {
    const [n, part] = [dice.below(COMPONENTS), dice.pick(Object.keys(PARTS))]
    components[n][part] = PARTS[part](dice, n)
    return [`C${n}.vue`, writeComponent(components[n], kind)]
  }
  const editOther = (path = dice.pick(Object.keys(OTHERS))) => [path, OTHERS[path](dice)]
  const edit = () => (dice.chance(0.6) ? editComponent() : editOther())
  const changes = Array.from({ length: EDITS }, () => {
    const [first, second] = [edit(), edit()]
    const mistake = dice.pick([null, '<template><p {', 'export const value = boom()'])
    return dice.choose(
      [6, () => [[first], [second]]],
      [2, () => [[first, second]]],
      [2, () => [[[first[0], mistake]], [first, second]]],
    )
  })
  return { index, files, changes: changes.flat().map(Object.fromEntries) }
}

// In the page.
async function compareHistories({ createLoader, input: histories }) {
  const { createApp, createVaporApp, nextTick } = await import('vue')
  const create = ({ default: App }) => (App.__vapor ? createVaporApp : createApp)(App)
  const sheets = () => [...document.querySelectorAll('style')]
  async function open(files, hot, cache = false) {
    const others = hot ? [] : sheets()
    const loader = createLoader({ files, hot, cache, overlay: false })
    const element = document.body.appendChild(document.createElement('div'))
    const app = await loader.load('./C0.vue').then(create, () => {})
    app?.mount(element)
    const look = () => app && JSON.stringify([element.innerHTML,
      sheets().filter(each => !others.includes(each))
        .map(each => each.textContent).filter(Boolean)])
    return { ...loader, look, close: () => [app?.unmount(), loader.dispose(), element.remove()] }
  }

  async function glance(files, cache) {
    const page = await open(files, false, cache)
    const seen = page.look()
    page.close()
    return seen
  }

  const counts = { compared: 0, reloaded: 0 }
  for (const { index, files, changes } of histories) {
    let page = await open(files, true)
    for (const [step, change] of changes.entries()) {
      for (const path of Object.keys(change)) {
        if ((files[path] = change[path] ??= undefined) === undefined) delete files[path]
      }
      const outcome = await page.update(change).catch(error => error)
      if (outcome === false) {
        page.close()
        page = await open(files, true)
        counts.reloaded++
      }
      await nextTick()
      const hot = outcome instanceof Error ? undefined : page.look()
      const [fresh, cached] = [await glance(files, false), await glance(files, true)]
      const difference = { index, step, change, hot, cached, fresh, outcome: `${outcome}` }
      if (hot !== fresh || cached !== fresh) return { difference }
      counts.compared++
    }
    page.close()
  }
  return counts
}

export default function (test, visit) {
  const [seed, count] = [process.env.SEED ?? 1, process.env.HISTORIES ?? 2].map(Number)
  for (const [kind, vue] of [['', VUE_DEV], ['vapor', VAPOR_DEV]]) {
    const name = `${count} histories of edits leave hot and cached pages as fresh ones`
    test(`${name} (${kind || 'virtual DOM'}, seed ${seed})`, async (t) => {
      const histories = Array.from({ length: count }, (_, index) => makeHistory(seed, index, kind))
      const { value: { difference, compared, reloaded } } =
        await visit({ imports: { vue } }, compareHistories, histories)
      assert.ok(!difference, JSON.stringify(difference, null, 1))
      assert.ok(reloaded < compared / 10)
      t.diagnostic(`${compared} edits, of which ${reloaded} needed a reload`)
    })
  }
}
