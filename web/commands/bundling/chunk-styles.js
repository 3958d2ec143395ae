// The stylesheets of a page's chunks, in the order that Vite has.
import { parse } from 'node:path'
import { build } from 'esbuild'
import { lastingName } from './assets.js'
import { inOrderOfRunning } from './bundler.js'

/** @import { Metafile, Plugin } from 'esbuild' */
/** @import { Result, Workshop } from './bundler.js' */
/** @typedef {{ name: string, css: string }} Sheet */

/** What is newer than these is rewritten for them. */
export const CSS_TARGET = ['chrome111', 'firefox114', 'safari16.4']

/**
 * Whether a chunk holds only stylesheets, which several others import.
 * @param {Metafile['outputs'][string]} chunk
 */
export const isOnlyStyles = ({ entryPoint, inputs, exports }) => !entryPoint && !exports.length &&
  Object.entries(inputs).every(([name, input]) => !input.bytesInOutput || name.startsWith('style:'))

/**
 * Minifies, and brings to the front what must be there: `@import`s of other sites.
 * @type {(workshop: Workshop, name: string, parts: string[]) => Promise<Sheet>}
 */
async function joinStyles({ project, assets }, name, parts) {
  /** @type {Plugin['setup']} */
  function setup({ onResolve, onLoad }) {
    onResolve({ filter: /^/ }, ({ path, importer }) =>
      (importer === '<stdin>' ? { path, namespace: 'part' } : { external: true }))
    onLoad({ filter: /^/ }, ({ path }) =>
      ({ contents: assets.inText(parts[Number(path)]), loader: 'css' }))
  }
  const { outputFiles: [{ text }] } = await build({
    stdin: { contents: parts.map((_, index) => `@import "${index}";`).join(''), loader: 'css' },
    plugins: [{ name: 'parts', setup }],
    bundle: true,
    write: false,
    logLevel: 'silent',
    target: CSS_TARGET,
    minify: !project.settings.dev,
  })
  return { name: lastingName(parse(name).name.replace(/-\w+$/, ''), text, '.css'), css: text }
}

/**
 * By chunk. The entry's sheet has the styles of all that the page starts with.
 * @type {(workshop: Workshop, result: Result, entry: string) => Promise<Map<string, Sheet>>}
 */
export async function makeSheets(workshop, { metafile: { inputs, outputs }, styles }, entry) {
  const atStart = inOrderOfRunning(outputs, entry)
  /** @param {string} chunk */
  function inputsOf(chunk) {
    if (chunk !== entry) return atStart.includes(chunk) ? [] : Object.keys(outputs[chunk].inputs)
    return inOrderOfRunning(inputs, `${outputs[entry].entryPoint}`, ['made:core'])
      .filter(name => atStart.some(each => name in outputs[each].inputs))
  }
  const sheets = new Map()
  await Promise.all(Object.keys(outputs).map(async (chunk) => {
    const parts = inputsOf(chunk).flatMap(name => styles.get(name) || [])
    if (parts.length) sheets.set(chunk, await joinStyles(workshop, chunk, parts))
  }))
  return sheets
}

/**
 * The names of the sheets that a chunk needs. Those of its imports come before its own; but Vite
 * puts after it the ones that come with no code, and pages come to depend on that.
 * @type {(metafile: Metafile, sheets: Map<string, Sheet>, chunk: string) => string[]}
 */
export function sheetsOf({ inputs, outputs }, sheets, chunk) {
  const shared = inOrderOfRunning(outputs, chunk).filter(name => sheets.has(name) && name !== chunk)
  if (shared.length > 1) {
    const order = inOrderOfRunning(inputs, `${outputs[chunk].entryPoint}`, ['made:core'])
    const turns = new Map(shared.map(name =>
      [name, order.findLastIndex(input => input in outputs[name].inputs)]))
    shared.sort((a, b) => Number(turns.get(a)) - Number(turns.get(b)))
  }
  const trailing = shared.filter(name => isOnlyStyles(outputs[name]))
  return [...shared.filter(name => !trailing.includes(name)), chunk, ...trailing]
    .flatMap(name => sheets.get(name)?.name ?? [])
}
