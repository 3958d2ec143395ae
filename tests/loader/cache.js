// A page is never stale, and compiles a file only once.
import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'

const APP = {
  'main.ts': `import { createApp } from 'vue'
    import App from './App.vue'
    createApp(App).mount('#app')`,
  'App.vue': `<script setup lang="ts">
    import Child from './Child.vue'
    </script><template><Child on /></template><style lang="scss">p { order: $n }</style>`,
  'Child.vue': `<script setup lang="ts">import type { P } from './types'
    import words from './words'
    defineProps<P>()</script><template><p>{{ words }} {{ on }}</p></template>`,
  'types.ts': 'export type P = { on: boolean }',
  'words.js': 'export default "one"',
  'n.txt': '1',
  'lib/scss.js': `export default async (text, url, { read }) =>
    text.replace('$n', await read(new URL('n.txt', url).href))`,
}

async function show({ createLoader, style, input }) {
  const settings = { languages: { scss: 'lib/scss.js' }, lasting: 'lib' }
  const stored = async () => (await caches.match(
    (await (await caches.open('vuewasm')).keys()).at(-1) ?? ''))?.text()
  const before = await stored()
  await createLoader({ settings, ...input }).load('./main.ts')
  const fetched = performance.getEntriesByType('resource').map(({ name }) => name.split('/').pop())
  const tools = fetched.filter(name => /^(loader\.wasm|scss\.js)$/.test(name)).sort()
  // The page would go away before the storage has taken what is new.
  while (input?.isStoring && await stored() === before) await new Promise(setTimeout)
  return [document.querySelector('#app').textContent, style('p', 'order'), ...tools]
}

const STORING = { isStoring: true }
let count = 0
const newSite = more =>
  ({ path: `/cached/${count++}/`, files: { ...APP }, hasNonce: false, ...more })

export default function (test, visit) {
  const see = async (site, input) => (await visit(site, show, input)).value

  test('a second visit compiles nothing, and checks all files in one round trip', async () => {
    const site = newSite()
    assert.deepEqual(await see(site, STORING), ['one true', '1', 'loader.wasm', 'scss.js'])
    // Nothing is answered until the deepest file has been asked for.
    let release
    const held = new Promise(resolve => (release = resolve))
    const respond = path => (path === 'n.txt' ? release() : path && held)
    assert.deepEqual(await see({ ...site, respond }), ['one true', '1'])
  })

  test('a first visit fetches its files while the compiler is on its way', async () => {
    let release
    const held = new Promise(resolve => (release = resolve))
    const respond = path => (path === 'words.js' ? release() : path === 'gate' && held)
    const { value } = await visit({ files: APP, respond }, async ({ init, createLoader, find }) => {
      init(fetch('gate').then(() => fetch('/wasm/dist/loader.wasm')))
      await createLoader({ languages: { scss: () => '' } }).load('./main.ts')
      return (await find('p')).textContent
    })
    assert.equal(value, 'one true')
  })

  test('a change to anything that a file was made of shows', async () => {
    const site = newSite()
    await see(site, STORING)
    site.files['types.ts'] = 'export type P = { on: string }'
    assert.deepEqual(await see(site, STORING), ['one ', '1', 'loader.wasm'])
    site.files['n.txt'] = '2'
    assert.deepEqual(await see(site, STORING), ['one ', '2', 'loader.wasm', 'scss.js'])
    site.files['words.ts'] = 'export default "two"'
    assert.deepEqual(await see(site, STORING), ['two ', '2', 'loader.wasm'])
  })

  test('so does a change to a language that has no lasting name', async () => {
    const site = newSite()
    const input = { ...STORING, settings: { languages: { scss: 'lib/scss.js' } } }
    await see(site, input)
    site.files['lib/scss.js'] = 'export default () => "p { order: 7 }"'
    assert.equal((await see(site, input))[1], '7')
  })

  test('storage that is damaged, full or off costs only time', async () => {
    const site = newSite()
    await see(site, STORING)
    await visit(site, async () => {
      const storage = await caches.open('vuewasm')
      for (const key of await storage.keys()) {
        const text = await (await storage.match(key)).text()
        await storage.put(key, new Response(text.replaceAll('\\"one\\"', '\\"bad\\"')))
      }
    })
    const fresh = ['one true', '1', 'loader.wasm', 'scss.js']
    assert.deepEqual(await see(site, STORING), fresh)
    const head = `<script>Cache.prototype.put = () => Promise.reject(new Error('Full'))</script>`
    const full = await visit(newSite({ head }), show)
    assert.deepEqual([full.value, full.problems], [fresh, []])
    const off = await visit(newSite({ head: '<script>delete window.caches</script>' }),
      async ({ load }) => (await load('./words.js')).default)
    assert.deepEqual([off.value, off.problems], ['one', []])
  })

  test('storage is not trusted under a nonce, nor for a file with integrity', async () => {
    const site = newSite()
    await see(site, STORING)
    assert.ok((await see({ ...site, hasNonce: true })).includes('scss.js'))
    assert.deepEqual(await see({ ...site, hasNonce: true }, { cache: true }), ['one true', '1'])
    const hash = createHash('sha256').update(APP['words.js']).digest('base64')
    const body = `<script type="vuewasm" src="words.js" integrity="sha256-${hash}"></script>`
    assert.deepEqual(await see({ ...site, body }), ['one true', '1', 'loader.wasm'])
  })

  test('a template string works on a visit that had nothing to compile', async () => {
    const site = newSite()
    await see(site, STORING)
    const { value } = await visit(site, async ({ createLoader, mount }) => {
      const settings = { languages: { scss: 'lib/scss.js' }, lasting: 'lib' }
      await createLoader({ settings }).load('./words.js')
      return (await mount({ default: { template: '<b>{{ 1 + 1 }}</b>' } })).innerHTML
    })
    assert.equal(value, '<b>2</b>')
  })

  const OLD = { 'last-modified': 'Mon, 01 Jan 2001 00:00:00 GMT' }
  const SERVERS = {
    'goes by dates alone': (body, asked) =>
      (asked['if-modified-since'] ? { status: 304 } : { body, headers: OLD }),
    'has ETags, and lets files be kept': (body, asked) => {
      const headers = { 'etag': JSON.stringify(btoa(body)), 'cache-control': 'max-age=600' }
      return asked['if-none-match'] === headers.etag ? { status: 304, headers } : { body, headers }
    },
  }
  for (const [name, answer] of Object.entries(SERVERS)) {
    test(`an edit shows after a reload, on a server that ${name}`, async () => {
      const respond = (path, { files }, asked) => path in files && answer(files[path], asked)
      const site = newSite({ respond })
      await see(site, STORING)
      site.files['words.js'] = 'export default "two"'
      assert.equal((await see(site))[0], 'two true')
    })
  }
}
