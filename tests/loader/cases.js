// The small projects of tests/cases, each with what it must log or show.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { VUE, VUE_DEV } from './support.js'

const read = name => readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), 'utf8')
  .trim().split('\n').map(line => JSON.parse(line))

const START = `<script nonce="n">
    var logs = []
    var log = value => logs.push(String(value))
    var style = (selector, name) =>
      getComputedStyle(document.querySelector(selector)).getPropertyValue(name)
  </script>
  <script nonce="n" type="vuewasm" src="main.js"></script>`

function siteOf({ files, imports, slow = [], redirects = {} }) {
  async function respond(path, site) {
    if (slow.includes(path)) await delay(300)
    const location = path in redirects && site.path + redirects[path]
    if (location) return { status: 302, headers: { location } }
    return path in files && { body: files[path].replaceAll('ORIGIN', site.url.slice(0, -1)) }
  }
  return { imports, respond, body: START }
}

async function collect({ until, input: expected }) {
  const text = () => window.logs.join(' ')
  const isDone = () => text() && text().split(' ').length >= expected.split(' ').length
  await until(() => window.problems.length || isDone())
  return text()
}

async function play({ load, mount, find, until, style, input: { click, expect } }) {
  const app = await mount(load('./App.vue'))
  const text = () => app.textContent.replace(/\s+/g, ' ').trim()
  for (const selector of click) {
    (await find(selector)).click()
    await (await import('vue')).nextTick()
  }
  await until(text) // A lazy component has none until it has come.
  return { text: text(), style: expect.style.map(([at, name]) => [at, name, style(at, name)]) }
}

export default function (test, visit) {
  for (const project of read('projects')) {
    test(`project: ${project.name}`, async () => {
      const { value, problems } = await visit(siteOf(project), collect, project.expect)
      assert.equal(value, project.expect, problems.join('\n'))
    })
  }

  for (const { name, files, click = [], expect } of read('components')) {
    test(`component: ${name}`, async () => {
      for (const vue of [VUE, VUE_DEV]) {
        const { value, problems } =
          await visit({ files, imports: { vue } }, play, { click, expect })
        assert.deepEqual([value, problems], [expect, []])
      }
    })
  }
}
