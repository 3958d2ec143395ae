// Folders, zips and loose files, and the tree that shows them.
import assert from 'node:assert/strict'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { unzipSync } from 'fflate'
import { PICTURE } from '../picture.js'
import {
  directory, download, drop, eventually, fileTabs, holds, lists, open, replaceText, shows,
} from '../support.js'

const FOLDER = {
  '.env.local': 'SECRET=1',
  '.git/config': '',
  'node_modules/a/index.vue': '',
  'package.json': '{}',
  'public/logo.png': PICTURE,
  'src/main.ts': 'import { createApp } from "vue"\nimport App from "./App.vue"\n'
    + 'createApp(App).mount("#app")',
  'src/App.vue': '<script setup>import A from "@/a/index.vue"\n'
    + 'import B from "./b/index.vue"</script>'
    + '<template><A /><B /><img src="./assets/dot.png"></template>',
  'src/a/index.vue': '<template>first</template>',
  'src/b/index.vue': '<template>second</template>',
  'src/assets/dot.png': PICTURE,
}
const ROWS = [
  'a', 'index.vue', 'assets', 'dot.png', 'b', 'index.vue', 'public', 'logo.png', 'App.vue',
  'main.ts',
]

const folder = join(directory, 'shop')
for (const [path, content] of Object.entries(FOLDER)) {
  await mkdir(dirname(join(folder, path)), { recursive: true })
  await writeFile(join(folder, path), content)
}

const rowsOf = page => page.getByRole('tree', { name: 'Files' }).getByRole('treeitem')
const showsPictures = (pictures, count) => eventually(async () => {
  const widths = await pictures.evaluateAll(all => all.map(picture => picture.naturalWidth))
  assert.deepEqual(widths, Array(count).fill(1))
})

async function choose({ page, press }, button, path) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(button)])
  await chooser.setFiles(path)
}

test('a folder opens with its paths and pictures, and so does its zip', async (t) => {
  const parts = await open(t, { template: 'mine' }, { run: true })
  const { page, preview, notice, press } = parts
  await choose(parts, 'Open folder', folder)
  await lists(rowsOf(page), ROWS)
  for (const name of ['node_modules', '.git', '.env.local', 'package.json (outside src/)']) {
    assert.ok((await notice.textContent()).includes(name), name)
  }
  await shows(preview.locator('#app'), /^firstsecond$/)
  await showsPictures(preview.locator('img'), 1)
  await page.reload()
  await rowsOf(page).getByText('dot.png').click()
  await showsPictures(page.getByAltText('assets/dot.png'), 1)

  const zip = await download(t, page, 'Download zip')
  const zipped = unzipSync(await readFile(zip))
  for (const path of ['src/assets/dot.png', 'logo.png']) assert.ok(PICTURE.equals(zipped[path]))
  const link = page.url()
  await press('Template')
  await choose(parts, 'Open file', zip)
  await eventually(() => assert.equal(page.url(), link))
})

test('a dropped folder opens, and its tree works by keyboard', async (t) => {
  const { page, source, notice } = await open(t)
  const input = await page.context().newCDPSession(page)
  const data = { items: [], files: [folder], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await input.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data })
  }
  await lists(rowsOf(page), ROWS)
  await shows(notice, /Opened shop\. Left out: .*node_modules/)
  await rowsOf(page).getByText('App.vue').focus()
  for (const key of ['Home', 'ArrowLeft', 'ArrowDown', 'Enter', 'ArrowDown', 'ArrowRight']) {
    await page.keyboard.press(key)
  }
  await holds(source('b/index.vue'), FOLDER['src/b/index.vue'])
  await lists(rowsOf(page), ROWS.toSpliced(1, 1).toSpliced(2, 1))
})

test('a component joins the open project, or opens by itself', async (t) => {
  const { page, source, press, notice } = await open(t, { files: { 'App.vue': 'a', 'B.vue': 'b' } })
  await holds(source('App.vue'), 'a')
  await drop(page, { 'B.vue': 'theirs' })
  await shows(notice, /Added B\.vue to the project, in place of B\.vue/)
  await replaceText(source('App.vue'), 'later')
  await press('Undo')
  await fileTabs(page).last().click()
  await holds(source('B.vue'), 'b')
  await holds(source('App.vue'), 'later')
  await drop(page, { 'C.vue': 'c' })
  await lists(fileTabs(page), ['App.vue', 'B.vue', 'C.vue'])
  await press('Open by itself')
  await lists(fileTabs(page), ['C.vue'])
  await press('Undo')
  await lists(fileTabs(page), ['App.vue', 'B.vue'])
})

test('work too large for the address and for storage says so, and outlasts a reload', async (t) => {
  const { page, source, press, notice } = await open(t)
  await drop(page, { 'App.vue': 'a', 'large.png': 'x'.repeat(4_000_000) })
  await shows(notice, /too large for the address/)
  await page.reload()
  await lists(fileTabs(page), ['App.vue', 'large.png'])
  await holds(source('App.vue'), 'a')
  await press('Copy link')
  await shows(notice, /too large for a link/)
})
