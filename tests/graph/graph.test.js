// The graph by itself, on files in memory.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { startModuleNow } from '../../web/core/start.js'
import { Cache, readEntries } from '../../web/graph/cache.js'
import { fillCache } from '../../web/graph/filling.js'
import { createGraph } from '../../web/graph/graph.js'
import { createDice } from '../fuzz/random.js'

const ROOT = 'https://a.invalid/project/'
const compiler = startModuleNow(readFileSync(new URL(import.meta.resolve('vuewasm/loader.wasm'))))

function optionsFor(files, { root = ROOT, cache, ...more } = {}) {
  const host = {
    cache,
    async read(url) {
      const text = files[url.slice(root.length)]
      return text === undefined ? undefined : { text }
    },
    list: () => Object.keys(files).map(path => root + path),
  }
  const settings = { alias: { '@': '/src' }, imports: { vue: 'vue.js' } }
  const unit = { dev: false }
  return { host, root, settings, isPage: true, unit, compiler: () => compiler, ...more }
}

const contentOf = nodes => nodes.map(({ url, kind, unit, styles, values, error }) =>
  JSON.stringify([url, kind, unit?.code, styles, values, error?.message]))

test('a long chain needs no stack, and its error names every importer', async () => {
  const files = Object.fromEntries(Array.from({ length: 5000 }, (_, index) =>
    [`${index}.js`, `import './${index + 1}.js'`]))
  const error = await createGraph(optionsFor(files)).load('./0.js').catch(thrown => thrown)
  assert.deepEqual([error.file, error.importers.length], [`${ROOT}4999.js`, 4999])
})

test('a crawl goes on after failures, and through dynamic imports', async () => {
  const { nodes, errors } = await createGraph(optionsFor({
    'a.js': 'import "./bad.json"; import "virtual:x"; import "./b.jsx"; import("./c.js")',
    'bad.json': '{',
    'b.jsx': '',
    'c.js': 'import "./a.svg?component"; import "./a.js" with { type: "json" }',
  })).crawl(['./a.js'])
  assert.equal(nodes.length, 5)
  const reasons = [/JSON/, /plugin of Vite/, /JSX/, /"\?component"/, /not of the type "json"/]
  assert.equal(errors.length, reasons.length)
  reasons.forEach((reason, index) => assert.match(errors[index].reason, reason))
})

test('JSON may have any keys', async () => {
  const files = { 'a.json': '{ "__proto__": 1, "constructor": 2, "default": 3 }' }
  const { values } = await createGraph(optionsFor(files)).load('./a.json')
  assert.deepEqual(Object.keys(values), ['__proto__', 'constructor', 'default'])
  assert.equal(values.default.default, 3)
})

test('an error in JSON has its place, also where the engine does not say it', async () => {
  const texts = { '[1,\n2,\n]': '3:1', '{\n"a": oops }': '2:6', '{"a": 1,}': '1:9', '[\n1': '2:2' }
  for (const [text, place] of Object.entries(texts)) {
    const { errors } = await createGraph(optionsFor({ 'a.json': text })).crawl(['./a.json'])
    assert.equal(`${errors[0].line}:${errors[0].column}`, place)
  }
})

test('a template\'s `src` is in the language of its extension', async () => {
  const files = { 'A.vue': '<template src="./a.x" />', 'a.x': 'hr' }
  const languages = { x: text => `<${text} />` }
  const { unit } = await createGraph(optionsFor(files, { languages })).load('./A.vue')
  assert.match(unit.code, /Block\)\("hr"/)
})

test('an error in what a language has made is led back by its map', async () => {
  const languages = { x: () => ({ code: 'let = )', map: { sources: [], mappings: 'AACE' } }) }
  const graph = createGraph(optionsFor({ 'a.x': 'one\ntwo three' }, { languages }))
  await assert.rejects(graph.load('./a.x'), { line: 2, column: 3, frame: /two three/ })
})

test('a glob does not take a folder that is not listed for an empty one', async () => {
  const graph = createGraph(optionsFor({ 'a.js': 'import.meta.glob("./node_modules/b/*.js")' }))
  await assert.rejects(graph.load('./a.js'), { line: 1, reason: /cannot list/ })
})

const VERSIONS = {
  'src/main.ts':
    ['import "./A.vue"; import "./b"', 'import "./A.vue"; import.meta.glob("./*.css")'],
  'src/A.vue': [
    '<script setup lang="ts">import type { P } from "@/p"; defineProps<P>()</script>',
    '<template src="./t.html" /><style scoped>@import "./a.css"; p { top: url(x.png) }</style>',
    '<template><p v-else /></template>',
  ],
  'src/p.ts': ['export type P = { a: 1 }', 'export * from "./q"', undefined],
  'src/p.d.ts': ['export type P = { d: true }', undefined],
  'src/q.ts': ['export type P = { q: "" }', 'export type P = { r: 1 }'],
  'src/t.html': ['<p />', '<b />', undefined],
  'src/a.css': ['a { top: 0 }', '@import "./c";'],
  'src/c.css': ['c { top: 0 }', 'c { top: 1px }', undefined],
  'src/b.ts': ['export default 1', undefined],
  'src/b.js': ['import "./a.css"', undefined],
}

test('after any edits, an invalidated graph and a cached one equal a fresh one', async () => {
  const dice = createDice(Number(process.env.SEED ?? 1))
  const files = Object.fromEntries(Object.entries(VERSIONS).map(([path, [text]]) => [path, text]))
  const crawl = async graph => contentOf((await graph.crawl(['@/main.ts'])).nodes)
  const lasting = createGraph(optionsFor(files))
  let cache = new Cache()
  for (let step = 0; step < 300; step++) {
    const path = dice.pick(Object.keys(VERSIONS))
    files[path] = dice.pick(VERSIONS[path])
    if (files[path] === undefined) delete files[path]
    lasting.invalidate(ROOT + path)
    cache = new Cache(Promise.resolve(cache.entries))
    const fresh = await crawl(createGraph(optionsFor(files)))
    assert.deepEqual(await crawl(lasting), fresh, `invalidated, at step ${step}`)
    const cached = createGraph(optionsFor(files, { cache }))
    assert.deepEqual(await crawl(cached), fresh, `cached, at step ${step}`)
  }
})

test('a filled cache serves a site that has moved, with no compiler', async () => {
  const files = {
    ...Object.fromEntries(Object.entries(VERSIONS).map(([path, [a, b = a]]) => [path, b])),
    'src/a.css': 'a { top: url(@/a.png) url(//b.invalid/b.png) }',
  }
  const { first, rest, files: needed } = await fillCache(optionsFor(files), ['@/main.ts'])
  assert.deepEqual(needed.map(url => url.slice(ROOT.length + 4)).sort(),
    ['A.vue', 'a.css', 'main.ts', 't.html'])
  const root = 'https://c.invalid/deep/site/'
  const cache = new Cache(undefined, [first, rest].map(json => async () => readEntries(json, root)))
  const crawls = [{ root }, { root, cache, compiler: assert.fail }]
    .map(more => createGraph(optionsFor(files, more)).crawl(['@/main.ts']))
  const [fresh, cached] = await Promise.all(crawls)
  assert.deepEqual([cached.errors, contentOf(cached.nodes)], [[], contentOf(fresh.nodes)])
})
