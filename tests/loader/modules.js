// ES modules mean through the loader what they mean to the browser, which is the reference here.
import assert from 'node:assert/strict'
import { LOADER } from './support.js'

// Each has a main.js, whose export `result` is compared.
const PROGRAMS = {
  'live bindings': {
    'main.js': `import { count, step, later } from './a.js'
      import * as a from './a.js'
      import { count as again } from './b.js'
      const before = count
      step()
      export const result = [before, count, a.count, again, { count }, typeof later]`,
    'a.js': 'export let count = 1, later; export function step() { count++; later = () => {} }',
    'b.js': 'export { count } from "./a.js"',
  },
  'a cycle, with hoisting and the dead zone': {
    'main.js': `import { seen } from './a.js'
      export const late = 1
      export function hoisted() { return 'hoisted' }
      export default function () { return 'anonymous' }
      export const result = [...seen, seen[4]()].filter(each => typeof each !== 'function')`,
    'a.js': `import first, { hoisted, late } from './main.js'
      export const seen = [hoisted(), first(), first.name]
      try { late } catch (error) { seen.push(error.name) }
      seen.push(() => late)`,
  },
  're-exports': {
    'main.js': `import * as all from './all.js'
      import { 'a-b' as dashed, space } from './all.js'
      export const result = [Object.keys(all), all.one, all.own, all.renamed, dashed, space.one,
        all[Symbol.toStringTag], Object.getPrototypeOf(all), Object.isExtensible(all)]`,
    'all.js': `export * from './a.js'; export * from './b.js'; export * from './all.js'
      export * as space from './a.js'
      export { default as renamed, one as 'a-b' } from './a.js'
      export const own = 'mine'`,
    'a.js': 'export const one = 1, clash = 1, own = 1; export default "d"',
    'b.js': 'import { one } from "./a.js"; export { one }; export const clash = 2',
  },
  'top-level await holds up only importers': {
    'main.js': `import { log } from './log.js'
      import './slow.js'
      import './quick.js'
      for await (const each of ['main']) log.push(each)
      export const result = log`,
    'log.js': 'export const log = []',
    'slow.js': `import { log } from './log.js'
      log.push('slow'); await new Promise(resolve => setTimeout(resolve)); log.push('awaited')`,
    'quick.js': `import { log } from './log.js'
      const inner = async () => { await 1 }
      log.push('quick')`,
  },
  'one URL is one instance': {
    'main.js': `import a from './a.js'
      import b from './deep/../a.js'
      import c from './a.js?2'
      const name = 'a'
      const [d, e] = await Promise.all([import(\`./\${name}.js\`), import('./deep/b.js')])
      export const result = [a === b, a === c, a === d.default, a === (await e.get()).default,
        e.url, import.meta.resolve('./x.js'), import.meta.resolve('vue')]`,
    'a.js': 'export default {}',
    'deep/b.js': 'export const get = () => import("../a.js"), url = import.meta.url',
  },
  'names that hide an import, and calls': {
    'main.js': `#!/usr/bin/env node
      import { self, tag, Thing, nothing } from './a.js'
      const seen = []
      self(seen)
      tag\`\${seen}\`
      if (!seen) self(seen)
      function hides(self, { tag = self } = {}) { { let Thing = 3; return [self, tag, Thing] } }
      seen.push(hides(1), new Thing().n, nothing?.(), this, { self: 1 }.self, 'import "x"')
      try { self = 1 } catch (error) { seen.push(error.name) }
      try { ({ self = 1 } = {}) } catch (error) { seen.push(error.name) }
      try { undeclared = 1 } catch (error) { seen.push(error.name) }
      export const result = seen // import './missing.js'`,
    'a.js': `export function self(seen) { seen.push(this) }
      export function tag(_, seen) { seen.push(this) }
      export class Thing { n = 2 }
      export const { nothing, more: [rest = () => { var inner }] } = { more: [] }`,
  },
  'default exports': {
    'main.js': `import a from './a.js'; import b from './b.js'; import c, * as all from './c.js'
      import d from './d.js'; import e from './e.js'; import f from './f.js'
      export const result = [a.name, b.name, c, Object.keys(all), d.name, e.name, f.name]`,
    'a.js': 'export /* d */ default (() => {})',
    'b.js': 'export default class {}\n[1].length',
    'c.js': 'import f from "./f.js"; export default f\nlet x; export { x as y }',
    'd.js': 'export default async function* () {}',
    'e.js': 'export default class Named {}',
    'f.js': 'export default (function named() {}) // the end',
  },
  'a module that throws does so once, and for each importer': {
    'main.js': `const errors = []
      for (const name of ['a', 'b', 'c', 'c'])
        await import(\`./\${name}.js\`).catch(e => errors.push(e))
      export const result = [errors.map(String), errors[0] === errors[1], errors[2] === errors[3]]`,
    'a.js': 'throw new RangeError("a")',
    'b.js': 'import "./a.js"',
    'c.js': 'await 0; throw new TypeError("c")',
  },
}

export default function (test, visit) {
  for (const [name, files] of Object.entries(PROGRAMS)) {
    test(name, async () => {
      const { value: [ours, native], problems } = await visit({ files }, async ({ load }) =>
        [(await load('./main.js')).result, (await import('./main.js')).result])
      assert.ok(native.length > 2)
      assert.deepEqual([ours, problems], [native, []])
    })
  }

  test('libraries are the browser\'s own instances, and live', async () => {
    const files = {
      'lib/index.js': 'export let count = 0; export const step = () => count++',
      'lib/part.js': 'export default {}',
      'main.ts': `import * as Vue from 'vue'
        import { count, step } from 'lib'
        export * from './lib/index.js'
        export { default as part } from 'lib/part.js'
        step()
        export const seen = { Vue, count }`,
    }
    const imports = { 'lib': './lib/index.js', 'lib/': './lib/' }
    const { value } = await visit({ files, imports }, async ({ load }) => {
      const { seen, part, count } = await load('./main.ts')
      const [Vue, native] = await Promise.all([import('vue'), import('lib/part.js')])
      return [seen.Vue === Vue, await load('vue') === Vue, part === native.default,
        seen.count, count]
    })
    assert.deepEqual(value, [true, true, true, 1, 1])
  })

  test('files and the types that they import are fetched at once, and once', async () => {
    const component = name => `<script setup lang="ts">import type { P } from './${name}'
      import type { E } from './${name}-events'
      defineProps<P>(); defineEmits<E>()</script>`
    const files = {
      'main.ts': 'export { default as A } from "./A.vue"; export { default as B } from "./B.vue"',
      'A.vue': component('a'),
      'B.vue': component('b'),
      'a.ts': 'import type { Base } from "@/base"; export interface P extends Base { a: 1 }',
      'b.ts': 'import type { Base } from "@/base"; export type P = Base & { b: 1 }',
      'a-events.ts': 'export type E = { up: [] }',
      'b-events.ts': 'export type E = { down: [] }',
      'src/base.d.ts': 'export interface Base { base: boolean }',
    }
    // Neither of a pair is answered until both have been asked for.
    const waiting = []
    const respond = path => /^(.\.vue|[ab]\.ts)$/.test(path) && new Promise((resolve) => {
      if (waiting.push(resolve) === 2) waiting.splice(0).forEach(release => release())
    })
    const { value, requests } = await visit({ files, respond }, async ({ load }) => {
      const { A, B } = await load('./main.ts')
      return [A, B].map(({ props, emits }) => [...Object.keys(props).sort(), ...emits])
    })
    assert.deepEqual(value, [['a', 'base', 'up'], ['b', 'base', 'down']])
    assert.deepEqual(requests.sort(),
      [...Object.keys(files), 'src/base.ts', 'src/base/index.ts'].sort())
  })

  test('a file may import the loader, and gets the same one', async () => {
    const files = { 'a.ts': `export { load } from '${LOADER}'` }
    const { value } =
      await visit({ files }, async ({ load }) => (await load('./a.ts')).load === load)
    assert.equal(value, true)
  })

  test('tags run in order, and share their modules with `load`', async () => {
    const files = {
      'log.ts': 'export const log: string[] = []',
      'first.ts': 'import { log } from "./log"; await 0; log.push("first")',
      'last.js': 'import { log } from "./log.ts"; log.push("last"); window.done = true',
    }
    const body = `<script type="vuewasm" src="first.ts"></script>
      <script type="vuewasm">import { log } from './log'; log.push('inline' as string)</script>
      <script type="vuewasm">throw new Error('alone')</script>
      <script type="vuewasm" src="last.js"></script>`
    let release
    const held = new Promise(resolve => (release = resolve))
    const respond = path => (path === 'first.ts' ? held : path === 'last.js' && release())
    const { value, problems } = await visit({ files, body, respond }, async ({ load, until }) => {
      await until(() => window.done)
      return (await load('log.ts')).log
    })
    assert.deepEqual([value, problems], [['first', 'inline', 'last'], ['alone']])
  })
}
