// compileFile reads a usual component once. Reading its result a second time must give the same.
import { createRequire } from 'node:module'
import { compileFile } from 'vuewasm/sfc'
import { diffText } from '../support/diff.js'
import { memoryFs } from './compare.js'

const require = createRequire(import.meta.url)

const LAYOUT = new Set(['start', 'end', 'loc', 'extra'])

function read(code) {
  const { body } = require('@babel/parser').parse(code, {
    sourceType: 'module',
    attachComment: false,
  }).program
  const rest = body.filter(({ type }) => type !== 'ImportDeclaration')
  return {
    modules: [...new Set(body.flatMap(({ source }) => source?.value ?? []))],
    imported: body
      .flatMap(node => (rest.includes(node) ? [] : node.specifiers))
      .map(({ local }) => local.name),
    tree: JSON.stringify(rest, (key, value) => (LAYOUT.has(key) ? undefined : value)),
  }
}

function compile({ source, files, options }, compilerOptions) {
  return compileFile(source, {
    filename: options.parseOptions?.filename ?? '/App.vue',
    isProd: options.isProd,
    ssr: options.templateOptions?.ssr,
    fs: options.fs ?? memoryFs(files),
    compilerOptions,
    onError() {},
    onWarn() {},
  })
}

// One reading may keep an import of a helper, or of a value whose use is dropped or shadowed.
const mayBeKept = (name, source) => name.startsWith('_') || source.split(name).length > 2

// Gives nothing, or a `kind` and a `diff`.
export function judgeReadings(testCase) {
  const once = compile(testCase, {})
  // A transform could write anything, so its result is always read.
  const twice = compile(testCase, { nodeTransforms: [() => {}] })
  const differs = (kind, first, second) => ({ kind, diff: diffText(kind, `${second}`, `${first}`) })
  const lists = ({ imports, dynamicImports }) =>
    [imports.toSorted(), dynamicImports.toSorted()].join(' / ')
  if (once.js === twice.js && lists(once) === lists(twice)) return undefined
  if (!once.js || !twice.js) return differs('failure', once.js, twice.js)
  let first
  try {
    first = read(once.js)
  } catch {
    return differs('invalid', once.js, twice.js)
  }
  const second = read(twice.js)
  const isSame =
    first.tree === second.tree &&
    second.imported.every(name => first.imported.includes(name)) &&
    first.imported.every(name => second.imported.includes(name) || mayBeKept(name, testCase.source))
  if (!isSame) return differs('readings', once.js, twice.js)
  const expected = lists({ imports: first.modules, dynamicImports: twice.dynamicImports })
  return lists(once) === expected ? undefined : differs('imports', lists(once), expected)
}
