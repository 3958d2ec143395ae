// A saved file shows in a running page, with as much of its state kept as can be.
import assert from 'node:assert/strict'
import { VAPOR_DEV, VUE, VUE_DEV } from './support.js'

const counter = ({ text = 'Count', step = 1, order = 1, more = '' } = {}) => `
  <script setup lang="ts">
  import { ref } from 'vue'
  import { label } from './label'
  import type { Props } from './props'
  ${more}
  const props = defineProps<Props>(), n = ref(0), add = () => (n.value += ${step})
  </script>
  <template><button @click="add">${text} {{ n }} {{ label }} {{ props.on }}</button></template>
  <style scoped>@import './part.css'; button { order: ${order} }</style>`

const FILES = {
  'main.ts': `import { createApp } from 'vue'; import App from './App.vue'
    createApp(App).mount('#app')`,
  'App.vue': `<script setup>import Counter from './Counter.vue'</script>
    <template><input><Counter on /></template>`,
  'Counter.vue': counter(),
  'label.ts': 'export const label = "a"',
  'props.ts': 'export interface Props { on?: boolean }',
  'part.css': 'button { z-index: 1 }',
}

const TOOLS = `<script nonce="n">
  var save = (path, text) =>
    fetch('save/' + encodeURIComponent(btoa(JSON.stringify([path, text]))).replaceAll('%', '-'))
  var shown = () => document.querySelector('#app').textContent
  var overlay = () => document.querySelector('[role=alert]')?.textContent
  var click = () => document.querySelector('button').click()
</script>`

// A site whose page can save its files. Without a text, the file is deleted.
function editable(given, more) {
  const files = { ...FILES, ...given }
  function respond(path) {
    if (!path.startsWith('save/')) return undefined
    const [name, text] = JSON.parse(atob(decodeURIComponent(path.slice(5).replaceAll('-', '%'))))
    files[name] = text ?? undefined
    return {}
  }
  const body = `${TOOLS}<script nonce="n" type="vuewasm" src="main.ts"></script>`
  return { files, respond, body, ...more, imports: { vue: VUE_DEV, ...more?.imports } }
}

function addTestsOfServers(test, visit) {
  test('a template and a style keep the state, and a script restarts its component', async () => {
    const edits =
      [counter({ text: 'Sum' }), counter({ text: 'Sum', order: 2 }), counter({ step: 5 })]
    const { value, problems } = await visit(editable(), async ({ until, find, style, input }) => {
      const { save, shown, click } = window
      const seen = []
      const after = async (path, text, isShown) =>
        seen.push(await save(path, text).then(() => until(isShown)).then(shown))
      ;(await find('input')).value = 'typed'
      click()
      await after('Counter.vue', input[0], () => shown().includes('Sum'))
      await after('Counter.vue', input[1], () => style('button', 'order') === '2')
      await after('part.css', 'button { z-index: 2 }', () => style('button', 'zIndex') === '2')
      await after('Counter.vue', input[2], () => shown().includes('Count'))
      click()
      await after('label.ts', 'export const label = "b"', () => shown().includes('b'))
      await after('props.ts', 'export type Props = { on?: string }', () => !/true/.test(shown()))
      return [...seen, (await find('input')).value]
    }, edits)
    assert.deepEqual([value, problems], [['Sum 1 a true', 'Sum 1 a true', 'Sum 1 a true',
      'Count 0 a true', 'Count 0 b true', 'Count 0 b ', 'typed'], []])
  })

  test('a mistake shows the overlay, and its fix takes that away', async () => {
    const edits = [
      ['Counter.vue', counter().slice(0, 150), 'Counter.vue', counter({ text: 'One' })],
      ['label.ts', 'export const other = 1', 'label.ts', FILES['label.ts']],
      ['label.ts', 'export const label = boom', 'label.ts', FILES['label.ts']],
      ['Counter.vue', counter({ more: 'import "./new.ts"' }), 'new.ts', 'export {}'],
    ]
    const { value } = await visit(editable(), async ({ until, find, input }) => {
      const { save, shown, click, overlay } = window
      const seen = []
      await find('button')
      for (const [path, mistake, ...fix] of input) {
        click()
        await save(path, mistake)
        seen.push(await until(overlay))
        await save(...fix)
        await until(() => !overlay())
        seen.push(await import('vue').then(Vue => Vue.nextTick()).then(shown))
      }
      return seen
    }, edits)
    const expected = [/Counter\.vue:\d/, /^One 1/, /no export named "label"/, /^One 2/, /boom/,
      /^One 0/, /Cannot find .*new\.ts/, /^Count 0/]
    expected.forEach((pattern, index) => assert.match(value[index], pattern))
  })

  test('a file that is missing, empty or half written for a moment does no harm', async () => {
    const states = [undefined, '', '<script setup></script>', counter({ text: 'Saved' })]
    const site = editable()
    const { respond } = site
    site.respond = (path) => {
      const isSaving = path === 'Counter.vue' && 'saving' in site.files && states.length
      if (isSaving) site.files[path] = states.shift()
      return respond(path)
    }
    const { value, problems } = await visit(site, async ({ until, find }) => {
      ;(await find('button')).click()
      await window.save('saving', '')
      return until(() => window.shown().includes('Saved') && window.shown())
    })
    assert.deepEqual([value, problems], ['Saved 1 a true', []])
  })

  test('the page reloads for what nothing accepts, and once a failed start is mended', async () => {
    const site = editable({ 'label.ts': 'export const label = ' })
    const { value } = await visit(site, async ({ until }) => {
      const { save, shown, overlay } = window
      const visits = sessionStorage[location.pathname] =
        +(sessionStorage[location.pathname] ?? 0) + 1
      await until(() => overlay() || shown())
      if (visits === 3) return [shown(), window.isNew, overlay() ?? 'no overlay']
      const main = await (await fetch('main.ts')).text()
      if (visits === 1) await save('label.ts', 'export const label = "z"')
      else await save('main.ts', `${main}; window.isNew = true`)
      return new Promise(() => {})
    })
    assert.deepEqual(value, ['Count 0 z true', true, 'no overlay'])
  })

  test('nothing is asked in production, on another host, or while the tab is hidden', async () => {
    const { value } = await visit(editable({}, { body: '' }), async ({ createLoader, until }) => {
      const counts = { production: 0, far: 0, asked: 0, hidden: 0 }
      const counting = (name, options) => createLoader({
        ...options,
        fetch: () => (counts[name]++, new Response('export default import.meta.hot')),
      }).load('./a.js')
      const far = { base: 'https://far.invalid/' }
      const [production] = await Promise.all([counting('production', { dev: false }),
        counting('far', far), counting('asked', { ...far, dev: false, hot: true })])
      await until(() => counts.asked > 2)
      Object.defineProperty(document, 'hidden', { get: () => ++counts.hidden })
      const before = await until(() => counts.hidden > 1 && counts.asked)
      await until(() => counts.hidden > 5)
      return [counts.production, counts.far, counts.asked - before, typeof production.default]
    })
    assert.deepEqual(value, [1, 1, 0, 'undefined'])

    const { value: fetched } = await visit(editable({}, { imports: { vue: VUE } }), ({ find }) =>
      find('button').then(() => performance.getEntriesByType('resource').map(({ name }) => name)))
    assert.deepEqual(fetched.filter(url => /vuewasm\./.test(url)).length, 1)
  })
}

const store = step => `import { acceptHMRUpdate, defineStore } from 'pinia'
  export const useStore = defineStore('s',
    { state: () => ({ n: 0 }), actions: { add() { this.n += ${step} } } })
  if (import.meta.hot) import.meta.hot.accept(acceptHMRUpdate(useStore, import.meta.hot))`

function addTestsOfEditors(test, visit) {
  const site = { imports: { vue: VUE_DEV } }

  test('import.meta.hot accepts, disposes, prunes and gives up', async () => {
    const { value } = await visit(site, async ({ createLoader }) => {
      const log = window.log = []
      const self = (n, more = '') => `export const n = ${n}; ${more}
        const { hot } = import.meta
        log.push('self ' + n + ' after ' + hot.data.n); hot.dispose(data => (data.n = n))
        hot.accept(next => next.n === 3 && hot.invalidate())`
      const { load, update } = createLoader({ files: {
        'main.js': `import './self.js'; import './middle.js'
          import.meta.hot.accept('./middle.js', ({ n }) => log.push('main takes ' + n))
          import.meta.hot.accept(['./middle.js', './self.js'],
            all => log.push(all.map(each => each?.n)))`,
        'self.js': self(1, 'import "./gone.js"'),
        'gone.js': 'import.meta.hot.prune(() => log.push("pruned"))',
        'middle.js': 'export { n } from "./leaf.js"',
        'leaf.js': 'export const n = 7',
      } })
      await load('./main.js')
      for (const files of [{ 'self.js': self(2) }, { 'leaf.js': 'export const n = 8' },
        { 'self.js': self(3) }, { 'main.js': '' }]) log.push(await update(files))
      return log
    })
    assert.deepEqual(value, ['self 1 after undefined', 'self 2 after 1', 'pruned', true,
      'main takes 8', [8, null], true, 'self 3 after 2', 'self 3 after 3', [null, 3], true, false])
  })

  test('a store of Pinia\'s keeps its state', async () => {
    const imports = {
      'vue': VUE_DEV,
      'pinia': '/node_modules/pinia/dist/pinia.esm-browser.js',
      '@vue/devtools-api': 'data:text/javascript,export function setupDevtoolsPlugin() {}',
    }
    const { value } = await visit({ imports }, async ({ createLoader, input: [first, second] }) => {
      const { load, update } = createLoader({ files: { 'store.js': first } })
      const counter = (await load('./store.js')).useStore((await import('pinia')).createPinia())
      counter.add()
      const isApplied = await update({ 'store.js': second })
      counter.add()
      return [isApplied, counter.n]
    }, [store(1), store(10)])
    assert.deepEqual(value, [true, 11])
  })

  test('a Vapor component keeps its state too, under a parent of either kind', async () => {
    const vapor = text => text.replace('<script setup', '$& vapor')
    const edits = [{ text: 'Sum' }, { text: 'Sum', order: 2 }, { step: 5 }].map(counter).map(vapor)
    const files = { ...FILES, 'Counter.vue': vapor(counter()) }
    for (const App of [FILES['App.vue'], vapor(FILES['App.vue'])]) {
      const { value } = await visit({ imports: { vue: VAPOR_DEV } }, async (tools) => {
        const { createApp, createVaporApp, vaporInteropPlugin, nextTick } = await import('vue')
        const { load, update } = tools.createLoader({ files: tools.input.files })
        const { default: Root } = await load('./App.vue')
        ;(Root.__vapor ? createVaporApp : createApp)(Root).use(vaporInteropPlugin).mount('#app')
        const seen = []
        for (const text of tools.input.edits) {
          document.querySelector('button').click()
          seen.push(await update({ 'Counter.vue': text }))
          await nextTick()
          seen.push(document.querySelector('button').textContent, tools.style('button', 'order'))
        }
        return seen
      }, { files: { ...files, 'App.vue': App }, edits })
      assert.deepEqual(value,
        [true, 'Sum 1 a true', '1', true, 'Sum 2 a true', '2', true, 'Count 0 a true', '1'])
    }
  })

  test('a component that throws as it starts is a mistake, and then needs a new page', async () => {
    const { value } = await visit(site, async ({ createLoader, mount, failure, find }) => {
      const child = code => ({ 'B.vue': `<script setup>${code}</script><template>b</template>` })
      const App = '<script setup>import B from "./B.vue"</script><template><B/></template>'
      const { load, update } = createLoader({ files: { 'App.vue': App, ...child('1') } })
      await mount(load('./App.vue'))
      return [(await failure(update(child('boom')))).message,
        (await find('[role=alert]')).textContent, await update(child('2'))]
    })
    assert.match(`${value}`, /boom.*boom.*,false$/)
  })

  test('what a language has read counts, and so does a lazy component', async () => {
    const { value } = await visit(site, async ({ createLoader, mount, find, style }) => {
      const scss = async (text, url, { read }) => await read(new URL('_part.scss', url).href) + text
      const { load, update } = createLoader({ languages: { scss }, files: {
        'App.vue': `<script setup>import { defineAsyncComponent } from 'vue'
          const Lazy = defineAsyncComponent(() => import('./Lazy.vue'))</script>
            <template><Lazy/></template>`,
        'Lazy.vue': '<template><p>one</p></template><style lang="scss">b { order: 1 }</style>',
        '_part.scss': 'p { order: 1 }',
      } })
      const app = await mount(load('./App.vue'))
      await find('p')
      const outcomes = [await update({ '_part.scss': new Blob(['p { order: 2 }']) })]
      outcomes.push(style('p', 'order'),
        await update({ 'Lazy.vue': '<template><p>two</p></template>' }))
      return [...outcomes, app.textContent, style('p', 'order')]
    })
    assert.deepEqual(value, [true, '2', true, 'two', '0'])
  })
}

export default function (test, visit) {
  addTestsOfServers(test, visit)
  addTestsOfEditors(test, visit)
}
