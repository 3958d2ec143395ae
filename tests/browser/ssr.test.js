import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as Vue from 'vue'
import * as serverRenderer from 'vue/server-renderer'
import { compile } from 'vuewasm'
import { importMap, useBrowser } from '../support/browser.js'

const open = useBrowser()

const templates = {
  App: `
    <main :class="['page', { busy: count }]" :style="{ color }">
      <Card v-for="(item, index) in items" :key="item" :heading="item" :data-index="index">
        <template #default="{ length }">{{ item }} has {{ length }} letters</template>
        <template v-if="index" #footer><small>not the first</small></template>
      </Card>
      <button @click="count++; items.push('new')">Clicked {{ count }} times</button>
      <p v-if="count" id="state">after</p>
      <p v-else id="state">before</p>
      <aside v-show="count" v-html="markup"></aside>
      <input v-model="color" aria-label="Colour">
      <input v-model="picked" type="checkbox" value="a">
      <select v-model="color"><option value="red">r</option><option value="teal">t</option></select>
      <textarea v-model="markup"></textarea>
      <Transition><b v-if="!count">fades</b></Transition>
      <TransitionGroup tag="ol">
        <li v-for="item in items" :key="item" v-text="item"/>
      </TransitionGroup>
      <Suspense><Card heading="suspended"/></Suspense>
      <component is="em">\`\${plain}\` &amp; 文字</component>
      <Teleport to="#far"><i>teleported {{ count }}</i></Teleport>
    </main>`,
  Card: `
    <article class="card">
      <h2>{{ heading }}</h2>
      <slot :length="heading.length">empty</slot>
      <slot name="footer"/>
    </article>`,
}

const scopeIdOf = name => `data-v-${name.toLowerCase()}`

// Runs on both sides. `compiled` gives each component its render function and scope id.
function createApp({ createSSRApp }, compiled) {
  const data = () =>
    ({ count: 0, color: 'teal', items: ['one', '<two>'], picked: ['a'], markup: '<u>raw</u>' })
  return createSSRApp({ ...compiled.App, data })
    .component('Card', { ...compiled.Card, props: ['heading'] })
}

const mapTemplates = convert => Object.fromEntries(
  Object.entries(templates).map(([name, template]) => [name, convert(template, scopeIdOf(name))]))

async function renderOnServer() {
  const require = name => ({ 'vue': Vue, 'vue/server-renderer': serverRenderer })[name]
  const compiled = mapTemplates((template, scopeId) => {
    const { code } = compile(template, { ssr: true, scopeId })
    return { ssrRender: new Function('require', code)(require), __scopeId: scopeId }
  })
  const context = {}
  const html = await serverRenderer.renderToString(createApp(Vue, compiled), context)
  return `<!doctype html>${importMap()}
    <div id="app">${html}</div><div id="far">${context.teleports['#far']}</div>`
}

const client = `
  import * as Vue from 'vue'
  import { render as App } from '/App.js'
  import { render as Card } from '/Card.js'
  ${createApp}
  createApp(Vue, {
    App: { render: App, __scopeId: '${scopeIdOf('App')}' },
    Card: { render: Card, __scopeId: '${scopeIdOf('Card')}' },
  }).mount('#app')`

test('the server\'s markup hydrates with no mismatch, and then updates', async (t) => {
  const code = mapTemplates((template, scopeId) =>
    compile(template, { mode: 'module', hoistStatic: true, cacheHandlers: true, scopeId }).code)
  const routes = {
    '/': await renderOnServer(), '/client.js': client, '/App.js': code.App, '/Card.js': code.Card,
  }
  const { page, problems } = await open(t, { routes })
  const texts = selector => page.locator(selector).allTextContents()
  assert.deepEqual(await texts('article[data-v-app][data-v-card]'),
    ['oneone has 3 letters', '<two><two> has 5 lettersnot the first', 'suspendedempty'])
  assert.deepEqual(await texts('#state, em, #far'), ['before', '`${plain}` & 文字', 'teleported 0'])
  assert.equal(await page.locator('select').inputValue(), 'teal')
  assert.ok(await page.getByRole('checkbox').isChecked())
  assert.ok(await page.locator('aside').isHidden())

  // Vue's development build warns of every mismatch.
  const serverButton = await page.$('button')
  await page.evaluate(async () => void await import('/client.js'))
  assert.deepEqual(problems, [])

  await serverButton.click()
  await page.getByLabel('Colour').fill('red')
  assert.deepEqual(await texts('button, #state, aside u, #far'),
    ['Clicked 1 times', 'after', 'raw', 'teleported 1'])
  assert.deepEqual(await texts('li'), ['one', '<two>', 'new'])
  assert.equal(await page.locator('main.page.busy').evaluate(main => main.style.color), 'red')
  assert.deepEqual(problems, [])
})
