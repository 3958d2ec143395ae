// `import.meta.glob` gives what it gives after `vite build`, which is the reference here.
import assert from 'node:assert/strict'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

const CALLS = [
  `'./a/*.js'`, `'./a/**/*.js', { eager: true }`, `['./a/**', '!**/deep/**', '!./a/*.txt']`,
  `'../other/*.{js,ts}', { import: 'default' }`, `'@/a/?.js', { import: 'name', eager: true }`,
  `'/other/*.js'`, `['./a/b.js', '/other/*.js']`,
  `'./a/*.txt', { query: '?raw', import: 'default' }`,
  `'./a/*.txt', { as: 'raw', eager: true }`, `'./*.js'`, `'./a/[bB].js'`, `'./a/(b|c).js'`,
  `'./a/!(b|.hidden).js'`, `'./a/*.js', { exhaustive: true }`, `'./missing/*.js'`,
]

const FILES = {
  'src/main.js': `const globs = [${CALLS.map(call => `import.meta.glob(${call})`).join(',\n')}]
    const valueOf = async value => (typeof value === 'function' ? value() : value)
    export default () => Promise.all(globs.map(glob => Promise.all(Object.keys(glob)
      .map(async key => [key, typeof glob[key], await valueOf(glob[key])]))))`,
  'src/a/note.txt': 'text',
  ...Object.fromEntries([
    'src/a/b.js', 'src/a/c.js', 'src/a/Z é.js', 'src/a/.hidden.js', 'src/a/deep/d.js',
    'src/near.js', 'other/e.js', 'other/f.ts',
  ].map(path => [path, `export const name = '${path}'; export default ${path.length}`])),
}

async function resultOfVite() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'vuewasm-globs-')))
  try {
    for (const [path, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(root, path)), { recursive: true })
      writeFileSync(join(root, path), text)
    }
    const [{ output }] = await (await import('vite')).build({
      root, configFile: false, logLevel: 'silent', resolve: { alias: { '@': join(root, 'src') } },
      build: {
        write: false,
        lib: { entry: 'src/main.js', formats: ['es'], fileName: 'main' },
        rollupOptions: { output: { inlineDynamicImports: true } },
      },
    })
    const module = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`)
    return JSON.parse(JSON.stringify(await module.default()))
  } finally {
    rmSync(root, { recursive: true })
  }
}

let expected

export default function (test, visit) {
  test('import.meta.glob with each of its options', async () => {
    const { value } = await visit({ files: FILES }, async ({ createLoader, input }) =>
      (await createLoader({ settings: { files: input } }).load('./src/main.js')).default(),
    Object.keys(FILES))
    const reference = await (expected ??= resultOfVite())
    CALLS.forEach((call, index) => assert.deepEqual(value[index], reference[index], call))
  })

  test('import.meta.glob lists the option `files`, and otherwise says what it needs', async () => {
    const files = { 'a.js': 'export default import.meta.glob("./*.js", { base: "./b" })' }
    const { value } = await visit({ files }, async ({ createLoader, load, failure, input }) => [
      Object.keys((await createLoader({ files: input }).load('./a.js')).default),
      (await failure(load('./a.js'))).message,
    ], { ...files, 'b/c.js': '' })
    assert.deepEqual(value[0], ['./c.js'])
    assert.match(value[1], /needs a list[^]*vuewasm vendor[^]*a\.js:1:/)
  })
}
