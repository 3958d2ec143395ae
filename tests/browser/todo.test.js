import assert from 'node:assert/strict'
import { test } from 'node:test'
import { importMap, useBrowser } from '../support/browser.js'

const open = useBrowser()

const template = `
  <form @submit.prevent="add"><input v-model.trim="draft" aria-label="New task"></form>
  <p v-if="!tasks.length">Nothing to do &mdash; yet</p>
  <ul v-else>
    <li v-for="(task, index) in tasks" :key="task.title" :class="{ done: task.done }">
      <label><input type="checkbox" v-model="task.done">{{ task.title }}</label>
      <button :aria-label="\`Remove \${task.title}\`" @click="tasks.splice(index, 1)"></button>
    </li>
  </ul>
  <footer v-show="tasks.length">{{ tasks.filter(({ done }) => !done).length }} left</footer>`

// Runs in the page.
async function mountApp({ template, options }) {
  const [Vue, { init, compile }] = await Promise.all([import('vue'), import('vuewasm')])
  await init()
  const { code } = compile(template, options)
  const { render } = options.mode === 'module'
    ? await import(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })))
    : { render: new Function('Vue', code)(Vue) }
  Vue.createApp({
    render,
    data: () => ({ draft: '', tasks: [] }),
    methods: {
      add() {
        this.tasks.push({ title: this.draft, done: false })
        this.draft = ''
      },
    },
  }).mount('#app')
}

for (const options of [
  { prefixIdentifiers: true },
  { mode: 'module', hoistStatic: true, cacheHandlers: true, dev: false },
]) {
  test(`a to-do app works on the runtime-only build: ${JSON.stringify(options)}`, async (t) => {
    const routes = { '/': `<!doctype html>${importMap()}<div id="app"></div>` }
    const { page, problems } = await open(t, { routes })
    const fetched = page.waitForResponse(/compiler\.wasm$/)
    await page.evaluate(mountApp, { template, options })
    assert.ok((await fetched).ok())
    const texts = selector => page.locator(selector).allTextContents()
    const input = page.getByLabel('New task')
    assert.deepEqual(await texts('p'), ['Nothing to do — yet'])
    assert.ok(await page.locator('footer').isHidden())

    for (const title of ['  Buy milk ', '写代码 🎉', '<b>Rest</b>']) {
      await input.pressSequentially(title)
      await input.press('Enter')
    }
    assert.deepEqual(await texts('li'), ['Buy milk', '写代码 🎉', '<b>Rest</b>'])
    assert.deepEqual(await texts('p, footer'), ['3 left'])
    assert.equal(await input.inputValue(), '')

    await page.getByRole('checkbox', { name: '写代码' }).check()
    await page.getByRole('button', { name: 'Remove Buy milk' }).click()
    assert.deepEqual(await texts('li'), ['写代码 🎉', '<b>Rest</b>'])
    assert.deepEqual(await texts('li.done, footer'), ['写代码 🎉', '1 left'])
    assert.deepEqual(problems, [])
  })
}
