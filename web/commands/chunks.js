// One page's code in chunks, each with a stylesheet of its own, in the order that Vite has.
import { parse } from 'node:path'
import { build, transform } from 'esbuild'
import { lastingName } from './assets.js'
import { CSS_TARGET, runBundler } from './bundler.js'
import { lazyImport } from './lazy-import.js'

/** @import { Metafile } from 'esbuild' */
/** @import { Bundle, Result, Workshop } from './bundler.js' */
/** @import { Output } from './output.js' */

const quote = JSON.stringify

/** Stands for a stylesheet, since esbuild does not tell in which chunk an empty module is. */
const STYLE_MARK = '$vuewasmStyle$'

/**
 * esbuild gives a chunk to each set of entries that reach a module, and runs a chunk's imports before
 * its own code. That would cut the page's own modules into many chunks, out of their order. So each
 * lazy entry imports the page, which has run by then; unless the page awaits, maybe that very entry.
 * @type {(workshop: Workshop, name: string, urls: string[]) => Promise<Result>}
 */
async function bundleCode(workshop, name, urls) {
  /** @type {(awaits: boolean) => Bundle} */
  const bundle = awaits => ({
    modules: { [name]: { text: urls.map(url => `import ${quote(url)}\n`).join('') } },
    applyStyle: () => STYLE_MARK,
    wrapLazy: target => `${awaits ? '' : `import "made:${name}"\n`}export * as $module from "${target}"`,
    options: {
      entryPoints: { [name]: `made:${name}` },
      entryNames: '[name]-[hash]',
      chunkNames: '[name]-[hash]',
      splitting: true,
      sourcemap: workshop.project.sourcemap && 'external',
      supported: { 'top-level-await': awaits },
    },
  })
  try {
    return await runBundler(workshop, bundle(false))
  } catch (failure) {
    if (!`${Object(failure).errors}`.includes('Top-level await')) throw failure
    return runBundler(workshop, bundle(true))
  }
}

/**
 * What `start` imports statically, each after its own imports, and itself last.
 * @type {(graph: Metafile['inputs' | 'outputs'], start: string) => string[]}
 */
export function inOrderOfRunning(graph, start) {
  const [order, seen] = [/** @type {string[]} */ ([]), new Set([start])]
  for (const stack = [{ name: start, next: 0 }]; stack.length;) {
    const top = stack[stack.length - 1]
    const { path, kind } = graph[top.name].imports[top.next++] ?? {}
    if (path === undefined) order.push(`${stack.pop()?.name}`)
    else if (kind !== 'dynamic-import' && graph[path] && !seen.has(path)) {
      seen.add(path)
      stack.push({ name: path, next: 0 })
    }
  }
  return order
}

/**
 * Minifies, and brings to the front what must be there: `@import`s of other sites.
 * @type {(workshop: Workshop, sheets: string[]) => Promise<string>}
 */
async function joinStyles({ project, assets }, sheets) {
  const { outputFiles } = await build({
    stdin: { contents: sheets.map((_, index) => `@import "sheet:${index}";`).join(''), loader: 'css' },
    bundle: true, write: false, logLevel: 'silent', target: CSS_TARGET, minify: !project.settings.dev,
    plugins: [{
      name: 'sheets',
      setup({ onResolve, onLoad }) {
        onResolve({ filter: /^/ }, ({ path }) =>
          (path.startsWith('sheet:') ? { path: path.slice(6), namespace: 'sheet' } : { external: true }))
        onLoad({ filter: /^/ }, ({ path }) => ({ contents: assets.inText(sheets[+path]), loader: 'css' }))
      },
    }],
  })
  return outputFiles[0].text
}

/** @type {(workshop: Workshop, result: Result, output: Output) => Promise<Map<string, string>>} */
async function writeStyles(workshop, { metafile, styles }, output) {
  const entries = await Promise.all(Object.entries(metafile.outputs).map(async ([chunk, { inputs }]) => {
    const sheets = Object.keys(inputs).flatMap(input => styles.get(input) || [])
    if (!sheets.length) return []
    const css = await joinStyles(workshop, sheets)
    const name = lastingName(parse(chunk).name.replace(/-\w+$/, ''), css, '.css')
    output.set(name, css)
    return [/** @type {const} */ ([chunk, name])]
  }))
  return new Map(entries.flat())
}

/**
 * Whether a chunk holds only stylesheets, which several others import.
 * @param {Metafile['outputs'][string]} chunk
 */
const isOnlyStyles = ({ entryPoint, inputs, exports }) => !entryPoint && !exports.length &&
  Object.entries(inputs).every(([name, { bytesInOutput }]) => !bytesInOutput || name.startsWith('style:'))

/**
 * The chunks that one needs, and their stylesheets. Those of its imports come before its own; but
 * Vite puts after it the ones that have no code, and pages come to depend on that.
 * @type {(metafile: Metafile, sheets: Map<string, string>, chunk: string) => string[]}
 */
function needsOf({ inputs, outputs }, sheets, chunk) {
  const chunks = inOrderOfRunning(outputs, chunk)
  const shared = chunks.filter(name => sheets.has(name) && name !== chunk)
  const order = shared.length > 1 ? inOrderOfRunning(inputs, `${outputs[chunk].entryPoint}`) : []
  /** @param {string} name */
  const turnOf = name => order.findLastIndex(input => input in outputs[name].inputs)
  /** @param {string} name */
  const hasCode = name => !isOnlyStyles(outputs[name])
  shared.sort((a, b) => turnOf(a) - turnOf(b))
  const styled = [...shared.filter(hasCode), chunk, ...shared.filter(name => !hasCode(name))]
  return [...chunks.filter(hasCode), ...styled.flatMap(name => sheets.get(name) ?? [])]
}

/**
 * The names of the stylesheets that follow the code of a lazy import.
 * @type {(workshop: Workshop, urls: string[]) => Promise<Set<string>>}
 */
export async function findTrailingStyles(workshop, urls) {
  const { metafile } = await bundleCode(workshop, 'page', urls)
  const chunks = Object.values(metafile.outputs).filter(isOnlyStyles)
  return new Set(chunks.flatMap(({ inputs }) => Object.keys(inputs)))
}

/**
 * Takes out the marks, and the imports of chunks that have nothing else. Blanks keep a map right.
 * @type {(code: string, empty: string[], isMapped: boolean) => string}
 */
function withoutStyles(code, empty, isMapped) {
  /** @type {(text: string, replacement: string) => string} */
  const fitted = (text, replacement) => replacement.padEnd(isMapped ? text.length : 0)
  return code.replaceAll(STYLE_MARK, fitted(STYLE_MARK, '0'))
    .replace(/\bimport ?"\.\/([^"]+)";/g, (text, name) => (empty.includes(name) ? fitted(text, '') : text))
}

/**
 * The name that stands for `import` is as long as it, and the rest is appended, so maps stay right.
 * @type {(code: string, needs: Map<string, string[]>) => Promise<string>}
 */
async function withLazyImports(code, needs) {
  const names = [...new Set([...needs.values()].flat())]
  const table = [...needs].map(([chunk, list]) => [`./${chunk}`, list.map(name => names.indexOf(name))])
  const helper = `function $lazy$(path) { return (${lazyImport})(path,
    ${quote(Object.fromEntries(table))}[path].map(index => ${quote(names)}[index])) }`
  const calls = code.replace(/\bimport(?=\("\.\/([^"]+)"\))/g, (word, chunk) => (needs.has(chunk) ? '$lazy$' : word))
  return calls + (await transform(helper, { minify: true, target: 'es2022' })).code
}

/**
 * @param {Workshop} workshop
 * @param {string} name
 * @param {string[]} urls of the nodes that the page starts
 * @returns {Promise<{ output: Output, entry: string, needs: string[] }>} by names in one folder
 */
export async function bundlePage(workshop, name, urls) {
  const result = await bundleCode(workshop, name, urls)
  const { outputs } = result.metafile
  /** @type {Output} */
  const output = new Map(result.files)
  const sheets = await writeStyles(workshop, result, output)
  const entry = `${Object.keys(outputs).find(chunk => outputs[chunk].entryPoint === `made:${name}`)}`
  const atStart = needsOf(result.metafile, sheets, entry)
  const chunks = Object.keys(outputs).filter(name => name.endsWith('.js'))
  const empty = chunks.filter(name => isOnlyStyles(outputs[name]))
  for (const chunk of chunks) {
    const { imports } = outputs[chunk]
    const lazy = imports.filter(({ kind, external }) => kind === 'dynamic-import' && !external)
    const needs = new Map(lazy.map(({ path }) => [path, needsOf(result.metafile, sheets, path)
      .filter(need => need !== path && !atStart.includes(need))]))
    const code = withoutStyles(`${output.get(chunk)}`, empty, workshop.project.sourcemap)
    const comment = output.has(`${chunk}.map`) ? `//# sourceMappingURL=${chunk}.map\n` : ''
    output.set(chunk, (needs.size ? await withLazyImports(code, needs) : code) + comment)
  }
  for (const name of empty) [name, `${name}.map`].forEach(file => output.delete(file))
  return { output, entry, needs: atStart.filter(need => need !== entry) }
}
