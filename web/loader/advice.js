// Says what is behind some errors of modules, where the browser's own words do not help.
import { createGraph } from '../graph/graph.js'
import { startCompiler } from './compiler.js'
import { ranLibraries } from './libraries.js'

/** @import { Host } from '../graph/host.js' */
/** @import { GraphNode } from '../graph/nodes.js' */
/** @import { Body } from './modules/record.js' */

/** @param {string} url */
const commonJs = url => `${url} is CommonJS or UMD, and not an ES module. \`vuewasm vendor\` \
converts packages that are.`

/** @param {unknown} error */
const lacksCommonJs = error =>
  error instanceof ReferenceError && /\b(module|exports|require)\b/.test(error.message)

/** @param {GraphNode} node */
function looksLikeCommonJs({ url, kind, unit, source, edges }) {
  if (kind === 'library') return !Object.keys(ranLibraries.get(url) ?? { url }).length
  const isModule = unit?.linkage?.locals.length || unit?.linkage?.hasTopLevelAwait ||
    edges.some(edge => !edge.isDynamic)
  return unit && !isModule && /\b(module\.exports|exports\.|require\()/.test(source.text)
}

/**
 * A body that says so if it fails for being CommonJS.
 * @type {(body: Body, node: GraphNode, report: (error: Error) => unknown) => Body}
 */
export function watchForCommonJs(body, node, report) {
  if (!looksLikeCommonJs(node)) return body
  return function* (context) {
    try {
      yield* /** @type {Generator} */ (body(context))
    } catch (cause) {
      throw lacksCommonJs(cause) ? report(new Error(commonJs(node.url), { cause })) : cause
    }
  }
}

/**
 * Adds to the error for an export that `node` lacks.
 * @type {(error: Error, node: GraphNode) => Error}
 */
export const explainMissingExport = (error, node) =>
  (looksLikeCommonJs(node) ? new SyntaxError(`${error.message} ${commonJs(node.url)}`) : error)

/**
 * A browser names only the library that was imported, whichever of its files is at fault. Gives
 * nothing for an error that the library's own code has thrown.
 * @type {(host: Host, url: string, cause: unknown) => Promise<Error | undefined>}
 */
export async function explainLibrary(host, url, cause) {
  if (lacksCommonJs(cause)) return new Error(commonJs(url), { cause })
  if (!(cause instanceof TypeError || cause instanceof SyntaxError)) return undefined
  const asBrowser = { read: host.read, map: host.map, isExact: () => true }
  const root = url.startsWith('http') && new URL('/', url).href
  const graph = root && createGraph({ host: asBrowser, root, compiler: () => startCompiler() })
  const fault = graph && await graph.load(url).then(() => undefined, error => error.message)
  if (!fault && !/import|export|module/i.test(cause.message)) return undefined
  return new Error(`The browser cannot import ${url}. ${fault || cause}`, { cause })
}
