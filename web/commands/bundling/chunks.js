// One page's scripts and stylesheets. esbuild's code is finished here without a shift of what a map
// describes: text is replaced by text of its length, or appended.
import { transform } from 'esbuild'
import { inOrderOfRunning } from './bundler.js'
import { isOnlyStyles, makeSheets, sheetsOf } from './chunk-styles.js'
import { lazyImport } from './lazy-import.js'
import { splitCode, STYLE_MARK } from './splitting.js'

/** @import { GraphNode } from '../../graph/nodes.js' */
/** @import { Workshop } from './bundler.js' */
/** @import { Output } from '../output.js' */

const quote = JSON.stringify

/**
 * Takes out the marks, and the imports of chunks that have nothing else.
 * @type {(code: string, empty: string[], isMapped: boolean) => string}
 */
function withoutStyles(code, empty, isMapped) {
  /** @type {(text: string, replacement: string) => string} */
  const fitted = (text, replacement) => replacement.padEnd(isMapped ? text.length : 0)
  return code.replaceAll(STYLE_MARK, fitted(STYLE_MARK, '0')).replace(/\bimport ?"\.\/([^"]+)";/g,
    (statement, name) => (empty.includes(name) ? fitted(statement, '') : statement))
}

/**
 * Has each `import()` of a chunk bring the files that this needs.
 * @type {(code: string, needs: Map<string, string[]>) => Promise<string>}
 */
async function withLazyImports(code, needs) {
  if (!needs.size) return code
  const names = [...new Set([...needs.values()].flat())]
  const table = [...needs]
    .map(([chunk, list]) => [`./${chunk}`, list.map(name => names.indexOf(name))])
  const helper = `function $lazy$(path) { return (${lazyImport})(path,
    ${quote(Object.fromEntries(table))}[path].map(index => ${quote(names)}[index])) }`
  const calls = code.replace(/\bimport(?=\("\.\/([^"]+)"\))/g,
    (word, chunk) => (needs.has(chunk) ? '$lazy$' : word))
  return calls + (await transform(helper, { minify: true, target: 'es2022' })).code
}

/**
 * @param {Workshop} workshop
 * @param {string} name
 * @param {GraphNode[]} entries that the page starts
 * @returns {Promise<{ output: Output, entry: string, needs: string[] }>} by names in one folder
 */
export async function bundlePage(workshop, name, entries) {
  const result = await splitCode(workshop, name, entries)
  const { files, metafile, metafile: { outputs } } = result
  const chunks = Object.keys(outputs).filter(file => file.endsWith('.js'))
  const empty = chunks.filter(chunk => isOnlyStyles(outputs[chunk]))
  const entry = `${chunks.find(chunk => outputs[chunk].entryPoint === 'made:page')}`
  const sheets = await makeSheets(workshop, result, entry)

  /** @param {string} chunk */
  const needsOf = chunk => [
    ...inOrderOfRunning(outputs, chunk).filter(each => each !== chunk && !empty.includes(each)),
    ...sheetsOf(metafile, sheets, chunk),
  ]
  const atStart = needsOf(entry)
  /** @type {Output} */
  const output = new Map([...sheets.values()].map(sheet => [sheet.name, sheet.css]))
  for (const chunk of chunks.filter(each => !empty.includes(each))) {
    const needs = new Map(outputs[chunk].imports
      .filter(({ kind, external }) => kind === 'dynamic-import' && !external)
      .map(({ path }) => [path, needsOf(path).filter(need => !atStart.includes(need))]))
    const map = files.get(`${chunk}.map`)
    const code = await withLazyImports(withoutStyles(`${files.get(chunk)}`, empty, !!map), needs)
    output.set(chunk, map ? `${code}//# sourceMappingURL=${chunk}.map\n` : code)
    if (map) output.set(`${chunk}.map`, map)
  }
  return { output, entry, needs: atStart }
}
