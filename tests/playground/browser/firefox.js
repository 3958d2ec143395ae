// What depends on the engine, in a second one: history, editing, HTML parsing, frames and modules.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { PROJECT_SAMPLES } from '../../../playground/state/project-samples.js'
import { KEYS, launchFirefox } from '../marionette.js'
import { compareWithPages, eventually, linkTo, notesOn, url } from '../support.js'
import { DOM_NOTES } from './in-dom-notes.js'

const TEMPLATE = '#template .cm-content'
const withControl = key => KEYS.control + key + KEYS.release

test('the playground in Firefox', async (t) => {
  const { send, run, texts, click, type, inFrame, folder } = await launchFirefox(
    t, Number(new URL(url).port))
  const lists = (selector, expected) => {
    return eventually(async () => assert.deepEqual(await texts(selector), expected))
  }
  const shows = (selector, pattern) => {
    return eventually(async () => assert.match((await texts(selector)).join('\n'), pattern))
  }
  const paste = fields => run(hash => location.assign(`#${hash}`), linkTo(fields))
  const inPreview = async (text, work) => {
    const look = async () => assert.match((await texts('body > div')).join(), text)
    await eventually(() => inFrame('#preview iframe', look))
    return inFrame('#preview iframe', work)
  }
  await send('SetWindowRect', { width: 1440, height: 900 })

  await t.test('work outlasts Ctrl+Z, a pasted link and Back', async () => {
    await send('Navigate', { url: `${url}#${linkTo({ template: 'a' })}` })
    await click(TEMPLATE)
    await type(TEMPLATE, withControl('z'))
    await type(TEMPLATE, 'bc')
    await lists(TEMPLATE, ['abc'])
    await send('Navigate', { url })
    await lists(TEMPLATE, ['abc'])
    await paste({ template: 'theirs' })
    await lists(TEMPLATE, ['theirs'])
    await click('[name="inline"]')
    await send('Back')
    await lists(TEMPLATE, ['abc'])
    await click('#recent')
    await lists('#recent-list code', ['theirs', 'abc'])
    await click('#recent-list li:first-child .entry')
    await lists(TEMPLATE, ['theirs'])
  })

  await t.test('a piece is followed from tab to tab, and a pane is resized', async () => {
    await paste({ template: '<p v-for="a in b" :key="a"></p>' })
    await shows(TEMPLATE, /v-for/)
    await click('#template .token-keyword')
    await shows('#code-panel .linked', /^_renderList\(/)
    await click('#parsed-tab')
    await shows('#parsed-tree [aria-selected]', /DIRECTIVE "for"/)
    const height = () => run(() => document.getElementById('template').offsetHeight)
    const before = await height()
    await type('#row-splitter', KEYS.down)
    assert.ok(await height() > before)
  })

  await t.test('the preview warns of a form, and the comparison agrees', async () => {
    await paste({ template: '<form><button>send</button></form>' })
    await inPreview(/send/, () => click('button'))
    await shows('#preview-problems', /sending this form leaves the page/)
    await click('#compare')
    await shows('#comparison', /^Identical/)
    await click('#compare')
  })

  await t.test('in-DOM says the same', async () => {
    assert.deepEqual(await run(notesOn, DOM_NOTES.map(([template]) => template)), DOM_NOTES)
    assert.deepEqual(await run(compareWithPages, [...Array(100).keys()]), [])
  })

  await t.test('Vapor, a router and a store run, and an edit keeps their state', async () => {
    await paste({ template: '<p>{{ 6 * 7 }}</p>', vapor: true })
    await inPreview(/42/, async () => {})
    await paste(PROJECT_SAMPLES.find(({ title }) => title === 'A router and a store').state)
    await inPreview(/Add Tea/, async () => {
      await click('#app button')
      await click('#app a:last-child')
    })
    await click('#file-tree [title="views/Basket.vue"]')
    await type('#editors > :not([hidden]) .cm-content', '<style>p { color: #010203 }</style>')
    await inPreview(/1 × Tea/, () => eventually(async () => {
      const colour = await run(() => getComputedStyle(document.querySelector('p')).color)
      assert.equal(colour, 'rgb(1, 2, 3)')
    }))
    await lists('#preview-problems li', [])
  })

  await t.test('a project runs in the preview, and as a downloaded page', async () => {
    const counts = async () => {
      await click('#app button')
      await lists('#app button', ['count 2'])
      const colour = await run(() => getComputedStyle(document.querySelector('button')).color)
      assert.equal(colour, 'rgb(1, 2, 3)')
    }
    await paste({
      files: {
        'App.vue': '<script setup lang="ts">import { n } from "./n"</script>'
          + '<template><button @click="n++">count {{ n }}</button></template>'
          + '<style scoped>button { color: #010203 }</style>',
        'n.ts': 'import { ref } from "vue"\nexport const n = ref<number>(1)',
      },
    })
    await shows('#bindings', /n setup-maybe-ref/)
    await inPreview(/count 1/, counts)
    await click('#download')
    const file = join(folder, 'project.html')
    await eventually(() => assert.match(readFileSync(file, 'utf8'), /<\/script>$/))
    await send('Navigate', { url: pathToFileURL(file).href })
    await counts()
  })
})
