// Packages as modules for a browser. They are bundled together, so that they share what they have
// in common, Vue above all; and whole, so that a project may come to use more of them.
import { transformSync } from 'esbuild'
import { errorOfImport } from '../../core/diagnostic.js'
import { addStyle } from './add-style.js'
import { inOrderOfRunning, runBundler } from '../bundling/bundler.js'
import { CSS_TARGET, isOnlyStyles } from '../bundling/chunk-styles.js'
import { ABSENT } from '../bundling/resolution.js'
import { splitCode } from '../bundling/splitting.js'

/** @import { Metafile } from 'esbuild' */
/** @import { Workshop } from '../bundling/bundler.js' */
/** @import { Libraries, Library } from './discovery.js' */

/**
 * @typedef {object} Shape
 * @property {boolean} hasDefault
 * @property {boolean} isCommonJs
 * @property {boolean} hasStyles
 * @property {boolean} needsNode
 */

const quote = JSON.stringify

/** @type {(library: Library, metafile: Metafile, chunk: string) => Shape} */
function shapeOf({ names }, { inputs, outputs }, chunk) {
  const { entryPoint = '', exports } = outputs[chunk]
  const behind = inOrderOfRunning(inputs, entryPoint)
  const isCommonJs = (/** @type {string} */ name) => inputs[name].format === 'cjs'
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
 * Learns what each library exports, by a trial. One that fails, and is not needed, has no shape.
 * @type {(workshop: Workshop, libraries: Library[]) => Promise<(Shape | undefined)[]>}
 */
async function findShapes(workshop, libraries) {
  const targets = new Map(libraries.map((library, index) => [`library-${index}`, library]))
  const entryPoints = [...targets.keys()].map(name => ({ in: name, out: name }))
  const options = { entryPoints, splitting: true, minify: false }
  try {
    const bundle = { modules: {}, targets, applyStyle: () => '', options }
    const { metafile } = await runBundler(workshop, bundle)
    return [...targets].map(([name, library]) => shapeOf(library, metafile, `${name}.js`))
  } catch (error) {
    const [{ isNeeded, source, span }, other] = libraries
    if (!other && !isNeeded) return [undefined]
    const { errors = [error] } = Object(error)
    if (!other) throw new AggregateError([...errors].map(each => errorOfImport(each, source, span)))
    const half = Math.ceil(libraries.length / 2)
    const halves = [libraries.slice(0, half), libraries.slice(half)]
    return (await Promise.all(halves.map(part => findShapes(workshop, part)))).flat()
  }
}

/**
 * The names of CommonJS are known only as it runs. So its module has those that the project takes
 * now, and the loader finds others in "module.exports".
 * @type {(library: Library, shape: Shape) => string}
 */
function entryOf({ target, names }, { hasDefault, isCommonJs }) {
  const from = `from ${quote(target)}`
  const taken = new Set([...isCommonJs ? names : [], ...hasDefault ? ['default'] : []])
  const rest = isCommonJs ? '* as "module.exports"' : '*'
  return `export { ${[...taken].map(name => quote(name))} } ${from}\nexport ${rest} ${from}`
}

/**
 * The names of the stylesheets that a build would put after the styles of a lazy import.
 * @type {(workshop: Workshop, entries: string[]) => Promise<string[]>}
 */
async function findTrailingStyles(workshop, entries) {
  const nodes = entries.flatMap(url => workshop.sources.graph.nodes.get(url) ?? [])
  const { metafile: { outputs } } = await splitCode(workshop, 'page', nodes)
  return Object.values(outputs).filter(isOnlyStyles).flatMap(({ inputs }) => Object.keys(inputs))
}

/** @type {(workshop: Workshop, trailing: string[]) => (css: string, name: string) => string} */
const styleAdder = ({ project, assets }, trailing) => (css, name) => {
  const minify = !project.settings.dev
  const { code } = transformSync(css, { loader: 'css', target: CSS_TARGET, minify })
  const isTrailing = trailing.includes(name)
  return `import add from "made:style"; add(${assets.inScript(code, true)}, ${isTrailing})`
}

/**
 * @param {Workshop} workshop
 * @param {Libraries} libraries
 * @param {string[]} entries the URLs of what the pages start
 * @returns {Promise<{ files: Map<string, string>, chunksOf: Map<string, string[]> }>}
 *   For each specifier, the files that it needs, and last its own.
 */
export async function bundleLibraries(workshop, libraries, entries) {
  const shapes = await findShapes(workshop, [...libraries.values()])
  const hasStyles = shapes.some(shape => shape?.hasStyles)
  const trailing = hasStyles ? await findTrailingStyles(workshop, entries) : []
  workshop.assets.used.clear() // Those were trials.
  const usable = [...libraries].flatMap(([specifier, library], index) => {
    const shape = shapes[index]
    if (!shape || (shape.needsNode && !library.isNeeded)) return []
    const name = `library ${specifier}${library.takesWhole ? '.mjs' : '.js'}`
    const out = specifier.replace(/.*node_modules\//, '').replace(/\W+/g, '-').replace(/^-/, '')
    return { specifier, name, out, text: entryOf(library, shape), folder: library.folder }
  })
  const modules = Object.fromEntries(usable.map(module => [module.name, module]))
  const entryPoints = usable.map(({ name, out }) => ({ in: `made:${name}`, out }))
  const { files, metafile: { outputs } } = await runBundler(workshop, {
    modules: { ...modules, style: { text: `export default ${addStyle}` } },
    isMovable: true,
    applyStyle: styleAdder(workshop, trailing),
    options: { entryPoints, entryNames: '[name]-[hash]', splitting: true },
  })
  const chunkOf = new Map(Object.keys(outputs).map(chunk => [outputs[chunk].entryPoint, chunk]))
  const chunksOf = new Map(usable.map(({ specifier, name }) =>
    [specifier, inOrderOfRunning(outputs, `${chunkOf.get(`made:${name}`)}`)]))
  return { files, chunksOf }
}
