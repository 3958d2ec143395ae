// Markup that a policy would refuse gains nothing through the loader.
import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { LOADER } from './support.js'

const NONCE = "script-src 'nonce-n' 'wasm-unsafe-eval'"
const DYNAMIC = `${NONCE} 'strict-dynamic'`
const TYPES = `${DYNAMIC}; require-trusted-types-for 'script'; trusted-types vue vuewasm`

const hashOf = (text, name = 'sha256') => `${name}-${createHash(name).update(text).digest('base64')}`
const under = policy => ({ 'content-security-policy': policy })
const mapTag = (map, attributes = '') =>
  `<script type="importmap" ${attributes}>${JSON.stringify(map)}</script>`
const LAST = '<script nonce="n" type="vuewasm">window.done = true</script>'
const whatRan = async ({ until }) => (await until(() => window.done)) && (window.ran ?? [])
const mark = name => `(window.ran ??= []).push('${name}')`

export default function (test, visit) {
  test('a tag without the right nonce does not run', async () => {
    const head = `<script nonce="forged" type="vuewasm">${mark('forged')}</script>`
    const body = `<script type="vuewasm">${mark('none')}</script>
      <script type=" VueWasm" src="a.js"></script>
      <script nonce='n"' type="vuewasm">${mark('quoted')}</script>
      <script type="vuewasm" src="a.js" <script nonce="n"></script>${LAST}`
    for (const policy of [NONCE, DYNAMIC, TYPES]) {
      const site = { head, body, files: { 'a.js': mark('file') }, headers: under(policy) }
      const { value, problems } = await visit(site, whatRan)
      assert.deepEqual(value, [], policy)
      assert.equal(problems.filter(problem => /Add a nonce/.test(problem)).length, 5)
    }
  })

  test('nor does it in a sandbox, or beside scripts that are let in by their hash', async () => {
    const start = `document.head.append(Object.assign(document.createElement('script'),
        { type: 'module', src: '${LOADER}' }))
      addEventListener('error', ({ message }) => parent.postMessage(message, '*'))`
    const injected = '<script type="vuewasm">parent.postMessage("ran", "*")</script>'
    const pages = {
      'hash.html': [`script-src '${hashOf(start)}' 'strict-dynamic' 'wasm-unsafe-eval'`, ''],
      'sandbox.html': [`${DYNAMIC}; sandbox allow-scripts`, 'nonce="n"'],
    }
    const respond = path => pages[path] &&
      { headers: under(pages[path][0]), body: `${injected}<script ${pages[path][1]}>${start}</script>` }
    const { value } = await visit({ respond }, async ({ input }) => {
      const messages = []
      for (const src of input) {
        document.body.append(Object.assign(document.createElement('iframe'), { src }))
        messages.push(await new Promise(resolve => (onmessage = ({ data }) => resolve(data))))
      }
      return messages
    }, Object.keys(pages))
    for (const message of value) assert.match(message, /Add a nonce/)
  })

  test('an import map counts only if the policy lets it in', async () => {
    const hashed = { imports: { '~/': './hashed/' } }
    const head = mapTag({ imports: { '@/': './evil/', './b.js': './evil/a.js' } }) +
      mapTag({ scopes: { './': { '@/': './evil/' } } }, 'nonce="forged"')
    const body = `${mapTag(hashed)}<script nonce="n" type="vuewasm">
      import '@/a.js'; import './b.js'; import '~/a.js'</script>${LAST}`
    const names = ['src/a.js', 'b.js', 'hashed/a.js', 'evil/a.js']
    const files = Object.fromEntries(names.map(name => [name, mark(name)]))
    for (const policy of [NONCE, DYNAMIC]) {
      const headers = under(`${policy} '${hashOf(JSON.stringify(hashed))}'`)
      assert.deepEqual((await visit({ head, body, files, headers }, whatRan)).value, names.slice(0, 3))
    }
  })
}
