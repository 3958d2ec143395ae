// Aliases and packages lead where TypeScript's resolver says.
import assert from 'node:assert/strict'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { after, test } from 'node:test'
import ts from 'typescript'
import { resolve } from '../../web/graph/resolver.js'
import { run } from '../../web/graph/steps.js'
import { createFileHost, toPath, toUrl } from '../../web/sfc/file-host.js'

const STORE = 'node_modules/.pnpm/linked@1/node_modules'
const FILES = {
  'tsconfig.json':
    '\ufeff{ /* "a": 1, */ "files": [], "references": [{ "path": "./app.json" },], }',
  'app.json': `{ "extends": ["shared", "./config/paths"], // the last wins
    "include": ["src"], "compilerOptions": { "target": "ES2020" } }`,
  'config/paths.json': { compilerOptions: { baseUrl: '..', paths: {
    '@/*': ['missing/*', 'src/*'], '@/deep/*': ['other/*'], 'whole': ['${configDir}/other/a.ts'],
  } } },
  'node_modules/shared/package.json': {},
  'node_modules/shared/tsconfig.json': { compilerOptions: {
    module: 'esnext', moduleResolution: 'bundler', verbatimModuleSyntax: true,
  } },
  'package.json': {
    name: 'app', exports: { './own': './src/a.ts' },
    imports: { '#x/*': './other/*.ts', '#p': 'plain' },
  },
  'node_modules/plain/package.json': { main: 'lib/main.js', module: 'es/main.js', style: 'a.css' },
  'node_modules/plain/part/package.json': { types: '../lib/main.d.ts' },
  'node_modules/@a/exported/package.json': { exports: {
    '.': { 'types@<4': './old.d.ts', sass: './a.scss', require: './a.cjs', import: './a.mjs' },
    './parts/*': { types: './types/*.d.ts', default: './parts/*.js' },
  } },
  'node_modules/versioned/package.json': {
    types: 'index.d.ts',
    typesVersions: { '<=4.9': { '*': ['old/*'] }, '>=5.0': { '*': ['new/*'] } },
  },
  'node_modules/@b/untyped/package.json': { main: 'index.js' },
  'node_modules/@types/b__untyped/package.json': {},
  'src/folder/package.json': { types: 'inside.d.ts' },
  [`${STORE}/linked/package.json`]: { typings: 'main' },
  [`${STORE}/hidden/package.json`]: {},
}
const EMPTY_FILES = `src/a.ts src/p.mts src/p.ts src/view.tsx src/list/index.d.ts
  src/50%#?.ts other/a.ts src/folder/inside.d.ts
  ${STORE}/linked/main.d.ts ${STORE}/hidden/index.d.ts
  node_modules/plain/{lib/main.d.ts,lib/main.js,es/main.js,a.css,sass/_mixins.scss}
  node_modules/@a/exported/{old.d.ts,a.d.mts,a.d.cts,a.mjs,a.scss,types/b.d.ts,parts/b.js}
  node_modules/versioned/{index.d.ts,old/index.d.ts,new/index.d.ts}
  node_modules/{@b/untyped/index.js,@types/b__untyped/index.d.ts}`.split(/\s+/).flatMap((word) => {
      const [start, list = ''] = word.split(/[{}]/)
      return list.split(',').map(end => [start + end, ''])
    })

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'vuewasm packages é%')))
after(() => rmSync(folder, { recursive: true }))
for (const [path, content] of [...Object.entries(FILES), ...EMPTY_FILES]) {
  mkdirSync(dirname(join(folder, path)), { recursive: true })
  writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content))
}
symlinkSync(join(folder, STORE, 'linked'), join(folder, 'node_modules/linked'))

const host = createFileHost()

function find(specifier, purpose, from = 'src/main.ts') {
  const question = { specifier, purpose, importer: toUrl(join(folder, from)) }
  const target = run(resolve({ host, settings: {}, root: toUrl(`${folder}/`) }, question))
  return target && toPath(target.url).slice(folder.length + 1)
}

test('types are where TypeScript finds them', () => {
  const { options } = ts.getParsedCommandLineOfConfigFile(join(folder, 'app.json'), {}, ts.sys)
  const imports = `./a ./a.js ./p ./p.mjs ./view ./list ./list/ ./folder @/a @/deep/a whole other/a
    app/own #x/a #p plain plain/part plain/lib/main @a/exported @a/exported/parts/b versioned
    @b/untyped linked`.split(/\s+/).map(specifier => [specifier, 'src/main.ts'])
  for (const [specifier, from] of [...imports, ['hidden', `${STORE}/linked/main.d.ts`]]) {
    const { resolvedModule } = ts.resolveModuleName(specifier, join(folder, from), options, ts.sys)
    const expected = resolvedModule.resolvedFileName.slice(folder.length + 1)
    assert.equal(find(specifier, 'types', from), expected, specifier)
  }
  assert.equal(find('hidden', 'types'), undefined)
})

test('code and styles have their own fields and conditions', () => {
  const found = [
    ['plain', 'code'], ['plain', 'style'], ['plain/sass/mixins', 'sass'], ['@a/exported', 'code'],
    ['@a/exported', 'sass'], ['@a/exported/parts/b', 'code'], ['@a/exported/a.mjs', 'code'],
  ].map(question => find(...question)?.replace('node_modules/', ''))
  assert.deepEqual(found, ['plain/es/main.js', 'plain/a.css', 'plain/sass/_mixins.scss',
    '@a/exported/a.mjs', '@a/exported/a.scss', '@a/exported/parts/b.js', undefined])
})

test('any name of a file survives as a URL', () => {
  assert.equal(find('./50%25%23%3F', 'types'), 'src/50%#?.ts')
  assert.equal(toPath(toUrl('C:\\a b\\c.vue')), 'C:/a b/c.vue')
})

test('the flags of the project that holds a file', () => {
  assert.deepEqual(host.optionsFor(toUrl(join(folder, 'src/main.ts'))),
    { verbatimModuleSyntax: true, useDefineForClassFields: false })
})
