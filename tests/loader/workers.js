// Workers, with their imports, as Vite gives them.
import assert from 'node:assert/strict'

const FILES = {
  'twice.ts': 'export const twice = (n: number) => 2 * n',
  'lazy.ts': 'import { twice } from "./twice"; export default twice(50)',
  'data.json': '{ "n": 3 }',
  'lib.js': 'export const lib = self.isSetUp',
  'set-up.js': 'self.isSetUp = true',
  'w.ts': `import './set-up.js'; import { lib } from 'lib'
    import { twice } from '~/twice'; import { n } from './data.json'
    onmessage = async ({ data, ports: [port] }: MessageEvent<number>) => port.postMessage([
      twice(data), n, lib, (await import('./lazy')).default, import.meta.env.MODE,
      import.meta.url.split('/').pop(), (await fetch('/package.json')).ok, self.name,
    ])`,
  'shared.ts': 'let count = 0; onconnect = ({ ports }) => ports[0].postMessage(++count)',
  'outer.ts': `import Inner from './shout.ts?worker'
    new Inner().onmessage = ({ data }) => postMessage(data + '!')`,
  'shout.ts': 'postMessage("inner" as string)',
}
const imports = { 'lib': './lib.js', '~/': './' }
const answerOf = name => [42, 3, true, 100, 'production', 'w.ts', true, name]

async function askAll({ load }) {
  const { default: workers } = await load('./main.ts')
  return Promise.all(workers.map(worker => new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = (worker.port ?? worker).onmessage = ({ data }) => resolve(data)
    worker.onerror = ({ message }) => reject(new Error(message))
    worker.postMessage?.(21, [port2])
  })))
}

export default function (test, visit) {
  test('every way to start a worker', async () => {
    const main = `import Plain from './w.ts?worker'; import Inline from './w?worker&inline'
      import address from './w.ts?worker&url'; import Shared from './shared.ts?sharedworker'
      import Outer from './outer.ts?worker'
      export default [new Plain({ name: 'one' }), new Inline(), new Worker(address),
        new Worker(new URL('./w.ts', import.meta.url), { type: 'module' }), new Outer(),
        new Shared(), new SharedWorker(new URL('./shared.ts', import.meta.url))]`
    const { value, problems } =
      await visit({ files: { ...FILES, 'main.ts': main }, imports }, askAll)
    assert.deepEqual([value.slice(0, 5), value.slice(5).sort(), problems],
      [[...['one', '', '', ''].map(answerOf), 'inner!'], [1, 2], []])
  })

  test('a worker starts under a policy, and from a loader on another origin', async () => {
    const files =
      { ...FILES, 'main.ts': 'import W from "./shout?worker"; export default [new W()]' }
    const policy = `script-src 'nonce-n' 'wasm-unsafe-eval'; worker-src 'self'; \
require-trusted-types-for 'script'; trusted-types vue vuewasm`
    const guarded = await visit({ files, headers: { 'content-security-policy': policy } }, askAll)
    const loader =
      new URL('/wasm/dist/vuewasm.loader.js', guarded.url.replace('127.0.0.1', 'localhost'))
    const far = await visit({ files, loader }, askAll)
    assert.deepEqual([guarded.value, far.value, guarded.problems], [['inner'], ['inner'], []])
  })

  test('a fault in a worker has its place, and what it throws reaches `onerror`', async () => {
    const files = {
      'a.ts': 'import W from "./bad.ts?worker"; new W()',
      'bad.ts': '\nimport "./gone.ts"',
      'main.ts': 'import W from "./throws.ts?worker"; export default new W()',
      'throws.ts': 'throw new Error("thrown")',
    }
    const { value } = await visit({ files }, async ({ load, failure }) => {
      const { default: worker } = await load('./main.ts')
      const { message } = await new Promise(resolve => (worker.onerror = resolve))
      return [(await failure(load('./a.ts'))).message, message]
    })
    assert.match(value[0], /Cannot find .*gone\.ts[^]*bad\.ts:2:9[^]*imported by .*a\.ts:1:16/)
    assert.match(value[1], /thrown/)
  })
}
