// Small projects, each for one thing that the commands do or refuse.
import assert from 'node:assert/strict'
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { after, describe, test } from 'node:test'
import { launchBrowser } from '../support/browser.js'
import { root } from '../support/cache.js'
import { PACKAGES } from './sample.js'
import {
  createProject, findIn, MAIN, packageOf, PAGE, readTree, runCommand, tryCommand, writeFiles,
} from './support.js'

const browser = await launchBrowser()
after(() => browser.close())

const WITH_VITE = ['vite', '@vitejs/plugin-vue']

const viteConfig = (plugins, more = '') => `import vue from '@vitejs/plugin-vue'
  export default { plugins: [vue(), ${plugins}], ${more} }`

// The page reports its text, and the computed value of each `[selector, property]`.
const reporting = (styles = []) => `window.found = [
  document.querySelector('#app').textContent.trim(),
  ...${JSON.stringify(styles)}.map(([selector, property]) =>
    getComputedStyle(document.querySelector(selector)).getPropertyValue(property)),
]`

const app = (files, styles) =>
  ({ 'index.html': PAGE, 'src/main.js': MAIN + reporting(styles), ...files })

async function findAfter(folder, command, ...flags) {
  await runCommand(folder, command, '--out-dir', 'out', ...flags)
  const { found, problems } = await findIn(browser, join(folder, 'out'))
  assert.deepEqual(problems, [])
  return found
}

async function refusal(files, command, packages) {
  const folder = createProject(app({ 'src/App.vue': '<template>a</template>', ...files }), packages)
  const { code, stderr } = await tryCommand(folder, command)
  assert.equal(code, 1)
  assert.ok(['site', 'dist', 'vendor'].every(name => !existsSync(join(folder, name))))
  return stderr
}

describe('what works', { concurrency: 2 }, () => {
  const cases = readFileSync(join(root, 'tests/cases/packages.jsonl'), 'utf8').trim().split('\n')
  for (const { name, files, expect } of cases.map(line => JSON.parse(line))) {
    test(name, async () => {
      const placed = Object.entries(files)
        .map(([path, text]) => [path.replace(/^(?!node_modules)/, 'src/'), text])
      const folder = createProject(app(Object.fromEntries(placed), expect.style), ['sass'])
      assert.deepEqual(await findAfter(folder, 'site'),
        [expect.text, ...expect.style.map(([, , value]) => value)])
    })
  }

  test('without Vite: tsconfig.json, .env and the declarations of auto-imports', async () => {
    const folder = createProject(app({
      ...packageOf('element-plus', { type: 'module' }, {
        'es/index.js': "export const ElTag = () => 'tag'",
        'es/components/tag/style/css.js': "import './tag.css'",
        'es/components/tag/style/tag.css': 'p { order: 5 }',
      }),
      'tsconfig.json': '\ufeff{ // a comment\r\n"compilerOptions": { "baseUrl": "src",' +
        '"paths": { "~/*": ["parts/*"] }, } }',
      '.env': 'NAME=world\r\nVITE_WORDS="hello ${NAME}"\r\n',
      '.env.staging.local': 'VITE_MODE=staged',
      'auto-imports.d.ts': "declare global { const ref: typeof import('vue')['ref'] }",
      'src/components.d.ts': `export interface GlobalComponents {
        ElTag: typeof import('element-plus/es')['ElTag']
        Own: typeof import('./parts/Own.vue')['default'] }`,
      'src/parts/Own.vue': '<template>own</template>',
      'src/parts/a.ts': "export { b } from 'b'",
      'src/b.ts': "export const b = 'based'",
      'src/App.vue': `<script setup>import { b } from '~/a'
        const words = ref([import.meta.env.VITE_WORDS, import.meta.env.VITE_MODE].join())
        </script><template><p><el-tag /> <Own /> {{ b }} {{ words }}</p></template>`,
    }, [['p', 'order']]))
    for (const command of ['site', 'build']) {
      assert.deepEqual(await findAfter(folder, command, '--mode', 'staging'),
        ['tag own based hello world,staged', '5'])
    }
  })

  test('`vendor` alone gives a library to a page that a server renders', async () => {
    const folder = createProject({
      ...PACKAGES,
      'package.json': { dependencies: { 'widgets': '1', 'plain-cjs': '1' } },
      'server.js': "import server from 'plain-cjs'; export default 'SECRET of the server'",
    })
    const { stdout } = await runCommand(folder, 'vendor')
    const tags = stdout.slice(stdout.indexOf('<script'))
    assert.equal(tags, readFileSync(join(folder, 'vendor/tags.html'), 'utf8'))
    assert.doesNotMatch(JSON.stringify(readTree(join(folder, 'vendor'))), /SECRET|plain-cjs/)
    writeFiles(folder, {
      'shop/cart.html': `<!doctype html>${tags}
        <div id="app"><the-badge :text="'sum ' + (1 + 2)"></the-badge></div>
        <script type="vuewasm">import { createApp } from 'vue'
          import { install } from 'widgets'
          createApp({}).use(install).mount('#app')
          ${reporting([['b', 'order']])}</script>`,
    })
    const { found, problems } = await findIn(browser, folder, { path: 'shop/cart.html' })
    assert.deepEqual([found, problems], [['sum 3', '3'], []])
  })

  test("a lazy page's styles come before those that it shares, as after Vite", async () => {
    const page = name => `<script setup>import 'widgets/theme.css'</script>
      <template><p class="themed">${name}</p></template><style>.themed { flex-grow: 1 }</style>`
    const folder = createProject({
      ...PACKAGES,
      'index.html': PAGE,
      'src/One.vue': page('one'),
      'src/Two.vue': page('two'),
      'src/main.js': `import { createApp } from 'vue'
        window.later = () => import('./Two.vue')
        createApp((await import('./One.vue')).default).mount('#app')
        ${reporting([['p', 'flex-grow']])}`,
    })
    for (const command of ['site', 'build']) {
      assert.deepEqual(await findAfter(folder, command), ['one', '4'], command)
    }
  })

  test("a page's own script and style, for development", async () => {
    const folder = createProject({
      'src/App.vue': '<template>é</template>',
      'a.svg': '<svg xmlns="http://www.w3.org/2000/svg" />',
      'index.html': `<style>body { background: url(/a.svg) }</style><div id="app"></div>
        <script type="module">${MAIN.replace('./', './src/')}
        const picture = await fetch(getComputedStyle(document.body).backgroundImage.slice(5, -2))
        window.found = [app.textContent, import.meta.env.DEV, picture.ok]</script>`,
    })
    for (const command of ['site', 'build']) {
      await runCommand(folder, command, '--dev', '--base', '/x', '--out-dir', command)
      const { found } = await findIn(browser, join(folder, command), { base: '/x/' })
      assert.deepEqual(found, ['é', true, true], command)
    }
  })

  test('Vapor runs on Vue 3.6, and is one error on an older one', async () => {
    const folder = createProject({
      'index.html': PAGE,
      'src/App.vue': '<script setup vapor>const n = 2</script><template><p>{{ n }}</p></template>',
      'src/main.js': MAIN.replaceAll('createApp', 'createVaporApp') + reporting(),
    })
    const { stderr } = await tryCommand(folder, 'build')
    assert.match(stderr, /…\n\nvuewasm build: Vue 3\.5\.\d+ has no Vapor mode.*\n.*\n$/)
    rmSync(join(folder, 'node_modules/vue'))
    symlinkSync(join(root, 'node_modules/vue-3.6'), join(folder, 'node_modules/vue'))
    for (const command of ['site', 'build']) {
      assert.deepEqual(await findAfter(folder, command), ['2'], command)
    }
  })

  test('`build` runs PostCSS before scoping, and `site` refuses what needs it', async () => {
    const folder = createProject(app({
      'postcss.config.cjs': `module.exports = { plugins: [{ postcssPlugin: 'ours',
        AtRule: { ours: rule => rule.replaceWith('p { order: 6 }') } }] }`,
      'src/App.vue': '<template><p>a</p></template>\n<style scoped>\n@ours;\n</style>',
    }, [['p', 'order']]), ['postcss'])
    assert.deepEqual(await findAfter(folder, 'build'), ['a', '6'])
    assert.match(Object.values(readTree(join(folder, 'out'))).join(), /p\[data-v-\w+\]\{order:6/)
    const { stderr } = await tryCommand(folder, 'site')
    assert.match(stderr, /needs PostCSS \(ours\).*vuewasm build.*\n.*src\/App\.vue:3/)
  })
})

describe('what is refused, with its place and the way out', { concurrency: 2 }, () => {
  test('a virtual module, JSX, a missing package and a .env file, all in one run', async () => {
    const stderr = await refusal({
      '.env': 'KEY=1',
      'src/a.jsx': 'export default <p />',
      'src/main.js': ['virtual:pages', './a.jsx', 'absent', '../.env?raw']
        .map(specifier => `import '${specifier}'\n`).join(''),
    }, 'site')
    assert.match(stderr, /"virtual:pages" is made by a plugin.*build with Vite.*\n.*main\.js:1:/)
    assert.match(stderr, /JSX.*build with Vite.*\n.*src\/a\.jsx/)
    assert.match(stderr, /"absent" is not installed.*\n.*main\.js:3:/)
    assert.match(stderr, /\.env file is never published/)
  })

  test('UnoCSS, and pictures that a plugin would make components', async () => {
    const stderr = await refusal({
      'vite.config.mjs': viteConfig("{ name: 'unocss:config' }, { name: 'svg-loader' }"),
      'src/a.svg': '<svg />',
      'src/main.js': "import 'uno.css'\nimport Icon from './a.svg'",
    }, 'build', WITH_VITE)
    assert.match(stderr, /UnoCSS.*Vite.*\n.*main\.js:1:/)
    assert.match(stderr, /svg-loader.*\?url.*\n.*main\.js:2:/)
  })

  test('a name that a package lacks, which leaves the last output whole', async () => {
    const folder = createProject(app({ 'src/App.vue': '<template>a</template>' }))
    await runCommand(folder, 'build')
    const before = readTree(join(folder, 'dist'))
    writeFiles(folder, { 'src/App.vue': "\n<script>\nimport { reff } from 'vue'\nreff()</script>" })
    const { code, stderr } = await tryCommand(folder, 'build')
    assert.equal(code, 1)
    assert.match(stderr, /"reff"\n.*src\/App\.vue:3:10/)
    assert.deepEqual(readTree(join(folder, 'dist')), before)
  })

  test('wrong arguments', async () => {
    const folder = createProject({})
    const [unknown, inPlace, pageless] = await Promise.all([['--nope'], ['--out-dir', '.'], []]
      .map(flags => tryCommand(folder, 'site', ...flags)))
    assert.match(`${unknown.code} ${unknown.stderr}`, /^2 .*--nope.*Usage/s)
    assert.match(inPlace.stderr, /would mix the output with sources/)
    assert.match(pageless.stderr, /no index\.html.*vuewasm vendor/)
  })
})
