// The project that create-vue writes runs unchanged, and looks as its `vite build` does.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { createProject, readFolder, viteSettings } from '../support/create-vue.js'

const PATH = '/created/'

const IMPORTS = {
  'vue-router': '/node_modules/vue-router/dist/vue-router.esm-browser.prod.js',
  'pinia': '/node_modules/pinia/dist/pinia.esm-browser.js',
  '@vue/devtools-api': 'data:text/javascript,export function setupDevtoolsPlugin() {}',
}

async function createAndBuild() {
  const { folder, remove } = createProject()
  try {
    const { build } = await import('vite')
    const settings = await viteSettings(folder)
    await build({ ...settings, base: PATH, build: { minify: false, assetsInlineLimit: 0 } })
    const built = readFolder(join(folder, 'dist'))
    return { source: readFolder(join(folder, 'src'), folder), built }
  } finally {
    remove()
  }
}

async function visitBothRoutes({ find }) {
  async function describe() {
    const app = document.querySelector('#app')
    const picture = app.querySelector('img')
    await picture.decode()
    document.getAnimations().forEach(animation => animation.finish())
    const ids = []
    const html = app.innerHTML
      .replace(/data-v-\w{8}/g, id =>
        `data-v-${ids.includes(id) ? ids.indexOf(id) : ids.push(id) - 1}`)
      .replace(picture.getAttribute('src'), await (await fetch(picture.src)).text())
    const styles = [document.body, app, ...app.querySelectorAll('*')].flatMap(element =>
      [null, '::before'].map((pseudo) => {
        const style = getComputedStyle(element, pseudo)
        return [...style].sort().map(name => `${name}:${style.getPropertyValue(name)}`).join(';')
      }))
    return { html, styles }
  }
  await find('main .item')
  const home = await describe()
  document.querySelector('nav a:last-child').click()
  await find('.about')
  return [home, await describe()]
}

let created

export default function (test, visit) {
  test('the project of create-vue --ts --router --pinia', async () => {
    const { source, built } = await (created ??= createAndBuild())
    const head = built['index.html']
      .match(/<script.*<\/script>|<link rel="stylesheet".*>/g).join('')
    const expected = await visit({ path: PATH, files: built, head, loader: '' }, visitBothRoutes)
    const body = '<script type="vuewasm" src="./src/main.ts"></script>'
    const actual =
      await visit({ path: PATH, files: source, imports: IMPORTS, body }, visitBothRoutes)

    assert.deepEqual([actual.problems, expected.problems], [[], []])
    assert.match(actual.value[0].html, /You did it!/)
    assert.match(actual.value[1].html, /This is an about page/)
    actual.value.forEach(({ html, styles }, route) => {
      assert.equal(html, expected.value[route].html)
      styles.forEach((style, at) =>
        assert.deepEqual(style.split(';'), expected.value[route].styles[at].split(';')))
    })
    // The lazy route comes last, and one guess at `./router` is wrong in each of two rounds.
    assert.equal(actual.requests.findLast(path => path.endsWith('.vue')), 'src/views/AboutView.vue')
    assert.deepEqual(actual.requests.filter(path => !(path in source)),
      ['src/router.ts', 'src/router.js'])
  })
}
