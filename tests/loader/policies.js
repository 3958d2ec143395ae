// Markup that a policy would refuse gains nothing through the loader.
import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { LOADER } from './support.js'

const NONCE = "script-src 'nonce-n' 'wasm-unsafe-eval'"
const DYNAMIC = `${NONCE} 'strict-dynamic'`
const TYPES = `${DYNAMIC}; require-trusted-types-for 'script'; trusted-types vue vuewasm`

const hashOf = (text, name = 'sha256') =>
  `${name}-${createHash(name).update(text).digest('base64')}`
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
    const respond = path => pages[path] && {
      headers: under(pages[path][0]),
      body: `${injected}<script ${pages[path][1]}>${start}</script>`,
    }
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
      assert.deepEqual((await visit({ head, body, files, headers }, whatRan)).value,
        names.slice(0, 3))
    }
  })

  test('a file that does not match its integrity never runs', async () => {
    const names = ['good.ts', 'tag.ts', 'weak.ts', 'mapped.js', 'guessed.ts', 'other.ts', 'lib.js',
      'tag-lib.js', 'good-lib.js']
    const files = Object.fromEntries(names.map(name => [name, `\ufeff${mark(name)}\r\n`]))
    const wrong = hashOf('', 'sha384')
    const head = mapTag({
      imports: { a: './lib.js', b: './tag-lib.js', c: './good-lib.js' },
      integrity: Object.fromEntries(['mapped.js', 'guessed.ts', 'other.js', 'lib.js']
        .map(name => [`./${name}`, wrong])),
    })
    const body = [
      ['good.ts', `md5-x ${wrong} ${hashOf(files['good.ts'], 'sha384')}?option`],
      ['tag.ts', wrong],
      ['weak.ts', `${hashOf(files['weak.ts'])} ${wrong}`],
      ['mapped.js'], ['mapped.js?2'], ['moved.js'], ['guessed'], ['other.js'], ['lib.js'],
      ['tag-lib.js', wrong],
      ['good-lib.js', hashOf(files['good-lib.js'])],
    ].map(([src, hash = '']) => `<script type="vuewasm" src="${src}" integrity="${hash}"></script>`)
    const respond = path =>
      path === 'moved.js' && { status: 302, headers: { location: 'mapped.js' } }
    const { value, problems } =
      await visit({ head, body: body.join('') + LAST, files, respond }, whatRan)
    assert.deepEqual(value.sort(), ['good-lib.js', 'good.ts'])
    assert.equal(problems.filter(problem => /its integrity/.test(problem)).length, 8)
  })

  test('import maps resolve as the browser resolves them', async () => {
    const head = [
      { imports: { 'a': './1', 'null': null, 'number': 1, 'bare': 'x', 'p/': './p/', 'p/no': null,
        'q/': './q', 'p/deep/': './deep/', './url': './2', './x/../url': './3',
        'blob:a/': './p/' } },
      { imports: { ignored: './4' }, scopes: [] },
      { imports: { a: './5', later: './6', null: './7' },
        scopes: { './': { 'later': './8', 'p/in': null }, './elsewhere/': { a: './9' } } },
    ].map(map => mapTag(map)).join('')
    const files = { 'a.js': 'export const resolve = name => import.meta.resolve(name)' }
    const names = ['a', 'null', 'number', 'bare', 'p/x', 'p/no', 'p/in', 'p/../x', 'p//x', 'q/x',
      'p/deep/x', './url', 'blob:a/x', 'ignored', 'later', 'none', './kept', 'added']
    const { value: [ours, native] } = await visit({ head, files }, async ({ load, input }) => {
      const modules = [await load('./a.js'), await import('./a.js')]
      const resolveAll = ({ resolve }) =>
        Promise.all(input.map(name => Promise.resolve(name).then(resolve).catch(() => 'refused')))
      const before = await Promise.all(modules.map(resolveAll))
      const text = JSON.stringify({ imports: { './kept': './10', 'added': './11' } })
      document.head.append(Object.assign(document.createElement('script'),
        { type: 'importmap', text }))
      return Promise.all(modules.map(async (each, n) => [before[n], await resolveAll(each)]))
    }, names)
    assert.match(ours[1].at(-1), /11$/)
    // Firefox reads only a page's first import map.
    const laterMaps = native[1].at(-1) === 'refused' ? ['p/in', 'later', 'added'] : []
    const comparable = lists =>
      lists.map(list => list.filter((_, n) => !laterMaps.includes(names[n])))
    assert.deepEqual(comparable(ours), comparable(native))
  })
}
