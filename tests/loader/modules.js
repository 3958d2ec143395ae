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
  'names like the linker\'s, and what a function would change': {
    'main.js': `import { n } from './a.js'
      import * as all from './a.js'
      const __module$0 = 2, __from0$1 = 3, __vuewasm = 4
      const seen = [(__from0$2 => n)({}), __module$0, __from0$1, typeof arguments]
      try { all = 1 } catch (error) { seen.push(error.name) }
      export const result = [...seen, Object.getOwnPropertyDescriptor(all, 'n')]`,
    'a.js': 'export let n = 1',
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

  test('a library and its imports are fetched early, and run in their turn', async () => {
    const files = {
      'main.js': `import 'kit'; import { log } from './first.js'; import './waits.js'
        import { mode } from 'other'; import './last.js'
        export const result = [...log, mode]`,
      'first.js': 'export const log = window.log = ["first"]',
      'waits.js': 'log.push("waits"); await 0; log.push("goes on")',
      'last.js': 'log.push("last")',
      'kit.js': '',
      'other.js': 'import "./part.js"; export const mode = log.length',
      'part.js': 'log.push("part")',
    }
    let release
    const held = new Promise(resolve => (release = resolve))
    const respond = path => (path === 'first.js' ? held : path === 'part.js' && release())
    const imports = { kit: './kit.js', other: './other.js' }
    const { value } = await visit({ files, imports, respond }, async ({ load }) =>
      (await load('./main.js')).result)
    assert.deepEqual(value, ['first', 'waits', 'part', 'last', 'goes on', 3])
  })

  test('names through `export *` of libraries, and of one that was CommonJS', async () => {
    const files = {
      'main.js': `import { shared, one } from './all.js'; import * as all from './all.js'
        import old, { listed, unlisted, absent } from 'old'
        export default [shared.n, one, Object.keys(all), old.listed, listed, unlisted,
          typeof absent]`,
      'all.js': 'export * from "a"; export * from "b"',
      'lacks.js': 'import { two } from "./all.js"',
      'a.js': 'export { shared } from "./b.js"; export const one = 1, two = {}',
      'b.js': 'export const shared = { n: 5 }, two = {}',
      'old.js': `const exports = { listed: 1, unlisted: 2 }
        export { exports as default, exports as 'module.exports' };
          export const { listed } = exports`,
    }
    const imports = { a: './a.js', b: './b.js', old: './old.js' }
    const { value } = await visit({ files, imports }, async ({ load, failure }) =>
      [(await failure(load('./lacks.js'))).message, (await load('./main.js')).default])
    assert.match(value[0], /more than one export named "two"[^]*lacks\.js:1:22/)
    assert.deepEqual(value[1], [5, 1, ['one', 'shared'], 1, 1, 2, 'undefined'])
  })

  test('what only a module forbids is refused, with its place', async () => {
    const faults = ['function f() {}', 'var f', 'export { g }', 'return', 'new.target', 'yield',
      'function g(await) {}', 'delete a', 'export default 1', 'new import("./a.js")']
    const files = Object.fromEntries(faults.map((fault, index) =>
      [`${index}.js`, `import a from './a.js'; export default function f() {}\n${fault}`]))
    const { value } = await visit({ files }, ({ load, failure, input }) =>
      Promise.all(input.map(name => failure(load(`./${name}`)))), Object.keys(files))
    assert.deepEqual(value.map(({ name, line }) => [name, line]),
      faults.map(() => ['SyntaxError', 2]))
  })

  test('a chain of imports may be longer than the stack is deep', async () => {
    const { value } = await visit({}, async ({ createLoader }) => {
      const files = { '0.js': 'export const first = await 1' }
      for (let n = 1; n <= 2000; n++) files[`${n}.js`] = `export * from './${n - 1}.js'`
      return (await createLoader({ files }).load('./2000.js')).first
    })
    assert.equal(value, 1)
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

  test('a tag hears of DOMContentLoaded and load, and others do not hear again', async () => {
    const files = {
      'a.js': `const note = name => event => heard.push(name + ' ' + event.type)
        addEventListener('load', note('window')); onload = note('handler')
        addEventListener('DOMContentLoaded', note('window'))
        document.addEventListener('DOMContentLoaded', note('document'))
        const removed = note('removed')
        addEventListener('load', removed); removeEventListener('load', removed)`,
      'b.js': `heard.push('b')
        await new Promise(resolve => addEventListener('load', resolve))
        window.done = true`,
    }
    const body = `<script>var heard = []
      for (const type of ['DOMContentLoaded', 'load'])
        addEventListener(type, () => heard.push(type))
      addEventListener('load', () => fetch('loaded'))
      </script><script type="vuewasm" src="a.js"></script>
        <script type="vuewasm" src="b.js"></script>`
    let release
    const held = new Promise(resolve => (release = resolve))
    const respond = path => (path === 'a.js' ? held : path === 'loaded' && release())
    const { value } = await visit({ files, body, respond }, async ({ until }) => {
      await until(() => window.done)
      await new Promise(resolve => setTimeout(resolve))
      return [window.heard, Object.hasOwn(document, 'addEventListener')]
    })
    assert.deepEqual(value, [['DOMContentLoaded', 'load', 'b', 'document DOMContentLoaded',
      'window DOMContentLoaded', 'window load', 'handler load'], false])
  })

  test('a production page whose entry cannot load says so', async () => {
    const body = '<script type="vuewasm" src="gone.ts"></script>'.repeat(2)
    const { value } = await visit({ body }, async ({ until }) => {
      await until(() => window.problems.length === 2)
      return [...document.querySelectorAll('[role=alert]')].map(({ textContent }) => textContent)
    })
    assert.deepEqual(value, ['This page could not be loaded. Please try again.'])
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
