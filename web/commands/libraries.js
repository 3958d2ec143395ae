// Packages as modules for a browser. They are bundled together, so that they share what they have in
// common, Vue above all; and whole, so that a project may come to use more of them.
import { transformSync } from 'esbuild'
import { addStyle } from './add-style.js'
import { CSS_TARGET, runBundler } from './bundler.js'
import { findTrailingStyles, inOrderOfRunning } from './chunks.js'
import { ABSENT } from './resolution.js'

/** @import { Metafile } from 'esbuild' */
/** @import { Workshop } from './bundler.js' */
/** @import { Libraries, Library } from './discovery.js' */

/** @typedef {{ hasDefault: boolean, isCommonJs: boolean, hasStyles: boolean, needsNode: boolean }} Shape */

const quote = JSON.stringify

/** @type {(metafile: Metafile, start: string) => Set<string>} */
function inputsBehind({ inputs }, start) {
  const reached = new Set([start])
  for (const name of reached) inputs[name]?.imports.forEach(({ path }) => reached.add(path))
  return reached
}

/** @type {(library: Library, metafile: Metafile, output: Metafile['outputs'][string]) => Shape} */
function shapeOf({ names }, metafile, { entryPoint = '', exports }) {
  const behind = [...inputsBehind(metafile, entryPoint)]
  const isCommonJs = (/** @type {string} */ name) => metafile.inputs[name]?.format === 'cjs'
  // What a module passes on from CommonJS with `export *` has no names either.
  const lacksNames = [...names].some(name => !exports.includes(name)) && behind.some(isCommonJs)
  return {
    hasDefault: exports.includes('default'),
    isCommonJs: isCommonJs(entryPoint) || lacksNames,
    hasStyles: behind.some(name => name.startsWith('style:')),
    needsNode: behind.some(name => name.startsWith(`${ABSENT}:`)),
  }
}

/**
 * Learns what each library exports, by a trial.
 * @type {(workshop: Workshop, libraries: Library[]) => Promise<(Shape | undefined)[]>}
 */
async function findShapes(workshop, libraries) {
  try {
    const { metafile } = await runBundler(workshop, {
      modules: {},
      targets: libraries,
      applyStyle: () => '',
      options: {
        entryPoints: libraries.map((_, index) => ({ in: `target:${index}`, out: `${index}` })),
        splitting: true,
        minify: false,
      },
    })
    return libraries.map((library, index) => shapeOf(library, metafile, metafile.outputs[`${index}.js`]))
  } catch (error) {
    if (libraries.every(({ isNeeded }) => isNeeded)) throw error
    if (libraries.length === 1) return [undefined]
    const half = Math.ceil(libraries.length / 2)
    const halves = [libraries.slice(0, half), libraries.slice(half)]
    return (await Promise.all(halves.map(part => findShapes(workshop, part)))).flat()
  }
}

/**
 * The names of CommonJS are known only as it runs. So it has those that the project takes now, and
 * the loader finds others in "module.exports".
 * @type {(library: Library, shape: Shape) => string}
 */
function entryOf({ target, names }, { hasDefault, isCommonJs }) {
  const from = `from ${quote(target)}`
  if (!isCommonJs) return `export * ${from}${hasDefault ? `\nexport { default } ${from}` : ''}`
  const taken = [...new Set([...names, ...hasDefault ? ['default'] : []])].map(name => quote(name))
  return `export { ${taken} } ${from}\nexport * as "module.exports" ${from}`
}

/** @param {string} specifier */
const fileNameOf = specifier =>
  specifier.replace(/.*node_modules\//, '').replace(/[^\w]+/g, '-').replace(/^-/, '')

/**
 * @param {Workshop} workshop
 * @param {Libraries} libraries
 * @param {string[]} entries the URLs of what the pages start
 * @returns {Promise<{ files: Map<string, string>, chunksOf: Map<string, string[]> }>}
 *   For each specifier, the files that it needs, and last its own.
 */
export async function bundleLibraries(workshop, libraries, entries) {
  const { project: { settings: { dev } }, assets } = workshop
  const shapes = await findShapes(workshop, [...libraries.values()])
  const trailing = shapes.some(shape => shape?.hasStyles)
    ? await findTrailingStyles(workshop, entries)
    : new Set()
  const usable = [...libraries].flatMap(([specifier, library], index) => {
    const shape = shapes[index]
    if (!shape || (shape.needsNode && !library.isNeeded)) return []
    return { specifier, text: entryOf(library, shape), folder: library.folder }
  })
  /** @param {string} css */
  const minified = css => transformSync(css, { loader: 'css', target: CSS_TARGET, minify: !dev }).code
  const { files, metafile: { outputs } } = await runBundler(workshop, {
    modules: {
      ...Object.fromEntries(usable.map(entry => [`library ${entry.specifier}`, entry])),
      style: { text: `export default ${addStyle}` },
    },
    isMovable: true,
    applyStyle: (css, name) =>
      `import add from "made:style"; add(${assets.inScript(minified(css), true)}, ${trailing.has(name)})`,
    options: {
      entryPoints: usable.map(({ specifier }) => ({ in: `made:library ${specifier}`, out: fileNameOf(specifier) })),
      entryNames: '[name]-[hash]',
      splitting: true,
    },
  })
  const chunkOf = new Map(Object.entries(outputs).map(([name, { entryPoint }]) => [entryPoint, name]))
  const chunksOf = new Map(usable.map(({ specifier }) =>
    [specifier, inOrderOfRunning(outputs, `${chunkOf.get(`made:library ${specifier}`)}`)]))
  return { files, chunksOf }
}
